//! `shima generate`.

use serde::Serialize;
use shima_core::generate::{Generator, Request};

use crate::args::Generate;
use crate::output::{self, Problem, Status};

#[derive(Serialize)]
struct Generated {
    link: String,
    level: u8,
}

pub fn run(generate: &Generate, json: bool) -> Result<Status, Problem> {
    let &Generate { kind, size: (width, height), level, seed, count, symmetry } = generate;
    let request = Request::new(kind, width, height, level).seed(seed).symmetry(symmetry);
    for puzzle in Generator::new(request)?.take(count) {
        let link = puzzle?.to_string();
        output::print(&if json { output::json_line(None, &Generated { link, level }, &[]) } else { link + "\n" });
    }
    Ok(Status::Done)
}
