//! What goes on paper. The stylesheet shows it, and nothing else, when the browser prints.

use std::rc::Rc;

use shima_core::formats::{Credit, Sketch};
use shima_core::{Language, Position, Puzzle};
use shima_scene::{Board, Palette, Scene};

use crate::ui::{Node, el, picture};
use crate::words::{byline, puzzle_name};

/// One printed page.
pub struct Sheet {
    heading: String,
    byline: String,
    note: String,
    picture: Rc<str>,
    /// The picture's width in cells, so that a small board is not blown up to fill the page.
    cells: u32,
}

impl Sheet {
    pub fn new(heading: String, scene: &Scene) -> Self {
        Self {
            heading,
            byline: String::new(),
            note: String::new(),
            picture: scene.svg(&Palette::PRINT).into(),
            cells: scene.bounds().width.ceil() as u32,
        }
    }

    /// A puzzle's picture under its name, its author and its rules.
    pub fn of_puzzle(puzzle: &Puzzle, credit: &Credit, scene: &Scene, language: Language) -> Self {
        let rules = shima_board::game::of(puzzle.kind()).rules().map(|rule| rule.text.text(language));
        let sheet = Self::new(puzzle_name(puzzle, credit, language), scene);
        Self { byline: byline(credit, language), note: rules.join(" "), ..sheet }
    }
}

/// A whole board, with any marks.
pub fn scene(puzzle: &Puzzle, marks: Option<&Sketch>) -> Scene {
    let start = Position::start(puzzle).into();
    let Sketch { ink, all } = marks.unwrap_or(&start);
    Board::new(puzzle, all).pencil(ink).scene()
}

pub fn pages<M: 'static>(sheets: impl IntoIterator<Item = Sheet>) -> Node<M> {
    let pages = sheets.into_iter().map(|sheet| {
        el("section.sheet")
            .attr("--cells", sheet.cells.to_string())
            .child(el("header").child(el("h2").text(sheet.heading)).child(el("span").text(sheet.byline)))
            .child(el("p").text(sheet.note))
            .child(picture(sheet.picture, None))
    });
    el("div.paper").children(pages)
}
