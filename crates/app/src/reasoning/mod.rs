//! One step of an explanation, taken apart so that it can be followed a beat at a time. Hint and Watch both show it.

mod picture;
mod timing;
mod view;

pub use picture::{Finish, Setting};
use shima_core::explain::{Case, Step};
use shima_core::{Cell, Fact, Language, Puzzle};
pub use timing::ease;

use crate::places;
use crate::words::reasoning as words;

/// What a beat shows.
enum Act {
    /// The step's own sentence, before its reasons.
    Goal,
    /// An earlier step that this one rests on.
    Notice(Step),
    /// One of this many cases.
    Case(Case, usize),
    Suppose(Vec<Fact>),
    /// A link of a chain.
    Follow(Step),
    /// The step itself. It always comes last.
    Conclude,
}

struct Beat {
    act: Act,
    /// The beat whose marks in pencil this one adds to.
    after: Option<usize>,
    /// Its place among the cases or in its chain, from 1.
    number: usize,
    /// How many chains it is inside of.
    depth: usize,
    /// How many steps of the groundwork it takes as known.
    known: usize,
}

/// A step, and the beat of it that shows.
pub struct Walk {
    step: Step,
    groundwork: Vec<Step>,
    beats: Vec<Beat>,
    at: usize,
}

impl Walk {
    /// A walk at its first beat. The `groundwork` is drawn in pencil, and all but the easiest of it is told first.
    pub fn new(step: &Step, groundwork: impl IntoIterator<Item = Step>) -> Self {
        let groundwork = Vec::from_iter(groundwork);
        let plain = |act| Beat { act, after: None, number: 0, depth: 0, known: groundwork.len() };
        let mut beats = vec![plain(Act::Goal)];
        for (known, notice) in groundwork.iter().enumerate().filter(|(_, notice)| notice.tier() >= 2) {
            beats.push(Beat { known, ..plain(Act::Notice(notice.clone())) });
            add_reasons(&mut beats, notice, None, 1, known);
        }
        add_reasons(&mut beats, step, None, 0, groundwork.len());
        if beats.len() == 1 {
            beats.clear();
        }
        beats.push(plain(Act::Conclude));
        Self { step: step.clone(), groundwork, beats, at: 0 }
    }

    /// A walk from a wrong mark to the rule that it breaks, if the chain ends with one.
    pub fn refuting(mark: Fact, chain: Vec<Step>) -> Option<Self> {
        let mut beats = Vec::new();
        add_chain(&mut beats, &[mark], &chain, None, 0, 0);
        Some(Self { step: chain.into_iter().last()?, groundwork: Vec::new(), beats, at: 0 })
    }

    /// Where such a walk ends, in words.
    pub fn upshot(&self, language: Language) -> String {
        let count = self.beats.iter().filter(|beat| beat.depth == 0).count().saturating_sub(2);
        words::Upshot { count, fault: self.step.text(language) }.text(language)
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub fn groundwork(&self) -> &[Step] {
        &self.groundwork
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn last(&self) -> usize {
        self.beats.len() - 1
    }

    /// Whether the step has more to it than its sentence.
    pub fn has_parts(&self) -> bool {
        self.last() > 0
    }

    pub fn go_to(&mut self, beat: usize) {
        self.at = beat.min(self.last());
    }

    /// The beat in words, unless it has none but the step's own sentence.
    pub fn sentence(&self, puzzle: &Puzzle, language: Language) -> Option<String> {
        let (Beat { act, number, .. }, reason) = (&self.beats[self.at], self.text(self.at, puzzle, language));
        Some(match *act {
            Act::Goal => return None,
            Act::Conclude if !self.has_parts() => return None,
            Act::Case(_, total) if total > 1 => words::Case { number: *number, total, reason }.text(language),
            Act::Follow(_) => words::Link { number: *number, reason }.text(language),
            _ => reason,
        })
    }

    /// Where on the board to look.
    pub fn spot(&self, puzzle: &Puzzle) -> Option<Cell> {
        let (facts, cells) = match &self.beats[self.at].act {
            Act::Goal | Act::Conclude => (&self.step.sets[..], &self.step.focus[..]),
            Act::Notice(step) | Act::Follow(step) => (&step.sets[..], &step.focus[..]),
            Act::Case(case, _) => (&case.facts[..], &case.cells[..]),
            Act::Suppose(facts) => (&facts[..], &[][..]),
        };
        facts.first().and_then(|fact| places::middle(puzzle, fact.site)).or(cells.first().copied())
    }

    fn text(&self, beat: usize, puzzle: &Puzzle, language: Language) -> String {
        match &self.beats[beat].act {
            Act::Goal => match places::claims(puzzle, &self.step.sets, language) {
                Some(claim) => words::Goal { claim }.text(language),
                None => self.step.text(language),
            },
            Act::Notice(step) => words::Notice { reason: step.text(language) }.text(language),
            Act::Case(case, _) => case.text(language),
            Act::Suppose(facts) => match places::claims(puzzle, facts, language) {
                Some(claim) => words::Suppose { claim }.text(language),
                None => words::SUPPOSE_SHAPE.text(language).into(),
            },
            Act::Follow(step) => step.text(language),
            Act::Conclude => match places::claims(puzzle, &self.step.sets, language) {
                Some(claim) => words::Therefore { claim }.text(language),
                None => self.step.text(language),
            },
        }
    }

    /// A beat and those that it adds to, the first first.
    fn path(&self, beat: Option<usize>) -> Vec<&Beat> {
        let indexes = std::iter::successors(beat, |&beat| self.beats[beat].after);
        let mut path: Vec<&Beat> = indexes.map(|beat| &self.beats[beat]).collect();
        path.reverse();
        path
    }
}

/// Adds a step's cases and chains. A link that has its own is followed by them.
fn add_reasons(beats: &mut Vec<Beat>, step: &Step, after: Option<usize>, depth: usize, known: usize) {
    for (number, case) in (1..).zip(&step.cases) {
        beats.push(Beat { act: Act::Case(case.clone(), step.cases.len()), after, number, depth, known });
    }
    step.branches.iter().for_each(|branch| add_chain(beats, &branch.suppose, &branch.chain, after, depth, known));
}

fn add_chain(
    beats: &mut Vec<Beat>,
    suppose: &[Fact],
    chain: &[Step],
    after: Option<usize>,
    depth: usize,
    known: usize,
) {
    let mut last = beats.len();
    beats.push(Beat { act: Act::Suppose(suppose.to_vec()), after, number: 0, depth, known });
    for (number, link) in (1..).zip(chain) {
        let before = Some(std::mem::replace(&mut last, beats.len()));
        beats.push(Beat { act: Act::Follow(link.clone()), after: before, number, depth, known });
        add_reasons(beats, link, before, depth + 1, known);
    }
}
