//! The part of the user's picture that is searched, at a size that is quick to search.

use crate::grid::Grid;
use crate::numbers::sort_rising;
use crate::point::encloses;
use crate::raster::{Picture, Raster};
use crate::warp::{Sighting, Warp};
use crate::{Pixels, Point, Straightened};

/// A larger picture is scaled down by a whole factor.
const WORKING_PIXELS: f32 = 4_200_000.0;
/// No board fits in a shorter side.
const SHORTEST: f32 = 24.0;
/// The longest side of what is between the user's corners.
const LONGEST: f32 = 1400.0;
/// Her corners are rough. This share of a side around them is looked at, and shapes may lie in this share.
const MARGIN: f32 = 0.15;
const SLACK: f32 = 0.05;

pub struct View {
    pub picture: Picture,
    /// The user's pixels to one of the scaled picture's.
    scale: f32,
    /// From the view to the scaled picture, and where in the view the board is, if she gave its corners.
    crop: Option<(Warp, [Point; 4])>,
}

impl View {
    /// Nothing if there is no room for a board.
    pub fn new(pixels: Pixels, corners: Option<[Point; 4]>) -> Option<Self> {
        let (width, height) = (pixels.width as f32, pixels.height as f32);
        let scale = (width * height / WORKING_PIXELS).sqrt().ceil().max(1.0);
        if width.min(height) < SHORTEST * scale {
            return None;
        }
        let picture = Picture::new(Raster::shrunk(pixels, scale as usize));
        let Some(corners) = corners else { return Some(Self { picture, scale, crop: None }) };

        let seen = clockwise(corners.map(|corner| corner * (1.0 / scale)))?;
        let side = |from: usize| {
            ((seen[from + 1] - seen[from]).length() + (seen[(from + 3) % 4] - seen[from + 2]).length()) / 2.0
        };
        let step = (side(0).max(side(1)) / LONGEST).max(1.0);
        let (width, height) = (side(0) / step, side(1) / step);
        if !(width >= SHORTEST && height >= SHORTEST) {
            return None;
        }
        let outline = |beyond: f32| {
            let (near, far) = (MARGIN - beyond, MARGIN + 1.0 + beyond);
            [(near, near), (far, near), (far, far), (near, far)].map(|(x, y)| Point::new(x * width, y * height))
        };
        let warp = Warp::flat(&[0, 1, 2, 3].map(|i| Sighting { place: outline(0.0)[i], seen: seen[i], weight: 1.0 }));
        let (far, sample) = (outline(MARGIN)[2], picture.sampler(step));
        let raster = Raster::paint(far.x as usize, far.y as usize, |at| sample(warp.at(at)));
        Some(Self { picture: Picture::new(raster), scale, crop: Some((warp, outline(SLACK))) })
    }

    /// Whether the board may be here.
    pub fn wants(&self, at: Point) -> bool {
        self.crop.as_ref().is_none_or(|(_, outline)| encloses(outline, at))
    }

    /// Where a point of the view is in the user's picture.
    pub fn original(&self, at: Point) -> Point {
        self.crop.as_ref().map_or(at, |(warp, _)| warp.at(at)) * self.scale
    }

    pub fn straightened(&self, grid: &Grid) -> Straightened {
        let cell = (2016 / grid.width.max(grid.height)).min(48);
        let (width, height) = (cell * grid.width, cell * grid.height);
        let sample = self.picture.sampler((grid.area() / (width * height) as f32).sqrt());
        let mut rgba = Vec::with_capacity(4 * width * height);
        for y in (0..height).map(|y| (y as f32 + 0.5) / cell as f32) {
            // Within one cell, a row of pixels is as good as straight.
            for column in (0..grid.width).map(|column| column as f32) {
                let (left, right) = (grid.at(column, y), grid.at(column + 1.0, y));
                for x in (0..cell).map(|x| (x as f32 + 0.5) / cell as f32) {
                    let [red, green, blue] = sample(left + (right - left) * x).map(|channel| (channel + 0.5) as u8);
                    rgba.extend([red, green, blue, 255]);
                }
            }
        }
        Straightened { cell: cell as u32, width: width as u32, height: height as u32, rgba }
    }
}

/// The corners in order from the top left, if they make a convex outline.
fn clockwise(mut corners: [Point; 4]) -> Option<[Point; 4]> {
    let middle = Point::mean(corners);
    let angle = |corner: &Point| (corner.y - middle.y).atan2(corner.x - middle.x);
    sort_rising(&mut corners, angle);
    let bends = |i: usize| (corners[(i + 1) % 4] - corners[i]).cross(corners[(i + 2) % 4] - corners[(i + 1) % 4]);
    (0..4).all(|i| bends(i) > 0.0 && bends(i).is_finite()).then_some(corners)
}
