//! What goes on paper. The stylesheet shows it, and nothing else, when the browser prints.

use std::rc::Rc;

use shima_core::{Language, Position, Puzzle};
use shima_scene::{Board, Palette, Scene};

use crate::ui::{Node, el, picture};
use crate::words::board_name;
use crate::{App, Effect, Outgoing, play};

/// One printed page.
pub struct Sheet {
    heading: String,
    note: String,
    picture: Rc<str>,
    /// The picture's width in cells, so that a small board is not blown up to fill the page.
    cells: u32,
}

impl Sheet {
    pub fn new(heading: String, scene: &Scene) -> Self {
        Self {
            heading,
            note: String::new(),
            picture: scene.svg(&Palette::PRINT).into(),
            cells: scene.bounds().width.ceil() as u32,
        }
    }

    pub fn headed(self, heading: String) -> Self {
        Self { heading, ..self }
    }

    /// A puzzle's picture under its name and its rules.
    pub fn of_puzzle(puzzle: &Puzzle, scene: &Scene, language: Language) -> Self {
        Self { note: play::rules_in_words(puzzle.kind(), language), ..Self::new(board_name(puzzle, language), scene) }
    }
}

#[derive(Default)]
pub struct Paper {
    sheets: Vec<Sheet>,
    /// Whether the open dialog chose the sheets. A phone may ask for them again and again while its preview shows.
    pub chosen: bool,
}

impl App {
    /// Prints these pages. They stay the ones to print until the dialog closes.
    pub(crate) fn print(&mut self, sheets: Vec<Sheet>) {
        self.paper = Paper { sheets, chosen: self.dialog.is_some() };
        self.effects.push(Effect::Send(Outgoing::Print));
    }

    /// The browser's own Print command gets the board with the player's marks.
    pub(crate) fn prepare_paper(&mut self) {
        if !self.paper.chosen {
            let puzzle = self.mode().puzzle(self);
            let scene = Board::new(&puzzle, self.marks().unwrap_or(&Position::start(&puzzle))).scene();
            self.paper.sheets = vec![Sheet::of_puzzle(&puzzle, &scene, self.language())];
        }
    }
}

pub fn view(app: &App) -> Option<Node> {
    let sheets = app.paper.sheets.iter().map(|sheet| {
        el("section.sheet")
            .attr("--cells", sheet.cells.to_string())
            .child(el("h2").text(sheet.heading.clone()))
            .child(el("p").text(sheet.note.clone()))
            .child(picture(sheet.picture.clone(), None))
    });
    (!app.paper.sheets.is_empty()).then(|| el("div.paper").children(sheets))
}
