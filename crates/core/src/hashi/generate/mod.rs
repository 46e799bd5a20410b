//! Making Hashi puzzles: lay out the islands, then change their bridges a little at a time.
//!
//! A change is kept unless it makes the puzzle worse. At first that means leaving more links that the level's
//! techniques cannot decide. Once they decide all, it means needing the hardest of those techniques less often.

mod answer;
mod layout;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::Puzzle;
use crate::explain::{Explainer, Outcome, RuleSet, Step, deduce};
use crate::generate::{Maker, Random, Request};
use crate::solve::{Options, Solver, Verdict};
use answer::Answer;
use layout::Layout;

/// The best-looking of this many layouts is used. Each layout that is given up makes the next choice less fussy.
const LAYOUTS: usize = 40;

/// The islands on a hundred cells: normally, and at most. Small boards need more to reach the higher levels.
const DENSITY: [usize; 2] = [33, 44];

/// A layout is given up, or its puzzle taken as it is, after this many changes that gain nothing: fewer on
/// a small board.
const PATIENCE: usize = 400;

/// The most steps in the chains of one tier 4 step. Longer ones are no fun to find.
const LONGEST_CHAIN: usize = 12;

/// For each link: the work allowed for proving a changed puzzle unique, and for explaining it with tier 4.
const SOLVER_WORK: u64 = 2_000;
const EXPLAINER_WORK: u64 = 40_000;

/// The work of one call on an explanation.
const SLICE: u64 = 500_000;

/// Returns nothing for level 4 at 5×5: long searches have found none, so it is not worth a wait.
pub(crate) fn maker(request: &Request) -> Option<Box<dyn Maker>> {
    let climb = HashiMaker {
        request: *request,
        layouts: Vec::new(),
        starts: 0,
        best: None,
        pending: None,
        idle: 0,
        first_flaws: 0,
    };
    ((request.width, request.height, request.level) != (5, 5, 4)).then(|| Box::new(climb) as Box<dyn Maker>)
}

/// An answer, and how good its puzzle is.
struct Graded {
    answer: Answer,
    puzzle: Puzzle,
    /// The undecided links and the blemishes: how many, and the links at which to mend them.
    flaws: usize,
    places: Vec<usize>,
    /// The number of steps of each tier, hardest first.
    steps: [usize; 4],
}

struct HashiMaker {
    request: Request,
    /// The layouts to choose from, and how many have been chosen before.
    layouts: Vec<Layout>,
    starts: usize,
    best: Option<Graded>,
    /// A draft that is being explained with tier 4.
    pending: Option<(Graded, Explainer)>,
    /// The changes tried since the last gain.
    idle: usize,
    first_flaws: usize,
}

impl Graded {
    fn merit(&self) -> (Reverse<usize>, [usize; 3]) {
        let [fourth, third, second, _] = self.steps;
        (Reverse(self.flaws), if self.flaws == 0 { [fourth, third, second] } else { [0; 3] })
    }
}

impl HashiMaker {
    /// How many steps of the level's own tier a draft has.
    fn hard_steps(&self, draft: &Graded) -> usize {
        draft.steps[4 - usize::from(self.request.level)]
    }

    /// How many it should have, so that the level is felt throughout and not at just one spot.
    fn goal(&self) -> usize {
        let area = self.request.width * self.request.height;
        match self.request.level {
            1 => 1,
            2 => 1 + area / 25,
            3 => 1 + area / 70,
            _ => 1 + area / 300,
        }
    }

    /// Makes one more layout and, once there are enough, a first answer on the best.
    fn start(&mut self, random: &mut Random, work: &mut u64) -> Option<Answer> {
        *work += 100 * (self.request.width * self.request.height) as u64;
        let density = (DENSITY[0] + random.below(1 + self.starts / 2)).min(DENSITY[1]);
        self.layouts.extend(layout::scatter(&self.request, density, random));
        if self.layouts.len() + self.starts < LAYOUTS {
            return None;
        }
        let Layout { islands, tree, .. } = self.layouts.drain(..).min_by_key(|layout| layout.dullness)?;
        self.starts += 1;
        Some(Answer::new(islands, tree, random))
    }

