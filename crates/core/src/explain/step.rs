//! One step of an explanation, as data.

use serde::{Deserialize, Serialize};

use super::Rule;
use super::deducer::distance;
use super::reasoner::Reason;
use super::wording::{self, Claim};
use crate::{Cell, Fact, Language, Message, Position};

/// The premises that an abridged step keeps.
const ABRIDGED: usize = 32;
/// The most [effort](Step::effort) that a reader can be expected to hold in mind.
pub(super) const LIGHT: usize = 12;

/// One deduction, or the contradiction that ends a line of reasoning.
///
/// Once the steps of an explanation have listed six million cells in all, which takes huge islands on a huge board, a
/// long step keeps only its 32 nearest premises, and no marks or spread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The rule that applies.
    pub rule: Rule,
    /// The cells that the sentence is about: where to look.
    pub focus: Vec<Cell>,
    /// Every cell that the step rests on, in reading order: the focus, and the cells or link ends of `marks`.
    pub premises: Vec<Cell>,
    /// The sites whose bounds the step relies on. With the clues, they are enough for its conclusion.
    pub marks: Vec<usize>,
    /// The new bounds of each site that it changes. A contradiction changes none.
    pub sets: Vec<Fact>,
    /// A flood fill or depth-first search to play before the conclusion, as successive waves of cells.
    pub spread: Vec<Vec<Cell>>,
    /// The shape or placement that each of the [`cases`](Self::cases) draws.
    pub shapes: Vec<Shape>,
    /// Every alternative that the reader has to check. One case may stand for many shapes or placements.
    pub cases: Vec<Case>,
    /// In tier 4, each supposition and what follows from it.
    pub branches: Vec<Branch>,
    pub(super) reason: Reason,
    /// Each of `sets` in words.
    pub(super) claims: Vec<Claim>,
    pub(super) level: u8,
}

/// One way to finish an island.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Shape {
    /// Its land or bridges.
    pub facts: Vec<Fact>,
    /// The contradiction that strikes it out, if one does.
    pub fault: Option<Rule>,
    /// Where that contradiction is.
    pub fault_cells: Vec<Cell>,
}

/// One alternative that a step goes through: the shapes or placements that fail in the same way, or one that is left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Case {
    /// The rule that it breaks, or `None` if it is left and bears out the step.
    pub rule: Option<Rule>,
    /// How many shapes or placements it stands for.
    pub count: usize,
    /// One shape or placement of this kind, to draw in pencil.
    pub facts: Vec<Fact>,
    /// Where it breaks the rule.
    pub cells: Vec<Cell>,
    pub(crate) reason: Reason,
}

impl Case {
    /// What becomes of it, in one sentence. Places are written as in [`Step::text`].
    pub fn text(&self, language: Language) -> String {
        Message::from(self.reason.clone()).text(language)
    }
}

/// The effort of a case that stands for this many shapes or placements: one, and one more for each doubling.
pub(crate) fn case_effort(count: usize) -> usize {
    1 + count.max(1).ilog2() as usize
}

/// A supposition, followed in pencil.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// What is supposed: one site, or one shape of an island.
    pub suppose: Vec<Fact>,
    /// Only the steps that the conclusion needs. If the supposition fails, the last is the contradiction.
    pub chain: Vec<Step>,
}

impl Step {
    /// The rule's tier.
    pub fn tier(&self) -> u8 {
        self.rule.tier()
    }

    /// The lowest tier whose rules suffice for its marks. That is its own tier, except where a light what-if has been
    /// taken in place of a heavy step of tier 3.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// How much there is to follow: one for a plain step or else the effort of its cases, and that of its chains.
    pub(super) fn effort(&self) -> usize {
        let links = self.branches.iter().flat_map(|branch| &branch.chain).map(Self::effort);
        self.cases.iter().map(|case| case_effort(case.count)).sum::<usize>().max(1) + links.sum::<usize>()
    }

    /// Whether this step shows that there is no solution.
    pub fn is_contradiction(&self) -> bool {
        self.sets.is_empty()
    }

    /// The number of steps in all its branches.
    pub(crate) fn chain_length(&self) -> usize {
        self.branches.iter().map(|branch| branch.chain.len()).sum()
    }

    /// Makes this step's marks on a position.
    pub fn apply(&self, position: &mut Position) {
        self.sets.iter().for_each(|&fact| position.set(fact));
    }

    /// Drops part of the conclusion.
    pub(super) fn keep_facts(&mut self, mut keep: impl FnMut(&Fact) -> bool) {
        (self.sets, self.claims) = self.sets.iter().zip(&self.claims).filter(|(fact, _)| keep(fact)).unzip();
        if let (Reason::LeftoverEach { clue, at, need, others }, [_]) = (&self.reason, &self.sets[..]) {
            self.reason = Reason::Leftover { clue: *clue, at: *at, need: *need, others: *others };
        }
    }

    /// Takes in the next step of a run. The cells that this one marks are then no premise of the whole.
    pub(super) fn absorb(&mut self, next: Self, rule: Rule, reason: Reason) {
        fn unite<T: Ord>(own: &mut Vec<T>, more: Vec<T>, is_marked: impl Fn(&T) -> bool) {
            own.extend(more.into_iter().filter(|item| !is_marked(item)));
            own.sort_unstable();
            own.dedup();
        }
        let is_marked = |cell: &Cell| self.claims.iter().any(|claim| claim.ends[0] == *cell);
        unite(&mut self.focus, next.focus, is_marked);
        unite(&mut self.premises, next.premises, is_marked);
        unite(&mut self.marks, next.marks, |&site| self.sets.iter().any(|fact| fact.site == site));
        self.sets.extend(next.sets);
        self.claims.extend(next.claims);
        (self.rule, self.level, self.reason) = (rule, rule.tier(), reason);
    }

    /// How many cells and sites its reasons list.
    pub(super) fn size(&self) -> usize {
        let chains = self.branches.iter().flat_map(|branch| &branch.chain).map(Self::size);
        let lists = [self.focus.len(), self.premises.len(), self.marks.len()];
        lists.into_iter().chain(self.spread.iter().map(Vec::len)).chain(chains).sum()
    }

    /// Cuts long lists of reasons down to the cells nearest to one.
    pub(super) fn abridge(&mut self, near: Cell) {
        if self.size() > 3 * ABRIDGED {
            for cells in [&mut self.focus, &mut self.premises] {
                cells.sort_by_cached_key(|&cell| distance(cell, near));
                cells.truncate(ABRIDGED);
                cells.sort_unstable();
                cells.shrink_to_fit();
            }
            (self.marks, self.spread) = (Vec::new(), Vec::new());
            self.branches.iter_mut().flat_map(|branch| &mut branch.chain).for_each(|step| step.abridge(near));
        }
    }

    /// What to mark, and why. In every language a cell is written as `R4C2`, counted from 1, and a route as `R1C1–R1C4`.
    pub fn text(&self, language: Language) -> String {
        wording::sentences(&self.claims, &self.reason).text(language)
    }
}
