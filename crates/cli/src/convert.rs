//! `shima convert`.

use serde::Serialize;
use shima_core::formats::{self, Reading};
use shima_core::json::Parsed;
use shima_core::{Error, Language, Position};

use crate::args::{Convert, Format};
use crate::output::{self, Problem, Status};
use crate::{board, input};

#[derive(Serialize)]
struct Converted {
    #[serde(flatten)]
    parsed: Parsed,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<String>,
}

pub fn run(convert: &Convert, json: bool) -> Result<Status, Problem> {
    let reading = input::read(&convert.source)?;
    let written = convert.to.map(|format| write(&reading, format)).transpose()?;
    if json {
        let converted = Converted { parsed: Parsed::new(&reading, Language::English), output: written };
        output::print(&output::json_line(None, &converted, &[]));
    } else {
        output::warn(&reading);
        let text = written.unwrap_or_else(|| show(&reading));
        output::print(&if text.ends_with('\n') { text } else { text + "\n" });
    }
    Ok(Status::Done)
}

fn write(reading: &Reading, format: Format) -> Result<String, Error> {
    let (puzzle, progress) = (&reading.puzzle, reading.progress.as_ref());
    Ok(match format {
        Format::Link => puzzle.to_string(),
        Format::Share => formats::write_share(puzzle, progress, reading.view),
        Format::Puzzlink => formats::write_puzzlink(puzzle),
        Format::Pzprv3 => formats::write_pzprv3(puzzle, progress),
        Format::Tatham => formats::write_tatham(puzzle)?,
        Format::Text => formats::write_text(puzzle),
    })
}

fn show(Reading { puzzle, progress, .. }: &Reading) -> String {
    let board = board::draw(puzzle, progress.as_ref().unwrap_or(&Position::start(puzzle)));
    format!("{}\n{board}{puzzle}\n", board::title(puzzle))
}
