//! Which part of a picture a canvas shows.

use shima_core::Cell;
use shima_scene::{Point, Rect};

/// The most pixels to a unit when a picture is fitted, so that a tiny board does not look like a poster.
const LARGEST_FIT: f32 = 96.0;
const LARGEST: f32 = 160.0;
/// How far past its edge a zoomed picture can be panned, in pixels.
const SLACK: f32 = 24.0;
/// With fewer pixels than the first figure to a cell, a look at one cell zooms in to the second.
const TOO_SMALL: f32 = 12.0;
const READABLE: f32 = 26.0;

/// A scale and an offset from a picture's units to CSS pixels. It follows the picture's bounds until it is zoomed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    size: Point,
    bounds: Rect,
    scale: f32,
    /// The point of the picture at the middle of the canvas.
    centre: Point,
    fitted: bool,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: Point::new(1.0, 1.0), bounds: Rect::default(), scale: 1.0, centre: Point::default(), fitted: true }
    }
}

impl Viewport {
    /// CSS pixels to a unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The part of the picture that shows.
    pub fn window(&self) -> Rect {
        Rect::between(self.to_picture(Point::default()), self.to_picture(self.size))
    }

    /// The canvas's width and height, in CSS pixels.
    pub fn size(&self) -> Point {
        self.size
    }

    pub fn is_fitted(&self) -> bool {
        self.fitted
    }

    pub fn to_picture(&self, pixel: Point) -> Point {
        self.centre.offset((pixel.x - self.size.x / 2.0) / self.scale, (pixel.y - self.size.y / 2.0) / self.scale)
    }

    pub fn to_pixel(&self, point: Point) -> Point {
        let middle = Point::new(self.size.x / 2.0, self.size.y / 2.0);
        middle.offset((point.x - self.centre.x) * self.scale, (point.y - self.centre.y) * self.scale)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.size = Point::new(width.max(1.0), height.max(1.0));
        self.settle();
    }

    pub fn frame(&mut self, bounds: Rect) {
        self.bounds = bounds;
        self.settle();
    }

    pub fn fit(&mut self) {
        self.fitted = true;
        self.settle();
    }

    /// Zooms by a factor, keeping still what is under a pixel.
    pub fn zoom(&mut self, factor: f32, pixel: Point) {
        let held = self.to_picture(pixel);
        self.scale = (self.scale * factor).min(LARGEST);
        self.fitted = false;
        let drifted = self.to_picture(pixel);
        self.centre = self.centre.offset(held.x - drifted.x, held.y - drifted.y);
        self.settle();
    }

    pub fn zoom_on_centre(&mut self, factor: f32) {
        self.zoom(factor, self.to_pixel(self.centre));
    }

    /// Drags the picture by some pixels.
    pub fn pan(&mut self, right: f32, down: f32) {
        self.centre = self.centre.offset(-right / self.scale, -down / self.scale);
        self.settle();
    }

    /// Pans as little as will bring an area into view.
    pub fn reveal(&mut self, area: Rect) {
        let window = self.window();
        let shift = |start: f32, length: f32, seen: f32, room: f32| {
            let (before, after) = (start - seen, start + length - seen - room);
            if length > room { (before + after) / 2.0 } else { before.min(0.0) + after.max(0.0) }
        };
        self.centre = self.centre.offset(
            shift(area.x, area.width, window.x, window.width),
            shift(area.y, area.height, window.y, window.height),
        );
        self.settle();
    }

    /// Brings a cell and its surroundings into view, large enough to read.
    pub fn look_at(&mut self, cell: Cell) {
        if self.scale < TOO_SMALL {
            self.zoom(READABLE / self.scale, self.to_pixel(Point::of(cell)));
        }
        self.reveal(Rect::of(cell).grow(3.0));
    }

    /// Keeps the scale no smaller than fits, and the picture in view.
    fn settle(&mut self) {
        let Rect { width, height, .. } = self.bounds;
        let fit = (self.size.x / width).min(self.size.y / height).min(LARGEST_FIT);
        self.fitted |= self.scale <= fit * 1.001;
        let middle = self.bounds.centre();
        if self.fitted {
            (self.scale, self.centre) = (fit, middle);
            return;
        }
        let keep = |at: f32, middle: f32, length: f32, pixels: f32| {
            let play = ((length - (pixels - 2.0 * SLACK) / self.scale) / 2.0).max(0.0);
            at.max(middle - play).min(middle + play)
        };
        self.centre = Point::new(
            keep(self.centre.x, middle.x, width, self.size.x),
            keep(self.centre.y, middle.y, height, self.size.y),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phone() -> Viewport {
        let mut viewport = Viewport::default();
        viewport.resize(360.0, 400.0);
        viewport.frame(Rect::new(0.0, 0.0, 50.0, 50.0));
        viewport
    }

    #[test]
    fn zooming_keeps_the_point_under_the_pointer_and_zooming_out_ends_fitted() {
        let (mut viewport, pixel) = (phone(), Point::new(100.0, 150.0));
        let held = viewport.to_picture(pixel);
        viewport.zoom(4.0, pixel);
        assert!(viewport.to_picture(pixel).distance(held) < 0.001 && !viewport.is_fitted());
        viewport.zoom(0.01, pixel);
        assert_eq!(viewport, phone());
    }

    #[test]
    fn the_picture_cannot_be_lost_and_any_cell_can_be_revealed() {
        let mut viewport = phone();
        viewport.zoom_on_centre(5.0);
        viewport.pan(1e6, 1e6);
        assert!(viewport.window().contains(Point::new(5.0, 5.0)));
        viewport.reveal(Rect::new(49.0, 30.0, 1.0, 1.0));
        assert!(viewport.window().grow(0.001).contains(Point::new(50.0, 31.0)));
    }
}
