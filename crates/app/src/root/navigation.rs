//! Going from game to game, and from mode to mode.

use shima_core::formats::{self, Credit, Reading, Sketch, View};
use shima_jobs::job::read::{Contents, Read};
use shima_jobs::{Job, Output};
use shima_scene::Board;

use super::address::Arrival;
use super::dialog::Dialog;
use super::{App, Front, Program};
use crate::context::{Record, Reply, Topic};
use crate::games::{self, Act, Source};
use crate::mode::Mode;
use crate::play::Play;
use crate::{Entry, Surface, words};

/// The tabs of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Play,
    Watch,
    Edit,
}

impl App {
    pub(crate) fn tab(&self) -> Tab {
        match self.front {
            Front::Play | Front::Solve(_) | Front::Transcribe(_) | Front::Coach(_) | Front::Review(_) => Tab::Play,
            Front::Watch(_) => Tab::Watch,
            Front::Edit(_) => Tab::Edit,
        }
    }

    /// The player's marks on the puzzle on the board, if there are any.
    pub(crate) fn marks(&self) -> Option<Sketch> {
        self.play.marks().filter(|_| self.mode().puzzle() == self.play.puzzle())
    }

    pub(super) fn show_dialog(&mut self, dialog: Dialog) {
        self.close_dialog();
        self.dialog = Some(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        (self.dialog, self.paper, self.paper_chosen, self.awaited_day) = Default::default();
    }

    /// Goes to a tab, unless it has the board already. The puzzle on the board stays, even if it is a draft.
    pub(super) fn switch_to(&mut self, tab: Tab) {
        if tab == self.tab() && !matches!(self.front, Front::Solve(_)) && !self.front.is_aside() {
            return;
        }
        if matches!(self.front, Front::Edit(_)) && self.mode().puzzle() != self.play.puzzle() {
            self.address.push();
        }
        self.enter(|app| match tab {
            Tab::Play => Front::Play,
            Tab::Watch => app.watch(None),
            Tab::Edit => app.edit(None),
        });
    }

    /// Hands the board, zoomed as it is, to the mode that `next` makes once the last has left.
    pub(super) fn enter(&mut self, next: impl FnOnce(&mut Self) -> Front) {
        let mut viewport = *self.viewport(Surface::Board);
        match std::mem::replace(&mut self.front, Front::Play) {
            Front::Play => self.play.rest(&mut self.context),
            Front::Solve(_) | Front::Review(_) => {}
            Front::Coach(_) => {
                self.credit = self.play.credit().clone();
                viewport.fit();
            }
            Front::Transcribe(copy) => {
                copy.leave(&mut self.context);
                self.credit = self.play.credit().clone();
                viewport.fit();
            }
            Front::Watch(watch) => self.bookmark = Some(watch.bookmark()),
            Front::Edit(mut editor) => {
                editor.rest();
                // The draft becomes the game, so that whatever leads back to the game leads back to the draft.
                if editor.puzzle() != self.play.puzzle() {
                    self.change_game(Source::Puzzle(editor.puzzle().clone()));
                }
                if !editor.credit().is_empty() {
                    self.play.set_credit(editor.credit(), &mut self.context);
                }
                self.credit = self.play.credit().clone();
                self.editor = Some(editor);
            }
        }
        self.front = next(self);
        if let Front::Transcribe(copy) = &mut self.front {
            copy.fit(viewport.size());
            self.credit = Credit::default();
        } else {
            viewport.frame(Board::bounds(self.mode().puzzle()));
            self.mode_mut().0.pane().viewport = viewport;
        }
        match self.front {
            Front::Solve(_) | Front::Watch(_) => self.play.note(Act::Look, &mut self.context),
            Front::Coach(_) => self.credit = Credit::default(),
            _ => {}
        }
        self.context.reveal_status();
    }

    fn change_game(&mut self, source: Source) {
        self.play.mind_clock(false, &mut self.context);
        let old = std::mem::replace(&mut self.play, Play::open(source, &mut self.context));
        if !old.id().is_empty() {
            self.left.retain(|(puzzle, _)| puzzle.kind() != old.puzzle().kind());
            self.left.push((old.puzzle().clone(), old.id().to_owned()));
        }
    }

    /// Opens a game in Play, and returns whether it is another than before.
    pub(super) fn open_game(&mut self, source: Source) -> bool {
        let before = self.play.id().to_owned();
        self.close_dialog();
        self.context.alerts.dismiss(Topic::Open);
        (self.warnings, self.panel_raised, self.strange_address, self.is_first_screen) = Default::default();
        self.enter(|app| {
            app.change_game(source);
            Front::Play
        });
        self.play.pane().viewport.fit();
        self.credit = self.play.credit().clone();
        before != self.play.id()
    }

    pub(super) fn give_credit(&mut self, credit: Credit) {
        if let Front::Edit(editor) = &mut self.front {
            editor.set_credit(&credit, &mut self.context);
        }
        if self.mode().puzzle() == self.play.puzzle() {
            self.play.set_credit(&credit, &mut self.context);
        }
        self.credit = credit;
    }

    pub(super) fn open_as_new_entry(&mut self, reading: Reading, warnings: Vec<String>) {
        if self.open(&reading, warnings, &Record::default()) || reading.view.is_some() {
            self.address.push();
        }
    }

    /// Opens what a link holds, with what its entry in the history remembers. Returns whether the game is another.
    fn open(&mut self, reading: &Reading, warnings: Vec<String>, state: &Record) -> bool {
        let puzzle = reading.puzzle.clone();
        let id = state.0.lines().next().filter(|id| !id.is_empty() && !id.contains(' '));
        let is_other = self.open_game(match (id, games::marks_of(reading)) {
            (Some(id), _) => Source::Saved(puzzle, id.to_owned()),
            (None, Some(marks)) => Source::Marks(puzzle, marks),
            (None, None) => Source::Puzzle(puzzle),
        });
        if !reading.credit.is_empty() {
            self.give_credit(reading.credit.clone());
        }
        match reading.view {
            None if state.get("copy") == Some("typed") => self.transcribe(None),
            None => {}
            Some(View::Edit) => self.enter(|app| app.edit(state.get("draft"))),
            Some(_) => self.enter(|app| app.watch(Some(reading))),
        }
        self.warnings = if warnings.is_empty() { state.all("warning").map(String::from).collect() } else { warnings };
        for warning in &self.warnings {
            self.context.alerts.add(Topic::Open, words::OpenedWithWarning { warning });
        }
        is_other
    }

    /// The browser is at an entry of its history.
    pub(super) fn arrive(&mut self, entry: Entry) {
        match self.address.arrive(entry.clone()) {
            Arrival::AsAsked => {}
            Arrival::OutOfDialog => self.close_dialog(),
            Arrival::Elsewhere if entry.fragment.is_empty() => _ = self.open_game(Source::Latest(None)),
            Arrival::Elsewhere => match formats::read_share(&entry.fragment) {
                Some(reading) => {
                    let warnings = reading.warnings.iter().map(|warning| warning.text(self.context.language()));
                    self.open(&reading, warnings.collect(), &Record(entry.state));
                }
                None => self.ask_about(entry),
            },
        }
    }

    /// Has the worker read an address that is no link of Shima's own, or a broken one. Meanwhile the game stays.
    fn ask_about(&mut self, Entry { fragment, state }: Entry) {
        if self.play.id().is_empty() {
            self.open_game(Source::Latest(None));
        }
        self.close_dialog();
        self.address.keep_as_typed();
        self.context.alerts.dismiss(Topic::Open);
        let job = Read { text: fragment, kind: None, can_ask: false, language: self.context.language() };
        self.strange_address = Some((self.context.start(Job::Read(job)), Record(state)));
    }

    /// Opens what the worker has found in the address, or says why it found nothing.
    pub(super) fn hear_of_address(&mut self) -> Option<()> {
        let reply = self.strange_address.as_ref()?.0.news()?;
        let (_, state) = self.strange_address.take()?;
        match reply {
            Reply::Done(Output::Read(Contents::One(Ok(link)))) => {
                self.open(&link.reading()?, link.warnings, &state);
                self.address.stop_keeping();
            }
            Reply::Done(Output::Read(Contents::One(Err(cause)))) => {
                self.context.alerts.add(Topic::Open, words::BadLink { cause });
            }
            _ => self.context.alerts.add(Topic::Open, words::BadLink { cause: words::open::NO_WORKER }),
        }
        Some(())
    }

    /// Puts a link to what is on the board in the address bar. The entry's state is the id of this tab's game on a
    /// line of its own, and then a record.
    pub(super) fn show_address(&mut self, is_background: bool) {
        if self.address.is_due(self.dialog.is_some(), is_background, &mut self.context) {
            let mut state = Record(format!("{}\n", self.play.id()));
            let mut link = self.mode().link();
            match &self.front {
                Front::Edit(editor) => state = state.with("draft", editor.key()),
                Front::Transcribe(copy) => {
                    let source = if copy.is_typed() { "typed" } else { "picture" };
                    (state, link) = (state.with("copy", source), self.play.link());
                }
                Front::Coach(_) | Front::Review(_) => (state, link) = (state.with("aside", "open"), self.play.link()),
                _ => {}
            }
            link.credit = if self.front.is_aside() { self.play.credit() } else { &self.credit }.clone();
            let state = self.warnings.iter().fold(state, |state, warning| state.with("warning", warning)).0;
            let place = Entry { fragment: formats::write_reading(&link), state };
            self.address.show(place, self.dialog.is_some(), &mut self.context);
        }
    }
}
