//! The root's ways into the features other than Play: making them, handing them events, and acting on what they ask.
//!
//! Each function here is kept apart, so that the first board need not wait for it; see `loading`.

use shima_core::Kind;
use shima_core::explain::Rule;
use shima_core::formats::{Reading, View};

use super::dialog::Dialog;
use super::{App, Event, Front, Message, Tab};
use crate::book::Book;
use crate::books::Entry;
use crate::calendar::Calendar;
use crate::coach::Coach;
use crate::course::Course;
use crate::days::Fetch;
use crate::edit::Editor;
use crate::games::{Source, Story, puzzle_of};
use crate::mode::{Mode, Parts};
use crate::new::Form;
use crate::open::Open;
use crate::outcome::Outcome;
use crate::photo::Photo;
use crate::print::{self, Sheet};
use crate::recent::Recent;
use crate::review::Review;
use crate::settings::Preferences;
use crate::share::Share;
use crate::transcribe::Transcription;
use crate::watch::Watch;
use crate::{Effect, Incoming, Outgoing, backup, profile};

impl App {
    /// A message for a feature that has gone is dropped.
    #[inline(never)]
    pub(super) fn deliver(&mut self, message: Message) -> Option<Outcome> {
        let context = &mut self.context;
        match (message, &mut self.front, &mut self.dialog) {
            (Message::Solve(message), Front::Solve(solution), _) => return solution.update(message, context),
            (Message::Watch(message), Front::Watch(watch), _) => return watch.update(message, context),
            (Message::Edit(message), Front::Edit(editor), _) => return editor.update(message, context),
            (Message::Transcribe(message), Front::Transcribe(copy), _) => return copy.update(message, context),
            (Message::Book(message), _, Some(Dialog::Book(book))) => return book.update(message, context),
            (Message::New(message), _, Some(Dialog::New(form))) => return form.update(message, context),
            (Message::Open(message), _, Some(Dialog::Open(open))) => return open.update(message, context),
            (Message::Share(message), _, Some(Dialog::Share(share))) => return share.update(message, context),
            (Message::Recent(message), _, Some(Dialog::Recent(recent))) => return recent.update(message, context),
            (Message::Finish(message), ..) => return self.finish.update(message, context),
            (Message::Coach(message), Front::Coach(coach), _) => return coach.update(message, context),
            (Message::Review(message), Front::Review(review), _) => return review.update(message, context),
            (Message::Calendar(message), _, Some(Dialog::Calendar(calendar))) => return calendar.update(message),
            (Message::Settings(message), _, Some(Dialog::Settings(settings))) => settings.update(message, context),
            (Message::Outcome(outcome), ..) => return Some(outcome),
            _ => {}
        }
        None
    }

    /// What comes from outside the page.
    #[inline(never)]
    pub(super) fn take_in(&mut self, event: Event) -> Option<Outcome> {
        let context = &mut self.context;
        let awaits_backup = matches!(&self.dialog, Some(Dialog::Settings(settings)) if settings.awaits_file);
        match (event, &mut self.front, &mut self.dialog) {
            (Event::Incoming(Incoming::Text(text)), ..) if awaits_backup || backup::is_backup(&text) => {
                self.restore(&text)
            }
            (Event::Incoming(_), ..) if awaits_backup => self.restore(""),
            (Event::Incoming(incoming), ..) => return self.show_open(Some(incoming)),
            (Event::Copied(taken), _, Some(Dialog::Share(share))) => share.copied(taken, context),
            (Event::Copied(taken), ..) => self.finish.copied(taken),
            (Event::Pixels(pixels), Front::Watch(watch), _) => watch.take_pixels(pixels, context),
            (Event::Reader(news), Front::Transcribe(copy), _) => copy.hear_reader(news, context),
            (Event::BeforePrint, ..) if !self.paper_chosen => self.print_board(),
            _ => {}
        }
        None
    }

