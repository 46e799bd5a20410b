//! Points and vectors in a picture.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// A place in a picture, in pixels from its top left corner. The first pixel's middle is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Point {
    /// To the right.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The unit vector at this angle, clockwise from the right.
    pub(crate) fn towards(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub(crate) fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if the other is clockwise of this one.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// A quarter turn clockwise.
    pub(crate) fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }

    pub(crate) fn mean(points: impl IntoIterator<Item = Self>) -> Self {
        let (sum, count) =
            points.into_iter().fold((Self::default(), 0), |(sum, count), point| (sum + point, count + 1));
        sum * (1.0 / count.max(1) as f32)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A parallelogram, as coordinates that run from -0.5 to 0.5 across it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    pub centre: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    pub const UNIT: Self =
        Self { centre: Point::new(0.0, 0.0), across: Point::new(1.0, 0.0), down: Point::new(0.0, 1.0) };

    pub fn at(&self, x: f32, y: f32) -> Point {
        self.centre + self.across * x + self.down * y
    }

    /// The inverse of [`at`](Self::at).
    pub fn locate(&self, point: Point) -> Point {
        let offset = point - self.centre;
        Point::new(offset.cross(self.down), self.across.cross(offset)) * (1.0 / self.across.cross(self.down))
    }

    /// The side of a square of the same area.
    pub fn size(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self { centre: self.centre, across: self.across * factor, down: self.down * factor }
    }

    /// The frame in which something is upright that this one shows turned clockwise by so many quarters.
    pub fn turned(&self, quarters: usize) -> Self {
        (0..quarters).fold(*self, |frame, _| Self { across: frame.down, down: frame.across * -1.0, ..frame })
    }

    /// The same frame with `x` and `y` exchanged.
    pub fn transposed(&self) -> Self {
        Self { centre: self.centre, across: self.down, down: self.across }
    }
}

/// Whether a point is inside a convex outline that runs clockwise.
pub fn encloses(corners: &[Point; 4], point: Point) -> bool {
    (0..4).all(|i| (corners[(i + 1) % 4] - corners[i]).cross(point - corners[i]) >= 0.0)
}
