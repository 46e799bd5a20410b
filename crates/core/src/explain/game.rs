//! What a game supplies to the explainer: its rules of tiers 1 to 3, and their words.
//!
//! A rule is tried at an *anchor*: a small number that the game chooses, such as an island, a cell, or 0 for a rule
//! that looks at the whole board. After each change the explainer goes back to the easiest rule, so when a rule is
//! tried, no contradiction before it in [`Rule::ALL`] applies. Easier techniques may still apply, if they are off.

use super::{Rule, Shape};
use crate::{Bounds, Cell, Fact, Phrase};

/// One game's rules, over its own copy of the position, which begins as [`Position::start`](crate::Position::start).
pub(crate) trait Game: Send {
    /// Gives a site strictly narrower bounds.
    fn narrow(&mut self, fact: Fact);

    /// Takes back the latest `narrow` that is still in force. `old` has the bounds from before it.
    fn undo(&mut self, old: Fact);

    /// Adds every anchor at which a rule may have come to apply now that these sites have changed, or with `None`,
    /// all its anchors. An anchor at which the rule has just applied is tried again without this.
    fn wake(&mut self, rule: Rule, changed: Option<&[usize]>, agenda: &mut Agenda);

    /// Whether a rule applies at an anchor. If so it fills `finding`; if not it leaves it untouched. A technique must
    /// narrow at least one site, and a contradiction sets nothing.
    fn look(&mut self, rule: Rule, anchor: usize, finding: &mut Finding) -> bool;

    /// Roughly where an anchor is, so that each step can be near the last.
    fn locate(&self, rule: Rule, anchor: usize) -> Cell;

    /// The work done so far in floods and enumerations, at about one unit for each cell or link visited. The
    /// explainer adds a little for each call.
    fn work(&self) -> u64;

    /// For `either-way`: every way to finish the island whose clue is in this cell, if there are few. Fills `why`
    /// with what makes the list complete. The explainer itself tries the values of each single site.
    fn cases(&mut self, _clue: Cell, _why: &mut Why) -> Vec<Vec<Fact>> {
        Vec::new()
    }
}

/// The anchors at which one rule is still to be tried.
#[derive(Default)]
pub(crate) struct Agenda {
    pub(super) anchors: Vec<u32>,
    pub(super) listed: Vec<bool>,
}

impl Agenda {
    /// Adds an anchor, unless it is there already.
    #[inline]
    pub fn add(&mut self, anchor: usize) {
        if anchor >= self.listed.len() {
            self.listed.resize(2 * anchor + 1, false);
        }
        if !std::mem::replace(&mut self.listed[anchor], true) {
            self.anchors.push(anchor as u32);
        }
    }
}

/// What a rule has found.
#[derive(Default)]
pub(crate) struct Finding {
    pub(super) sets: Vec<Fact>,
    pub(super) why: Option<Why>,
    pub(super) refuted: Option<Rule>,
}

impl Finding {
    /// Concludes that a site lies within these bounds, as well as those it has.
    #[inline]
    pub fn set(&mut self, site: usize, bounds: Bounds) {
        self.sets.push(Fact { site, bounds });
    }

    /// Makes this a contradiction of another rule, which the technique being tried has run into.
    pub fn refute(&mut self, contradiction: Rule) {
        self.refuted = Some(contradiction);
    }

    /// Where to put the reasons, if they are wanted. Most findings are made while probing, and need none.
    #[inline]
    pub fn why(&mut self) -> Option<&mut Why> {
        self.why.as_mut()
    }
}

/// The reasons for a finding; see [`Step`](super::Step). Cells and sites may be repeated.
#[derive(Clone, Default)]
pub(crate) struct Why {
    pub focus: Vec<Cell>,
    /// Further cells to show as premises, such as clues that no mark touches.
    pub context: Vec<Cell>,
    /// Chains are trimmed by these, so they must be enough for the conclusion. Sites that are still as at the start
    /// are dropped, apart from clues.
    pub marks: Vec<usize>,
    pub spread: Vec<Vec<Cell>>,
    pub shapes: Vec<Shape>,
    /// Which of the rule's [`Entry::sentences`] to use.
    pub sentence: usize,
    /// The values for that sentence's blanks.
    pub numbers: Vec<usize>,
}

impl Why {
    /// Chooses the sentence and its numbers.
    pub fn say(&mut self, sentence: usize, numbers: &[usize]) {
        self.sentence = sentence;
        self.numbers = numbers.to_vec();
    }
}

/// A rule's words.
pub(crate) struct Entry {
    pub rule: Rule,
    pub title: Phrase,
    pub description: Phrase,
    /// What its steps say. In English, `[cell|cells]` takes the form that suits the last number before it.
    pub sentences: &'static [Phrase],
}
