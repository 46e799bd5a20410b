//! One step of an explanation, as data.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::Rule;
use crate::{Cell, Fact, Language, Position};

/// One deduction, or the contradiction that ends a line of reasoning.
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
    /// In tier 4, each supposition and what follows from it.
    pub branches: Vec<Branch>,
    pub(super) sentence: usize,
    pub(super) numbers: Vec<usize>,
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
    pub fn chain_length(&self) -> usize {
        self.branches.iter().map(|branch| branch.chain.len()).sum()
    }

    /// Makes this step's marks on a position.
    pub fn apply(&self, position: &mut Position) {
        self.sets.iter().for_each(|&fact| position.set(fact));
    }

    /// Why the step holds, in one sentence with this board's numbers.
    pub fn text(&self, language: Language) -> String {
        let entry = self.rule.entry();
        let numbers: Vec<&dyn Display> = self.numbers.iter().map(|number| number as &dyn Display).collect();
        choose_plurals(&entry.sentences.get(self.sentence).unwrap_or(&entry.description).fill(language, &numbers))
    }
}

/// Replaces each `[one|many]` by the form that suits the last number before it.
fn choose_plurals(text: &str) -> String {
    let mut parts = text.split('[');
    let mut chosen = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (forms, rest) = part.split_once(']').unwrap_or(("", part));
        let (one, many) = forms.split_once('|').unwrap_or((forms, forms));
        let number = chosen.rsplit(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty());
        chosen += if number == Some("1") { one } else { many };
        chosen += rest;
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_the_number_before_them() {
        let text = "This 11 has 1 [cell|cells], and 21 more [is|are] needed.";
        assert_eq!(choose_plurals(text), "This 11 has 1 cell, and 21 more are needed.");
    }
}
