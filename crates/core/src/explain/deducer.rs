//! Applies a game's rules of tiers 1 to 3, easiest first, and takes them back.
//!
//! Invariant: a rule can apply only at an anchor on its agenda, or at one that the changes past its `seen` will wake.

use std::cmp::Reverse;

use super::reasoner::{Agenda, Finding, Reason, Reasoner, Why};
use super::wording::Claim;
use super::{Case, Rule, RuleSet, Shape, Step};
use crate::{Bounds, Cell, Fact, Kind, Place, Position, Puzzle, hashi, nurikabe};

/// The work counted for each call into the game.
const CALL_WORK: u64 = 4;
/// Only this many of the latest anchors are sorted by distance.
const SORTED_ANCHORS: usize = 256;

/// One rule, and where it is still to be tried.
struct Pending {
    rule: Rule,
    /// Its row in the game's table.
    row: usize,
    agenda: Agenda,
    /// How much of the trail has woken it; `None` before its first turn.
    seen: Option<usize>,
}

/// What came of looking for a rule that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    /// This rule applies; its finding is not yet on the board.
    Rule(Rule),
    /// No rule applies.
    Nothing,
    /// The work limit was reached.
    Paused,
}

/// One rule at one anchor.
#[derive(Clone, Copy, Default)]
pub(super) struct Spot {
    pending: usize,
    anchor: usize,
}

pub(super) struct Deducer {
    puzzle: Puzzle,
    game: Box<dyn Reasoner>,
    start: Position,
    position: Position,
    pending: Vec<Pending>,
    /// The sites changed, in order, and the bounds that each had before.
    trail: Vec<usize>,
    before: Vec<Bounds>,
    finding: Finding,
    /// Where the finding was made.
    spot: Spot,
    /// The only technique to try, if there is one.
    only: Option<Rule>,
    /// The highest tier to try.
    ceiling: u8,
    work: u64,
}

impl Deducer {
    /// The rules over the clues alone.
    pub fn new(puzzle: &Puzzle, rules: RuleSet) -> Self {
        let game = match puzzle.kind() {
            Kind::Hashi => hashi::rules::start(puzzle),
            Kind::Nurikabe => nurikabe::rules::start(puzzle),
        };
        let own = game.rules().into_iter().enumerate().filter(|&(_, rule)| rules.contains(rule));
        let start = Position::start(puzzle);
        Self {
            puzzle: puzzle.clone(),
            game,
            position: start.clone(),
            start,
            pending: own.map(|(row, rule)| Pending { rule, row, agenda: Agenda::default(), seen: None }).collect(),
            trail: Vec::new(),
            before: Vec::new(),
            finding: Finding::default(),
            spot: Spot::default(),
            only: None,
            ceiling: u8::MAX,
            work: 0,
        }
    }

    /// A new deducer at this one's position.
    pub fn restarted(&mut self, rules: RuleSet) -> Self {
        let mut other = Self::new(&self.puzzle, rules);
        self.trail.iter().for_each(|&site| _ = other.narrow(Fact { site, bounds: self.bounds(site) }));
        self.work += other.work();
        other
    }

    /// Whether the rules arrive at these facts, or at a contradiction, unless the work reaches `limit` first.
    pub fn proves(&mut self, facts: &[Fact], limit: u64) -> Option<bool> {
        while !facts.iter().all(|fact| fact.bounds.contains(self.bounds(fact.site))) {
            match self.find(None, limit) {
                Found::Rule(rule) if !self.apply(rule) => break,
                Found::Rule(_) if self.work() < limit => {}
                Found::Nothing => return Some(false),
                Found::Rule(_) | Found::Paused => return None,
            }
        }
        Some(true)
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn bounds(&self, site: usize) -> Bounds {
        self.position.sites()[site]
    }

    pub fn game(&mut self) -> &mut dyn Reasoner {
        &mut *self.game
    }

    /// The sites changed so far, in order.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    pub fn work(&self) -> u64 {
        self.work + self.game.work()
    }

    pub fn add_work(&mut self, work: usize) {
        self.work += work as u64;
    }

    /// Puts a fact on the board. Returns false, and changes nothing, if the board rules it out.
    pub fn narrow(&mut self, fact: Fact) -> bool {
        let old = self.bounds(fact.site);
        let Some(bounds) = old.meet(fact.bounds) else { return false };
        if bounds != old {
            self.trail.push(fact.site);
            self.before.push(old);
            self.position.set(Fact { bounds, ..fact });
            self.game.narrow(Fact { bounds, ..fact });
            self.work += CALL_WORK;
        }
        true
    }

    /// Drops the rules above a tier, its contradictions included.
    pub fn limit_to(&mut self, tier: u8) {
        self.pending.retain(|pending| pending.rule.tier() <= tier);
    }

