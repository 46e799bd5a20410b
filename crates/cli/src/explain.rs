//! `shima explain`.

use std::fmt::Write;

use serde::Serialize;
use shima_core::explain::{Explainer, Outcome, RuleSet, Step, Summary};
use shima_core::formats::Reading;
use shima_core::json::Explained;
use shima_core::{Bounds, Fact, Language, Place, Position, Puzzle};

use crate::args::Explain;
use crate::batch::Task;
use crate::board;
use crate::clock::{self, Clock};
use crate::output::{Status, count};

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

    fn answer(&self, Reading { puzzle, .. }: &Reading) -> Explanation {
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
        let (level, steps) = answer.figures();
        let level = level.map_or_else(String::new, |level| format!("Level {level}; "));
        let _ = writeln!(text, "{ending}\n{level}{steps}; {}", clock::show(answer.micros));
        for (rule, uses) in &answer.summary.techniques {
            let _ = writeln!(text, "  tier {}  {uses:>width$} × {}", rule.tier(), rule.title().text(self.language));
        }
        text
    }

    fn summary(answer: &Explanation) -> String {
        let (level, steps) = answer.figures();
        let level = level.map_or_else(|| "-".into(), |level| level.to_string());
        format!("{}\tlevel {level}\t{steps}\t{}", answer.outcome.name(), clock::show(answer.micros))
    }
}

impl Explanation {
    /// Its level and its length. A run that was cut short says nothing of how hard the rest is.
    fn figures(&self) -> (Option<u8>, String) {
        let level = (self.outcome != Outcome::Unknown).then_some(self.summary.level);
        (level, count(self.summary.steps, "step"))
    }
}

/// A step under its label: the rule, what to mark and why, and then any cases and chains.
pub fn write_step(text: &mut String, puzzle: &Puzzle, step: &Step, label: &str, language: Language) {
    let indent = " ".repeat(label.chars().count());
    let _ = writeln!(text, "{label}{}\n{indent}{}", step.rule.title().text(language), step.text(language));
    for case in &step.cases {
        let _ = writeln!(text, "{indent}  * {}", case.text(language));
    }
    for branch in &step.branches {
        let _ = writeln!(text, "{indent}Suppose {}:", facts(puzzle, &branch.suppose));
        branch.chain.iter().for_each(|link| write_step(text, puzzle, link, &format!("{indent}  - "), language));
    }
    if !step.sets.is_empty() {
        let _ = writeln!(text, "{indent}→ {}", facts(puzzle, &step.sets));
    }
}

/// Facts in words, with the places that share a value together: "sea at R1C2, R2C1; land at R3C3".
pub fn facts(puzzle: &Puzzle, facts: &[Fact]) -> String {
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
