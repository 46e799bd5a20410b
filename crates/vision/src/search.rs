//! Looking for boards of both games, and choosing among them.

use shima_core::Kind;

use crate::board::Board;
use crate::check::Checker;
use crate::edges::Edges;
use crate::numbers::{ratio, sort_falling, sort_rising};
use crate::point::Frame;
use crate::raster::{Picture, Raster};
use crate::reader::Reader;
use crate::{Point, hashi, nurikabe};

/// A picture of fewer pixels is searched at its own size and then at twice that. Others at half their size first.
const SMALL: usize = 600_000;

/// The boards in a picture that do not overlap, the main one first. Only shapes at wanted places are used.
pub fn boards(picture: &Picture, kind: Option<Kind>, wanted: &dyn Fn(Point) -> bool) -> Vec<Board> {
    let whole = &picture.levels[0];
    let is_small = whole.pixels.len() < SMALL;
    let mut search = BoardSearch {
        reader: Reader::new(picture),
        kind,
        wanted,
        rings: vec![],
        tiles: vec![],
        boards: vec![],
        checker: Checker::new(),
    };
    for (level, raster) in picture.levels.iter().enumerate().skip(usize::from(!is_small)) {
        search.add_shapes(raster, (1 << level) as f32);
    }
    search.add_boards();
    // The finest scale costs three times as much as all the others, and is seldom needed.
    if !search.ranked().first().is_some_and(Board::is_convincing) && !search.reader.is_spent() {
        match is_small {
            true => search.add_shapes(&whole.doubled(), 0.5),
            false => search.add_shapes(whole, 1.0),
        }
        search.add_boards();
    }
    search.ranked();
    search.boards
}

struct BoardSearch<'a> {
    reader: Reader<'a>,
    kind: Option<Kind>,
    wanted: &'a dyn Fn(Point) -> bool,
    rings: Vec<Frame>,
    tiles: Vec<Frame>,
    boards: Vec<Board>,
    checker: Checker,
}

impl BoardSearch<'_> {
    fn add_shapes(&mut self, raster: &Raster, scale: f32) {
        let edges = Edges::new(raster);
        let add = |shapes: &mut Vec<Frame>, found: Vec<Frame>| {
            let placed = found.iter().map(|shape| Frame { centre: shape.centre * scale, ..shape.scaled(scale) });
            shapes.extend(placed.filter(|shape| (self.wanted)(shape.centre)));
        };
        if self.kind != Some(Kind::Nurikabe) {
            add(&mut self.rings, hashi::rings(&edges));
        }
        add(&mut self.tiles, nurikabe::tiles(&edges));
    }

    fn add_boards(&mut self) {
        let (reader, checker) = (&mut self.reader, &mut self.checker);
        self.rings = hashi::islands(reader.picture, distinct(&self.rings));
        self.tiles = distinct(&self.tiles);
        self.boards.extend(hashi::boards(reader, checker, &self.rings));
        let ruled = nurikabe::boards(reader, checker, &self.tiles, self.kind, &self.boards);
        self.boards.extend(ruled);
        // Some programs draw square islands.
        if self.kind != Some(Kind::Nurikabe) && !self.boards.iter().any(Board::is_convincing) {
            let squares = hashi::islands(reader.picture, self.tiles.clone());
            self.boards.extend(hashi::boards(reader, checker, &squares).into_iter().filter(Board::is_convincing));
        }
    }

    /// Keeps the best reading of each part of the picture, and puts the largest first.
    fn ranked(&mut self) -> &[Board] {
        self.boards.retain(Board::is_credible);
        sort_falling(&mut self.boards, |board| board.merit());
        for board in std::mem::take(&mut self.boards) {
            if !self.boards.iter().any(|better| better.overlaps(&board)) {
                self.boards.push(board);
            }
        }
        let weight = |board: &Board| board.grid.area() * if board.is_unique() { 2.0 } else { board.legibility() };
        sort_falling(&mut self.boards, weight);
        &self.boards
    }
}

/// One shape for each that was found several times: the outermost. They are in order from left to right.
fn distinct(shapes: &[Frame]) -> Vec<Frame> {
    let mut shapes: Vec<_> = shapes.iter().map(|shape| (*shape, shape.size())).collect();
    sort_rising(&mut shapes, |shape| shape.0.centre.x);
    let is_outermost = |&(index, &(shape, size)): &(usize, &(Frame, f32))| {
        let first = shapes.partition_point(|other| other.0.centre.x < shape.centre.x - 0.2 * size);
        let mut near =
            (first..).zip(&shapes[first..]).take_while(|(_, other)| other.0.centre.x < shape.centre.x + 0.2 * size);
        !near.any(|(other_index, &(other, other_size))| {
            (other_size, other_index) > (size, index)
                && (other.centre - shape.centre).length() < 0.2 * size
                && ratio(size, other_size) < 1.5
        })
    };
    shapes.iter().enumerate().filter(is_outermost).map(|(_, shape)| shape.0).collect()
}
