//! `shima explain`.

use std::fmt::Write;

use serde::Serialize;
use shima_core::explain::{Explainer, Outcome, RuleSet, Step, Summary};
use shima_core::json::Explained;
use shima_core::{Bounds, Fact, Language, Place, Position, Puzzle};

use crate::args::Explain;
use crate::batch::Task;
use crate::board;
use crate::clock::{self, Clock};
use crate::output::{self, Status, count};

pub struct Explanation {
    steps: Vec<Step>,
    outcome: Outcome,
    position: Position,
    summary: Summary,
    micros: u64,
}

/// The shared shape, with the time that it took.
#[derive(Serialize)]
struct Timed {
    #[serde(flatten)]
    explained: Explained,
    micros: u64,
}

impl Task for Explain {
    type Answer = Explanation;

    fn answer(&self, puzzle: &Puzzle) -> Explanation {
        let clock = Clock::start(self.run.timeout);
        let (mut explainer, mut steps) = (Explainer::new(puzzle, RuleSet::ALL), Vec::new());
        clock.run(|budget| explainer.run(budget, &mut steps));
        let (position, summary) = (explainer.position().clone(), explainer.summary().clone());
        Explanation { steps, outcome: explainer.outcome(), position, summary, micros: clock.micros() }
    }

    fn status(answer: &Explanation) -> Status {
        match answer.outcome {
            Outcome::Solved | Outcome::Ambiguous => Status::Done,
            Outcome::Contradiction => Status::NoSolution,
            _ => Status::OutOfTime,
        }
    }

    fn json(&self, puzzle: &Puzzle, answer: &Explanation) -> impl Serialize {
        Timed { explained: Explained::new(puzzle, answer.outcome, &answer.steps, self.language), micros: answer.micros }
    }

    fn text(&self, puzzle: &Puzzle, answer: &Explanation) -> String {
        let mut text = format!("{}\n{}", board::title(puzzle), board::draw(puzzle, &Position::start(puzzle)));
        let width = answer.steps.len().to_string().len();
        for (number, step) in (1..).zip(&answer.steps) {
            write_step(&mut text, puzzle, step, &format!("{number:>width$}. "), self.language);
        }
        if !answer.steps.is_empty() {
            text += &board::draw(puzzle, &answer.position);
        }
        let ending = match answer.outcome {
            Outcome::Unknown => "Time ran out.",
            outcome => outcome.description().text(self.language),
        };
        let Summary { level, steps, techniques, .. } = &answer.summary;
        let _ = writeln!(text, "{ending}\nLevel {level}; {}; {}", count(*steps, "step"), clock::show(answer.micros));
        for (rule, uses) in techniques {
            let _ = writeln!(text, "  tier {}  {uses:>width$} × {}", rule.tier(), rule.title().text(self.language));
        }
        text
    }

    fn summary(Explanation { outcome, summary, micros, .. }: &Explanation) -> String {
        let steps = count(summary.steps, "step");
        format!("{}\tlevel {}\t{steps}\t{}", outcome.name(), summary.level, clock::show(*micros))
    }
}

/// A step under its label: the rule and the place, the sentence, any chains, and the conclusion.
fn write_step(text: &mut String, puzzle: &Puzzle, step: &Step, label: &str, language: Language) {
    let indent = " ".repeat(label.chars().count());
    let focus: Vec<String> = step.focus.iter().map(|&cell| board::name(Place::Cell(cell))).collect();
    let place = if focus.is_empty() { String::new() } else { format!(" at {}", output::list(&focus, 4)) };
    let _ = writeln!(text, "{label}{}{place}\n{indent}{}", step.rule.title().text(language), step.text(language));
    for branch in &step.branches {
        let _ = writeln!(text, "{indent}Suppose {}:", facts(puzzle, &branch.suppose));
        branch.chain.iter().for_each(|link| write_step(text, puzzle, link, &format!("{indent}  - "), language));
    }
    if !step.sets.is_empty() {
        let _ = writeln!(text, "{indent}→ {}", facts(puzzle, &step.sets));
    }
}

/// Facts in words, with the places that share a value together: "sea at r1c2, r2c1; land at r3c3".
fn facts(puzzle: &Puzzle, facts: &[Fact]) -> String {
    let mut groups: Vec<(&str, Vec<String>)> = Vec::new();
    for (place, bounds) in facts.iter().filter_map(|fact| Some((puzzle.place(fact.site)?, fact.bounds))) {
        let value = match (place, bounds) {
            (Place::Cell(_), Bounds::SEA) => "sea",
            (Place::Cell(_), _) => "land",
            (_, Bounds { max: 0, .. }) => "no bridge",
            (_, Bounds { min: 0, .. }) => "at most 1 bridge",
            (_, Bounds { max: 1, .. }) => "1 bridge",
            (_, Bounds { min: 1, .. }) => "at least 1 bridge",
            _ => "2 bridges",
        };
        match groups.iter_mut().find(|group| group.0 == value) {
            Some((_, places)) => places.push(board::name(place)),
            None => groups.push((value, vec![board::name(place)])),
        }
    }
    groups.iter().map(|(value, places)| format!("{value} at {}", places.join(", "))).collect::<Vec<_>>().join("; ")
}
