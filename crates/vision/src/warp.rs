//! Where a lattice lies in a picture: a perspective, and a gentle bend for paper.

use crate::Point;
use crate::numbers::LeastSquares;
use crate::point::Frame;

/// A place in the lattice, where it was seen, and how much that counts.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub place: Point,
    pub seen: Point,
    pub weight: f32,
}

/// The number of terms of the bend, a polynomial of degree 4.
const TERMS: usize = 15;

#[derive(Clone, Debug)]
pub struct Warp {
    /// Places are taken relative to the sightings' middle and spread, which keeps the fit well conditioned.
    middle: Point,
    spread: f32,
    origin: Point,
    homography: [f32; 8],
    bend: [[f32; TERMS]; 2],
    /// The least and greatest relative places that were seen. The bend is not continued far past them.
    bounds: [Point; 2],
}

impl Warp {
    /// A perspective alone. It is the safer one to continue beyond the sightings.
    pub fn flat(sightings: &[Sighting]) -> Self {
        let middle = Point::mean(sightings.iter().map(|sighting| sighting.place));
        let origin = Point::mean(sightings.iter().map(|sighting| sighting.seen));
        let spread = sightings.iter().map(|sighting| (sighting.place - middle).length()).fold(1.0, f32::max);
        let reach = sightings.iter().map(|sighting| (sighting.seen - origin).length()).fold(1.0, f32::max);
        // Few sightings say little about perspective: as if a strong one cost an error of a twentieth of a cell.
        let stiffness = f64::from(reach / spread).powi(2) * f64::from(spread.powi(-2) + 0.01);
        let mut fit = LeastSquares::new([1e-7, 1e-7, 1e-7, 1e-7, 1e-7, 1e-7, stiffness, stiffness]);
        let mut bounds = [Point::default(); 2];
        for sighting in sightings {
            let (Point { x, y }, to) = ((sighting.place - middle) * (1.0 / spread), sighting.seen - origin);
            fit.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, sighting.weight);
            fit.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, sighting.weight);
            bounds = [
                Point::new(bounds[0].x.min(x), bounds[0].y.min(y)),
                Point::new(bounds[1].x.max(x), bounds[1].y.max(y)),
            ];
        }
        Self { middle, spread, origin, homography: fit.solve(), bend: [[0.0; TERMS]; 2], bounds }
    }

    /// A perspective and a bend.
    pub fn bent(sightings: &[Sighting]) -> Self {
        let mut warp = Self::flat(sightings);
        // A wide board may bend more.
        let ridge = [f64::from(2.0 / warp.spread.powi(2)); TERMS];
        let (mut across, mut down) = (LeastSquares::new(ridge), LeastSquares::new(ridge));
        for sighting in sightings {
            let (terms, error) = (warp.terms(sighting.place), sighting.seen - warp.at(sighting.place));
            across.add(terms, error.x, sighting.weight);
            down.add(terms, error.y, sighting.weight);
        }
        warp.bend = [across.solve(), down.solve()];
        warp
    }

    fn relative(&self, place: Point) -> Point {
        (place - self.middle) * (1.0 / self.spread)
    }

    fn terms(&self, place: Point) -> [f32; TERMS] {
        let (Point { x, y }, [low, high], slack) = (self.relative(place), self.bounds, 1.5 / self.spread);
        let (x, y) = (x.max(low.x - slack).min(high.x + slack), y.max(low.y - slack).min(high.y + slack));
        let (xx, xy, yy) = (x * x, x * y, y * y);
        [1.0, x, y, xx, xy, yy, xx * x, xx * y, x * yy, yy * y, xx * xx, xx * xy, xx * yy, xy * yy, yy * yy]
    }

    pub fn at(&self, place: Point) -> Point {
        let (Point { x, y }, h, terms) = (self.relative(place), &self.homography, self.terms(place));
        let depth = (h[6] * x + h[7] * y + 1.0).max(0.1);
        let [across, down] =
            self.bend.map(|weights| weights.iter().zip(terms).map(|(weight, term)| weight * term).sum());
        let flat = Point::new(h[0] * x + h[1] * y + h[2], h[3] * x + h[4] * y + h[5]) * (1.0 / depth);
        self.origin + flat + Point::new(across, down)
    }

    /// The cell whose middle is at this place.
    pub fn frame(&self, place: Point) -> Frame {
        let span = |half: Point| self.at(place + half) - self.at(place - half);
        Frame { centre: self.at(place), across: span(Point::new(0.5, 0.0)), down: span(Point::new(0.0, 0.5)) }
    }
}
