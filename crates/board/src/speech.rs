//! What a screen reader says of the board.

use shima_core::{Cell, Language};

use crate::words::common as words;
use crate::{Look, PlayBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utterance {
    /// What is under the keyboard's cursor.
    Cursor,
    Undone,
    Redone,
}

impl PlayBoard {
    pub fn speak(&self, utterance: Utterance, look: &Look) -> String {
        let phrase = match (utterance, self.hand.cursor) {
            (Utterance::Cursor, Some(cell)) if self.hand.aiming.is_none() => return self.describe(cell, look),
            (Utterance::Cursor, _) => words::WHICH_WAY,
            (Utterance::Undone, _) => words::UNDONE,
            (Utterance::Redone, _) => words::REDONE,
        };
        phrase.text(look.language).into()
    }

    fn describe(&self, cell: Cell, look: &Look) -> String {
        let language = look.language;
        let mut parts = self.game().describe(self, cell, language);
        let at_fault = self.faults().iter().find(|fault| look.helps.errors && fault.cells.contains(&cell));
        parts.extend(at_fault.map(|fault| fault.message.text(language)));
        parts.extend(look.pointed.contains(&cell).then(|| words::HIGHLIGHTED.text(language).into()));
        parts.push(words::Cell { row: cell.row + 1, column: cell.col + 1 }.text(language));
        parts.join(" ")
    }

    /// A remark on a slot, if its mark is in pencil.
    pub(crate) fn pencil_remark(&self, slot: usize, language: Language) -> Option<String> {
        let ink = self.history().trials().first()?;
        (ink.0[slot] != self.study.marks.0[slot]).then(|| words::IN_PENCIL.text(language).into())
    }
}
