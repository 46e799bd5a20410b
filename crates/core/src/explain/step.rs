//! One step of an explanation, as data.

use serde::{Deserialize, Serialize};

use super::Rule;
use super::deducer::distance;
use super::reasoner::Reason;
use crate::{Cell, Fact, Language, Message, Position};

/// The premises that an abridged step keeps.
const ABRIDGED: usize = 32;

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
    /// Some of the shapes or placements that were considered.
    pub shapes: Vec<Shape>,
    /// Every alternative that the reader has to check. One case may stand for many shapes or placements.
    pub cases: Vec<Case>,
    /// In tier 4, each supposition and what follows from it.
    pub branches: Vec<Branch>,
    pub(super) reason: Reason,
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
    /// One shape or placement of this kind, to draw in pencil.
    pub facts: Vec<Fact>,
    /// Where it breaks the rule.
    pub cells: Vec<Cell>,
    pub(crate) reason: Reason,
}

impl Case {
    /// What becomes of it, in one sentence. Places are written as in [`Step::text`].
    pub fn text(&self, language: Language) -> String {
        Message::from(self.reason).text(language)
    }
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
    pub(super) fn keep_facts(&mut self, keep: impl FnMut(&Fact) -> bool) {
        self.sets.retain(keep);
        // These sentences count the cells that they decide.
        if let Reason::OutOfReach { cells } | Reason::DryPocket { cells } = &mut self.reason {
            *cells = self.sets.len();
        }
    }

    /// How many cells and sites its reasons list.
    pub(super) fn weight(&self) -> usize {
        let chains = self.branches.iter().flat_map(|branch| &branch.chain).map(Self::weight);
        let lists = [self.focus.len(), self.premises.len(), self.marks.len()];
        lists.into_iter().chain(self.spread.iter().map(Vec::len)).chain(chains).sum()
    }

    /// Cuts long lists of reasons down to the cells nearest to one.
    pub(super) fn abridge(&mut self, near: Cell) {
        if self.weight() > 3 * ABRIDGED {
            for cells in [&mut self.focus, &mut self.premises] {
                cells.sort_by_key(|&cell| distance(cell, near));
                cells.truncate(ABRIDGED);
                cells.sort_unstable();
                cells.shrink_to_fit();
            }
            (self.marks, self.spread) = (Vec::new(), Vec::new());
            self.branches.iter_mut().flat_map(|branch| &mut branch.chain).for_each(|step| step.abridge(near));
        }
    }

    /// Why the step holds, with this board's numbers. A cell is written as `R4C2`, counted from 1, in every language.
    pub fn text(&self, language: Language) -> String {
        Message::from(self.reason).text(language)
    }
}