    /// Drops a technique, or a contradiction that other rules arrive at too.
    pub fn skip(&mut self, rule: Rule) {
        self.pending.retain(|pending| pending.rule != rule);
    }

    /// Takes it on trust that no rule applies, except around these sites.
    pub fn look_only_around(&mut self, sites: &[usize]) {
        for Pending { row, agenda, seen, .. } in &mut self.pending {
            self.game.wake(*row, Some(sites), agenda);
            *seen = Some(self.trail.len());
        }
    }

    /// Until the next rewind, finds only contradictions and conclusions about these sites, by one rule or by any. It
    /// looks again at all that has changed since the trail had the length `root`.
    pub fn aim(&mut self, rule: Option<Rule>, sites: Vec<usize>, root: usize) {
        (self.only, self.finding.aim) = (rule, Some(sites));
        self.pending.iter_mut().filter(|own| !own.rule.is_contradiction()).for_each(|own| own.seen = Some(root));
    }

    /// Until the next rewind, draws conclusions about one site alone.
    pub fn want_only(&mut self, site: usize) {
        self.finding.aim = Some(vec![site]);
    }

    /// Until the next rewind, tries no rule above a tier.
    pub fn keep_to(&mut self, tier: u8) {
        self.ceiling = tier;
    }

    /// Leaves the latest finding aside, so that the next can be found.
    pub fn pass(&mut self) -> Spot {
        let agenda = &mut self.pending[self.spot.pending].agenda;
        agenda.anchors.pop();
        agenda.listed[self.spot.anchor] = false;
        self.spot
    }

    /// Has a rule tried again where it was passed over.
    pub fn recall(&mut self, Spot { pending, anchor }: Spot) {
        self.pending[pending].agenda.add(anchor);
    }

    /// Goes back to a length of the trail at which no rule applied, other than those passed over.
    pub fn rewind(&mut self, length: usize) {
        (self.only, self.ceiling, self.finding.aim) = (None, u8::MAX, None);
        for (site, bounds) in self.trail.drain(length..).zip(self.before.drain(length..)).rev() {
            self.position.set(Fact { site, bounds });
            self.game.undo(Fact { site, bounds });
        }
        for Pending { agenda, seen, .. } in &mut self.pending {
            *seen = Some(length);
            agenda.anchors.drain(..).for_each(|anchor| agenda.listed[anchor as usize] = false);
        }
    }

    /// Finds the easiest rule that applies, unless the work reaches `limit` first. With `near`, the finding has its
    /// reasons, and is the nearest to that cell.
    pub fn find(&mut self, near: Option<Cell>, limit: u64) -> Found {
        self.finding.sets.clear();
        (self.finding.wants_grounds, self.finding.grounds) = (near.is_some(), None);
        let is_choosy = self.only.is_some() || self.ceiling != u8::MAX;
        let is_barred = |rule: Rule| {
            rule.tier() > self.ceiling || self.only.is_some_and(|only| only != rule && !rule.is_contradiction())
        };
        for (pending, Pending { rule, row, agenda, seen }) in self.pending.iter_mut().enumerate() {
            if is_choosy && is_barred(*rule) {
                continue;
            }
            if *seen != Some(self.trail.len()) {
                self.game.wake(*row, seen.map(|seen| &self.trail[seen..]), agenda);
                self.work += CALL_WORK;
                let from = if seen.is_some() { agenda.anchors.len().saturating_sub(SORTED_ANCHORS) } else { 0 };
                *seen = Some(self.trail.len());
                if let Some(near) = near {
                    let order = |&anchor: &u32| Reverse(distance(self.game.locate(*row, anchor as usize), near));
                    self.work += CALL_WORK * (agenda.anchors.len() - from) as u64;
                    agenda.anchors[from..].sort_by_cached_key(order);
                }
            }
            while let Some(&anchor) = agenda.anchors.last() {
                self.work += CALL_WORK;
                self.finding.has_missed = false;
                if self.game.look(*row, anchor as usize, &mut self.finding) {
                    self.spot = Spot { pending, anchor: anchor as usize };
                    let allowed = |fact: &Fact| self.position.sites()[fact.site].meet(fact.bounds).is_some();
                    let rule = self.finding.refuted.take().unwrap_or(*rule);
                    return Found::Rule(if self.finding.sets.iter().all(allowed) { rule } else { Rule::Clash });
                }
                agenda.anchors.pop();
                agenda.listed[anchor as usize] = false;
                if self.work + self.game.work() >= limit {
                    return Found::Paused;
                }
            }
        }
        Found::Nothing
    }

    /// Puts the finding of `rule` on the board. Returns false if it is a contradiction.
    pub fn apply(&mut self, rule: Rule) -> bool {
        let length = self.trail.len();
        let holds =
            !rule.is_contradiction() && (0..self.finding.sets.len()).all(|at| self.narrow(self.finding.sets[at]));
        debug_assert!(!holds || self.trail.len() > length, "{rule:?} applies but changes nothing");
        holds
    }

