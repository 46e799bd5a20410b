//! Making Nurikabe puzzles.
//!
//! A solution is first stirred until its islands have the sizes of a published puzzle's. Then the rules of the level
//! are run, and where they stall a clue is moved or a coast is redrawn, until they decide every cell.

mod attempt;
mod layout;
mod style;
#[cfg(test)]
mod tests;

use self::attempt::Attempt;
use self::layout::Layout;
use self::style::Style;
use crate::Puzzle;
use crate::generate::{Maker, Random, Request};

/// How many times each cell is nudged, on average, before the rules are first run.
const STIRS: usize = 50;
/// The changes tried without getting any further, after which the search starts afresh.
const PATIENCE: usize = 3000;
/// The tries at finding a change that the layout accepts.
const TRIES: usize = 200;
/// How readily a change for the worse is kept, while stirring and while mending; see [`noise`].
const STIR_NOISE: i64 = 60;
const MEND_NOISE: i64 = 100;

pub(crate) fn maker(request: &Request) -> Box<dyn Maker> {
    Box::new(NurikabeMaker { request: *request, stage: Stage::Start })
}

struct NurikabeMaker {
    request: Request,
    stage: Stage,
}

enum Stage {
    Start,
    Stirring { style: Style, layout: Layout, stirs: usize },
    Mending { style: Style, attempt: Box<Attempt>, failures: usize },
}

impl Maker for NurikabeMaker {
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle> {
        let Request { width, height, level, .. } = self.request;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Start => {
                let style = Style::new(width * height, level, random);
                Stage::Stirring { style, layout: Layout::lattice(width, height), stirs: 0 }
            }
            Stage::Stirring { style, mut layout, stirs } if stirs < STIRS => {
                for _ in 0..layout.area() {
                    let cell = layout.cell(random.below(layout.area()));
                    layout.nudge(cell, &style, noise(random, STIR_NOISE), random);
                }
                *work += std::mem::take(&mut layout.work);
                Stage::Stirring { style, layout, stirs: stirs + 1 }
            }
            Stage::Stirring { style, layout, .. } => {
                Stage::Mending { style, attempt: Box::new(Attempt::new(layout, level, random, work)?), failures: 0 }
            }
            Stage::Mending { failures: PATIENCE.., .. } => Stage::Start,
            Stage::Mending { style, mut attempt, mut failures } => {
                failures += 1;
                let layout = change(&attempt, &style, random);
                if let Some(mut next) = attempt.revise(layout, random, work) {
                    let limit = attempt.cost(&style) + noise(random, MEND_NOISE);
                    let is_better = next.cost(&style) <= limit;
                    if next.check_if_promising(&style, work) && next.is_finished(&style, work) {
                        return Some(next.into_puzzle());
                    }
                    // A check that undoes an estimate shows where the trouble really is, so it is kept too.
                    if is_better && (attempt.is_estimate() || next.cost(&style) <= limit) {
                        failures = if next.open() < attempt.open() { failures / 2 } else { failures };
                        *attempt = next;
                    }
                }
                Stage::Mending { style, attempt, failures }
            }
        };
        None
    }

    fn percent(&self) -> u8 {
        match &self.stage {
            Stage::Start => 0,
            Stage::Stirring { stirs, .. } => (5 * stirs / STIRS) as u8,
            Stage::Mending { attempt, .. } => (95 - 90 * attempt.open() / attempt.layout().area()) as u8,
        }
    }
}

/// An attempt's layout with a clue moved or a coast redrawn, where the rules stall.
fn change(attempt: &Attempt, style: &Style, random: &mut Random) -> Layout {
    let mut layout = attempt.layout().clone();
    let (centre, moves_clue) = (layout.cell(attempt.trouble(random)), random.percent(50));
    for _ in 0..TRIES {
        let cell = layout.cell_near(centre, 1, random);
        let tolerance = noise(random, MEND_NOISE);
        let changed = if moves_clue { layout.move_clue(cell) } else { layout.nudge(cell, style, tolerance, random) };
        if changed {
            break;
        }
    }
    layout
}

/// How much worse a change may be and still be kept: about `scale`, and each further `scale` half as often.
/// The trailing zeros of a random number are that geometric count, and need no floats, which differ by platform.
fn noise(random: &mut Random, scale: i64) -> i64 {
    scale * i64::from(random.below(1 << 16).trailing_zeros().min(16)) + random.below(scale as usize) as i64
}
