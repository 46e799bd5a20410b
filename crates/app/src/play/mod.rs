//! Playing a puzzle: a board, with help, a clock and a saved game around it.

mod guide;
mod help;
mod lesson;
mod saving;
#[cfg(test)]
mod tests;
mod view;

use shima_board::{History, Input, Key, Look, Move, Pane, PlayBoard, Report, Utterance, Viewport};
use shima_core::formats::Sketch;
use shima_core::{Phrase, Position, Puzzle};
use shima_scene::Scene;

use self::help::Help;
use crate::Surface;
use crate::context::{Context, Record};
use crate::games::{self, Details, Finish, SavedGame, Source};
use crate::mode::{Controls, Mode};
use crate::outcome::Outcome;
use crate::ui::{self, Pictures};
use crate::words::play as words;

type Node = ui::Node<Message>;

#[derive(Clone)]
pub enum Message {
    Make(Move),
    Undo,
    Redo,
    /// Takes up the pen for notes, or the one for the answer.
    Noting(bool),
    Panning(bool),
    Hint,
    Help(help::Message),
    Ask(Outcome),
}

pub struct Play {
    board: PlayBoard,
    details: Details,
    /// The game's record as this tab last read or wrote it.
    stored: Option<Record>,
    clock: saving::Clock,
    help: Help,
    /// A remark for the status line, until the next move.
    remark: Option<Phrase>,
    /// Whether the player has never played this game, so that the rules start unfolded.
    is_newcomer: bool,
    rule_pictures: Pictures,
}

impl Play {
    /// What stands in until the first game is opened. It has no id.
    pub fn nothing(puzzle: Puzzle) -> Self {
        Self::new(SavedGame { details: Details::default(), history: History::new(&puzzle), puzzle })
    }

    fn new(SavedGame { details, puzzle, history }: SavedGame) -> Self {
        let (stored, clock, help, remark, is_newcomer, rule_pictures) = Default::default();
        Self {
            board: PlayBoard::new(puzzle, history),
            details,
            stored,
            clock,
            help,
            remark,
            is_newcomer,
            rule_pictures,
        }
    }

    pub fn open(source: Source, context: &mut Context) -> Self {
        let (listings, has_marks) = (games::list(context), matches!(source, Source::Marks(..)));
        let mut play = Self::new(games::find(source, &listings, context));
        play.stored = context.load(&games::key(play.id()));
        play.is_newcomer = !listings.iter().any(|listing| listing.link().starts_with(play.puzzle().kind().name()));
        if has_marks {
            let (given, history) = (play.details.given, play.board.history());
            play.remark = Some(match games::of_puzzle(&listings, play.puzzle(), false).next() {
                _ if history.depth() > given => words::RESUMED,
                Some(_) => words::SHARED_BESIDE_OWN,
                None => words::SHARED,
            });
            // If they were undone last time, the link shows them all the same.
            play.board.change(context.now, |history| (history.depth()..given).all(|_| history.redo()));
            play.changed(context);
        }
        play
    }

    pub fn id(&self) -> &str {
        &self.details.id
    }

    /// The player's marks, if there are any.
    pub fn marks(&self) -> Option<Sketch> {
        let (sketch, start) = (self.board.sketch(), Position::start(self.puzzle()));
        (sketch.all != start || sketch.ink != start).then_some(sketch)
    }

    pub fn board(&self) -> &PlayBoard {
        &self.board
    }

    pub fn remark(&mut self, remark: Option<Phrase>) {
        self.remark = remark;
    }

    /// Another mode takes the board.
    pub fn rest(&mut self, context: &mut Context) {
        self.board.relax(context.now);
        (self.help, self.remark) = (Help::None, None);
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::Make(Move::Restart) => {
                if self.details.finish == Finish::Stands {
                    self.details.finish = Finish::BeforeRestart;
                }
                self.change(context, |history| history.make(Move::Restart));
                self.remark = Some(words::RESTARTED);
            }
            Message::Make(made) => self.change(context, |history| history.make(made)),
            Message::Undo => self.change(context, History::undo),
            Message::Redo => self.change(context, History::redo),
            Message::Noting(noting) => self.board.hand.noting = noting,
            Message::Panning(panning) => self.board.hand.panning = panning,
            Message::Hint => self.hint(context),
            Message::Help(message) => self.update_help(message, context),
            Message::Ask(outcome) => return Some(outcome),
        }
        None
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut History) -> bool) {
        let changed = self.board.change(context.now, change);
        self.take(Report { changed, ..Report::default() }, context);
    }

    /// Acts on what the board says has happened.
    fn take(&mut self, report: Report, context: &mut Context) {
        if report.changed || report.refusal.is_some() {
            (self.help, self.remark) = (Help::None, report.refusal);
        }
        if report.changed {
            self.changed(context);
        }
        if let Some(utterance) = report.utterance {
            context.announce(self.board.speak(utterance, &self.look(context)));
        }
        if report.utterance == Some(Utterance::Cursor) {
            context.focus("board");
        }
    }

    fn look(&self, context: &Context) -> Look {
        Look { pointed: self.help.cells(self.puzzle()), ..context.look() }
    }
}

/// Whether a board in another page takes a key. Those of Hint and of the pencil go with their buttons.
pub fn is_offered(key: &str, controls: &Controls) -> bool {
    [("h", "hint"), ("t", "pencil")]
        .iter()
        .all(|(own, control)| !key.eq_ignore_ascii_case(own) || controls.has(control))
}

impl Mode for Play {
    fn puzzle(&self) -> &Puzzle {
        self.board.puzzle()
    }

    fn pane(&mut self) -> &mut Pane {
        &mut self.board.pane
    }

    fn viewport(&self, _: Surface) -> &Viewport {
        &self.board.pane.viewport
    }

    fn scene(&self, _: Surface, context: &Context) -> Scene {
        let own = || self.board.scene(&self.look(context), &|board| self.help.emphasise(self.puzzle(), board));
        self.help.scene(&self.board, context.language()).unwrap_or_else(own)
    }

    fn input(&mut self, surface: Surface, input: Input, context: &mut Context) {
        if surface == Surface::Board {
            let report = self.board.input(input, context.now);
            self.take(report, context);
        }
    }

    fn key(&mut self, key: &Key, context: &mut Context) -> Option<Outcome> {
        match key.name.as_str() {
            "h" if !key.command => self.hint(context),
            name => {
                let report = self.board.key(key, context.now)?;
                self.take(report, context);
                if name == "Escape" {
                    self.help = Help::None;
                }
            }
        }
        Some(Outcome::Handled)
    }

    fn hear(&mut self, context: &mut Context) -> Option<Outcome> {
        self.hear_help(context);
        None
    }

    fn frame(&mut self, context: &mut Context) -> bool {
        self.board.is_moving(&context.look())
    }
}