    /// Puts the finding of `rule` on the board, and returns it as a step. It must have been found with `near`.
    pub fn take_step(&mut self, rule: Rule) -> Step {
        let mut step = self.draft(rule);
        let changes = self.make(&mut step);
        debug_assert!(changes || rule.is_contradiction(), "{rule:?} applies but changes nothing");
        step
    }

    /// The finding of `rule` as a step that is not yet on the board. It must have been found with `near`.
    pub fn draft(&mut self, rule: Rule) -> Step {
        let (mut reason, mut why) = self.finding.grounds.take().expect("a rule that applies says why");
        let is_refused = |fact: &&Fact| self.bounds(fact.site).meet(fact.bounds).is_none();
        if let Some(fact) = self.finding.sets.iter().find(is_refused) {
            why.marks.push(fact.site);
            reason = Reason::Clash { at: self.ends(fact.site)[0] };
        }
        let mut step = self.step(rule, reason, why);
        if !rule.is_contradiction() {
            self.settle(&mut step, self.finding.sets.clone());
        }
        step
    }

    /// Puts a drafted step on the board, less whatever has been decided meanwhile. Returns whether anything is left.
    pub fn make(&mut self, step: &mut Step) -> bool {
        let facts = std::mem::take(&mut step.sets);
        self.settle(step, facts);
        step.sets.iter().for_each(|&fact| _ = self.narrow(fact));
        !step.sets.is_empty()
    }

    /// Makes a step conclude what these facts would change.
    fn settle(&self, step: &mut Step, mut facts: Vec<Fact>) {
        facts.sort_by_key(|fact| fact.site);
        let changes = facts.chunk_by(|one, next| one.site == next.site).filter_map(|alike| {
            let (site, before) = (alike[0].site, self.bounds(alike[0].site));
            let bounds = alike.iter().try_fold(before, |bounds, fact| bounds.meet(fact.bounds))?;
            (bounds != before).then(|| (Fact { site, bounds }, Claim::new(self.ends(site), before, bounds)))
        });
        (step.sets, step.claims) = changes.unzip();
    }

    /// The bounds of each site changed since the trail had this length.
    pub fn facts_since(&self, length: usize) -> Vec<Fact> {
        let mut sites = self.trail[length..].to_vec();
        sites.sort_unstable();
        sites.dedup();
        sites.into_iter().map(|site| Fact { site, bounds: self.bounds(site) }).collect()
    }

    /// A step with these reasons, which sets nothing yet.
    pub fn step(&mut self, rule: Rule, reason: Reason, why: Why) -> Step {
        let Why { focus, context, mut marks, spread, cases } = why;
        self.add_work(100 + 4 * marks.len());
        marks.retain(|&site| self.bounds(site) != self.start.sites()[site] || !self.bounds(site).is_open());
        marks.sort_unstable();
        marks.dedup();
        marks.shrink_to_fit();
        let in_order = |cells: &mut dyn Iterator<Item = Cell>| {
            let mut cells: Vec<Cell> = cells.filter(|&cell| self.puzzle.index(cell).is_some()).collect();
            cells.sort_unstable();
            cells.dedup();
            cells.shrink_to_fit();
            cells
        };
        let premises =
            in_order(&mut marks.iter().flat_map(|&site| self.ends(site)).chain(focus.iter().copied()).chain(context));
        let focus = in_order(&mut focus.into_iter());
        let shape =
            |case: &Case| Shape { facts: case.facts.clone(), fault: case.rule, fault_cells: case.cells.clone() };
        let (shapes, level) = (cases.iter().map(shape).collect(), rule.tier());
        let (sets, claims, branches) = Default::default();
        Step { rule, focus, premises, marks, sets, spread, shapes, cases, branches, reason, claims, level }
    }

    /// Puts a fact on the board, and returns it as a step with these reasons.
    pub fn conclude(&mut self, rule: Rule, reason: Reason, why: Why, fact: Fact) -> Step {
        let mut step = Step { sets: vec![fact], ..self.step(rule, reason, why) };
        self.make(&mut step);
        step
    }

    /// The open sites, nearest first.
    pub fn open_sites(&mut self, near: Cell) -> Vec<usize> {
        let count = self.position.sites().len();
        let mut open: Vec<usize> = (0..count).filter(|&site| self.bounds(site).is_open()).collect();
        open.sort_by_cached_key(|&site| distance(self.ends(site)[0], near));
        self.add_work(count + 8 * open.len());
        open
    }

    /// A link's two islands, or a cell twice.
    pub fn ends(&self, site: usize) -> [Cell; 2] {
        match self.puzzle.place(site) {
            Some(Place::Link(from, to)) => [from, to],
            _ => [self.puzzle.cell(site); 2],
        }
    }
}

pub(super) fn distance(one: Cell, other: Cell) -> usize {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col)
}
