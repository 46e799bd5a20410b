//! The package's picture reader, which also decodes files.
//!
//! `js/picture.js` calls it. Options and results cross as JSON, and nothing is thrown.

use serde::{Deserialize, Serialize};
use shima_core::json::Parsed;
use shima_core::{Cell, Kind, Language, formats};
use shima_vision::{Pixels, Point, Reading, Refusal};
use wasm_bindgen::prelude::*;

#[derive(Deserialize)]
struct Options {
    kind: Option<Kind>,
    language: Option<Language>,
    corners: Option<[[f32; 2]; 4]>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Reply {
    Read {
        #[serde(flatten)]
        parsed: Parsed,
        doubts: Vec<Cell>,
        corners: [[f32; 2]; 4],
    },
    Failure {
        code: &'static str,
        message: String,
    },
}

#[wasm_bindgen]
pub fn read_file(bytes: &[u8], options: &str) -> String {
    reply(options, |options| shima_vision::read_file(bytes, options))
}

#[wasm_bindgen]
pub fn read_pixels(width: u32, height: u32, rgba: &[u8], options: &str) -> String {
    reply(options, |options| shima_vision::read(Pixels { width, height, rgba }, options))
}

fn reply(options: &str, read: impl FnOnce(&shima_vision::Options) -> Result<Reading, Refusal>) -> String {
    let reply = match serde_json::from_str(options) {
        Ok(Options { kind, language, corners }) => {
            let corners = corners.map(|corners| corners.map(|[x, y]| Point::new(x, y)));
            describe(read(&shima_vision::Options { corners, kind }), language.unwrap_or_default())
        }
        Err(error) => {
            let cause = error.to_string();
            Reply::Failure {
                code: "syntax",
                message: format!("the options: {}", cause.split(" at line").next().unwrap_or("")),
            }
        }
    };
    serde_json::to_string(&reply).unwrap_or_default()
}

fn describe(answer: Result<Reading, Refusal>, language: Language) -> Reply {
    match answer {
        Ok(reading) => {
            let mut read = formats::Reading::new(reading.puzzle.clone());
            (read.warnings, read.progress) = (reading.warnings(), Some(reading.marks));
            let corners = reading.corners.map(|corner| [corner.x, corner.y]);
            Reply::Read { parsed: Parsed::new(&read, language), doubts: reading.doubts, corners }
        }
        Err(refusal) => Reply::Failure { code: refusal.code(), message: refusal.message().text(language) },
    }
}

fn main() {}
