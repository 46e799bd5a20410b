//! Putting an island's shapes before a reader: grouped by why they fail, with one of each group drawn.

use super::Rules;
use super::barrier::{cite_wall, flood_water, nearest_sea};
use super::board::Mark;
use super::flaws::Flaw;
use super::room::cite_reach;
use super::shapes::{ShapeMasks, bits};
use crate::explain::reasoner::{Fault, Places, Reason, Why, case_effort};
use crate::explain::{Case, Rule};
use crate::{Bounds, Fact};

/// Shapes of one island that have the same flaw.
pub struct Group {
    pub island: usize,
    pub flaw: Flaw,
    pub shapes: Vec<ShapeMasks>,
}

/// How hard it is to go through these groups.
pub fn effort(groups: &[Group]) -> usize {
    groups.iter().map(|group| case_effort(group.shapes.len())).sum()
}

impl Rules {
    /// Sorts struck shapes into few groups. A shape may have several flaws, so the commonest is taken first.
    pub(super) fn group(&self, island: usize, mut struck: Vec<(ShapeMasks, Flaw)>) -> Vec<Group> {
        let (sorted, window) = (self.flaws.sorted(island), self.shapes.window(island));
        let has = |&(shape, own): &(ShapeMasks, Flaw), flaw| own == flaw || sorted.plainly_has(window, shape, flaw);
        let mut groups = Vec::new();
        loop {
            let mut flaws: Vec<Flaw> = struck.iter().map(|&(_, flaw)| flaw).collect();
            flaws.sort_unstable();
            flaws.dedup();
            self.board.spend(flaws.len() * struck.len());
            let count = |&flaw: &Flaw| struck.iter().filter(|shape| has(shape, flaw)).count();
            let Some(flaw) = flaws.into_iter().rev().max_by_key(count) else { return groups };
            let shapes = struck.extract_if(.., |shape| has(shape, flaw)).map(|(shape, _)| shape).collect();
            groups.push(Group { island, flaw, shapes });
        }
    }

    /// Shows an island, and cites what limits its shapes.
    pub(super) fn show_island(&mut self, island: usize, why: &mut Why) {
        cite_reach(&self.board, &mut self.flood, island, None, why);
        self.board.show(why, self.board.members(self.board.islands[island].cell));
    }

    /// Adds a case for each group, and cites what makes each of its shapes fail.
    pub(super) fn add_cases(&mut self, groups: &[Group], why: &mut Why) {
        for Group { island, flaw, shapes } in groups {
            let (rule, fault, cells) = self.cite_flaw(*island, *flaw, shapes, why);
            let ((clue, at), more) = (self.board.clue(*island), shapes.len() - 1);
            let reason = |places| Reason::ShapeFails { clue, at, places, fault: fault.into(), more };
            let cells = cells.into_iter().map(|cell| self.board.place(cell)).collect();
            why.cases.push(Case { rule: Some(rule), cells, ..self.case(*island, shapes, reason) });
        }
    }

    /// Returns the rule that is broken, and where.
    fn cite_flaw(
        &mut self,
        island: usize,
        flaw: Flaw,
        shapes: &[ShapeMasks],
        why: &mut Why,
    ) -> (Rule, Fault, Vec<usize>) {
        let Self { board, reach, flood, .. } = self;
        let window = self.shapes.window(island);
        match flaw {
            Flaw::Pool(corner) => {
                let block = board.block(corner);
                board.cite(why, block);
                (Rule::Pool, Fault::Pool { at: board.place(corner), end_at: board.place(block[3]) }, block.to_vec())
            }
            Flaw::LostStray(stray) => {
                let members: Vec<usize> = board.members(stray).collect();
                reach.cite_ways(board, flood, &members, None, why);
                board.cite(why, members.iter().copied());
                (Rule::LostStray, Fault::LostStray { at: board.place(stray) }, members)
            }
            Flaw::SplitSea(sea) => {
                board.cite(why, [sea]);
                for shape in shapes {
                    let body: Vec<usize> = window.cells_of(shape.body).collect();
                    flood_water(board, flood, sea, &body);
                    let is_beyond = |&cell: &usize| !board.is(cell, Mark::Land) && !flood.has_met(cell);
                    let outside = window.cells_of(shape.border).find(is_beyond);
                    let outside = outside.or_else(|| nearest_sea(board, sea, |cell| !flood.has_met(cell)));
                    board.cite(why, outside);
                    cite_wall(board, flood, outside.unwrap_or(sea), &body, why);
                }
                (Rule::SplitSea, Fault::SplitSea { at: board.place(sea) }, vec![sea])
            }
            Flaw::Crowds { other, has_bad_shapes, .. } => {
                let (clue, at) = board.clue(other);
                let fault = if has_bad_shapes { Fault::NoGoodShape { clue, at } } else { Fault::NoRoom { clue, at } };
                (Rule::NoRoomForBoth, fault, vec![board.islands[other].cell])
            }
        }
    }

    /// A case that stands for some shapes and draws the first. `reason` is given the cells that it adds.
    pub(super) fn case(&self, island: usize, shapes: &[ShapeMasks], reason: impl FnOnce(Places) -> Reason) -> Case {
        let facts = self.land_of(island, shapes[0]);
        let places = Places(facts.iter().map(|fact| self.board.place(self.board.cell(fact.site))).collect());
        Case { rule: None, count: shapes.len(), facts, cells: Vec::new(), reason: reason(places) }
    }

    /// The land that a shape adds, from its island outwards.
    pub(super) fn land_of(&self, island: usize, shape: ShapeMasks) -> Vec<Fact> {
        let window = self.shapes.window(island);
        let land = |bit: usize| Fact { site: self.board.site(window.cells[bit]), bounds: Bounds::LAND };
        bits(shape.body & window.unknown).map(land).collect()
    }
}
