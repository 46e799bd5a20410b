//! Tier 1: crossings, and counting at one island.

use super::board::Board;
use crate::Bounds;
use crate::explain::game::Finding;

/// Two bridges cross.
pub fn crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let built = |link: usize| board.bounds[link].min > 0;
    let Some(other) = board.graph().crossings(link).find(|&other| built(link) && built(other)) else { return false };
    if let Some(why) = finding.why() {
        why.marks.extend([link, other]);
        why.focus.extend([link, other].into_iter().flat_map(|link| board.ends(link)).map(|end| board.cell(end)));
    }
    true
}

/// An island has too many bridges.
pub fn overfull(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let excess = -board.needs[island];
    excess > 0 && because_of_need(board, island, finding, board.clue(island) + excess as usize)
}

/// An island needs more than its links have room for.
pub fn starved(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Count::of(board, island).is_some_and(|count| {
        count.room < count.need && count.because(board, finding, usize::from(count.room == 0), [count.room, 0])
    })
}

/// An island that has all its bridges takes no more.
pub fn island_full(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 0 && cap_links(board, island, finding)
}

/// An island that needs one more bridge takes no double.
pub fn small_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    board.needs[island] == 1 && cap_links(board, island, finding)
}

/// A bridge closes the links that cross it.
pub fn no_crossing(board: &Board, link: usize, finding: &mut Finding) -> bool {
    let crossed = board.graph().crossings(link).filter(|&other| board.bounds[other].max > 0);
    if board.bounds[link].min == 0 || crossed.clone().next().is_none() {
        return false;
    }
    crossed.clone().for_each(|other| finding.set(other, Bounds::exactly(0)));
    if let Some(why) = finding.why() {
        why.marks.push(link);
        why.focus.extend(board.ends(link).map(|end| board.cell(end)));
        why.say(0, &[crossed.count()]);
    }
    true
}

/// An island with one link that has room sends its whole need that way.
pub fn only_neighbour(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Count::of(board, island).is_some_and(|count| {
        count.links() == 1 && count.fill(board, finding) && count.because(board, finding, count.stage(board), [0, 0])
    })
}

/// An island that needs all the room of its links takes it.
pub fn just_enough(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Count::of(board, island).is_some_and(|count| {
        count.fill(board, finding) && count.because(board, finding, count.stage(board), [count.links(), 0])
    })
}

/// An island that needs all but one of its room, two on each link, has a bridge on each.
///
/// Where some link has room for only one, the same reasoning is left to `leftover`, which says it better.
pub fn one_each(board: &Board, island: usize, finding: &mut Finding) -> bool {
    Count::of(board, island).is_some_and(|count| {
        count.need + 1 == count.room
            && !count.rooms.contains(&1)
            && count.spill(board, finding) > 0
            && count.because(board, finding, count.stage(board), [count.room, count.links()])
    })
}

/// What an island's other links have no room for goes on this one.
pub fn leftover(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let Some(count) = Count::of(board, island) else { return false };
    let (links, others) = (count.spill(board, finding), count.room - count.widest());
    links > 0 && count.because(board, finding, usize::from(links > 1), [others, count.need - others])
}

/// Limits each of an island's links to its need.
fn cap_links(board: &Board, island: usize, finding: &mut Finding) -> bool {
    let need = board.needs[island];
    let mut capped = false;
    for arm in board.arms(island).iter().filter(|arm| board.slack(arm.link) > need) {
        finding.set(arm.link, board.with_more(arm.link, 0, need));
        capped = true;
    }
    capped && because_of_need(board, island, finding, board.clue(island) - need as usize)
}

fn because_of_need(board: &Board, island: usize, finding: &mut Finding, bridges: usize) -> bool {
    if let Some(why) = finding.why() {
        why.focus.push(board.cell(island));
        board.cite_need(island, why);
        why.say(usize::from(bridges == 0), &[board.clue(island), bridges]);
    }
    true
}

/// A needy island, and the room that it has.
struct Count {
    island: usize,
    need: i32,
    rooms: [i32; 4],
    room: i32,
}

impl Count {
    fn of(board: &Board, island: usize) -> Option<Self> {
        board.is_needy(island).then(|| {
            let rooms = board.rooms(island);
            Self { island, need: board.needs[island], rooms, room: rooms.iter().sum() }
        })
    }

    /// How many of its links have room.
    fn links(&self) -> i32 {
        self.rooms.iter().map(|&room| i32::from(room > 0)).sum()
    }

    /// 0 if it has no bridge yet, else 1. Sentences come in such pairs.
    fn stage(&self, board: &Board) -> usize {
        usize::from((self.need as usize) < board.clue(self.island))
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

    /// Gives the reasons. The sentence gets the clue, the need and two more numbers.
    fn because(&self, board: &Board, finding: &mut Finding, sentence: usize, [third, fourth]: [i32; 2]) -> bool {
        if let Some(why) = finding.why() {
            board.cite_rooms(self.island, why);
            why.say(sentence, &[board.clue(self.island), self.need as usize, third as usize, fourth as usize]);
        }
        true
    }
}
