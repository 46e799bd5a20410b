//! What only a typed puzzle has: a game and a size to choose, and a record that keeps it until it is played.

use shima_core::{Kind, MAX_SIDE, Puzzle};

use super::{Proof, Transcription, words};
use crate::clues::Draft;
use crate::context::Context;
use crate::profile;

/// It holds a draft's record.
const KEY: &str = "shima.typed.1";
const FIRST_SIDE: usize = 10;

pub fn blank(kind: Kind) -> Proof {
    let puzzle = Puzzle::new(kind, FIRST_SIDE, FIRST_SIDE, []).unwrap_or_else(|_| profile::of(kind).starter());
    Proof::typed(Draft::new(puzzle))
}

impl Transcription {
    /// Takes up what this or another tab has typed.
    pub fn follow_storage(&mut self, context: &Context) {
        let record = context.load(KEY).filter(|record| self.is_typed() && Some(record) != self.stored.as_ref());
        if let Some((draft, _)) = record.as_ref().and_then(Draft::read) {
            self.proof.follow(draft);
            self.stored = record;
        }
    }

    pub(super) fn store_typed(&mut self, context: &mut Context) {
        let record = self.proof.clues.draft().record(context.host.epoch());
        context.store(KEY, record.clone());
        self.stored = Some(record);
    }

    pub(super) fn forget_typed(&self, context: &mut Context) {
        if self.is_typed() {
            context.remove(KEY);
        }
    }

    pub(super) fn choose_game(&mut self, kind: Kind) {
        let (puzzle, max) = (self.proof.puzzle(), kind.max_clue());
        let other = Puzzle::new(kind, puzzle.width(), puzzle.height(), puzzle.clues()).ok();
        self.proof.clues.refusal = other.is_none().then(|| crate::words::clues::AtMost { max }.into());
        self.proof.clues.change(other);
    }

    /// A size that would cut off a clue is not taken, as it may be the first digit of another.
    pub(super) fn resize(&mut self, which: usize, typed: &str) {
        let (puzzle, side) = (self.proof.puzzle(), typed.trim().parse().unwrap_or(0));
        let [width, height] = if which == 0 { [side, puzzle.height()] } else { [puzzle.width(), side] };
        let resized = Puzzle::new(puzzle.kind(), width, height, puzzle.clues()).ok();
        self.proof.clues.refusal = match (&resized, side) {
            (Some(_), _) | (_, 0) => None,
            (None, ..=MAX_SIDE) => Some(words::WOULD_CUT.into()),
            (None, _) => Some(words::TooLong { max: MAX_SIDE }.into()),
        };
        self.proof.clues.change(resized);
    }
}
