//! The Book dialog's controls.

use super::{Book, Message, PAGE, Shelf, pages, words};
use crate::books::{Entry, Paper};
use crate::context::Context;
use crate::drafts::{Listed, clues_picture};
use crate::outcome::Outcome;
use crate::ui::{self, button, choice, el, field, fold, icon, icon_button, icons, labelled_button, number_field};
use crate::words::{CANCEL, UNDO, puzzle_name, share};

type Node = ui::Node<Message>;

pub const UNDO_ID: &str = "book-undo";

impl Book {
    pub fn view(&self, context: &Context) -> Node {
        let entries = &self.volume.entries;
        let count =
            || if entries.is_empty() { words::EMPTY.into() } else { words::Count { count: entries.len() }.into() };
        let remark =
            el("p.note").attr("aria-live", "polite").text(context.fill(self.remark.clone().unwrap_or_else(count)));
        let undo = icon_button(icons::UNDO, context.say(&UNDO)).id(UNDO_ID).enabled(!self.losses.is_empty());
        let rows = entries.iter().enumerate().map(|(place, entry)| self.row(place, entry, context));
        el("div.stack.book")
            .child(ui::credit_fields(
                [share::TITLE, share::AUTHOR].map(|name| context.say(&name)),
                &self.names,
                Message::Name,
            ))
            .child(self.press(context))
            .child(self.sources(context))
            .child(self.offered.as_ref().map(|(shelf, count, all)| self.offers(*shelf, *count, all, context)))
            .child(
                el("div")
                    .child(el("div.checking.remark").child(remark).child(undo.on_click(Message::Undo).repeats()))
                    .child(el("ol.contents").children(rows))
                    .child(fold(context.say(&words::BOOKS), false, self.library(context))),
            )
    }

    fn press(&self, context: &Context) -> Node {
        if self.study.is_for_print {
            let cancel = button(context.say(&CANCEL)).on_click(Message::Print(false));
            return ui::progress(context.say(&words::PREPARING), self.study.percent(), cancel);
        }
        let papers = Paper::ALL.map(|paper| (paper, paper.name()));
        let print = labelled_button(icons::PRINTER, context.say(&words::PRINT))
            .class("primary")
            .enabled(!self.volume.entries.is_empty());
        el("div.row")
            .child(choice(context.say(&words::PAPER), papers, self.volume.paper, Message::Paper))
            .child(print.on_click(Message::Print(true)))
    }

    fn sources(&self, context: &Context) -> Node {
        let is_new = self.place_of(&self.on_board).is_none() && self.on_board.puzzle.clues().next().is_some();
        let this =
            button(context.say(&words::THIS_PUZZLE)).enabled(is_new).on_click(Message::Add(self.on_board.clone()));
        let shelves = [(Shelf::Drafts, words::DRAFTS), (Shelf::Games, words::GAMES)].map(|(shelf, name)| {
            let is_open = self.offered.as_ref().is_some_and(|offered| offered.0 == shelf);
            let toggle = button(context.say(&name)).attr("aria-expanded", if is_open { "true" } else { "false" });
            toggle.on_click(Message::Browse((!is_open).then_some((shelf, PAGE))))
        });
        let new = button(context.say(&words::NEW_ONES)).on_click(Message::Ask(Outcome::ShowNewForBook));
        field(context.say(&words::ADD_FROM), el("div.row.sources").child(this).children(shelves).child(new))
    }

    /// A puzzle that is added keeps its row, with a tick, so that the next does not move under the pointer.
    fn offers(&self, shelf: Shelf, count: usize, all: &[Listed], context: &Context) -> Node {
        let rows = all.iter().take(count).map(|listed| {
            let entry = Entry::new(&listed.puzzle, &listed.credit);
            let is_in = self.place_of(&entry).is_some();
            let row = el("button.quiet").attr("type", "button").children(listed.view(context)).pressed(is_in);
            let row = row.child(icon(if is_in { icons::TICK } else { icons::NEW }));
            el("li").child(row.on_click(if is_in { Message::Remove(entry) } else { Message::Add(entry) }))
        });
        let more =
            || el("li").child(button(context.say(&words::MORE)).on_click(Message::Browse(Some((shelf, count + PAGE)))));
        match all {
            [] => el("p.note").text(context.say(&words::NONE_TO_ADD)),
            _ => el("ul.recent.pickable").children(rows).child((all.len() > count).then(more)),
        }
    }

    fn row(&self, place: usize, entry: &Entry, context: &Context) -> Node {
        let (facts, count, moved) = (self.study.of(&entry.puzzle), self.volume.entries.len(), entry.clone());
        // It is made anew for another puzzle, so that it does not keep a number that was typed.
        let number =
            number_field(context.say(&words::PLACE), (place + 1).to_string(), count).key(entry.puzzle.to_string());
        let number = number.on("change", move |typed| {
            Message::Move(moved.clone(), typed.parse().map_or(place, |to: usize| to.saturating_sub(1)))
        });
        let standing =
            facts.map(|facts| el("span.note").class_if("error", facts.is_faulty()).text(facts.standing(context)));
        let name = el("bdi.title").text(puzzle_name(&entry.puzzle, &entry.credit, context.language()));
        let step = |picture, name, to: usize| {
            icon_button(picture, context.say(name)).enabled(to < count).on_click(Message::Move(entry.clone(), to))
        };
        let moves = [
            step(icons::RAISE, &words::UP, place.wrapping_sub(1)),
            step(icons::LOWER, &words::DOWN, place + 1),
            icon_button(icons::CLOSE, context.say(&words::REMOVE)).on_click(Message::Remove(entry.clone())),
        ];
        el("li")
            .child(number)
            .child(facts.map(|facts| clues_picture(&entry.puzzle, &facts.thumbnail, context)))
            .child(el("span.lines").child(name).child(standing))
            .child(el("span.moves").children(moves))
    }

    fn library(&self, context: &Context) -> Node {
        let options = self
            .all
            .iter()
            .map(|(key, title)| el("option").attr("value", key.clone()).text(pages::title(title, context)));
        let chosen = el("select")
            .attr("aria-label", context.say(&words::BOOKS))
            .children(options)
            .attr("value", self.key.clone());
        let (is_stored, has_any) = (self.all.iter().any(|(key, _)| *key == self.key), !self.volume.entries.is_empty());
        let books = el("div.row")
            .child((self.all.len() > 1).then(|| chosen.on("change", |key| Message::Choose(Some(key.into())))))
            .child(button(context.say(&words::NEW_BOOK)).enabled(has_any).on_click(Message::Choose(None)))
            .child(icon_button(icons::TRASH, context.say(&words::DELETE)).enabled(is_stored).on_click(Message::Delete));
        let export = button(context.say(&words::EXPORT)).enabled(has_any).on_click(Message::Export);
        el("div.stack")
            .child(books)
            .child(el("div.field").child(export).child(el("p.note").text(context.say(&words::EXPORT_NOTE))))
    }
}
