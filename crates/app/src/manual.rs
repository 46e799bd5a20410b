//! The manual: a few words on each part of Shima, in the reader's language and offline.

use shima_core::Phrase;

use crate::context::Context;
use crate::outcome::Outcome;
use crate::profile;
use crate::ui::{Node, button, el, fold};
use crate::words::{course, game, manual as words};

const TOPICS: [(Phrase, &[Phrase]); 6] = [
    (words::STUCK, &[words::HINTS, words::CHECKS]),
    (words::BETTER, &[words::DAILY, words::REVIEW, words::PRACTICE]),
    (words::BRING, &[words::OPENING, words::SHARING]),
    (words::WATCH, &[words::WATCHING]),
    (words::MAKE, &[words::EDITING, words::BOOKS]),
    (words::KEEP, &[words::SAVING]),
];

pub fn view(context: &Context) -> Node<Outcome> {
    let games = profile::KINDS.map(|kind| {
        let own = shima_board::game::of(kind);
        let body = el("div.stack.manual")
            .child(el("ol").children(own.rules().map(|rule| el("li").text(context.say(&rule.text)))))
            .child(el("p").text(context.say(&own.pointing())))
            .child(button(context.say(&course::TECHNIQUES)).on_click(Outcome::ShowCourse(kind)));
        fold(context.say(&game(kind)), false, body)
    });
    let topics = TOPICS.map(|(title, texts)| {
        fold(
            context.say(&title),
            false,
            el("div.stack.manual").children(texts.iter().map(|text| el("p").text(context.say(text)))),
        )
    });
    el("div.stack")
        .child(el("p").text(context.say(&crate::words::ABOUT)))
        .child(el("div").children(games).children(topics))
}
