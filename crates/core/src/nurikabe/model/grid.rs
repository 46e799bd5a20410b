//! The board with a wall around it, so that every cell has all eight neighbours.

use crate::Puzzle;

/// A cell of the walled board.
pub(super) type Spot = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Unknown,
    Sea,
    Land,
    Wall,
}

#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub width: usize,
    pub height: usize,
    /// One wall cell serves as the end of a row and the start of the next.
    pub stride: usize,
}

impl Grid {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { width: puzzle.width(), height: puzzle.height(), stride: puzzle.width() + 1 }
    }

    /// The number of spots, walls included.
    pub fn len(self) -> usize {
        (self.height + 2) * self.stride + 1
    }

    pub fn spot(self, row: usize, col: usize) -> Spot {
        (row + 1) * self.stride + col + 1
    }

    pub fn row_col(self, spot: Spot) -> (usize, usize) {
        (spot / self.stride - 1, spot % self.stride - 1)
    }

    /// The puzzle's index of a spot.
    pub fn site(self, spot: Spot) -> usize {
        let (row, col) = self.row_col(spot);
        row * self.width + col
    }

    /// The spots of each row.
    pub fn rows(self) -> impl Iterator<Item = std::ops::Range<Spot>> {
        (0..self.height).map(move |row| self.spot(row, 0)..self.spot(row, self.width))
    }

    /// The four neighbours, clockwise from above: `side ^ 2` is the opposite side.
    #[inline]
    pub fn beside(self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride, spot + 1, spot + self.stride, spot - 1]
    }

    /// The eight neighbours, clockwise from above: the even ones share a side.
    #[inline]
    pub fn around(self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [above, above + 1, spot + 1, below + 1, below, below - 1, spot - 1, above - 1]
    }

    /// The four neighbours that share only a corner.
    #[inline]
    pub fn corners(self, spot: Spot) -> [Spot; 4] {
        [spot - self.stride - 1, spot - self.stride + 1, spot + self.stride - 1, spot + self.stride + 1]
    }

    /// The other three cells of each 2×2 block that holds a spot.
    #[inline]
    pub fn blocks(self, spot: Spot) -> [[Spot; 3]; 4] {
        let ring = self.around(spot);
        [0, 2, 4, 6].map(|side| [ring[side], ring[side + 1], ring[(side + 2) % 8]])
    }
}
