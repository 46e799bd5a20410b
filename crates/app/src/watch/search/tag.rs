//! A claim in a few characters, as the tree and the graph show it. Sizes are in pixels.

use shima_core::solve::Claim;
use shima_core::{Bounds, Fact, Kind, Language, Puzzle};
use shima_scene::{Color, Point, Rect, Scene, Style};

use super::words;
use crate::places;
use crate::watch::words::breadth;

const FONT: f32 = 12.0;
pub const HEIGHT: f32 = 19.0;

pub fn text(puzzle: &Puzzle, claim: Claim, language: Language) -> String {
    let number = |clue| puzzle.clue(puzzle.cell(clue)).map(|clue| clue.to_string()).unwrap_or_default();
    let cell = claim.site().and_then(|site| places::site_name(puzzle, site)).unwrap_or_default();
    match claim {
        Claim::Site(Fact { bounds, .. }) => match (puzzle.kind(), bounds) {
            (Kind::Nurikabe, Bounds::SEA) => words::TagSea { cell }.text(language),
            (Kind::Nurikabe, _) => words::TagLand { cell }.text(language),
            (Kind::Hashi, Bounds { min, max }) if min == max => format!("{cell} = {min}"),
            (Kind::Hashi, Bounds { min, .. }) => format!("{cell} {} 1", if min == 0 { '≤' } else { '≥' }),
        },
        Claim::Owner { clue, owns: true, .. } => words::TagOwns { cell, clue: number(clue) }.text(language),
        Claim::Owner { clue, .. } => words::TagDisowns { cell, clue: number(clue) }.text(language),
        Claim::Extent { clue, is_row, line, reaches, .. } => {
            let (clue, line) = (number(clue), format!("{}{}", if is_row { 'R' } else { 'C' }, line + 1));
            if reaches {
                words::TagReaches { clue, line }.text(language)
            } else {
                words::TagMisses { clue, line }.text(language)
            }
        }
        _ => "…".into(),
    }
}

pub fn width(text: &str) -> f32 {
    FONT * (breadth(text) + 1.0)
}

pub fn area(centre: Point, text: &str) -> Rect {
    Rect::new(centre.x - width(text) / 2.0, centre.y - HEIGHT / 2.0, width(text), HEIGHT)
}

/// Without an outline, it is in faint ink.
pub fn paint(scene: &mut Scene, area: Rect, text: String, outline: Option<Style>) {
    scene.rounded(area, 6.0, Style::fill(Color::Paper));
    outline.into_iter().for_each(|style| scene.rounded(area, 6.0, style));
    scene.text(area.centre(), FONT, text, if outline.is_some() { Color::Ink } else { Color::Faint });
}
