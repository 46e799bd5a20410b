//! Sharing the puzzle on the board: as a link, a file or a printed page.

mod embed;
mod export;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use shima_core::formats::{self, Credit, Reading, Sketch, View};
use shima_core::{Error, Phrase, Position, Puzzle};
use shima_jobs::job::qr::Qr;
use shima_jobs::{Job, Output};
use shima_scene::Scene;

use self::embed::Embedding;
use self::export::{Format, Solving};
use crate::books::Entry;
use crate::context::{Alarm, Context, Reply, Ticket};
use crate::mode::Exhibit;
use crate::outcome::Outcome;
use crate::words::{puzzle_name, share as words};
use crate::{Effect, Outgoing, print};

/// How long "Copied" shows, in milliseconds.
const COPIED: u32 = 2500;

#[derive(Clone)]
pub enum Message {
    Choose(usize),
    /// The name of the button that was pressed, and the text that it copies.
    Copy(Phrase, fn(&Share) -> String),
    SelectLink,
    /// Types the title or the author.
    Name(usize, String),
    Embed(Option<Embedding>),
    Send,
    Save(Format),
    Print,
    PrintWithSolution,
    StopSolving,
    AddToBook,
}

/// One extent of what is on the board, in each form that it can be sent in.
struct Offer {
    name: Phrase,
    note: shima_core::Message,
    link: Reading,
    scene: Scene,
    /// The marks for other programs, which know no pencil.
    marks: Option<Position>,
}

/// The state of the dialog. It keeps the board as it was when the dialog opened, though an animation may run on.
pub struct Share {
    puzzle: Puzzle,
    /// The title and the author as they are typed, and as they are kept.
    names: [String; 2],
    credit: Credit,
    /// What a board in another page is to offer, while that part of the dialog shows.
    embedding: Option<Embedding>,
    tatham: Result<String, Error>,
    offers: Vec<Offer>,
    chosen: usize,
    /// The chosen offer's addresses.
    link: String,
    puzzlink: String,
    qr: Code,
    copy: Option<Copying>,
    solving: Solving,
}

/// The link's QR code.
#[derive(Default)]
enum Code {
    #[default]
    Missing,
    Coming(Ticket),
    Drawn(Rc<str>),
    TooLong,
}

/// The last thing that was copied.
struct Copying {
    /// The button that was pressed.
    source: Phrase,
    text: String,
    /// Whether the browser took it, once it has said.
    taken: Option<bool>,
    at: f64,
}

