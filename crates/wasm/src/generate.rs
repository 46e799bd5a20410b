//! `generate`: puzzles of a size and a level, or to a setter's design.

use shima_core::generate::{Design, Generator, Idea, Request};
use shima_core::{Error, Kind, Position, Puzzle, formats};
use wasm_bindgen::prelude::*;

use crate::BUDGET;
use crate::bridge::{Failure, now, to_js};
use crate::options::Options;

/// The most puzzles that one call generates.
const MAX_COUNT: u32 = 10_000;

#[wasm_bindgen]
pub fn generate(options: JsValue) -> Result<JsValue, Failure> {
    let options = Options::new(options)?;
    let mut generator = generator(&options)?.map_err(|error| options.failure(&error))?;
    let count: Option<u32> = options.get("count")?;
    if count > Some(MAX_COUNT) {
        return Err(Failure::new("too-large", format!("option \"count\" is at most {MAX_COUNT}")));
    }

    let (deadline, mut links) = (options.deadline()?, Vec::new());
    while links.len() < count.unwrap_or(1) as usize {
        if now() > deadline {
            return Err(Failure::new("timeout", "time ran out before the puzzles were made"));
        }
        let puzzle = generator.run(BUDGET).map_err(|error| options.failure(&error))?;
        links.extend(puzzle.map(|puzzle| puzzle.to_string()));
    }
    if count.is_some() { to_js(&links) } else { to_js(&links.first()) }
}

fn generator(options: &Options) -> Result<Result<Generator, Error>, Failure> {
    let seed = options.get("seed")?.unwrap_or_else(|| (js_sys::Math::random() * 2f64.powi(53)) as u64);
    let Some(design) = design(options)? else {
        let width = options.require("width")?;
        let height = options.get("height")?.unwrap_or(width);
        let request = Request::new(options.require("kind")?, width, height, options.require("level")?);
        return Ok(Generator::new(request.seed(seed).symmetry(options.get("symmetry")?.unwrap_or_default())));
    };
    let mut idea = Idea::default();
    idea.numbers = options.get("numbers")?.unwrap_or_default();
    let design = design.keeping(&idea).level(options.get("level")?).seed(seed);
    Ok(Generator::designing(if options.limit()?.is_some() { design.tireless() } else { design }))
}

fn design(options: &Options) -> Result<Option<Design>, Failure> {
    match (options.raw("pattern"), options.get::<String>("answer")?) {
        (Some(_), Some(_)) => Err(Failure::syntax("give a \"pattern\" or an \"answer\", not both")),
        (Some(pattern), None) => Ok(Some(Design::pattern(&options.read(&pattern)?.puzzle))),
        (None, Some(text)) => {
            let (kind, width, height) = (options.get("kind")?, options.get("width")?, options.get("height")?);
            let blank =
                width.map(|width| Puzzle::new(kind.unwrap_or(Kind::Nurikabe), width, height.unwrap_or(width), []));
            let reading = blank.transpose().and_then(|blank| formats::read_painting(&text, kind, blank.as_ref()));
            let formats::Reading { puzzle, progress, .. } = reading.map_err(|error| options.failure(&error))?;
            Ok(Some(Design::answer(&puzzle, &progress.unwrap_or_else(|| Position::start(&puzzle)))))
        }
        (None, None) => Ok(None),
    }
}
