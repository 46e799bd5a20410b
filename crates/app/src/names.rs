//! What a game is called.

use shima_core::formats::Credit;
use shima_core::{Language, Message, Puzzle};

use crate::days::Day;
use crate::lessons;
use crate::words::{Daily, board_name, course, dated, game};

/// A puzzle's day or its lesson, if it has one.
pub fn occasion(puzzle: &Puzzle, days: &[Day]) -> Option<Message> {
    let link = puzzle.to_string();
    let daily = days
        .iter()
        .find(|day| day.link == link)
        .map(|day| Daily { game: game(puzzle.kind()), date: dated(day.date) }.into());
    daily.or_else(|| {
        lessons::find(puzzle)
            .map(|(index, lesson)| course::Named { number: index + 1, rule: lesson.rule.title() }.into())
    })
}

/// Its title, or else its occasion, or else its game and size.
pub fn name(puzzle: &Puzzle, credit: &Credit, occasion: Option<&Message>, language: Language) -> String {
    match occasion {
        _ if !credit.title().is_empty() => credit.title().into(),
        Some(occasion) => occasion.text(language),
        None => board_name(puzzle, language),
    }
}
