//! Opening puzzles, and keeping the address bar in step.

use shima_core::formats::{self, Reading, View};
use shima_core::{Position, Puzzle};

use crate::alerts::Topic;
use crate::mode::Tab;
use crate::play::Source;
use crate::{App, Effect, Surface, words};

impl App {
    /// Opens a puzzle in Play, as a new entry in the browser's history. A saved game of it is resumed.
    pub(crate) fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.open_game(Source::Puzzle(puzzle), None, true);
    }

    /// Opens what was read from a link or a file, as a new entry in the browser's history.
    pub(crate) fn open_reading(&mut self, reading: Reading) {
        self.open_read(reading, None, true);
    }

    /// Makes the puzzle on the board the one that is played, as it is already unless a draft is being edited.
    pub(crate) fn adopt_puzzle(&mut self) {
        let puzzle = self.mode().puzzle(self);
        if puzzle != *self.play.puzzle() {
            self.open_puzzle(puzzle);
        }
    }

    /// The player's marks on the puzzle on the board, if there are any.
    pub(crate) fn marks(&self) -> Option<&Position> {
        let (puzzle, position) = (self.play.puzzle(), self.play.position());
        (self.mode().puzzle(self) == *puzzle && *position != Position::start(puzzle)).then_some(position)
    }

    pub(crate) fn follow_address(&mut self, fragment: &str, game: Option<&str>) {
        if fragment.is_empty() {
            return self.open_game(Source::Latest(None), None, false);
        }
        match formats::read(fragment, None) {
            Ok(reading) => self.open_read(reading, game, false),
            Err(error) => {
                // The address stays as it was typed, so that it can be mended.
                if !self.play.is_open() {
                    self.load_game(Source::Latest(None));
                }
                self.dismiss(Topic::Open);
                self.alert(Topic::Open, words::BadLink { cause: error.message().clone() });
            }
        }
    }

    fn open_read(&mut self, reading: Reading, game: Option<&str>, push: bool) {
        self.watch.link_has_marks = reading.progress.is_some();
        let source = match (reading.progress, game) {
            (Some(marks), _) => Source::Marks(reading.puzzle, marks),
            (None, Some(id)) => Source::Saved(reading.puzzle, id.to_owned()),
            (None, None) => Source::Puzzle(reading.puzzle),
        };
        self.open_game(source, reading.view, push);
        for warning in reading.warnings {
            self.alert(Topic::Open, words::OpenedWithWarning { warning });
        }
    }

    pub(crate) fn open_game(&mut self, source: Source, view: Option<View>, push: bool) {
        self.close_dialog();
        self.dismiss(Topic::Open);
        self.leave_mode();
        let before = self.play.id().to_owned();
        self.load_game(source);
        self.viewport_mut(Surface::Board).fit();
        self.sheet_raised = false;
        let tab = match view {
            None => Tab::Play,
            Some(View::Edit) => Tab::Edit,
            Some(_) => Tab::Watch,
        };
        let push = push && (before != self.play.id() || view.is_some());
        self.enter_mode(tab, view);
        // A link's marks are saved by now. Left in the address, a reload would bring them in again.
        self.show_address(view.filter(|_| tab == Tab::Watch && self.watch.marks().is_none()), push);
    }

    /// Puts the board's link in the address bar. The entry remembers which game of the puzzle this tab is playing.
    pub(crate) fn show_address(&mut self, view: Option<View>, push: bool) {
        let view = if self.tab == Tab::Edit { Some(View::Edit) } else { view };
        let fragment = formats::write_share(&self.mode().puzzle(self), None, view);
        self.effects.push(Effect::Address { fragment, state: self.play.id().to_owned(), push });
    }
}
