//! A board's cells in a picture: a rectangle of a lattice, and which way up it is.

use std::ops::RangeInclusive;

use shima_core::Cell;

use crate::Point;
use crate::point::Frame;
use crate::warp::Warp;

/// A lattice's column and row. The middles of cells are at whole numbers.
pub type Node = [i32; 2];

pub fn place([x, y]: Node) -> Point {
    Point::new(x as f32, y as f32)
}

/// The nodes from one corner to another, inclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub low: Node,
    pub high: Node,
}

impl Extent {
    pub fn around(nodes: impl IntoIterator<Item = Node>) -> Option<Self> {
        nodes.into_iter().map(|node| Self { low: node, high: node }).reduce(|a, b| Self {
            low: [0, 1].map(|axis| a.low[axis].min(b.low[axis])),
            high: [0, 1].map(|axis| a.high[axis].max(b.high[axis])),
        })
    }

    pub fn span(&self, axis: usize) -> RangeInclusive<i32> {
        self.low[axis]..=self.high[axis]
    }

    pub fn length(&self, axis: usize) -> usize {
        (self.high[axis] - self.low[axis] + 1).max(0) as usize
    }

    pub fn contains(&self, node: Node) -> bool {
        (0..2).all(|axis| self.span(axis).contains(&node[axis]))
    }

    pub fn widened(&self, by: i32) -> Self {
        Self { low: self.low.map(|low| low - by), high: self.high.map(|high| high + by) }
    }

    pub fn nodes(self) -> impl Iterator<Item = Node> {
        self.span(1).flat_map(move |y| self.span(0).map(move |x| [x, y]))
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    warp: Warp,
    /// From the board's columns and rows to the lattice's.
    placement: Frame,
    pub width: usize,
    pub height: usize,
}

impl Grid {
    /// The board that covers an extent, and appears there turned clockwise by so many quarters.
    pub fn new(warp: &Warp, extent: Extent, quarters: usize) -> Self {
        let (width, height) = (extent.length(quarters % 2), extent.length(1 - quarters % 2));
        let middle =
            Frame { centre: Point::mean([extent.low, extent.high].map(place)), ..Frame::UNIT.turned(quarters) };
        let first = middle.at((1.0 - width as f32) / 2.0, (1.0 - height as f32) / 2.0);
        Self { warp: warp.clone(), placement: Frame { centre: first, ..middle }, width, height }
    }

    /// The board's cell at a node, if it has one there.
    pub fn cell(&self, node: Node) -> Option<Cell> {
        let at = self.placement.locate(place(node));
        let (col, row) = (usize::try_from(at.x.round() as i32).ok()?, usize::try_from(at.y.round() as i32).ok()?);
        (col < self.width && row < self.height).then_some(Cell::new(row, col))
    }

    /// The point that is so many cells from the board's top left corner.
    pub fn at(&self, x: f32, y: f32) -> Point {
        self.warp.at(self.placement.at(x - 0.5, y - 0.5))
    }

    pub fn frame(&self, cell: Cell) -> Frame {
        let (x, y) = (cell.col as f32 + 0.5, cell.row as f32 + 0.5);
        let (across, down) = (self.at(x + 0.5, y) - self.at(x - 0.5, y), self.at(x, y + 0.5) - self.at(x, y - 0.5));
        Frame { centre: self.at(x, y), across, down }
    }

    /// The cell whose middle is nearest to a point of the picture.
    pub fn nearest(&self, point: Point) -> Option<Cell> {
        let distance = |cell: &Cell| (self.at(cell.col as f32 + 0.5, cell.row as f32 + 0.5) - point).length();
        let cells = (0..self.height).flat_map(|row| (0..self.width).map(move |col| Cell::new(row, col)));
        cells.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let (width, height) = (self.width as f32, self.height as f32);
        [self.at(0.0, 0.0), self.at(width, 0.0), self.at(width, height), self.at(0.0, height)]
    }

    /// In pixels.
    pub fn area(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        (c - a).cross(d - b).abs() / 2.0
    }
}
