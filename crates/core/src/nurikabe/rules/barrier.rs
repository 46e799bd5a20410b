//! Showing the wall of land that keeps two parts of the sea apart.

use super::board::{Board, Mark};
use super::flood::Flood;
use crate::Cell;
use crate::explain::reasoner::Why;

/// A wall of more cells than this is cut down to the part that stands between the two seas.
const SHORT_WALL: usize = 4;

/// Floods the cells that are not land, leaving some out.
pub fn flood_water(board: &Board, flood: &mut Flood, from: usize, without: &[usize]) {
    let is_water = |cell, _| matches!(board.marks[cell], Mark::Sea | Mark::Unknown) && !without.contains(&cell);
    flood.run(board, [from], usize::MAX, is_water);
}

/// The land beside a flood.
pub fn wall<'a>(board: &'a Board, flood: &'a Flood) -> impl Iterator<Item = usize> + 'a {
    flood.cells().flat_map(|cell| board.beside_with(cell, Mark::Land))
}

/// The nearest sea cell that passes a test.
pub fn nearest_sea(board: &Board, from: usize, test: impl Fn(usize) -> bool) -> Option<usize> {
    let (Cell { row, col }, width) = (board.place(from), board.stride - 1);
    let height = board.area() / width;
    (0..width + height).find_map(|radius| {
        board.spend(4 * radius);
        let rows = row.saturating_sub(radius)..height.min(row + radius + 1);
        let ring = rows.flat_map(|other| {
            let across = radius - row.abs_diff(other);
            [col.wrapping_sub(across), col + across].map(|col| Cell::new(other, col))
        });
        let mut cells = ring.filter(|place| place.col < width).map(|place| board.cell_at(place));
        cells.find(|&cell| board.is(cell, Mark::Sea) && test(cell))
    })
}

/// Cites the land that, with the cells left out, walls the latest flood of water off from a cell `outside` it.
///
/// Only the wall that can be touched from outside is needed. That is found by a second flood, over land and water
/// alike, which need not leave the box around the first.
pub fn cite_wall(board: &Board, flood: &mut Flood, outside: usize, without: &[usize], why: &mut Why) {
    let mut wall: Vec<usize> = wall(board, flood).collect();
    wall.sort_unstable();
    wall.dedup();
    if wall.len() <= SHORT_WALL {
        return board.cite(why, wall);
    }
    let span = |along: fn(Cell) -> usize| {
        let all = || flood.cells().chain(without.iter().copied()).map(|cell| along(board.place(cell)));
        (all().min().unwrap_or(0).saturating_sub(2), all().max().unwrap_or(0) + 2)
    };
    let ((top, bottom), (left, right)) = (span(|cell| cell.row), span(|cell| cell.col));
    let into_box = |Cell { row, col }| Cell::new(row.clamp(top, bottom), col.clamp(left, right));
    flood.run(board, [board.cell_at(into_box(board.place(outside)))], usize::MAX, |cell, _| {
        let is_open = !board.is(cell, Mark::Rim) && !without.contains(&cell) && wall.binary_search(&cell).is_err();
        is_open && into_box(board.place(cell)) == board.place(cell)
    });
    board.cite(why, wall.into_iter().filter(|&cell| flood.has_met(cell)));
}

/// Shows the smallest part of the sea that is cut off, if need be without one cell, and the wall around it. Returns a
/// sea cell inside the wall and one outside.
pub fn explain_split(board: &Board, flood: &mut Flood, without: Option<usize>, why: &mut Why) -> [Cell; 2] {
    // The floods are given more and more room, so that the large part is not flooded to the end.
    let gap = without.as_slice();
    let is_water = |cell| matches!(board.marks[cell], Mark::Sea | Mark::Unknown);
    let starts: Vec<usize> = match without {
        Some(cell) => board.beside(cell).into_iter().filter(|&near| is_water(near)).collect(),
        None => board.cells().filter(|&cell| board.is(cell, Mark::Sea) && board.root(cell) == cell).collect(),
    };
    let is_part = |flood: &mut Flood, start, most| {
        flood.run(board, [start], most, |cell, _| is_water(cell) && Some(cell) != without);
        flood.visits.len() < most && flood.cells().any(|cell| board.is(cell, Mark::Sea))
    };
    let mut limits = std::iter::successors(Some(8), |&most| (most <= board.area()).then_some(2 * most));
    let start = limits.find_map(|most| starts.iter().copied().find(|&start| is_part(flood, start, most)));
    let centre = without.or(start).unwrap_or(board.first_sea);
    let inside = nearest_sea(board, centre, |cell| flood.has_met(cell)).unwrap_or(centre);
    let outside = nearest_sea(board, centre, |cell| !flood.has_met(cell)).unwrap_or(centre);
    board.show(why, [inside, outside]);
    flood_water(board, flood, inside, gap);
    flood.animate(board, &mut why.spread);
    cite_wall(board, flood, outside, gap, why);
    [inside, outside].map(|cell| board.place(cell))
}