impl Share {
    /// `here` leads to the mode that has the board, and `marks` are the player's.
    pub fn new(
        here: Reading,
        credit: &Credit,
        marks: Option<Sketch>,
        exhibit: Option<Exhibit>,
        context: &mut Context,
    ) -> Self {
        let puzzle = here.puzzle.clone();
        let plain = |name, note: Phrase| {
            let (link, scene) = (Reading::new(puzzle.clone()), print::scene(&puzzle, None));
            Offer { name, note: note.into(), link, scene, marks: None }
        };
        let mut offers = vec![plain(words::PUZZLE, words::PUZZLE_NOTE)];
        if let Some(marks) = marks {
            let mut offer = plain(words::PROGRESS, words::PROGRESS_NOTE);
            offer.scene = print::scene(&puzzle, Some(&marks));
            (offer.link.progress, offer.link.pencil) = (Some(marks.ink.clone()), Some(marks.all));
            offers.push(Offer { marks: Some(marks.ink), ..offer });
        }
        let chosen = if exhibit.is_some() { offers.len() } else { 0 };
        offers.extend(match (exhibit, here.view) {
            (Some(Exhibit { scene, marks }), Some(view)) => {
                Some(Offer { name: words::MOMENT, note: moment_note(view), link: here, scene, marks: Some(marks) })
            }
            // A setter who has only checked his puzzle must not send its answer by mistake.
            (Some(Exhibit { scene, marks }), None) => {
                Some(Offer { scene, marks: Some(marks), ..plain(words::ANSWER, words::ANSWER_NOTE) })
            }
            (None, Some(_)) => Some(Offer { link: here, ..plain(words::DRAFT, words::DRAFT_NOTE) }),
            (None, None) => None,
        });
        let (tatham, (link, puzzlink, qr, copy, solving)) = (formats::write_tatham(&puzzle), Default::default());
        let (names, credit) = ([credit.title(), credit.author()].map(String::from), credit.clone());
        let mut share =
            Self { puzzle, names, credit, embedding: None, tatham, offers, chosen, link, puzzlink, qr, copy, solving };
        share.choose(chosen, context);
        share
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        let mut send = |outgoing| context.perform(Effect::Send(outgoing));
        match message {
            Message::Choose(offer) => self.choose(offer, context),
            Message::Copy(source, text) => {
                let text = text(self);
                send(Outgoing::Copy(text.clone()));
                self.copy = Some(Copying { source, text, taken: None, at: context.now });
            }
            Message::SelectLink => send(Outgoing::Select(view::LINK)),
            Message::Name(which, text) => {
                self.names[which] = text;
                self.credit = Credit::new(&self.names[0], &self.names[1]);
                self.choose(self.chosen, context);
                return Some(Outcome::Credit(self.credit.clone()));
            }
            Message::Embed(embedding) => {
                if self.embedding.is_some() != embedding.is_some() {
                    context.focus(embed::SWITCH);
                }
                (self.embedding, self.copy) = (embedding, None);
            }
            Message::Send => {
                let title = puzzle_name(&self.puzzle, &self.credit, context.language());
                context.perform(Effect::Send(Outgoing::ShareSheet { title, link: self.link.clone() }));
            }
            Message::Save(format) => send(self.file(format)),
            Message::Print => return Some(self.print(None, context)),
            Message::PrintWithSolution => self.solve(context),
            Message::AddToBook => return Some(Outcome::Bind(vec![Entry::new(&self.puzzle, &self.credit)])),
            Message::StopSolving => self.solving = Solving::Idle,
        }
        None
    }

    pub fn hear(&mut self, context: &Context) -> Option<Outcome> {
        if let Code::Coming(job) = &self.qr
            && let Some(reply) = job.news()
        {
            self.qr = match reply {
                Reply::Done(Output::Qr(code)) => code.map_or(Code::TooLong, |code| Code::Drawn(code.svg.into())),
                _ => Code::Missing,
            };
        }
        self.hear_solution(context)
    }

    /// The browser has answered a request to copy.
    pub fn copied(&mut self, taken: bool, context: &mut Context) {
        let Some(copy) = &mut self.copy else { return };
        (copy.taken, copy.at) = (Some(taken), context.now);
        // The browser's timers and its clock may disagree a little.
        let redraw = Effect::Wake(Alarm::View, COPIED + 50);
        context.perform(if taken { redraw } else { Effect::Send(Outgoing::Select(view::BY_HAND)) });
    }

    /// The button whose text has just been copied.
    fn just_copied(&self, context: &Context) -> Option<Phrase> {
        let copy = self.copy.as_ref()?;
        (copy.taken == Some(true) && context.now - copy.at < f64::from(COPIED)).then_some(copy.source)
    }

    fn offer(&self) -> &Offer {
        &self.offers[self.chosen]
    }

    fn choose(&mut self, chosen: usize, context: &mut Context) {
        let Some(Offer { link, marks, .. }) = self.offers.get(chosen) else { return };
        let mut titled = link.clone();
        titled.credit = self.credit.clone();
        self.link = context.address_of(&formats::write_reading(&titled));
        // It holds marks only if Shima's own link does.
        self.puzzlink = match marks.as_ref().filter(|_| *link != Reading::new(self.puzzle.clone())) {
            Some(marks) if *marks != Position::start(&self.puzzle) => {
                formats::write_puzzlink_state(&self.puzzle, marks)
            }
            _ => formats::write_puzzlink(&self.puzzle),
        };
        (self.chosen, self.qr, self.copy) =
            (chosen, Code::Coming(context.start(Job::Qr(Qr { link: self.link.clone() }))), None);
    }
}

fn moment_note(view: View) -> shima_core::Message {
    match view {
        View::Logic(step @ 1..) => words::StepNote { step }.into(),
        View::Search(event @ 1..) | View::Classic(event @ 1..) | View::Compare(event @ 1..) => {
            words::EventNote { event }.into()
        }
        _ => words::START_NOTE.into(),
    }
}
