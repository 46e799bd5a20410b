//! Each game's rules, with a picture of each, and its controls.

use shima_core::{Bounds, Cell, Clue, Fact, Kind, Language, Phrase, Position, Puzzle};
use shima_scene::{Board, Emphasis, Notes, Scene};

use crate::App;
use crate::ui::{Node, Pictures, el, fold, picture};
use crate::words::rules as words;

#[derive(Default)]
pub struct Rules {
    /// Whether the player has never played this game, so that the rules start unfolded.
    pub is_new: bool,
    pictures: Pictures,
}

/// A rule and a 3×3 board: its cells row by row (`#` is sea), its links' bridges, and the cells to emphasise.
struct Rule(&'static Phrase, &'static str, &'static [u8], Emphasis, &'static [usize]);

static HASHI: [Rule; 3] = [
    Rule(&words::BRIDGES, "2.3.....1", &[2, 1], Emphasis::Premise, &[]),
    Rule(&words::NUMBERS, "3.2...1..", &[2, 1], Emphasis::Premise, &[0]),
    Rule(&words::CONNECTED, "2.2...1.1", &[1, 1, 0, 1], Emphasis::Premise, &[0, 2, 6, 8]),
];
static NURIKABE: [Rule; 3] = [
    Rule(&words::ISLANDS, "3.#.####1", &[], Emphasis::Premise, &[0, 1, 3]),
    Rule(&words::SEA, "1#2##.1##", &[], Emphasis::Premise, &[]),
    Rule(&words::POOLS, "##.##...5", &[], Emphasis::Error, &[0, 1, 3, 4]),
];

/// A game's rules as one paragraph.
pub fn in_words(kind: Kind, language: Language) -> String {
    let rules = if kind == Kind::Hashi { &HASHI } else { &NURIKABE };
    rules.each_ref().map(|rule| rule.0.text(language)).join(" ")
}

fn draw(kind: Kind, Rule(_, cells, bridges, emphasis, stressed): &Rule) -> Option<Scene> {
    let digits = cells.bytes().enumerate().filter(|(_, letter)| letter.is_ascii_digit());
    let clues = digits.map(|(at, digit)| (Cell::new(at / 3, at % 3), Clue::Number((digit - b'0').into())));
    let puzzle = Puzzle::new(kind, 3, 3, clues).ok()?;
    let mut position = Position::start(&puzzle);
    let sea = cells.bytes().enumerate().filter(|&(_, letter)| letter == b'#').map(|(site, _)| (site, 1));
    for (site, value) in sea.chain(bridges.iter().copied().enumerate()) {
        position.set(Fact { site, bounds: Bounds::exactly(value) });
    }
    let board = Board::new(&puzzle, &position).notes(Notes::None);
    Some(board.cells(*emphasis, 1.0, stressed.iter().map(|&at| puzzle.cell(at))).scene())
}

pub fn rules(app: &App) -> Node {
    let (kind, palette) = (app.play.puzzle().kind(), app.palette());
    let rules = if kind == Kind::Hashi { &HASHI } else { &NURIKABE };
    let pictures = app.play.rules.pictures.get(palette, &|| rules.iter().filter_map(|rule| draw(kind, rule)).collect());
    let item = |(rule, svg): (&Rule, _)| el("li").child(picture(svg, None)).child(el("span").text(app.say(rule.0)));
    let items = rules.iter().zip(pictures).map(item);
    fold(app.say(&words::RULES), app.play.rules.is_new, el("ol.rules").children(items)).key(kind.name())
}

/// Keys, separated by spaces, and what they do.
type Shortcut = (&'static str, &'static Phrase);

static HASHI_KEYS: [Shortcut; 5] = [
    ("← ↑ ↓ →", &words::MOVE),
    ("Shift", &words::SHIFT_BRIDGE),
    ("Space", &words::SPACE_BRIDGE),
    ("X", &words::X_CROSS),
    ("L", &words::LOCK),
];
static NURIKABE_KEYS: [Shortcut; 4] =
    [("← ↑ ↓ →", &words::MOVE), ("Space", &words::SHADE), ("X", &words::DOT), ("Shift", &words::SHIFT_COPY)];
static COMMON_KEYS: [Shortcut; 5] = [
    ("Delete", &words::CLEAR),
    ("Z Y", &words::UNDO_REDO),
    ("H", &crate::words::HINT),
    ("T", &super::words::TRY),
    ("+ − F", &words::ZOOM),
];

fn shortcuts(kind: Kind) -> impl Iterator<Item = &'static Shortcut> {
    let own: &[Shortcut] = if kind == Kind::Hashi { &HASHI_KEYS } else { &NURIKABE_KEYS };
    own.iter().chain(&COMMON_KEYS)
}

pub fn controls(app: &App) -> Node {
    let kind = app.play.puzzle().kind();
    let marking = if kind == Kind::Hashi { &words::HASHI_POINTER } else { &words::NURIKABE_POINTER };
    let moving = if app.system.touch { &words::PINCH } else { &words::WHEEL };
    let keys = shortcuts(kind).flat_map(|(keys, action)| {
        [el("dt").children(keys.split(' ').map(|key| el("kbd").text(key))), el("dd").text(app.say(action))]
    });
    let body = el("div.stack.controls")
        .child(el("p").text(app.say(marking)))
        .child(el("p").text(app.say(moving)))
        .child(el("dl.keys").children(keys));
    fold(app.say(&words::CONTROLS), false, body)
}

pub fn spoken_keys(app: &App) -> String {
    shortcuts(app.play.puzzle().kind()).flat_map(|(keys, action)| [keys, ": ", app.say(action), ". "]).collect()
}
