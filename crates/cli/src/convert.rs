//! `shima convert`.

use serde::Serialize;
use shima_core::formats::{self, Reading};
use shima_core::json::Parsed;
use shima_core::solve::Options;
use shima_core::{Cell, Error, Language, Position};
use shima_scene::{Board, Palette};

use crate::args::{Convert, Format, Solve};
use crate::batch::Task;
use crate::output::{self, Problem, Status};
use crate::{board, input, solve};

#[derive(Serialize)]
struct Converted {
    #[serde(flatten)]
    parsed: Parsed,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubts: Option<Vec<Cell>>,
}

pub fn run(convert: &Convert, json: bool) -> Result<Status, Problem> {
    let (mut reading, doubts) = input::read_with_doubts(&convert.source)?;
    if convert.solution {
        if matches!(convert.to, Some(Format::Link | Format::Puzzlink | Format::Tatham | Format::Text)) {
            return Err(Problem::new(
                "this format holds only clues; --solution needs share, puzzlink-state, pzprv3 or svg".into(),
            ));
        }
        let found = solve::search(&reading.puzzle, Options::default().first(true), convert.timeout);
        reading.progress = found.report.solutions.first().cloned();
        if reading.progress.is_none() {
            // There is nothing to write, so the answer is that of `solve`.
            match json {
                true => output::print(&output::json_line(None, &found.json(&reading.puzzle), &[])),
                false => output::note(solve::sentence(found.report.verdict, true)),
            }
            return Ok(Solve::status(&found));
        }
    }
    let written = convert.to.map(|format| write(&reading, format)).transpose()?;
    if json {
        let converted = Converted { parsed: Parsed::new(&reading, Language::English), output: written, doubts };
        output::print(&output::json_line(None, &converted, &[]));
    } else {
        output::warn(&reading);
        let text = written.unwrap_or_else(|| show(&reading));
        output::print(&if text.ends_with('\n') { text } else { text + "\n" });
    }
    Ok(Status::Done)
}

fn write(reading: &Reading, format: Format) -> Result<String, Error> {
    let (puzzle, progress, credit) = (&reading.puzzle, reading.progress.as_ref(), &reading.credit);
    Ok(match format {
        Format::Link => puzzle.to_string(),
        Format::Share => {
            let mut link = Reading::new(puzzle.clone());
            (link.progress, link.view, link.credit) = (progress.cloned(), reading.view, credit.clone());
            formats::write_reading(&link)
        }
        Format::Puzzlink => formats::write_puzzlink(puzzle),
        Format::PuzzlinkState => formats::write_puzzlink_state(puzzle, &marks(reading)),
        Format::Pzprv3 => formats::write_pzprv3(puzzle, progress) + &credit.below_pzprv3(),
        Format::Tatham => formats::write_tatham(puzzle)?,
        Format::Text => credit.above_grid() + &formats::write_text(puzzle),
        Format::Svg => {
            Board::new(puzzle, &marks(reading)).scene().titled(credit.title(), credit.author()).svg(&Palette::PRINT)
        }
    })
}

fn marks(reading: &Reading) -> Position {
    reading.progress.clone().unwrap_or_else(|| Position::start(&reading.puzzle))
}

fn show(reading: &Reading) -> String {
    let puzzle = &reading.puzzle;
    format!(
        "{}{}\n{}{puzzle}\n",
        reading.credit.above_grid(),
        board::title(puzzle),
        board::draw(puzzle, &marks(reading))
    )
}
