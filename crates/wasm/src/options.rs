//! Reading the arguments of a call, with errors that name the argument.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use shima_core::formats::{self, Credit, Reading};
use shima_core::{Bounds, Cell, Error, Fact, Kind, Language, Place, Position, Puzzle};
use wasm_bindgen::prelude::*;

use crate::bridge::{Failure, now};
use crate::plain::Plain;

const NO_PUZZLE: &str = "the puzzle must be a string, or an object with kind, width, height and clues";

/// The options of a call, as plain data: `js/options.js` has copied those that `js/shima.js` names.
pub struct Options {
    object: JsValue,
    pub language: Language,
}

/// The `progress` option.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Progress {
    bridges: Vec<Bridge>,
    shaded: Vec<Cell>,
    dots: Vec<Cell>,
}

#[derive(Deserialize)]
struct Bridge {
    from: Cell,
    to: Cell,
    count: u8,
}

impl Options {
    pub fn new(object: JsValue) -> Result<Self, Failure> {
        // Every call starts here. A start function would be one more export.
        console_error_panic_hook::set_once();
        let options = Self { object, language: Language::default() };
        Ok(Self { language: options.get("language")?.unwrap_or_default(), ..options })
    }

    /// An option, unless it is missing, `undefined` or `null`.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Failure> {
        let value = js_sys::Reflect::get(&self.object, &name.into()).unwrap_or_default();
        serde_wasm_bindgen::from_value(value).map_err(|error| bad(name, &reword(&error.to_string())))
    }

    pub fn require<T: DeserializeOwned>(&self, name: &str) -> Result<T, Failure> {
        self.get(name)?.ok_or_else(|| bad(name, "it is required"))
    }

    /// The `timeout` option, in milliseconds.
    pub fn limit(&self) -> Result<Option<u32>, Failure> {
        match self.get::<f64>("timeout")? {
            Some(seconds) if seconds >= 0.0 => Ok(seconds.is_finite().then(|| (seconds * 1000.0).ceil() as u32)),
            Some(_) => Err(bad("timeout", "it must be a number of seconds, 0 or more")),
            None => Ok(None),
        }
    }

    /// The time at which the `timeout` option runs out.
    pub fn deadline(&self) -> Result<f64, Failure> {
        Ok(self.limit()?.map_or(f64::INFINITY, |limit| now() + f64::from(limit)))
    }

    /// Reads a puzzle from its text, with the `kind` option, or from plain data.
    pub fn read(&self, source: &JsValue) -> Result<Reading, Failure> {
        if source.is_object() {
            return self.read_plain(source);
        }
        let text: &js_sys::JsString = source.dyn_ref().ok_or_else(|| Failure::syntax(NO_PUZZLE))?;
        formats::check_length(text.length().into()).map_err(|error| self.failure(&error))?;
        formats::read(&String::from(text), self.get("kind")?).map_err(|error| self.failure(&error))
    }

    fn read_plain(&self, source: &JsValue) -> Result<Reading, Failure> {
        let misshapen = |cause: String| Failure::syntax(format!("{NO_PUZZLE}: {cause}"));
        let plain: Plain =
            serde_wasm_bindgen::from_value(source.clone()).map_err(|it| misshapen(reword(&it.to_string())))?;
        if let Some(cell) = plain.repeated_cell() {
            return Err(Failure::syntax(format!("{} has two clues", describe(Place::Cell(cell)))));
        }
        let mut reading = Reading::new(plain.puzzle().map_err(|error| self.failure(&error))?);
        let rest = Self { object: source.clone(), language: self.language };
        let [title, author] = [rest.get::<String>("title")?, rest.get("author")?].map(Option::unwrap_or_default);
        reading.credit = Credit::new(&title, &author);
        reading.progress = rest.progress(&reading.puzzle)?;
        Ok(reading)
    }

    pub fn failure(&self, error: &Error) -> Failure {
        Failure::new(error.code().name(), error.message().text(self.language))
    }

    /// An option as it was given, unless it is missing, `undefined` or `null`.
    pub fn raw(&self, name: &str) -> Option<JsValue> {
        js_sys::Reflect::get(&self.object, &name.into()).ok().filter(|value| !value.is_null_or_undefined())
    }

    /// The `answer` option, as marks. `js/options.js` has written an object as JSON.
    pub fn answer(&self, puzzle: &Puzzle) -> Result<Option<Position>, Failure> {
        let Some(text) = self.get::<String>("answer")? else { return Ok(None) };
        Ok(formats::read_answer(&text, Some(puzzle)).map_err(|error| self.failure(&error))?.progress)
    }

    /// The `progress` option, as a player's marks.
    pub fn progress(&self, puzzle: &Puzzle) -> Result<Option<Position>, Failure> {
        let Some(Progress { bridges, shaded, dots }) = self.get("progress")? else { return Ok(None) };
        let mut marks = Vec::new();
        for Bridge { from, to, count } in bridges {
            if count > 2 {
                return Err(bad("progress", "a count of bridges is 0, 1 or 2"));
            }
            marks.push((Place::Link(from, to), Bounds::new(count, if count == 0 { 0 } else { 2 })));
        }
        marks.extend(shaded.into_iter().map(|cell| (Place::Cell(cell), Bounds::SEA)));
        marks.extend(dots.into_iter().map(|cell| (Place::Cell(cell), Bounds::LAND)));

        let mut position = Position::start(puzzle);
        for (place, bounds) in marks {
            let site = puzzle.site(place).ok_or_else(|| bad("progress", &no_such(puzzle.kind(), place)))?;
            let clash = || bad("progress", &format!("{} has a clue or another mark", describe(place)));
            position.set(Fact { site, bounds: position.sites()[site].meet(bounds).ok_or_else(clash)? });
        }
        Ok(Some(position))
    }
}

fn bad(name: &str, cause: &str) -> Failure {
    Failure::syntax(format!("option \"{name}\": {cause}"))
}

/// Serde's message, with Rust's types in plain words.
fn reword(message: &str) -> String {
    let message = message.trim_start_matches("Error: ");
    match message.rsplit_once("expected ") {
        Some((cause, "f64")) => format!("{cause}expected a number"),
        Some((cause, "u8" | "u16" | "u32" | "u64" | "usize")) => format!("{cause}expected a whole number within range"),
        Some((cause, kind)) if kind.starts_with("struct ") => format!("{cause}expected an object"),
        _ => message.into(),
    }
}

fn no_such(kind: Kind, place: Place) -> String {
    match (kind, place) {
        (Kind::Hashi, Place::Link(..)) => format!("{} does not join two islands that see each other", describe(place)),
        (Kind::Nurikabe, Place::Cell(_)) => format!("{} is outside the board", describe(place)),
        _ => format!("it has marks of another game than {}", kind.name()),
    }
}

fn describe(place: Place) -> String {
    let pair = |cell: Cell| format!("[{}, {}]", cell.row, cell.col);
    match place {
        Place::Cell(cell) => format!("the cell {}", pair(cell)),
        Place::Link(from, to) => format!("the link from {} to {}", pair(from), pair(to)),
    }
}
