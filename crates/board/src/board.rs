//! Gestures and keys become moves, and moves go into the history.

use shima_core::check::Fault;
use shima_core::formats::Sketch;
use shima_core::{Cell, Phrase, Position, Puzzle};
use shima_scene::Rect;

use crate::game::{self, Game, Intent};
use crate::hand::{Command, Drag};
use crate::study::Study;
use crate::{BLANK, Hand, History, Input, Key, Mark, Move, Pane, Phase, Pointer, Utterance};

/// What came of some input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Whether the history has changed.
    pub changed: bool,
    /// Why a gesture or a key did nothing.
    pub refusal: Option<Phrase>,
    /// What a screen reader should say; see [`PlayBoard::speak`].
    pub utterance: Option<Utterance>,
}

/// A puzzle, a player's moves on it, and the canvas that shows them. Every `now` is in milliseconds.
pub struct PlayBoard {
    pub pane: Pane,
    pub hand: Hand,
    puzzle: Puzzle,
    history: History,
    /// The history's marks, with those of a drag that has not ended.
    pub(crate) study: Study,
    /// The position before the last change, and when that was.
    pub(crate) change: (Position, f64),
}

impl PlayBoard {
    pub fn new(puzzle: Puzzle, history: History) -> Self {
        let study = Study::new(&puzzle, history.marks().clone());
        let change = (study.position.clone(), f64::NEG_INFINITY);
        Self { pane: Pane::new(&puzzle), hand: Hand::default(), puzzle, history, study, change }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &'static dyn Game {
        game::of(self.puzzle.kind())
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The player's marks, in ink and in pencil.
    pub fn position(&self) -> &Position {
        &self.study.position
    }

    pub fn sketch(&self) -> Sketch {
        let ink = self.history.trials().first().map(|marks| marks.position(&self.puzzle));
        Sketch { ink: ink.unwrap_or_else(|| self.position().clone()), all: self.position().clone() }
    }

    /// The cursor, while the keyboard is in use.
    pub fn keyboard_cursor(&self) -> Option<Cell> {
        self.hand.cursor.filter(|_| self.hand.typing)
    }

    /// The rules that the marks break.
    pub fn faults(&self) -> &[Fault] {
        &self.study.faults
    }

    /// Whether the game is won. A drag that passes through the solution does not count until it ends.
    pub fn is_won(&self) -> bool {
        self.study.solved && self.hand.pending().is_empty() && !self.history.is_empty()
    }

    /// The one way that the history changes. `change` returns whether it did, and so does this.
    pub fn change(&mut self, now: f64, change: impl FnOnce(&mut History) -> bool) -> bool {
        (self.hand.drag, self.hand.has_marked) = (None, false);
        let changed = change(&mut self.history);
        self.show_marks(now);
        changed
    }

    /// Writes marks as one move, and opens any lock that is in their way.
    pub fn overrule(&mut self, now: f64, mut marks: Vec<(usize, Mark)>) -> bool {
        let old = &self.history.marks().0;
        let changed = marks.iter().filter(|&&(slot, mark)| old[slot] != mark);
        let locks: Vec<usize> = changed.flat_map(|&(slot, _)| self.game().locks(&self.puzzle, slot)).collect();
        marks.extend(locks.into_iter().filter(|&lock| old[lock] != BLANK).map(|lock| (lock, BLANK)));
        self.change(now, |history| history.make(Move::Write(marks)))
    }

    /// Calls off a drag, or a key that waits for its arrow.
    pub fn relax(&mut self, now: f64) {
        self.pane.drop_drag();
        (self.hand.drag, self.hand.hover, self.hand.aiming) = (None, None, None);
        self.show_marks(now);
    }

    pub fn input(&mut self, input: Input, now: f64) -> Report {
        let (game, puzzle, is_zoomed) = (self.game(), &self.puzzle, !self.pane.viewport.is_fitted());
        let pans = is_zoomed && self.hand.panning;
        let pointers = self.pane.take(input, now, &|pointer| !pans && game.claims(puzzle, pointer, is_zoomed));
        // Only a release has anything to report, and it comes last.
        pointers.into_iter().fold(Report::default(), |_, pointer| self.point(pointer, now))
    }

    /// Returns nothing if the board has no use for the key.
    pub fn key(&mut self, key: &Key, now: f64) -> Option<Report> {
        let mut change = |change: fn(&mut History) -> bool, utterance: Option<Utterance>| {
            let changed = self.change(now, change);
            Some(Report { changed, refusal: None, utterance: utterance.filter(|_| changed) })
        };
        let command = match (key.name.as_str(), key.shift, key.command) {
            ("z", false, _) | ("u", _, false) => return change(History::undo, Some(Utterance::Undone)),
            ("z", true, _) | ("y", ..) => return change(History::redo, Some(Utterance::Redone)),
            (_, _, true) => return None,
            ("t", ..) => return change(|history| history.make(Move::Try), None),
            ("Escape", ..) => {
                self.relax(now);
                return Some(Report::default());
            }
            (" " | "Enter", ..) => Command::Mark { noting: self.hand.noting },
            ("x" | ".", ..) => Command::Mark { noting: true },
            ("Backspace" | "Delete", ..) => Command::Clear,
            ("l", ..) => Command::Lock,
            _ => match key.direction() {
                Some(direction) if key.shift => Command::Draw(direction),
                Some(direction) => Command::Go(direction),
                None => return self.pane.key(key).then(Report::default),
            },
        };
        self.command(command, now)
    }

    fn command(&mut self, command: Command, now: f64) -> Option<Report> {
        let game = self.game();
        let stop = game.nearest_stop(&self.puzzle, self.hand.cursor.unwrap_or_default())?;
        (self.hand.cursor, self.hand.hover) = (Some(stop), None);
        // The first key only shows where the cursor is.
        let intent = match std::mem::replace(&mut self.hand.typing, true) {
            true => game.press(&self.puzzle, self.history.marks(), &mut self.hand, stop, command),
            false => Ok(Vec::new()),
        };
        self.pane.viewport.reveal(Rect::of(self.hand.cursor?).grow(1.0));
        Some(Report { utterance: Some(Utterance::Cursor), ..self.carry_out(intent, now) })
    }

    fn point(&mut self, pointer: Pointer, now: f64) -> Report {
        match pointer.phase {
            Phase::Down | Phase::Tap => self.begin(pointer),
            Phase::Drag | Phase::Up => {}
            Phase::Cancel => (self.hand.drag, self.hand.hover) = (None, None),
            Phase::Hover | Phase::Leave => {
                self.hand.hover = (pointer.phase == Phase::Hover).then_some(pointer.at);
                return Report::default();
            }
        }
        let game = self.game();
        if let Some(drag) = &mut self.hand.drag {
            game.follow(&self.puzzle, self.history.marks(), drag, pointer);
            drag.last = pointer.at;
        }
        self.show_marks(now);
        let ended = self.hand.drag.take_if(|_| matches!(pointer.phase, Phase::Up | Phase::Tap));
        ended.map_or_else(Report::default, |drag| self.release(drag, pointer, now))
    }

    fn begin(&mut self, pointer: Pointer) {
        let (hand, at) = (&mut self.hand, pointer.at);
        (hand.typing, hand.aiming, hand.hover) = (false, None, Some(at));
        hand.cursor = pointer.cell(&self.puzzle).or(hand.cursor);
        let noting = hand.noting != pointer.secondary;
        hand.drag = Some(Drag { start: at, last: at, noting, marks: Vec::new(), travelled: false, brush: None });
    }

    fn release(&mut self, drag: Drag, pointer: Pointer, now: f64) -> Report {
        // A finger leaves nothing under it, unless it has tapped an island to see where its bridges can go.
        self.hand.hover = (!pointer.touch || drag.marks.is_empty()).then_some(pointer.at);
        if pointer.asks_for_zoom && !self.game().builds_on_tap(&drag) {
            self.pane.zoom_for_finger(pointer.at, now);
            let has_marked = self.hand.has_marked;
            return Report {
                changed: self.change(now, |history| has_marked && history.retract()),
                ..Report::default()
            };
        }
        let report = self.carry_out(self.game().release(&self.puzzle, self.history.marks(), drag), now);
        self.hand.has_marked = report.changed;
        report
    }

    fn carry_out(&mut self, intent: Intent, now: f64) -> Report {
        let refusal = intent.as_ref().err().copied();
        let changed = self.change(now, |history| history.make(Move::Write(intent.unwrap_or_default())));
        Report { changed, refusal, utterance: None }
    }

    /// Brings the study up to date with the history and the drag.
    fn show_marks(&mut self, now: f64) {
        let mut marks = self.history.marks().clone();
        self.hand.pending().iter().for_each(|&(slot, mark)| marks.0[slot] = mark);
        if marks != self.study.marks {
            let before = std::mem::replace(&mut self.study, Study::new(&self.puzzle, marks));
            self.change = (before.position, now);
        }
    }
}
