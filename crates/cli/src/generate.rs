//! `shima generate`.

use serde::Serialize;
use shima_core::explain::{Explainer, RuleSet};
use shima_core::generate::{Design, Generator, Idea, Request};
use shima_core::{Kind, Place, Position, Puzzle, formats};

use crate::args::{Generate, Source};
use crate::clock::Clock;
use crate::output::{self, Problem, Status};
use crate::{board, input};

#[derive(Serialize)]
struct Generated {
    link: String,
    /// Nothing if time ran out before it was known.
    level: Option<u8>,
}

pub fn run(generate: &Generate, json: bool) -> Result<Status, Problem> {
    let mut generator = generator(generate)?;
    let clock = Clock::start(generate.timeout);
    for _ in 0..generate.count {
        let mut made = Ok(None);
        clock.run(|budget| {
            made = generator.run(budget);
            made != Ok(None)
        });
        let made = made
            .map_err(Problem::from)
            .map_err(|cause| Problem { message: cause.message + &advice(generate, &generator), ..cause });
        let Some(puzzle) = made? else {
            output::note(&format!("Time ran out before a puzzle was made{}.", advice(generate, &generator)));
            return Ok(Status::OutOfTime);
        };
        let link = puzzle.to_string();
        let level = || generate.level.or_else(|| level(&puzzle, &clock));
        output::print(&if json {
            output::json_line(None, &Generated { link, level: level() }, &[])
        } else {
            link + "\n"
        });
    }
    Ok(Status::Done)
}

fn generator(generate: &Generate) -> Result<Generator, Problem> {
    let &Generate { kind, size, level, seed, symmetry, timeout, .. } = generate;
    let design = match (&generate.pattern, &generate.answer, kind.zip(size).zip(level)) {
        (Some(pattern), ..) => {
            let reading = input::read(&Source { puzzle: Some(pattern.clone()), kind })?;
            output::warn(&reading);
            Design::pattern(&reading.puzzle)
        }
        (_, Some(answer), _) => {
            let text = input::read_text(&Source { puzzle: Some(answer.clone()), kind })?;
            let blank = size
                .map(|(width, height)| Puzzle::new(kind.unwrap_or(Kind::Nurikabe), width, height, []))
                .transpose()?;
            let reading = formats::read_painting(&text, kind, blank.as_ref())?;
            output::warn(&reading);
            Design::answer(&reading.puzzle, &reading.progress.unwrap_or_else(|| Position::start(&reading.puzzle)))
        }
        (.., Some(((kind, (width, height)), level))) => {
            return Ok(Generator::new(Request::new(kind, width, height, level).seed(seed).symmetry(symmetry))?);
        }
        (.., None) => return Err(Problem::new("give --kind, --size and --level, or --pattern, or --answer".into())),
    };
    let mut idea = Idea::default();
    idea.numbers.clone_from(&generate.numbers);
    let design = design.keeping(&idea).level(level).seed(seed);
    Ok(Generator::designing(if timeout.is_some() { design.tireless() } else { design })?)
}

/// Where a design is stuck, as the end of a sentence.
fn advice(generate: &Generate, generator: &Generator) -> String {
    match generator.trouble().first().map(|&cell| board::name(Place::Cell(cell))) {
        Some(cell) if generate.pattern.is_some() => format!("; one more clue near {cell} may help"),
        Some(cell) => format!("; the answer is least certain near {cell}"),
        None => String::new(),
    }
}

fn level(puzzle: &Puzzle, clock: &Clock) -> Option<u8> {
    let mut explainer = Explainer::new(puzzle, RuleSet::ALL);
    clock.run(|budget| explainer.run(budget, &mut Vec::new()));
    explainer.is_finished().then(|| explainer.summary().level)
}
