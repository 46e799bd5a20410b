//! `shima hint`.

use serde::Serialize;
use shima_core::formats::Reading;
use shima_core::help::{Advice, Question};
use shima_core::json::Hinted;
use shima_core::{Fact, Position, Puzzle};

use crate::args::Hint;
use crate::batch::Task;
use crate::clock::Clock;
use crate::output::Status;
use crate::{board, explain};

pub struct Answer {
    marks: Position,
    advice: Advice,
    hinted: Hinted,
}

/// The package's shape, with the puzzle that it is about.
#[derive(Serialize)]
struct Linked {
    link: String,
    #[serde(flatten)]
    hinted: Hinted,
}

impl Task for Hint {
    type Answer = Answer;

    const USES_MARKS: bool = true;

    fn answer(&self, Reading { puzzle, progress, .. }: &Reading) -> Answer {
        let marks = progress.clone().unwrap_or_else(|| Position::start(puzzle));
        let mut task = Question::new(puzzle, &marks).hint();
        Clock::start(self.run.timeout).run(|budget| task.run(budget));
        let advice = task.answer().clone();
        Answer { hinted: Hinted::new(puzzle, &marks, &advice, self.language), marks, advice }
    }

    fn status(answer: &Answer) -> Status {
        match answer.advice {
            Advice::Unsolvable => Status::NoSolution,
            Advice::Unknown => Status::OutOfTime,
            _ => Status::Done,
        }
    }

    fn json(&self, puzzle: &Puzzle, answer: &Answer) -> impl Serialize {
        Linked { link: puzzle.to_string(), hinted: answer.hinted.clone() }
    }

    fn text(&self, puzzle: &Puzzle, Answer { marks, advice, .. }: &Answer) -> String {
        let mut text = format!("{}\n{}", board::title(puzzle), board::draw(puzzle, marks));
        match advice {
            Advice::Step { step, groundwork } => {
                groundwork
                    .iter()
                    .for_each(|step| explain::write_step(&mut text, puzzle, step, "First: ", self.language));
                explain::write_step(&mut text, puzzle, step, "Hint: ", self.language);
            }
            Advice::Mistake(sites) => {
                let wrong: Vec<Fact> = sites.iter().map(|&site| Fact { site, bounds: marks.sites()[site] }).collect();
                text += &format!("No solution has all these marks. Take off: {}.\n", explain::facts(puzzle, &wrong));
            }
            Advice::Complete => text += "Solved: there is nothing left to do.\n",
            Advice::Ambiguous => text += "There are several solutions, and nothing more is forced.\n",
            Advice::Unsolvable => text += "The puzzle has no solution.\n",
            _ => text += "Time ran out.\n",
        }
        text
    }

    fn summary(Answer { hinted, .. }: &Answer) -> String {
        let step = hinted.step.as_ref().map(|step| format!("\t{}\t{}", step.rule.name(), step.text));
        format!("{}{}", hinted.status, step.unwrap_or_default())
    }
}
