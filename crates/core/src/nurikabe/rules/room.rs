//! The rules about the room that one island has to grow into.

use super::Rules;
use super::board::{Board, Mark};
use super::flood::Flood;
use crate::explain::reasoner::{Finding, Reason, Why};

/// Whether an island could take a cell that it does not hold: the cell is not sea, and touches no other island.
pub fn in_zone(board: &Board, island: usize, cell: usize) -> bool {
    match board.marks[cell] {
        Mark::Unknown => board.rival(cell, island).is_none(),
        Mark::Land => board.is_stray(cell),
        Mark::Sea | Mark::Rim => false,
    }
}

/// Floods an island and its zone, without one cell, until it has `most` cells. Returns how many it has.
fn measure(board: &Board, flood: &mut Flood, island: usize, without: Option<usize>, most: usize) -> usize {
    let members = board.members(board.islands[island].cell);
    flood.run(board, members, most, |cell, _| Some(cell) != without && in_zone(board, island, cell));
    flood.visits.len()
}

/// Floods an island's reach, without one cell, and cites the island and whatever lies in or around that reach.
pub fn cite_reach(board: &Board, flood: &mut Flood, island: usize, without: Option<usize>, why: &mut Why) {
    let (clue, need) = (board.islands[island].cell, board.need(island));
    let mut patches = vec![board.root(clue)];
    flood.run(board, board.members(clue), usize::MAX, |cell, depth| {
        let within = depth <= need && Some(cell) != without;
        match board.marks[cell] {
            Mark::Land => patches.push(board.root(cell)),
            Mark::Sea if within => board.cite(why, [cell]),
            Mark::Unknown if within => {
                patches.extend(board.rival(cell, island).map(|rival| board.root(board.islands[rival].cell)));
            }
            _ => {}
        }
        within && in_zone(board, island, cell)
    });
    patches.sort_unstable();
    patches.dedup();
    board.cite(why, patches.into_iter().flat_map(|patch| board.members(patch)));
}

/// Shows an island spreading over the room that it has, and returns that room's size.
fn explain(board: &Board, flood: &mut Flood, island: usize, without: Option<usize>, why: &mut Why) -> usize {
    cite_reach(board, flood, island, without, why);
    flood.animate(board, &mut why.spread);
    board.show(why, board.members(board.islands[island].cell));
    flood.visits.len()
}

/// An island with less room than its clue.
pub fn no_room(board: &Board, flood: &mut Flood, island: usize, finding: &mut Finding) -> bool {
    let (size, at) = board.clue(island);
    measure(board, flood, island, None, size) < size
        && finding.because(|why| Reason::NoRoom { clue: size, at, room: explain(board, flood, island, None, why) })
}

/// An island with just enough room takes it all.
pub fn exact_fit(board: &Board, flood: &mut Flood, island: usize, finding: &mut Finding) -> bool {
    let (size, at) = board.clue(island);
    measure(board, flood, island, None, size + 1) == size
        && board.conclude(finding, Mark::Land, flood.cells().filter(|&cell| board.is(cell, Mark::Unknown)))
        && finding.because(|why| {
            explain(board, flood, island, None, why);
            Reason::ExactFit { clue: size, at }
        })
}

/// A cell without which an island has too little room is land.
pub(super) fn island_bottleneck(rules: &mut Rules, island: usize, finding: &mut Finding) -> bool {
    let Rules { board, flood, scratch, .. } = rules;
    // Only a cell through which the flood reached nearly everything can be one. `scratch` holds first, for each visit,
    // how many cells were reached through it, and after those the cells that are worth a flood without them.
    let size = board.islands[island].size;
    let room = measure(board, flood, island, None, size + 2 * board.need(island) + 2);
    scratch.clear();
    scratch.resize(room, 1);
    for at in (board.size(island)..room).rev() {
        scratch[flood.visits[at].from as usize] += scratch[at];
    }
    let is_open = |cell| in_zone(board, island, cell) || board.island_of(cell) == Some(island);
    for at in 0..room {
        let cell = flood.visits[at].cell;
        let is_needed = || room == size || !board.has_bypass(cell, is_open);
        if board.is(cell, Mark::Unknown) && room - scratch[at] < size && finding.wants(board.site(cell)) && is_needed()
        {
            scratch.push(cell);
        }
    }
    let bottleneck = scratch[room..].iter().find(|&&cell| measure(board, flood, island, Some(cell), size) < size);
    board.conclude(finding, Mark::Land, bottleneck.copied())
        && finding.because(|why| Reason::IslandBottleneck {
            clue: size,
            at: board.islands[island].place,
            room: explain(board, flood, island, bottleneck.copied(), why),
        })
}
