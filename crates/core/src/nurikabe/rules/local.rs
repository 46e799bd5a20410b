//! The rules that look only at a cell, a block, or a patch and its exits.

use super::board::{Board, Mark};
use crate::Cell;
use crate::explain::reasoner::{Finding, Reason};

/// Four cells of sea in a block.
pub fn pool(board: &Board, sea: usize, finding: &mut Finding) -> bool {
    let mut blocks = board.blocks_with(sea).into_iter();
    let pool = blocks.find(|block| block.iter().all(|&cell| board.is(cell, Mark::Sea)));
    pool.is_some_and(|block| {
        finding.because(|why| {
            board.show(why, block);
            Reason::Pool { at: board.place(block[0]), end_at: board.place(block[3]) }
        })
    })
}

/// A patch with two clues.
pub fn joined_clues(board: &Board, land: usize, finding: &mut Finding) -> bool {
    board.group(land).clues > 1
        && finding.because(|why| {
            board.show(why, board.members(land));
            let mut clues = board.islands.iter().filter(|island| board.root(island.cell) == board.root(land));
            let [at, other_at] = [(); 2].map(|()| clues.next().map_or(board.place(land), |island| island.place));
            Reason::JoinedClues { at, other_at }
        })
}

/// An island larger than its clue.
pub fn oversized(board: &Board, land: usize, finding: &mut Finding) -> bool {
    let island = board.island_of(land).filter(|&island| board.size(island) > board.islands[island].size);
    island.is_some_and(|island| {
        finding.because(|why| {
            board.show(why, board.members(land));
            let (clue, at) = board.clue(island);
            Reason::Oversized { clue, at, size: board.size(island) }
        })
    })
}

/// A patch that must grow and has no exit.
pub fn walled_in(board: &Board, land: usize, finding: &mut Finding) -> bool {
    let island = board.island_of(land);
    board.group(land).contacts == 0
        && island.is_none_or(|island| board.must_grow(island))
        && finding.because(|why| {
            board.show_walled(why, land);
            match island.map(|island| board.clue(island)) {
                Some((clue, at)) => Reason::WalledInIsland { clue, at, size: board.group(land).size as usize },
                None => Reason::WalledInStray { at: board.place(land) },
            }
        })
}

/// The cells beside a 1 are sea.
pub fn island_of_one(board: &Board, land: usize, finding: &mut Finding) -> bool {
    board.group(land).size == 1 && surround(board, land, |_, at| Reason::IslandOfOne { at }, finding)
}

/// An island that has all its cells is walled in by sea.
pub fn island_complete(board: &Board, land: usize, finding: &mut Finding) -> bool {
    surround(board, land, |clue, at| Reason::IslandComplete { clue, at }, finding)
}

fn surround(board: &Board, land: usize, reason: fn(usize, Cell) -> Reason, finding: &mut Finding) -> bool {
    let Some(island) = board.island_of(land) else { return false };
    board.group(land).contacts > 0
        && board.need(island) == 0
        && board.conclude(finding, Mark::Sea, board.around(land, Mark::Unknown))
        && finding.because(|why| {
            board.show(why, board.members(land));
            let (clue, at) = board.clue(island);
            reason(clue, at)
        })
}

/// A cell beside two clues is sea.
pub fn between_clues(board: &Board, clue: usize, finding: &mut Finding) -> bool {
    let is_clue = |cell| board.island_of(cell).is_some_and(|island| board.islands[island].cell == cell);
    let mut beyond = board.beside_with(clue, Mark::Unknown).flat_map(|exit| board.beside(exit));
    let Some(other) = beyond.find(|&cell| cell != clue && is_clue(cell)) else { return false };
    let between = board.beside_with(clue, Mark::Unknown).filter(|&exit| board.beside(exit).contains(&other));
    board.conclude(finding, Mark::Sea, between)
        && finding.because(|why| {
            board.show(why, [clue, other]);
            Reason::BetweenClues { at: board.place(clue.min(other)), other_at: board.place(clue.max(other)) }
        })
}

/// A cell beside two islands is sea.
pub fn between_islands(board: &Board, land: usize, finding: &mut Finding) -> bool {
    let Some(island) = board.island_of(land).filter(|_| board.group(land).contacts > 0) else { return false };
    let rival_at = |exit| board.rival(exit, island).filter(|_| finding.wants(board.site(exit)));
    let Some(rival) = board.around(land, Mark::Unknown).find_map(rival_at) else {
        return false;
    };
    let touches = |&exit: &usize| board.beside(exit).into_iter().any(|near| board.island_of(near) == Some(rival));
    board.conclude(finding, Mark::Sea, board.around(land, Mark::Unknown).filter(touches))
        && finding.because(|why| {
            board.show(why, board.members(land).chain(board.members(board.islands[rival].cell)));
            let [at, other_at] = [island.min(rival), island.max(rival)].map(|island| board.islands[island].place);
            Reason::BetweenIslands { at, other_at }
        })
}

