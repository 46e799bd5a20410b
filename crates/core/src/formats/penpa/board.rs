//! From Penpa+'s cell ids to the cells of the board as it is shown.

use super::{CELLS_LINE, damaged};
use crate::formats::fields::{self, unsupported};
use crate::formats::words;
use crate::{Cell, Error, Puzzle};

/// How the board is shown: first turned clockwise, then mirrored.
pub struct Orientation {
    quarter_turns: i32,
    swaps_left_and_right: bool,
    swaps_top_and_bottom: bool,
}

impl Orientation {
    /// From the header's angle in degrees and its two scales, each 1 or -1. A board at a slant is read upright.
    pub fn new(angle: &str, scale_x: &str, scale_y: &str) -> Self {
        let angle = angle.parse::<i32>().ok().filter(|angle| angle % 90 == 0).unwrap_or(0);
        let quarter_turns = (angle / 90).rem_euclid(4);
        Self { quarter_turns, swaps_left_and_right: scale_x == "-1", swaps_top_and_bottom: scale_y == "-1" }
    }
}

/// Where the board lies among Penpa+'s cell ids.
pub struct Board {
    stride: usize,
    corner: Cell,
    width: usize,
    height: usize,
    orientation: Orientation,
}

impl Board {
    pub fn new(columns: usize, line: &str, orientation: Orientation) -> Result<Self, Error> {
        let stride = columns.saturating_add(4);
        let mut id = 0_usize;
        let next = |step| {
            id = id.checked_add_signed(step)?;
            Some(id)
        };
        let steps: Option<Vec<isize>> = serde_json::from_str(line).ok();
        let ids = steps.and_then(|steps| steps.into_iter().map(next).collect::<Option<Vec<_>>>());
        let ids = ids.filter(|ids| !ids.is_empty()).ok_or_else(|| damaged(CELLS_LINE))?;
        let extent = |part: &dyn Fn(usize) -> usize| {
            let (low, high) =
                ids.iter().fold((usize::MAX, 0), |(low, high), &id| (part(id).min(low), part(id).max(high)));
            (low, (high - low).saturating_add(1))
        };
        let ((top, height), (left, width)) = (extent(&|id| id / stride), extent(&|id| id % stride));
        if width.saturating_mul(height) <= ids.len() {
            Puzzle::check_size(width, height)?;
            let mut present = vec![false; width * height];
            ids.iter().for_each(|id| present[(id / stride - top) * width + (id % stride - left)] = true);
            if !present.contains(&false) {
                return Ok(Self { stride, corner: Cell::new(top, left), width, height, orientation });
            }
        }
        Err(unsupported(words::PENPA_SHAPE))
    }

    /// The width and the height as shown.
    pub fn size(&self) -> (usize, usize) {
        if self.orientation.quarter_turns % 2 == 0 { (self.width, self.height) } else { (self.height, self.width) }
    }

    pub fn cell(&self, key: &str) -> Option<Cell> {
        let id = fields::whole(key)?;
        let row = (id / self.stride).checked_sub(self.corner.row)?;
        let col = (id % self.stride).checked_sub(self.corner.col)?;
        (row < self.height && col < self.width).then(|| self.shown(row, col))
    }

    fn shown(&self, mut row: usize, mut col: usize) -> Cell {
        let (mut width, mut height) = (self.width, self.height);
        for _ in 0..self.orientation.quarter_turns {
            (row, col, width, height) = (col, height - 1 - row, height, width);
        }
        Cell::new(
            if self.orientation.swaps_top_and_bottom { height - 1 - row } else { row },
            if self.orientation.swaps_left_and_right { width - 1 - col } else { col },
        )
    }
}