    #[inline(never)]
    pub(super) fn later_parts(&self) -> Parts<Message> {
        match &self.front {
            Front::Play => self.play.view(&self.context).map(Message::Play),
            Front::Coach(coach) => coach.view(&self.context).map(Message::Coach),
            Front::Review(review) => review.view(&self.context).map(Message::Review),
            Front::Solve(solution) => solution.view(&self.context).map(Message::Solve),
            Front::Watch(watch) => watch.view(&self.context).map(Message::Watch),
            Front::Edit(editor) => editor.view(&self.context).map(Message::Edit),
            Front::Transcribe(copy) => copy.view(&self.context).map(Message::Transcribe),
        }
    }

    #[inline(never)]
    pub(super) fn act(&mut self, outcome: Outcome) {
        let at = |puzzle, view| {
            let mut reading = Reading::new(puzzle);
            reading.view = Some(view);
            reading
        };
        match outcome {
            Outcome::Handled => {}
            Outcome::Play(source) => {
                // A copy's game takes the entry of the screen where it was made.
                let has_entry = matches!(source, Source::Fresh(_)) || matches!(self.front, Front::Transcribe(_));
                if self.open_game(source) && !has_entry {
                    self.address.push();
                }
                self.context.focus("board");
            }
            Outcome::Open(reading, warnings) => self.open_as_new_entry(*reading, warnings),
            Outcome::PlayDay(kind, date) => {
                let date = date.unwrap_or_else(|| self.context.today());
                self.awaited_day = Some(Fetch::new(kind, date, &mut self.context));
                self.look_for_day();
            }
            Outcome::Lesson(kind, index) => {
                let Some((lesson, puzzle)) =
                    profile::of(kind).lessons.get(index).and_then(|own| Some((own, puzzle_of(own.link)?)))
                else {
                    return;
                };
                self.open_game(Source::Puzzle(puzzle));
                self.learn(kind, lesson.rule, Some(index), false);
            }
            Outcome::Learn(kind, rule, is_practice) => self.learn(kind, rule, None, is_practice),
            Outcome::Review => {
                let Some(story) = Story::new(self.play.puzzle(), self.play.details()) else { return };
                self.step_aside(|app| Front::Review(Box::new(Review::new(app.play.puzzle(), story))));
            }
            Outcome::ShowCalendar => {
                let calendar = Calendar::new(self.mode().puzzle().kind(), &mut self.context);
                self.show_dialog(Dialog::Calendar(calendar));
            }
            Outcome::ShowManual => self.show_dialog(Dialog::Manual),
            Outcome::Watch => self.switch_to(Tab::Watch),
            Outcome::Explain(puzzle, step) => {
                let mut reading = at(puzzle, View::Logic(step));
                reading.credit = self.credit.clone();
                self.open_as_new_entry(reading, Vec::new());
            }
            Outcome::Edit(puzzle) => self.open_as_new_entry(at(puzzle, View::Edit), Vec::new()),
            Outcome::Transcribe(photo) => {
                if !matches!(self.front, Front::Transcribe(_)) {
                    self.address.push();
                }
                self.close_dialog();
                self.transcribe(photo);
            }
            Outcome::Resume(remark) => {
                if self.front.is_aside() {
                    self.context.focus("board");
                }
                self.switch_to(Tab::Play);
                self.play.remark(remark);
            }
            Outcome::Credit(credit) => self.give_credit(credit),
            Outcome::Print(pages) => {
                (self.paper, self.paper_chosen) = (Some(pages), self.dialog.is_some());
                self.context.perform(Effect::Send(Outgoing::Print));
            }
            Outcome::Bind(entries) => self.show_book(entries),
            Outcome::Shelve(volume) => {
                volume.shelve(&mut self.context);
                self.show_book(Vec::new());
            }
            Outcome::ShowNew | Outcome::ShowNewForBook => {
                let is_for_book = matches!(outcome, Outcome::ShowNewForBook);
                let form = Form::new(self.mode().puzzle().kind(), is_for_book, &mut self.context);
                self.show_dialog(Dialog::New(form));
            }
            Outcome::ShowCourse(kind) => {
                let course = Course::new(kind, &mut self.context);
                self.show_dialog(Dialog::Course(course));
            }
            Outcome::ShowRecent => {
                self.play.mind_clock(false, &mut self.context);
                self.show_dialog(Dialog::Recent(Recent::new(self.play.id(), &self.context)));
            }
        }
    }

