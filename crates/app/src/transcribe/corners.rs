//! Four corners to drag over the whole picture, to say where the board is.

use shima_board::{Input, Key, Pane, Phase, Pointer};
use shima_scene::{Color, Point, Rect, Scene, Style};

use super::words;
use crate::context::Context;
use crate::photo::Photo;

/// The picture's longer side, and the room around it for the handles, in the scene's units.
const LONGER_SIDE: f32 = 12.0;
const MARGIN: f32 = 0.5;
/// How far in from the picture's edges the corners start, as a share of its size.
const INSET: f32 = 0.12;
/// In pixels: a handle's radius, how far from its middle it can be taken, and an arrow key's step.
const HANDLE: f32 = 13.0;
const REACH: f32 = 44.0;
const KEY_STEP: f32 = 8.0;

pub struct Corners {
    pub pane: Pane,
    /// Where the picture lies in the scene.
    pub area: Rect,
    /// The picture's pixels to a unit.
    density: f32,
    points: [Point; 4],
    /// The corner that the keys or the pointer last moved.
    chosen: Option<usize>,
    /// Where the pointer took it, and where it was then. It keeps that distance, so that a finger need not hide it.
    grip: Option<(Point, Point)>,
}

impl Corners {
    pub fn new(photo: &Photo) -> Self {
        let density = photo.width.max(photo.height) as f32 / LONGER_SIDE;
        let area = Rect::new(0.0, 0.0, photo.width as f32 / density, photo.height as f32 / density);
        let (near, far) = (INSET, 1.0 - INSET);
        let points = [(near, near), (far, near), (far, far), (near, far)];
        let points = points.map(|(across, down)| Point::new(across * area.width, down * area.height));
        let mut pane = Pane::default();
        pane.viewport.frame(area.grow(MARGIN));
        Self { pane, area, density, points, chosen: None, grip: None }
    }

    pub fn in_pixels(&self) -> [shima_vision::Point; 4] {
        self.points.map(|point| shima_vision::Point::new(point.x * self.density, point.y * self.density))
    }

    pub fn place(&mut self, pixels: [shima_vision::Point; 4]) {
        self.points = pixels.map(|pixel| self.within(Point::new(pixel.x / self.density, pixel.y / self.density)));
    }

    pub fn input(&mut self, input: Input, now: f64) {
        let (points, reach) = (self.points, REACH / self.pane.viewport.scale());
        let taken = |pointer: Pointer| {
            let distance = |corner: &usize| points[*corner].distance(pointer.at);
            (0..4).min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|corner| distance(corner) <= reach)
        };
        for pointer in self.pane.take(input, now, &|pointer| taken(pointer).is_some()) {
            match (pointer.phase, self.chosen.zip(self.grip)) {
                (Phase::Down, _) => {
                    self.chosen = taken(pointer);
                    self.grip = self.chosen.map(|corner| (pointer.at, points[corner]));
                }
                (Phase::Drag | Phase::Up, Some((corner, (from, start)))) => {
                    self.points[corner] = self.within(start.offset(pointer.at.x - from.x, pointer.at.y - from.y));
                }
                (Phase::Cancel, Some((corner, (_, start)))) => self.points[corner] = start,
                _ => {}
            }
            self.grip.take_if(|_| matches!(pointer.phase, Phase::Up | Phase::Cancel));
        }
    }

    /// Returns whether the key was used.
    pub fn key(&mut self, key: &Key, context: &mut Context) -> bool {
        let corner = match (key.direction(), key.name.as_str()) {
            (Some(_), _) => self.chosen.unwrap_or(0),
            (None, " " | "n") => self.chosen.map_or(0, |corner| (corner + 1) % 4),
            _ => return false,
        };
        let ((right, down), step) = (key.direction().unwrap_or_default(), KEY_STEP / self.pane.viewport.scale());
        let point = self.within(self.points[corner].offset(right as f32 * step, down as f32 * step));
        (self.points[corner], self.chosen) = (point, Some(corner));
        let [across, down] = [point.x / self.area.width, point.y / self.area.height].map(|at| (100.0 * at) as usize);
        context.announce(context.fill(words::CornerAt { number: corner + 1, across, down }));
        true
    }

    pub fn scene(&self) -> Scene {
        let (mut scene, pixel) = (Scene::new(self.area.grow(MARGIN)), 1.0 / self.pane.viewport.scale());
        // Paper under the accent, so that it shows on any picture.
        for (color, width) in [(Color::Paper, 5.0 * pixel), (Color::Accent, 2.5 * pixel)] {
            for (corner, &point) in self.points.iter().enumerate() {
                let weight = if self.chosen == Some(corner) { 2.0 * pixel } else { 0.0 };
                scene.line(point, self.points[(corner + 1) % 4], Style::stroke(color, width));
                scene.circle(point, HANDLE * pixel, Style::stroke(color, width + weight));
            }
        }
        scene
    }

    fn within(&self, point: Point) -> Point {
        Point::new(point.x.clamp(0.0, self.area.width), point.y.clamp(0.0, self.area.height))
    }
}
