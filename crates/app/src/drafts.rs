//! The list of saved drafts, which the editor and the book both offer.

use std::cmp::Reverse;

use shima_core::formats::Credit;
use shima_core::{Position, Puzzle};

use crate::clues::Draft;
use crate::context::Context;
use crate::ui::{Node, Pictures, el, picture, thumbnail};
use crate::words::{board_name, dated, puzzle_name};

/// The version is part of the key, so another version's record is never overwritten.
pub const PREFIX: &str = "shima.draft.1.";

/// A stored puzzle, as a list shows it.
pub struct Listed {
    pub key: String,
    pub puzzle: Puzzle,
    pub credit: Credit,
    /// In seconds since 1970.
    pub saved: u64,
    pub thumbnail: Pictures,
}

/// The latest first. A record that cannot be read is left out, and left alone.
pub fn list(context: &Context) -> Vec<Listed> {
    let listed = context.load_all(PREFIX).into_iter().filter_map(|(key, record)| {
        let (draft, saved) = Draft::read(&record)?;
        Some(Listed {
            key,
            puzzle: draft.puzzle().clone(),
            credit: record.credit(),
            saved,
            thumbnail: Pictures::default(),
        })
    });
    let mut drafts: Vec<Listed> = listed.collect();
    drafts.sort_by_cached_key(|draft| Reverse(draft.saved));
    drafts
}

impl Listed {
    /// Its picture, and its name over its date.
    pub fn view<M: 'static>(&self, context: &Context) -> [Node<M>; 2] {
        let (puzzle, language) = (&self.puzzle, context.language());
        let size = (!self.credit.title().is_empty()).then(|| board_name(puzzle, language) + " · ");
        let note = size.unwrap_or_default() + &dated(context.host.date(self.saved)).text(language);
        let name = el("bdi.title").text(puzzle_name(puzzle, &self.credit, language));
        [
            clues_picture(puzzle, &self.thumbnail, context),
            el("span.lines").child(name).child(el("span.note").text(note)),
        ]
    }
}

/// A small picture of a puzzle's clues, which is drawn once and then `kept`.
pub fn clues_picture<M: 'static>(puzzle: &Puzzle, kept: &Pictures, context: &Context) -> Node<M> {
    picture(kept.get(context.palette(), &|| vec![thumbnail(puzzle, &Position::start(puzzle))]).remove(0), None)
}
