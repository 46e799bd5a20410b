//! Putting placements before a reader: grouped by why they fail, with one of each group drawn.

use super::board::Board;
use super::placements::{Extra, Flaw, closes, touched};
use crate::Fact;
use crate::explain::reasoner::{Fault, Layout, Reason, Why, case_effort};
use crate::explain::{Case, Rule};

/// A way to finish one island, or two, that breaks a rule.
pub struct Way {
    pub placed: Vec<(usize, Extra)>,
    pub flaw: Flaw,
}

/// Ways that break the same rule at the same islands.
pub struct Group {
    first: Way,
    count: usize,
    rule: Rule,
    islands: Vec<usize>,
}

impl Way {
    /// The rule that it breaks, and at which islands.
    fn fault(&self, board: &Board) -> (Rule, Vec<usize>) {
        match self.flaw {
            Flaw::Crossing(links) => (Rule::Crossing, links.map(|link| board.ends(link)).concat()),
            Flaw::Overfull(island) => (Rule::Overfull, vec![island]),
            Flaw::Starves(island) => (Rule::Starved, vec![island]),
            Flaw::Closed => {
                let placed: Vec<(usize, &Extra)> = self.placed.iter().map(|(island, extra)| (*island, extra)).collect();
                let closed = placed.chunks(1).find(|one| closes(board, one, 0)).unwrap_or(&placed);
                let mut leaders: Vec<usize> =
                    touched(board, closed).map(|island| board.groups.leader(island)).collect();
                leaders.sort_unstable();
                leaders.dedup();
                (Rule::CutOff, leaders.into_iter().flat_map(|leader| board.groups.members(leader)).collect())
            }
        }
    }
}

pub fn group(board: &Board, ways: impl IntoIterator<Item = Way>) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for way in ways {
        let (rule, islands) = way.fault(board);
        match groups.iter_mut().find(|group| group.rule == rule && group.islands == islands) {
            Some(group) => group.count += 1,
            None => groups.push(Group { first: way, count: 1, rule, islands }),
        }
    }
    groups
}

/// How hard it is to go through these groups.
pub fn effort(groups: &[Group]) -> usize {
    groups.iter().map(|group| case_effort(group.count)).sum()
}

impl Group {
    /// Adds it as a case, and cites what makes it fail.
    pub fn cite(self, board: &Board, why: &mut Why) {
        let Self { first: Way { placed, flaw }, count, rule, islands } = self;
        let cells: Vec<_> = islands.iter().map(|&island| board.cell(island)).collect();
        if rule != Rule::Crossing {
            islands.iter().for_each(|&island| board.cite_need(island, why));
        }
        let own = placed.iter().map(|&(island, _)| island).find(|island| islands.contains(island));
        let fault = match flaw {
            Flaw::Crossing(_) => {
                Fault::Crossing { at: cells[0], end_at: cells[1], other_at: cells[2], other_end_at: cells[3] }
            }
            Flaw::Overfull(island) => Fault::Overfull { clue: board.clue(island), at: cells[0] },
            Flaw::Starves(island) => Fault::Starved { clue: board.clue(island), at: cells[0] },
            Flaw::Closed => Fault::CutOff { islands: islands.len(), at: own.map_or(cells[0], |own| board.cell(own)) },
        };
        let mut facts: Vec<Fact> = Vec::new();
        for (arm, more) in placed.into_iter().flat_map(|(island, extra)| board.arms(island).iter().zip(extra)) {
            if more > 0 && facts.iter().all(|fact| fact.site != arm.link) {
                facts.push(Fact { site: arm.link, bounds: board.with_more(arm.link, more, more) });
            }
        }
        let layout = Layout(facts.iter().map(|fact| (board.route(fact.site), fact.bounds.min)).collect());
        let reason = Reason::PlacementFails { layout, fault: fault.into(), more: count - 1 };
        why.cases.push(Case { rule: Some(rule), count, facts, cells, reason });
    }
}
