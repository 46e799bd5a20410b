//! What a game supplies to the explainer: its rules of tiers 1 to 3, and how it words a supposition.
//!
//! A rule is tried at an *anchor*: a small number that the game chooses, such as an island, a cell, or 0 for a rule
//! that looks at the whole board. After each change the explainer goes back to the easiest rule, so when a rule is
//! tried, no contradiction before it in [`Rule::ALL`] applies. Easier techniques may still apply, if they are off.

pub(crate) use super::step::case_effort;
pub(crate) use super::wording::{Faults, Layout, Places};
use super::{Case, Rule};
pub(crate) use crate::words::{Fault, Reason};
use crate::{Bounds, Cell, Fact};

/// One game's rules, over its own copy of the position, which begins as [`Position::start`](crate::Position::start).
pub(crate) trait Reasoner: Send {
    /// The rule in each row of the game's table, in the order of [`Rule::ALL`]. The other methods name a rule by its row.
    fn rules(&self) -> Vec<Rule>;

    /// Gives a site strictly narrower bounds.
    fn narrow(&mut self, fact: Fact);

    /// Takes back the latest `narrow` that is still in force. `old` has the bounds from before it.
    fn undo(&mut self, old: Fact);

    /// Adds every anchor at which a rule may have come to apply now that these sites have changed, or with `None`,
    /// all its anchors. An anchor at which the rule has just applied is tried again without this.
    fn wake(&mut self, row: usize, changed: Option<&[usize]>, agenda: &mut Agenda);

    /// Whether a rule applies at an anchor. If so it fills `finding`, ending with [`Finding::because`]; if not it
    /// leaves it untouched. A technique must narrow at least one site, and a contradiction sets nothing.
    fn look(&mut self, row: usize, anchor: usize, finding: &mut Finding) -> bool;

    /// Roughly where an anchor is, so that each step can be near the last.
    fn locate(&self, row: usize, anchor: usize) -> Cell;

    /// The work done so far in floods and enumerations, at about one unit for each cell or link visited. The
    /// explainer adds a little for each call.
    fn work(&self) -> u64;

    /// For `either-way`: every way to finish the island whose clue is in this cell, if there are few. Fills `why`
    /// with what makes the list complete. The explainer itself tries the values of each single site.
    fn cases(&mut self, clue: Cell, why: &mut Why) -> Vec<Vec<Fact>>;

    /// What `what-if` says when supposing a site's value leads to a fault in some steps, which leaves it these
    /// other values.
    fn what_if(&self, supposed: u8, left: Bounds, steps: usize, fault: Faults) -> Reason;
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

    #[inline]
    pub fn add_if(&mut self, condition: bool, anchor: usize) {
        if condition {
            self.add(anchor);
        }
    }
}

/// What a rule has found.
#[derive(Default)]
pub(crate) struct Finding {
    pub(super) sets: Vec<Fact>,
    pub(super) wants_grounds: bool,
    pub(super) grounds: Option<(Reason, Why)>,
    pub(super) refuted: Option<Rule>,
    /// The only sites about which anything is wanted, if there is such a list, and whether another has been offered.
    pub(super) aim: Option<Vec<usize>>,
    pub(super) has_missed: bool,
}

impl Finding {
    /// Concludes that a site lies within these bounds, as well as those it has.
    #[inline]
    pub fn set(&mut self, site: usize, bounds: Bounds) {
        if self.wants(site) {
            self.sets.push(Fact { site, bounds });
        } else {
            self.has_missed = true;
        }
    }

    /// Whether a conclusion about this site is of use. A rule that has several to choose from should ask.
    #[inline]
    pub fn wants(&self, site: usize) -> bool {
        self.aim.as_ref().is_none_or(|sites| sites.contains(&site))
    }

    /// Whether the finding is to be a step. A rule that goes through cases then draws only its lightest conclusion.
    pub fn is_for_reader(&self) -> bool {
        self.wants_grounds
    }

    /// Makes this a contradiction of another rule, which the technique being tried has run into.
    pub fn refute(&mut self, contradiction: Rule) {
        self.refuted = Some(contradiction);
    }

    /// Gives what the finding rests on and what its step says, if that is wanted: most findings are made while probing,
    /// and need neither. Returns whether the rule applies, which it does unless none of its conclusions is wanted.
    #[inline]
    pub fn because(&mut self, explain: impl FnOnce(&mut Why) -> Reason) -> bool {
        if std::mem::take(&mut self.has_missed) && self.sets.is_empty() && self.refuted.is_none() {
            return false;
        }
        if self.wants_grounds {
            let mut why = Why::default();
            self.grounds = Some((explain(&mut why), why));
        }
        true
    }
}

/// What a finding rests on; see [`Step`](super::Step). Cells and sites may be repeated.
#[derive(Clone, Default)]
pub(crate) struct Why {
    pub focus: Vec<Cell>,
    /// Further cells to show as premises, such as clues that no mark touches.
    pub context: Vec<Cell>,
    /// Chains are trimmed by these, so they must be enough for the conclusion. Sites that are still as at the start
    /// are dropped, apart from clues.
    pub marks: Vec<usize>,
    pub spread: Vec<Vec<Cell>>,
    pub cases: Vec<Case>,
}

impl Why {
    /// How its cases fail.
    pub fn faults(&self) -> Faults {
        let faults = self.cases.iter().filter_map(|case| match &case.reason {
            Reason::ShapeFails { fault, .. } | Reason::PlacementFails { fault, .. } => Some(fault.0.clone()),
            _ => None,
        });
        Faults(faults.flatten().collect())
    }
}