    /// Grades an answer by tiers 1 to 3, and keeps it, drops it, or leaves it pending.
    fn grade(&mut self, answer: Answer, work: &mut u64) -> Option<()> {
        let (mut places, links) = (Vec::new(), answer.links() as u64);
        let blemishes = answer.blemishes(&mut places);
        let flaws_before = self.best.as_ref().map_or(usize::MAX, |best| best.flaws);
        *work += 20 * links;
        let puzzle = answer.puzzle().filter(|_| blemishes <= flaws_before)?;
        let deduction = deduce(&puzzle, self.request.level.min(3));
        *work += deduction.work + 40 * links;
        let sites = deduction.position.sites();
        let open = (0..sites.len()).filter(|&link| sites[link].is_open());
        let [first, second, third] = deduction.steps;
        let mut draft = Graded { answer, puzzle, flaws: blemishes, places, steps: [0, third, second, first] };

        if self.request.level == 4 && flaws_before == 0 && !deduction.position.is_decided() {
            let mut solver = Solver::from_position(&draft.puzzle, &deduction.position, Options::default());
            solver.run(SOLVER_WORK * links);
            *work += solver.work();
            if solver.report().verdict == Verdict::Unique {
                let explainer =
                    Explainer::from_position(&draft.puzzle, &deduction.position, RuleSet::ALL.up_to(4)).hasty();
                self.pending = Some((draft, explainer));
            }
        } else {
            draft.flaws += open.clone().count();
            draft.places.extend(open);
            self.offer(draft);
        }
        Some(())
    }

    /// Goes on explaining a draft, and offers it if short chains solve it.
    fn explain(&mut self, mut draft: Graded, mut explainer: Explainer, work: &mut u64) {
        let (before, mut steps) = (explainer.work(), Vec::new());
        let ended = explainer.run(SLICE, &mut steps);
        *work += explainer.work() - before;
        steps.iter().for_each(|step| draft.steps[4 - usize::from(step.tier())] += 1);
        if steps.iter().map(Step::chain_length).any(|length| length > LONGEST_CHAIN) {
            return;
        }
        if explainer.outcome() == Outcome::Solved {
            self.offer(draft);
        } else if !ended && explainer.work() < EXPLAINER_WORK * draft.answer.links() as u64 {
            self.pending = Some((draft, explainer));
        }
    }

    fn offer(&mut self, draft: Graded) {
        let to_beat = self.best.as_ref().map(Graded::merit);
        if to_beat.is_none() {
            self.first_flaws = draft.flaws;
        }
        if Some(draft.merit()) > to_beat {
            self.idle = 0;
        }
        if Some(draft.merit()) >= to_beat {
            self.best = Some(draft);
        }
    }
}

impl Maker for HashiMaker {
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle> {
        if let Some((draft, explainer)) = self.pending.take() {
            self.explain(draft, explainer, work);
            return None;
        }
        let answer = match &self.best {
            None => self.start(random, work)?,
            Some(best) => {
                let hard_steps = if best.flaws == 0 { self.hard_steps(best) } else { 0 };
                if hard_steps >= self.goal() || self.idle > PATIENCE.min(6 * best.answer.links()) {
                    return self.best.take().filter(|_| hard_steps > 0).map(|best| best.puzzle);
                }
                self.idle += 1;
                *work += 10 * best.answer.links() as u64;
                let link = match best.places.get(random.below(best.places.len())) {
                    Some(&place) => best.answer.link_near(place, random),
                    None => random.below(best.answer.links()),
                };
                best.answer.changed(link, random)?
            }
        };
        self.grade(answer, work);
        None
    }

    fn percent(&self) -> u8 {
        let mending = if self.request.level == 1 { 100 } else { 30 };
        self.best.as_ref().map_or(0, |best| match best.flaws {
            0 => mending + (100 - mending) * self.hard_steps(best).min(self.goal()) / self.goal(),
            flaws => mending - mending * flaws / self.first_flaws,
        }) as u8
    }
}
