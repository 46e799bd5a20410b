//! Making Nurikabe puzzles.
//!
//! A solution is first stirred until its islands have the sizes of a published puzzle's. Then the rules of the level
//! are run, and where they stall a clue is moved or a coast is redrawn, until they decide every cell.

mod layout;
mod style;
#[cfg(test)]
mod tests;

use self::layout::Layout;
pub(crate) use self::style::Style;
use crate::generate::{Candidate, Designer, Goal, Maker, Mending, Random, Request, Symmetry};
use crate::solved::Solved;
use crate::{Cell, Puzzle};

/// How many times each cell is nudged, on average, before the rules are first run.
const STIRS: usize = 25;
/// The changes tried without getting any further, after which the search starts afresh.
const PATIENCE: usize = 3000;
/// The tries at finding a change that the layout accepts.
const TRIES: usize = 200;
/// How readily a nudge for the worse is kept, while stirring and while mending; see [`Random::noise`].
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
    Stirring {
        style: Style,
        layout: Box<Layout>,
        stirs: usize,
    },
    Mending(Box<Mending<Attempt>>),
    /// Clues that move in pairs take a design's search.
    Pairing(Box<Designer>),
}

impl Maker for NurikabeMaker {
    fn advance(&mut self, random: &mut Random, work: &mut u64) -> Option<Puzzle> {
        let Request { width, height, level, symmetry, .. } = self.request;
        self.stage = match std::mem::replace(&mut self.stage, Stage::Start) {
            Stage::Start => {
                let style = Style::new(width * height, level, random);
                Stage::Stirring { style, layout: Box::new(Layout::lattice(width, height)), stirs: 0 }
            }
            Stage::Stirring { style, mut layout, stirs } if stirs < STIRS => {
                for _ in 0..layout.area() {
                    let cell = layout.cell(random.below(layout.area()));
                    layout.nudge(cell, &style, random.noise(STIR_NOISE), random);
                }
                *work += std::mem::take(&mut layout.work);
                Stage::Stirring { style, layout, stirs: stirs + 1 }
            }
            Stage::Stirring { style, mut layout, .. } => {
                let (puzzle, goal) = (layout.place_clues(random)?, Goal { level: Some(level), is_firm: true });
                if symmetry == Symmetry::None {
                    Stage::Mending(Box::new(Mending::new(Attempt { layout: *layout, puzzle, style }, goal, work)))
                } else {
                    let start = Solved { puzzle, solution: layout.solution() };
                    Stage::Pairing(Box::new(Designer::symmetric(start, symmetry, style, goal)))
                }
            }
            Stage::Mending(mending) if mending.failures >= PATIENCE => Stage::Start,
            Stage::Mending(mut mending) => match mending.advance(random, work) {
                None => Stage::Mending(mending),
                made => return made,
            },
            Stage::Pairing(mut designer) => match designer.advance(random, work) {
                None => Stage::Pairing(designer),
                made => return made,
            },
        };
        None
    }

    fn percent(&self) -> u8 {
        match &self.stage {
            Stage::Start => 0,
            Stage::Stirring { stirs, .. } => (5 * stirs / STIRS) as u8,
            Stage::Mending(mending) => (5 + 90 * mending.grading().percent() / 100) as u8,
            Stage::Pairing(designer) => designer.percent(),
        }
    }
}

struct Attempt {
    layout: Layout,
    puzzle: Puzzle,
    style: Style,
}

impl Candidate for Attempt {
    fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Moves a clue, or redraws a coast.
    fn vary(&self, site: usize, random: &mut Random, work: &mut u64) -> Option<(Self, Vec<Cell>)> {
        let (mut layout, style) = (self.layout.clone(), self.style);
        let (centre, moves_clue) = (layout.cell(site), random.percent(25));
        for _ in 0..TRIES {
            let (cell, tolerance) = (layout.cell_near(centre, 1, random), random.noise(MEND_NOISE));
            let changed =
                if moves_clue { layout.move_clue(cell) } else { layout.nudge(cell, &style, tolerance, random) };
            if changed {
                break;
            }
        }
        let puzzle = layout.place_clues(random);
        *work += std::mem::take(&mut layout.work);
        let changed = layout.changes_from(&self.layout);
        Some((Self { layout, puzzle: puzzle?, style }, changed))
    }

    fn misfit(&self) -> i64 {
        2 * self.style.misfit(&self.layout.sizes)
    }

    fn is_presentable(&self) -> bool {
        self.style.allows(&self.layout.sizes)
    }
}