    #[inline(never)]
    pub(super) fn watch(&mut self, link: Option<&Reading>) -> Front {
        let (puzzle, marks) = (self.play.puzzle(), self.play.marks());
        Front::Watch(Box::new(Watch::new(puzzle, marks, link, self.bookmark.take(), &mut self.context)))
    }

    #[inline(never)]
    pub(super) fn edit(&mut self, key: Option<&str>) -> Front {
        Front::Edit(Editor::open(self.editor.take(), self.play.puzzle(), &self.credit, key, &mut self.context))
    }

    #[inline(never)]
    pub(super) fn transcribe(&mut self, photo: Option<Photo>) {
        let kind = self.mode().puzzle().kind();
        self.enter(|app| Front::Transcribe(Box::new(Transcription::new(photo, kind, &mut app.context))));
        self.panel_raised = false;
        self.context.focus("board");
    }

    #[inline(never)]
    pub(super) fn show_open(&mut self, incoming: Option<Incoming>) -> Option<Outcome> {
        let mut open = Open::new(&mut self.context);
        let outcome = incoming.and_then(|incoming| open.receive(incoming, &mut self.context));
        self.show_dialog(Dialog::Open(open));
        outcome
    }

    #[inline(never)]
    pub(super) fn show_share(&mut self) {
        let (link, exhibit) = (self.mode().link(), self.mode().exhibit(&self.context));
        let share = Share::new(link, &self.credit, self.marks(), exhibit, &mut self.context);
        self.show_dialog(Dialog::Share(Box::new(share)));
    }

    /// Plays the day's puzzle that was asked for, if it has come.
    #[inline(never)]
    pub(super) fn look_for_day(&mut self) {
        if let Some(found) = self.awaited_day.as_ref().and_then(|fetch| fetch.poll(&mut self.context)) {
            self.awaited_day = None;
            found.into_iter().for_each(|puzzle| self.act(Outcome::Play(Source::Puzzle(puzzle))));
        }
    }

    fn learn(&mut self, kind: Kind, rule: Rule, lesson: Option<usize>, is_practice: bool) {
        self.step_aside(|app| Front::Coach(Box::new(Coach::new(kind, rule, lesson, is_practice, &mut app.context))));
        self.mode_mut().0.pane().viewport.fit();
    }

    /// Back leads from there to the game.
    fn step_aside(&mut self, next: impl FnOnce(&mut Self) -> Front) {
        if !self.front.is_aside() {
            self.address.push();
        }
        self.close_dialog();
        self.enter(next);
        (self.panel_raised, self.is_first_screen) = (false, false);
        self.context.focus("onward");
    }

    fn restore(&mut self, text: &str) {
        let settings = Preferences::restoring(text, &mut self.context);
        self.show_dialog(Dialog::Settings(settings));
        self.follow_storage(true);
    }

    fn show_book(&mut self, added: Vec<Entry>) {
        let book = Book::new(Entry::new(self.mode().puzzle(), &self.credit), added, &mut self.context);
        self.show_dialog(Dialog::Book(Box::new(book)));
    }

    /// The browser's own Print command gets the board as it shows.
    fn print_board(&mut self) {
        let (puzzle, exhibit) = (self.mode().puzzle(), self.mode().exhibit(&self.context));
        let scene = exhibit.map_or_else(|| print::scene(puzzle, self.marks().as_ref()), |shown| shown.scene);
        self.paper = Some(print::pages([Sheet::of_puzzle(puzzle, &self.credit, &scene, self.context.language())]));
    }
}
