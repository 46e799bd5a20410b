//! The board at one beat of a step.

use shima_core::explain::Step;
use shima_core::{Fact, Language, Place, Position, Puzzle};
use shima_scene::{Board, Emphasis, Notes, Scene};

use super::timing::{Timing, ease};
use super::{Act, Beat, Walk, words};

/// Gives a board its window on the screen, and paints it.
pub type Finish<'a> = &'a dyn Fn(Board<'_>) -> Scene;

/// The size of a mark that is still to be made.
const PREVIEW: f32 = 0.6;

/// What a step is shown on.
pub struct Setting<'a> {
    pub puzzle: &'a Puzzle,
    /// The board before the step, and what of it is in ink.
    pub before: &'a Position,
    pub ink: &'a Position,
    /// Whether the conclusion is marked, or only shown for the player to mark.
    pub concludes: bool,
    /// The time since the beat began.
    pub time: f32,
    pub language: Language,
}

impl Walk {
    pub fn paint(&self, setting: &Setting, finish: Finish<'_>) -> Scene {
        let &Setting { puzzle, before, ink, time, .. } = setting;
        let (beat, step, rise) = (&self.beats[self.at], &self.step, ease(time / 0.35));
        let before = &with(before, self.groundwork[..beat.known].iter().flat_map(|step| &step.sets));
        let earlier = with(before, self.path(beat.after).into_iter().flat_map(Beat::facts));
        let now = with(&earlier, beat.facts());
        let board = |position| Board::new(puzzle, position).notes(Notes::Limits);
        let supposed = self.signposts(board(&now).pencil(ink), setting.language);
        match &beat.act {
            Act::Conclude if setting.concludes => {
                finish(deduction(board(&with(before, &step.sets)), puzzle, before, step, time))
            }
            Act::Goal | Act::Conclude => {
                // A cell gets a small mark in ink, since pencil would make sea look pale. A bridge gets pencil.
                let (links, cells): (Vec<Fact>, _) = step.sets.iter().partition(|fact| is_link(puzzle, fact.site));
                let (marked, firm, whole) = (with(before, &step.sets), with(ink, &cells), with(before, &links));
                finish(
                    deduction(board(&marked).pencil(&firm), puzzle, before, step, f32::INFINITY)
                        .growing(&whole, PREVIEW),
                )
            }
            Act::Notice(step) | Act::Follow(step) => finish(deduction(supposed, puzzle, &earlier, step, time)),
            Act::Suppose(facts) => finish(supposed.growing(&earlier, rise).sites(Emphasis::Target, rise, sites(facts))),
            Act::Case(case, _) => {
                let land = case.facts.iter().filter(|fact| !is_link(puzzle, fact.site) && fact.bounds.min == 0);
                let board = supposed.growing(&earlier, rise).cells(Emphasis::Premise, 1.0, step.focus.iter().copied());
                let at_fault = if case.rule.is_some() { Emphasis::Error } else { Emphasis::Target };
                finish(board.sites(Emphasis::Possible, rise, land.map(|fact| fact.site)).cells(
                    at_fault,
                    rise,
                    case.cells.iter().copied(),
                ))
            }
        }
    }

    /// Labels what is supposed, and numbers the links of the chain so far where each decides something.
    fn signposts<'a>(&self, mut board: Board<'a>, language: Language) -> Board<'a> {
        for beat in self.path(Some(self.at)) {
            board = match (&beat.act, beat.facts().first()) {
                (Act::Suppose(facts), Some(first)) => {
                    board.sites(Emphasis::Possible, 1.0, sites(facts)).label_site(first.site, words::IF.text(language))
                }
                (Act::Follow(_), Some(first)) => board.label_site(first.site, &beat.number.to_string()),
                _ => board,
            };
        }
        board
    }
}

impl Beat {
    /// What it adds in pencil.
    fn facts(&self) -> &[Fact] {
        match &self.act {
            Act::Case(case, _) => &case.facts,
            Act::Suppose(facts) => facts,
            Act::Follow(step) => &step.sets,
            Act::Goal | Act::Notice(_) | Act::Conclude => &[],
        }
    }
}

/// The premises glow, any flood fill spreads, and then the conclusion grows or the contradiction is marked.
fn deduction<'a>(board: Board<'a>, puzzle: &Puzzle, before: &'a Position, step: &Step, time: f32) -> Board<'a> {
    let Timing { glow, flood, grow } = Timing::at(step, time);
    let links = step.marks.iter().copied().filter(|&site| is_link(puzzle, site));
    let reached = step.spread.iter().take((flood * step.spread.len() as f32).ceil() as usize).flatten();
    let focus = || step.focus.iter().copied();
    let board = (board.growing(before, grow).sites(Emphasis::Premise, 0.6 * glow, links))
        .cells(Emphasis::Premise, 0.4 * glow, step.premises.iter().copied())
        .cells(Emphasis::Possible, 1.0, reached.copied());
    if step.is_contradiction() {
        board.cells(Emphasis::Premise, glow * (1.0 - grow), focus()).cells(Emphasis::Error, grow, focus())
    } else {
        board.cells(Emphasis::Premise, glow, focus()).sites(Emphasis::Target, grow, sites(&step.sets))
    }
}

fn is_link(puzzle: &Puzzle, site: usize) -> bool {
    matches!(puzzle.place(site), Some(Place::Link(..)))
}

fn with<'a>(position: &Position, facts: impl IntoIterator<Item = &'a Fact>) -> Position {
    let mut position = position.clone();
    facts.into_iter().for_each(|&fact| position.set(fact));
    position
}

fn sites(facts: &[Fact]) -> impl Iterator<Item = usize> + '_ {
    facts.iter().map(|fact| fact.site)
}
