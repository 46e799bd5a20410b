//! The rules of tiers 1 to 3. Each is anchored at a link, at an island, or at the whole board.

mod board;
mod connection;
mod counting;
mod examples;
mod flood;
mod groups;
mod placements;
#[cfg(test)]
mod tests;
mod totals;
mod words;

pub(crate) use examples::example;
pub(crate) use words::ENTRIES;

use crate::explain::Rule::{self, *};
use crate::explain::game::{Agenda, Finding, Game};
use crate::{Cell, Fact, Puzzle};
use board::Board;
use flood::Flood;

pub(crate) fn start(puzzle: &Puzzle) -> Box<dyn Game> {
    let board = Board::new(puzzle);
    Box::new(Rules {
        most_crossings: (0..board.bounds.len()).map(|link| board.graph().crossings(link).len()).max().unwrap_or(0),
        flood: Flood::new(board.islands()),
        visits: vec![totals::Visit::default(); board.islands()],
        partners: Vec::new(),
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
    /// For each group's leader, the count of `wakings` when the group was last woken.
    woken: Vec<u64>,
    wakings: u64,
    work: u64,
}

fn is_at_link(rule: Rule) -> bool {
    matches!(rule, Crossing | NoCrossing | CutOff | LonelyOnes | LonelyTwos | ClosedGroup | Bottleneck)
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

    /// Wakes a rule after a change at one of an island's links.
    fn wake_at(&mut self, rule: Rule, island: usize, agenda: &mut Agenda) {
        let need = self.board.needs[island];
        match rule {
            Overfull if need < 0 => agenda.add(island),
            IslandFull if need == 0 => agenda.add(island),
            SmallNeighbour if need == 1 => agenda.add(island),
            // Only an island that needs less than two can limit the room of its neighbours.
            Starved | OnlyNeighbour | JustEnough | OneEach | Leftover if need < 2 => self.wake_around(island, agenda),
            Starved | OnlyNeighbour | JustEnough | OneEach | Leftover | Parity => agenda.add(island),
            ClosedGroup => {
                if let Some(member) = self.needy_member(island, 4) {
                    self.board.arms(member).iter().for_each(|arm| agenda.add(arm.link));
                }
            }
            OnlyExit if self.board.groups.of(island).exits == 1 => agenda.add(island),
            BlockingBridge => {
                self.wake_around(island, agenda);
                agenda.add(self.board.groups.leader(island));
            }
            IslandPlacements | PairPlacements => {
                self.wake_around(island, agenda);
                if let Some(member) = self.needy_member(island, if rule == PairPlacements { 32 } else { 16 }) {
                    self.wake_around(member, agenda);
                }
            }
            _ => {}
        }
    }
}

impl Game for Rules {
    fn narrow(&mut self, fact: Fact) {
        self.board.narrow(fact);
    }

    fn undo(&mut self, old: Fact) {
        self.board.undo(old);
    }

    fn wake(&mut self, rule: Rule, changed: Option<&[usize]>, agenda: &mut Agenda) {
        let (links, islands) = (self.board.bounds.len(), self.board.islands());
        let Some(changed) = changed else {
            let anchors = match rule {
                // The placement rules find this one as they go.
                NoPlacement => 0..0,
                _ if islands == 0 => 0..0,
                CutOff => links..links + 1,
                OddTotal | TooFew | Unbalanced => 0..1,
                _ if is_at_link(rule) => 0..links,
                _ => 0..islands,
            };
            return anchors.rev().for_each(|anchor| agenda.add(anchor));
        };
        self.wakings += 1;
        self.work += 2 * changed.len() as u64;
        for &link in changed {
            let bounds = self.board.bounds[link];
            match rule {
                Crossing | NoCrossing if bounds.min > 0 => agenda.add(link),
                CutOff | Bottleneck if bounds.max == 0 => agenda.add(link),
                _ => self.board.ends(link).into_iter().for_each(|end| self.wake_at(rule, end, agenda)),
            }
        }
    }

    fn look(&mut self, rule: Rule, anchor: usize, finding: &mut Finding) -> bool {
        let board = &self.board;
        match rule {
            Crossing => counting::crossing(board, anchor, finding),
            Overfull => counting::overfull(board, anchor, finding),
            Starved => counting::starved(board, anchor, finding),
            IslandFull => counting::island_full(board, anchor, finding),
            NoCrossing => counting::no_crossing(board, anchor, finding),
            OnlyNeighbour => counting::only_neighbour(board, anchor, finding),
            JustEnough => counting::just_enough(board, anchor, finding),
            OneEach => counting::one_each(board, anchor, finding),
            Leftover => counting::leftover(board, anchor, finding),
            SmallNeighbour => counting::small_neighbour(board, anchor, finding),
            CutOff => self.cut_off(anchor, finding),
            LonelyOnes => connection::lonely_pair(board, anchor, 1, finding),
            LonelyTwos => connection::lonely_pair(board, anchor, 2, finding),
            ClosedGroup => connection::closed_group(board, anchor, finding),
            OnlyExit => self.only_exit(anchor, finding),
            Bottleneck => self.bottleneck(anchor, finding),
            OddTotal | TooFew | Unbalanced => self.wrong_total(rule, finding),
            IslandPlacements => self.island_placements(anchor, finding),
            BlockingBridge => {
                connection::blocks_island(board, anchor, finding)
                    || (board.groups.leader(anchor) == anchor && self.blocks_group(anchor, finding))
            }
            PairPlacements => self.pair_placements(anchor, finding),
            Parity => self.parity(anchor, finding),
            _ => false,
        }
    }

    fn locate(&self, rule: Rule, anchor: usize) -> Cell {
        let at_link = is_at_link(rule).then(|| self.board.graph().links().get(anchor).map_or(0, |link| link.ends()[0]));
        self.board.cell(at_link.unwrap_or(anchor))
    }

    fn work(&self) -> u64 {
        self.work
    }
}
