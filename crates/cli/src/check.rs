//! `shima check`.

use serde::Serialize;
use shima_core::check::{self, Judgement};
use shima_core::formats::{self, Reading};
use shima_core::json::Checked;
use shima_core::{Error, Kind, Language, Place, Position, Puzzle};

use crate::args::{Check, Source};
use crate::batch::{self, Task};
use crate::board;
use crate::input;
use crate::output::{Problem, Status, list};

/// The most cells that are named for one fault, and the most faults in a line of a batch.
const MOST_NAMED: usize = 8;

struct Judge {
    /// The puzzle that every answer must be to, if the answers come apart from it.
    puzzle: Option<Puzzle>,
    language: Language,
}

pub fn run(check: &Check, json: bool) -> Result<Status, Problem> {
    let Some(answer) = &check.answer else {
        return batch::answer(&Judge { puzzle: None, language: check.language }, &check.source, &check.batch, json);
    };
    if answer == "-" && check.source.puzzle.as_ref().is_none_or(|puzzle| puzzle == "-") {
        return Err(Problem::new("the puzzle and the answer cannot both be standard input".into()));
    }
    let posed = input::read(&check.source)?;
    let judge = Judge { puzzle: Some(posed.puzzle), language: check.language };
    let answers = Source { puzzle: Some(answer.clone()), kind: check.source.kind };
    if check.batch.batch {
        return batch::answer_all(&judge, &answers, &check.batch, json);
    }
    let mut reading = judge.read(&input::read_text(&answers)?, None)?;
    reading.warnings.splice(..0, posed.warnings);
    batch::answer_one(&judge, &reading, json)
}

impl Task for Judge {
    type Answer = (Position, Judgement);

    const USES_MARKS: bool = true;
    const JUDGES: bool = true;

    fn read(&self, line: &str, kind: Option<Kind>) -> Result<Reading, Error> {
        if self.puzzle.is_some() || line.starts_with("{\"") {
            formats::read_answer(line, self.puzzle.as_ref())
        } else {
            formats::read(line, kind)
        }
    }

    fn answer(&self, reading: &Reading) -> Self::Answer {
        let marks = reading.progress.clone().unwrap_or_else(|| Position::start(&reading.puzzle));
        let judgement = check::judge(&reading.puzzle, &marks);
        (marks, judgement)
    }

    fn status((_, judgement): &Self::Answer) -> Status {
        if judgement.status == check::Status::Solved { Status::Done } else { Status::NoSolution }
    }

    fn json(&self, puzzle: &Puzzle, (_, judgement): &Self::Answer) -> impl Serialize {
        Checked::new(puzzle, judgement, self.language)
    }

    fn text(&self, puzzle: &Puzzle, (marks, judgement): &Self::Answer) -> String {
        let verdict = match judgement.status {
            check::Status::Solved => "Solved: every rule holds.",
            check::Status::Unfinished => "Unfinished: no rule is broken yet.",
            check::Status::Wrong => "Wrong.",
        };
        let line = |fault: &check::Fault| format!("  {}: {}\n", place(fault), fault.message.text(self.language));
        let faults: String = judgement.faults.iter().map(line).collect();
        format!("{}\n{}{verdict}\n{faults}", board::title(puzzle), board::draw(puzzle, marks))
    }

    fn summary((_, judgement): &Self::Answer) -> String {
        let faults = judgement.faults.iter().take(MOST_NAMED).map(|fault| format!("\t{}", place(fault)));
        faults.fold(judgement.status.name().into(), |line, fault| line + &fault)
    }
}

/// A fault's rule and its cells: "pool at R1C1, R1C2, R2C1, R2C2".
fn place(fault: &check::Fault) -> String {
    let cells: Vec<String> = fault.cells.iter().map(|&cell| board::name(Place::Cell(cell))).collect();
    format!("{} at {}", fault.violation.name(), list(&cells, MOST_NAMED))
}
