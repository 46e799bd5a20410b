//! What goes on paper. The stylesheet shows it, and nothing else, when the browser prints.

use std::rc::Rc;

use shima_core::{Kind, Language, Phrase, Position, Puzzle};
use shima_scene::{Board, Palette, Scene};

use crate::ui::{Node, el, picture};
use crate::words::board_name;
use crate::{App, Effect, Outgoing};

static HASHI_RULES: Phrase = Phrase::new(
    "Join all the islands into one group with straight bridges that never cross, at most two between a pair. Each number counts its island's bridges.",
    "用互不交叉的横桥或竖桥把所有岛连成一体，两岛之间最多两座。数字表示该岛所连的桥数。",
    "縦横にまっすぐ、交差しないように橋をかけ、すべての島をひとつながりにします。同じ島どうしの橋は2本まで。数字はその島にかかる橋の本数です。",
);
static NURIKABE_RULES: Phrase = Phrase::new(
    "Shade one connected sea with no 2×2 block. Every island that is left holds one number, which counts its cells.",
    "涂黑一些格子，使它们连成一片海，且不出现 2×2 的黑块。剩下的每个岛恰有一个数字，表示它的格数。",
    "黒マスがひとつながりになり、2×2 のかたまりができないように塗ります。残った島には数字がひとつずつ入り、その島のマス数を表します。",
);

/// One printed page.
pub struct Sheet {
    heading: String,
    note: &'static str,
    picture: Rc<str>,
    /// The picture's width in cells, so that a small board is not blown up to fill the page.
    cells: u32,
}

impl Sheet {
    pub fn new(heading: String, scene: &Scene) -> Self {
        Self {
            heading,
            note: "",
            picture: scene.svg(&Palette::PRINT).into(),
            cells: scene.bounds().width.ceil() as u32,
        }
    }

    /// A puzzle's picture under its name and its rules.
    pub fn of_puzzle(puzzle: &Puzzle, scene: &Scene, language: Language) -> Self {
        let rules = if puzzle.kind() == Kind::Hashi { &HASHI_RULES } else { &NURIKABE_RULES };
        Self { note: rules.text(language), ..Self::new(board_name(puzzle, language), scene) }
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
            .child(el("p").text(sheet.note))
            .child(picture(sheet.picture.clone(), None))
    });
    (!app.paper.sheets.is_empty()).then(|| el("div.paper").children(sheets))
}