/// The fourth cell of a block with three of sea is land.
pub fn no_pool(board: &Board, sea: usize, finding: &mut Finding) -> bool {
    board.blocks_with(sea).into_iter().any(|block| {
        let with = |mark| block.into_iter().filter(move |&cell| board.is(cell, mark));
        with(Mark::Sea).count() == 3
            && board.conclude(finding, Mark::Land, with(Mark::Unknown))
            && finding.because(|why| {
                board.show(why, with(Mark::Sea));
                Reason::NoPool { at: board.place(block[0]), end_at: board.place(block[3]) }
            })
    })
}

/// A cell with only sea beside it is sea.
pub fn enclosed_cell(board: &Board, cell: usize, finding: &mut Finding) -> bool {
    board.is(cell, Mark::Unknown)
        && board.beside(cell).into_iter().all(|near| matches!(board.marks[near], Mark::Sea | Mark::Rim))
        && board.conclude(finding, Mark::Sea, [cell])
        && finding.because(|why| {
            board.show(why, board.beside_with(cell, Mark::Sea));
            if why.focus.is_empty() {
                board.show(why, [cell]);
            }
            Reason::EnclosedCell
        })
}

/// An island that must grow takes its only exit.
pub fn island_exit(board: &Board, land: usize, finding: &mut Finding) -> bool {
    let Some(island) = board.island_of(land).filter(|&island| board.must_grow(island)) else { return false };
    board.conclude(finding, Mark::Land, board.group(land).only_exit())
        && finding.because(|why| {
            board.show_walled(why, land);
            let (clue, at) = board.clue(island);
            Reason::IslandExit { clue, at, need: board.need(island) }
        })
}

/// A stray takes its only exit.
pub fn stray_exit(board: &Board, land: usize, finding: &mut Finding) -> bool {
    board.is_stray(land)
        && board.conclude(finding, Mark::Land, board.group(land).only_exit())
        && finding.because(|why| {
            board.show_walled(why, land);
            Reason::StrayExit { at: board.place(board.beside_exit(land)) }
        })
}

/// A cell beside both exits of an island that needs one more cell is sea.
pub fn corner_choice(board: &Board, land: usize, finding: &mut Finding) -> bool {
    let Some(island) = board.island_of(land).filter(|&island| board.need(island) == 1) else { return false };
    let mut exits = board.around(land, Mark::Unknown);
    let Some(one) = exits.next() else { return false };
    let Some(other) = exits.find(|&exit| exit != one) else { return false };
    let corners = board.beside_with(one, Mark::Unknown).filter(|&cell| board.beside(cell).contains(&other));
    exits.all(|exit| exit == one || exit == other)
        && board.conclude(finding, Mark::Sea, corners)
        && finding.because(|why| {
            board.show_walled(why, land);
            board.show(why, [one, other]);
            let (clue, at) = board.clue(island);
            Reason::CornerChoice { clue, at, one_at: board.place(one), other_at: board.place(other) }
        })
}

/// An exit is sea if the strays beside it would make the island too large.
pub fn too_big(board: &Board, land: usize, finding: &mut Finding) -> bool {
    board.group(land).contacts > 0
        && board.around(land, Mark::Unknown).any(|exit| {
            let Some(island) = board.beside(exit).into_iter().find_map(|near| board.island_of(near)) else {
                return false;
            };
            let joined: usize = board.strays_beside(exit).map(|stray| board.group(stray).size as usize).sum();
            joined > 0
                && joined >= board.need(island)
                && board.conclude(finding, Mark::Sea, [exit])
                && finding.because(|why| {
                    let patches = board.strays_beside(exit).chain([board.islands[island].cell]);
                    board.show(why, patches.flat_map(|patch| board.members(patch)));
                    let stray = board.beside(exit).into_iter().find(|&near| board.is_stray(near)).unwrap_or(exit);
                    let ((clue, at), other_at) = (board.clue(island), board.place(stray));
                    Reason::TooBig { clue, at, other_at, size: board.size(island) + 1 + joined }
                })
        })
}
