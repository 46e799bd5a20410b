//! The dialog of recent games.

use std::rc::Rc;

use shima_core::Puzzle;

use crate::context::Context;
use crate::games::{self, Details, Finish, Listing, SavedGame, Source};
use crate::outcome::Outcome;
use crate::ui::{self, button, el, icon, icon_button, icons, picture, thumbnail};
use crate::words::{clock_time, level, recent as words};
use crate::{days, names};

type Node = ui::Node<Message>;

/// How many games are added to the list at a time.
const PAGE: usize = 12;

#[derive(Clone)]
pub enum Message {
    Open(Source),
    /// Deletes a game, or puts it back.
    ToggleDeleted(usize),
    More,
}

pub struct Recent {
    /// The id of the game on the board.
    current: String,
    rows: Vec<Row>,
    /// The games that are not listed yet, the next one last.
    rest: Vec<Listing>,
    unreadable: usize,
}

struct Row {
    listing: Listing,
    details: Details,
    puzzle: Puzzle,
    occasion: Option<shima_core::Message>,
    thumbnail: Rc<str>,
    deleted: bool,
}

impl Recent {
    pub fn new(current: &str, context: &Context) -> Self {
        let rest: Vec<Listing> = games::list(context).into_iter().rev().collect();
        let unreadable = context.load_all(games::PREFIX).len().saturating_sub(rest.len());
        let mut recent = Self { current: current.to_owned(), rows: Vec::new(), rest, unreadable };
        recent.list_more(context);
        recent
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Option<Outcome> {
        match message {
            Message::Open(source) => return Some(Outcome::Play(source)),
            Message::More => self.list_more(context),
            Message::ToggleDeleted(index) => {
                let Row { listing, deleted, .. } = self.rows.get_mut(index)?;
                let key = games::key(&listing.id);
                if *deleted {
                    context.store(&key, listing.record.clone());
                } else {
                    // Another tab may have played on since the list was made.
                    listing.record = context.load(&key).unwrap_or_else(|| listing.record.clone());
                    context.remove(&key);
                }
                *deleted ^= true;
            }
        }
        None
    }

    fn list_more(&mut self, context: &Context) {
        let days = days::list(context);
        for listing in std::iter::from_fn(|| self.rest.pop()).take(PAGE) {
            let Some(SavedGame { details, puzzle, history }) = listing.game() else {
                self.unreadable += 1;
                continue;
            };
            let thumbnail = thumbnail(&puzzle, &history.marks().position(&puzzle)).svg(context.palette()).into();
            self.rows.push(Row {
                listing,
                details,
                occasion: names::occasion(&puzzle, &days),
                puzzle,
                thumbnail,
                deleted: false,
            });
        }
    }

    pub fn view(&self, context: &Context) -> Node {
        let rows = self.rows.iter().enumerate().map(|(index, row)| self.row(index, row, context));
        let note = |text: String| el("p.note").text(text);
        el("div.stack")
            .child(if self.rows.is_empty() { note(context.fill(words::NONE)) } else { el("ul.recent").children(rows) })
            .child((!self.rest.is_empty()).then(|| button(context.say(&words::MORE)).on_click(Message::More)))
            .child((self.unreadable > 0).then(|| note(context.fill(words::Unreadable { count: self.unreadable }))))
    }

    fn row(&self, index: usize, row: &Row, context: &Context) -> Node {
        let Row { listing, details, puzzle, .. } = row;
        let (time, solved) = (clock_time(details.millis), details.finish == Finish::Stands);
        let state =
            if solved { context.fill(words::Finished { time }) } else { context.fill(words::Unfinished { time }) };
        let name = el("span").text(names::name(puzzle, &details.credit, row.occasion.as_ref(), context.language()));
        let lines = el("span.lines")
            .child(el("span.title").child(name).child(solved.then(|| icon(icons::TICK))))
            .child(
                el("span.note")
                    .text(details.level.map(|number| context.fill(level(number)) + " · ").unwrap_or_default() + &state),
            )
            .child(el("span.note").text(age(listing, context)))
            .child(listing.is_shared().then(|| el("span.note").text(context.say(&words::SHARED))));
        let is_open = listing.id == self.current;
        let open = el("button.quiet")
            .attr("type", "button")
            .attr("aria-current", if is_open { "true" } else { "false" })
            .enabled(!row.deleted)
            .child(picture(Rc::clone(&row.thumbnail), None))
            .child(lines)
            .on_click(Message::Open(Source::Saved(puzzle.clone(), listing.id.clone())));
        let (symbol, action) =
            if row.deleted { (icons::UNDO, &words::RESTORE) } else { (icons::TRASH, &words::DELETE) };
        // The open game would only be saved again.
        let delete = icon_button(symbol, context.say(action)).enabled(!is_open).on_click(Message::ToggleDeleted(index));
        el("li").child(open).child(delete)
    }
}

fn age(listing: &Listing, context: &Context) -> String {
    match context.host.epoch().saturating_sub(listing.played()) / 60 {
        0..2 => context.fill(words::JUST_NOW),
        minutes @ 2..120 => context.fill(words::MinutesAgo { minutes }),
        minutes @ 120..2880 => context.fill(words::HoursAgo { hours: minutes / 60 }),
        minutes => context.fill(words::DaysAgo { days: minutes / 1440 }),
    }
}
