//! The rules of tiers 1 to 3. Each is anchored at a link, at an island, or at the whole board.

mod board;
mod cases;
mod connection;
mod counting;
mod examples;
mod flood;
mod groups;
mod placements;
mod table;
#[cfg(test)]
mod tests;
mod totals;

pub(crate) use examples::example;

use crate::explain::Rule;
use crate::explain::reasoner::{Agenda, Faults, Finding, Reason, Reasoner, Why};
use crate::{Bounds, Cell, Fact, Puzzle};
use board::Board;
use flood::Flood;
use table::{Anchors, TABLE, Wake};

pub(crate) fn start(puzzle: &Puzzle) -> Box<dyn Reasoner> {
    let board = Board::new(puzzle);
    Box::new(Rules {
        most_crossings: (0..board.bounds.len()).map(|link| board.graph().crossings(link).len()).max().unwrap_or(0),
        flood: Flood::new(board.islands()),
        visits: vec![totals::Visit::default(); board.islands()],
        partners: Vec::new(),
        barren: vec![0; board.islands()],
        changes: 1,
        woken: vec![0; board.islands()],
        wakings: 0,
        work: 0,
        board,
    })
}

struct Rules {
    board: Board,
    /// The most links that one link crosses.
    most_crossings: usize,
    flood: Flood,
    visits: Vec<totals::Visit>,
    partners: Vec<usize>,
    /// For each island, the count of `changes` to the board when none of its pairs narrowed anything.
    barren: Vec<u64>,
    changes: u64,
    /// For each group's leader, the count of `wakings` when the group was last woken.
    woken: Vec<u64>,
    wakings: u64,
    work: u64,
}

impl Rules {
    /// Wakes the needy ones among an island and its neighbours across open links.
    fn wake_around(&self, island: usize, agenda: &mut Agenda) {
        let board = &self.board;
        if board.is_needy(island) {
            agenda.add(island);
        }
        for arm in board.arms(island) {
            if board.bounds[arm.link].is_open() && board.is_needy(arm.other) {
                agenda.add(arm.other);
            }
        }
    }

    /// One needy member of an island's group, if the group needs at most `need` and has not been woken already.
    /// Whatever finishes the group must give that member a bridge.
    fn needy_member(&mut self, island: usize, need: i32) -> Option<usize> {
        let Self { board, woken, wakings, work, .. } = self;
        let fresh = std::mem::replace(&mut woken[board.groups.leader(island)], *wakings) != *wakings;
        if !fresh || board.groups.of(island).need > need {
            return None;
        }
        board.groups.members(island).inspect(|_| *work += 1).find(|&member| board.is_needy(member))
    }

    /// Wakes a rule after a change to a link, at the link or around one of its islands.
    fn wake_at(&mut self, wake: Wake, link: usize, island: usize, agenda: &mut Agenda) {
        let (bounds, need) = (self.board.bounds[link], self.board.needs[island]);
        match wake {
            Wake::Never => {}
            Wake::Bridge => agenda.add_if(bounds.min > 0, link),
            Wake::Closing => agenda.add_if(bounds.max == 0, link),
            Wake::Need(test) => agenda.add_if(test(need), island),
            // Only an island that needs less than two can limit the room of its neighbours.
            Wake::Room if need < 2 => self.wake_around(island, agenda),
            Wake::Room | Wake::Ends => agenda.add(island),
            Wake::RoomOrExits => {
                self.wake_around(island, agenda);
                agenda.add(self.board.groups.leader(island));
            }
            Wake::OneExit => agenda.add_if(self.board.groups.of(island).exits == 1, island),
            Wake::NearlyFinished => {
                // A double bridge meets a need of 2 at each end.
                if let Some(member) = self.needy_member(island, 4) {
                    self.board.arms(member).iter().for_each(|arm| agenda.add(arm.link));
                }
            }
            Wake::Placements { most_need } => {
                self.wake_around(island, agenda);
                if let Some(member) = self.needy_member(island, most_need) {
                    self.wake_around(member, agenda);
                }
            }
        }
    }
}

impl Reasoner for Rules {
    fn rules(&self) -> Vec<Rule> {
        TABLE.iter().map(|&(rule, ..)| rule).collect()
    }

    fn narrow(&mut self, fact: Fact) {
        self.changes += 1;
        self.board.narrow(fact);
    }

    fn undo(&mut self, old: Fact) {
        self.changes += 1;
        self.board.undo(old);
    }

    fn wake(&mut self, row: usize, changed: Option<&[usize]>, agenda: &mut Agenda) {
        let (_, anchors, wake, _) = TABLE[row];
        let (links, islands) = (self.board.bounds.len(), self.board.islands());
        let Some(changed) = changed else {
            let all = match anchors {
                Anchors::Links => 0..links,
                Anchors::Islands => 0..islands,
                Anchors::Board => 0..1,
                Anchors::BoardThenLinks => links..links + 1,
                Anchors::Nowhere => 0..0,
            };
            return all.rev().for_each(|anchor| agenda.add_if(islands > 0, anchor));
        };
        self.wakings += 1;
        self.work += 2 * changed.len() as u64;
        for &link in changed {
            self.board.ends(link).into_iter().for_each(|end| self.wake_at(wake, link, end, agenda));
        }
    }

    fn look(&mut self, row: usize, anchor: usize, finding: &mut Finding) -> bool {
        let (.., look) = TABLE[row];
        look(self, anchor, finding)
    }

    fn locate(&self, row: usize, anchor: usize) -> Cell {
        let (_, anchors, ..) = TABLE[row];
        self.board.cell(match anchors {
            Anchors::Links | Anchors::BoardThenLinks => {
                self.board.graph().links().get(anchor).map_or(0, |link| link.ends()[0])
            }
            Anchors::Islands | Anchors::Board | Anchors::Nowhere => anchor,
        })
    }

    fn work(&self) -> u64 {
        self.work
    }

    /// In Hashi only single links are split into cases.
    fn cases(&mut self, _clue: Cell, _why: &mut Why) -> Vec<Vec<Fact>> {
        Vec::new()
    }

    fn what_if(&self, supposed: u8, left: Bounds, steps: usize, fault: Faults) -> Reason {
        match supposed {
            0 => Reason::WithNoBridge { steps, fault },
            1 if left.max == 0 => Reason::WithABridge { steps, fault },
            1 => Reason::WithOneBridge { steps, fault },
            2.. => Reason::WithTwoBridges { steps, fault },
        }
    }
}
