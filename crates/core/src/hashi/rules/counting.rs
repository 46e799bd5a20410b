//! Tier 1: crossings, and counting at one island.

use super::board::Board;
use crate::Bounds;
use crate::explain::reasoner::{Finding, Reason};

/// Two bridges cross.
pub fn crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let built = |link: usize| board.bounds[link].min > 0;
    let Some(other) = board.graph().crossings(link).find(|&other| built(link) && built(other)) else { return false };
    finding.because(|why| {
        why.marks.extend([link, other]);
        why.focus.extend([link, other].into_iter().flat_map(|link| board.ends(link)).map(|end| board.cell(end)));
        Reason::Crossing
    })
}

/// An island has too many bridges.
pub fn overfull(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] < 0
        && because_of_need(board, island, finding, |clue, bridges| Reason::Overfull { clue, bridges })
}

/// An island needs more than its links have room for.
pub fn starved(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.room < needy.need
            && needy.because(board, finding, |clue, need| match needy.room as usize {
                0 => Reason::StarvedEntirely { clue, need },
                room => Reason::Starved { clue, need, room },
            })
    })
}

/// An island that has all its bridges takes no more.
pub fn island_full(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 0
        && cap_links(board, island, finding)
        && because_of_need(board, island, finding, |clue, _| Reason::IslandFull { clue })
}

/// An island that needs one more bridge takes no double.
pub fn small_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 1
        && cap_links(board, island, finding)
        && because_of_need(board, island, finding, |clue, bridges| Reason::SmallNeighbour { clue, bridges })
}

/// A bridge closes the links that cross it.
pub fn no_crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let crossed = board.graph().crossings(link).filter(|&other| board.bounds[other].max > 0);
    if board.bounds[link].min == 0 || crossed.clone().next().is_none() {
        return false;
    }
    crossed.clone().for_each(|other| finding.set(other, Bounds::exactly(0)));
    finding.because(|why| {
        why.marks.push(link);
        why.focus.extend(board.ends(link).map(|end| board.cell(end)));
        Reason::NoCrossing { routes: crossed.count() }
    })
}

/// An island with one link that has room sends its whole need that way.
pub fn only_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.links() == 1
            && needy.fill(board, finding)
            && needy.because(board, finding, |clue, need| {
                if need == clue {
                    Reason::OnlyNeighbour { clue, need }
                } else {
                    Reason::OnlyNeighbourMore { clue, need }
                }
            })
    })
}

/// An island that needs all the room of its links takes it.
pub fn just_enough(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.fill(board, finding)
            && needy.because(board, finding, |clue, need| {
                let neighbours = needy.links();
                if need == clue {
                    Reason::JustEnough { clue, need, neighbours }
                } else {
                    Reason::JustEnoughMore { clue, need }
                }
            })
    })
}

/// An island that needs all but one of its room, two on each link, has a bridge on each.
///
/// Where some link has room for only one, the same reasoning is left to `leftover`, which says it better.
pub fn one_each(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Needy::of(board, island).is_some_and(|needy| {
        needy.need + 1 == needy.room
            && !needy.rooms.contains(&1)
            && needy.spill(board, finding) > 0
            && needy.because(board, finding, |clue, need| {
                let (room, neighbours) = (needy.room as usize, needy.links());
                if need == clue {
                    Reason::OneEach { clue, need, room, neighbours }
                } else {
                    Reason::OneEachMore { clue, need, room, neighbours }
                }
            })
    })
}

/// What an island's other links have no room for goes on this one.
pub fn leftover(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let Some(needy) = Needy::of(board, island) else { return false };
    let (links, others) = (needy.spill(board, finding), (needy.room - needy.widest()) as usize);
    links > 0
        && needy.because(board, finding, |clue, need| {
            let least = need - others;
            if links == 1 {
                Reason::Leftover { clue, need, others, least }
            } else {
                Reason::LeftoverEach { clue, need, others, least }
            }
        })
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

/// Cites an island's bridges. `reason` is given its clue and their number.
fn because_of_need(board: &Board, island: usize, finding: &mut Finding, reason: fn(usize, usize) -> Reason) -> bool {
    finding.because(|why| {
        why.focus.push(board.cell(island));
        board.cite_need(island, why);
        let clue = board.clue(island);
        reason(clue, (clue as i32 - board.needs[island]) as usize)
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

    fn widest(&self) -> i32 {
        self.rooms.into_iter().fold(0, i32::max)
    }

    /// Gives each link with the most room what the others cannot take. Returns how many links get something.
    fn spill(&self, board: &Board, finding: &mut Finding) -> usize {
        let (widest, mut links) = (self.widest(), 0);
        let left = self.need - (self.room - widest);
        for (arm, _) in board.arms(self.island).iter().zip(self.rooms).filter(|&(_, room)| left > 0 && room == widest) {
            finding.set(arm.link, board.with_more(arm.link, left, board.slack(arm.link)));
            links += 1;
        }
        links
    }

    /// Cites the island's need and room. `reason` is given its clue and its need.
    fn because(&self, board: &Board, finding: &mut Finding, reason: impl FnOnce(usize, usize) -> Reason) -> bool {
        finding.because(|why| {
            board.cite_rooms(self.island, why);
            reason(board.clue(self.island), self.need as usize)
        })
    }
}
