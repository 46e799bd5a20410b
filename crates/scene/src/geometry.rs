//! Points and rectangles. On a board the unit is one cell, and the origin is the top left corner.

use shima_core::Cell;

/// A point; `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// How far right.
    pub x: f32,
    /// How far down.
    pub y: f32,
}

impl Point {
    /// The point at these coordinates.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The centre of a cell.
    pub fn of(cell: Cell) -> Self {
        Self::new(cell.col as f32 + 0.5, cell.row as f32 + 0.5)
    }

    /// This point, moved.
    pub fn offset(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }

    /// The point a share of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self.offset((other.x - self.x) * share, (other.y - self.y) * share)
    }

    /// The distance to another point.
    pub fn distance(self, other: Self) -> f32 {
        ((other.x - self.x).powi(2) + (other.y - self.y).powi(2)).sqrt()
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub width: f32,
    /// The height.
    pub height: f32,
}

impl Rect {
    /// The rectangle with this top left corner and size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The square of a cell.
    pub fn of(cell: Cell) -> Self {
        Self::new(cell.col as f32, cell.row as f32, 1.0, 1.0)
    }

    /// The rectangle with these opposite corners.
    pub fn between(one: Point, other: Point) -> Self {
        Self::new(one.x.min(other.x), one.y.min(other.y), (one.x - other.x).abs(), (one.y - other.y).abs())
    }

    /// The centre.
    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// This rectangle with a margin on every side. A negative margin shrinks it.
    pub fn grow(self, margin: f32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    /// Whether two rectangles touch or overlap.
    pub fn meets(self, other: Self) -> bool {
        self.x <= other.x + other.width
            && other.x <= self.x + self.width
            && self.y <= other.y + other.height
            && other.y <= self.y + self.height
    }

    /// Whether a point is inside or on the edge.
    pub fn contains(self, point: Point) -> bool {
        self.meets(Self::between(point, point))
    }
}
