//! Tier 1: crossings, and counting at one island.

use super::board::Board;
use crate::explain::reasoner::{Finding, Reason};
use crate::{Bounds, Cell};

/// Two bridges cross.
pub fn crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let built = |link: usize| board.bounds[link].min > 0;
    let Some(other) = board.graph().crossings(link).find(|&other| built(link) && built(other)) else { return false };
    finding.because(|why| {
        why.marks.extend([link, other]);
        why.focus.extend([link, other].into_iter().flat_map(|link| board.ends(link)).map(|end| board.cell(end)));
        let ([at, end_at], [other_at, other_end_at]) = (board.route(link), board.route(other));
        Reason::Crossing { at, end_at, other_at, other_end_at }
    })
}

/// An island has too many bridges.
pub fn overfull(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] < 0
        && because_of_need(board, island, finding, |clue, at, bridges| Reason::Overfull { clue, at, bridges })
}

/// An island needs more than its links have room for.
pub fn starved(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.room < needy.need
            && needy.because(board, finding, |clue, at, need| Reason::Starved {
                clue,
                at,
                need,
                room: needy.room as usize,
            })
    })
}

/// An island that has all its bridges takes no more.
pub fn island_full(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 0
        && cap_links(board, island, finding)
        && because_of_need(board, island, finding, |clue, at, _| Reason::IslandFull { clue, at })
}

/// An island that needs one more bridge takes no double.
pub fn small_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 1
        && cap_links(board, island, finding)
        && because_of_need(board, island, finding, |clue, at, bridges| Reason::SmallNeighbour { clue, at, bridges })
}

/// A bridge closes the links that cross it.
pub fn no_crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let crossed = board.graph().crossings(link).filter(|&other| board.bounds[other].max > 0);
    if board.bounds[link].min == 0 || crossed.clone().next().is_none() {
        return false;
    }
    crossed.for_each(|other| finding.set(other, Bounds::exactly(0)));
    finding.because(|why| {
        why.marks.push(link);
        let [at, end_at] = board.route(link);
        why.focus.extend([at, end_at]);
        Reason::NoCrossing { at, end_at }
    })
}

/// An island with one link that has room sends its whole need that way.
pub fn only_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.links() == 1
            && needy.fill(board, finding)
            && needy.because(board, finding, |clue, at, need| {
                if need == clue {
                    Reason::OnlyNeighbour { clue, at }
                } else {
                    Reason::OnlyNeighbourMore { clue, at, need }
                }
            })
    })
}

/// An island that needs all the room of its links takes it.
pub fn just_enough(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.fill(board, finding)
            && needy.because(board, finding, |clue, at, need| {
                if need == clue { Reason::JustEnough { clue, at } } else { Reason::JustEnoughMore { clue, at, need } }
            })
    })
}

/// An island that needs all but one of its room, two on each link, has a bridge on each.
///
/// Where some link has room for only one, the same reasoning goes by the name `leftover`.
pub fn one_each(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island)
        .is_some_and(|needy| needy.need + 1 == needy.room && !needy.rooms.contains(&1) && needy.spill(board, finding))
}

/// What an island's other links have no room for goes on this one.
pub fn leftover(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| needy.spill(board, finding))
}

/// Limits each of an island's links to its need, and returns whether that narrows any.
fn cap_links(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let need = board.needs[island];
    let mut capped = false;
    for arm in board.arms(island).iter().filter(|arm| board.slack(arm.link) > need) {
        finding.set(arm.link, board.with_more(arm.link, 0, need));
        capped = true;
    }
    capped
}

/// Cites an island's bridges. `reason` is given its clue, its cell and their number.
fn because_of_need(
    board: &Board,
    island: usize,
    finding: &mut Finding,
    reason: fn(usize, Cell, usize) -> Reason,
) -> bool {
    finding.because(|why| {
        why.focus.push(board.cell(island));
        board.cite_need(island, why);
        let clue = board.clue(island);
        reason(clue, board.cell(island), (clue as i32 - board.needs[island]) as usize)
    })
}

/// A needy island, and the room that it has.
struct Needy {
    island: usize,
    need: i32,
    rooms: [i32; 4],
    room: i32,
}

impl Needy {
    fn of(board: &Board, island: usize) -> Option<Self> {
        board.is_needy(island).then(|| {
            let rooms = board.rooms(island);
            Self { island, need: board.needs[island], rooms, room: rooms.iter().sum() }
        })
    }

    /// How many of its links have room.
    fn links(&self) -> usize {
        self.rooms.iter().filter(|&&room| room > 0).count()
    }

    /// Fills every link, if the need takes all the room.
    fn fill(&self, board: &Board, finding: &mut Finding) -> bool {
        let fits = self.need == self.room;
        for (arm, room) in board.arms(self.island).iter().zip(self.rooms).filter(|&(_, room)| fits && room > 0) {
            finding.set(arm.link, board.with_more(arm.link, room, room));
        }
        fits
    }

    /// Gives each link with the most room what the others cannot take, and returns whether that is anything.
    fn spill(&self, board: &Board, finding: &mut Finding) -> bool {
        let (widest, mut links) = (self.rooms.into_iter().fold(0, i32::max), 0);
        let left = self.need - (self.room - widest);
        for (arm, _) in board.arms(self.island).iter().zip(self.rooms).filter(|&(_, room)| left > 0 && room == widest) {
            links += usize::from(finding.wants(arm.link));
            finding.set(arm.link, board.with_more(arm.link, left, board.slack(arm.link)));
        }
        let others = (self.room - widest) as usize;
        links > 0
            && self.because(board, finding, |clue, at, need| match links {
                1 => Reason::Leftover { clue, at, need, others },
                _ => Reason::LeftoverEach { clue, at, need, others },
            })
    }

    /// Cites the island's need and room. `reason` is given its clue, its cell and its need.
    fn because(&self, board: &Board, finding: &mut Finding, reason: impl FnOnce(usize, Cell, usize) -> Reason) -> bool {
        finding.because(|why| {
            board.cite_rooms(self.island, why);
            reason(board.clue(self.island), board.cell(self.island), self.need as usize)
        })
    }
}
