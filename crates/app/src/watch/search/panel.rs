//! The Search view's panel: its strategies, its counters and its notes.

use shima_core::Phrase;
use shima_core::solve::Strategy;

use super::{SearchView, rows, switches, tour, words};
use crate::context::Context;
use crate::ui::{button, choice, el};
use crate::watch::film::Film;
use crate::watch::words::{count, counted};
use crate::watch::{Message, Node, Subject, Watch};

pub fn name(strategy: Strategy) -> &'static Phrase {
    if strategy == Strategy::Classic { &words::CLASSIC } else { &words::LEARNING }
}

pub fn strategies(watch: &Watch, context: &Context) -> Node {
    let [classic, learning] =
        [Strategy::Classic, Strategy::Learning].map(|own| (Subject::Search(own), context.say(name(own))));
    let options = [classic, learning, (Subject::Race, context.say(&words::COMPARE))];
    choice(context.say(&words::STRATEGY), options, watch.choice.subject, Message::Subject).class("strategies")
}

pub fn view(watch: &Watch, context: &Context, search: &SearchView) -> Node {
    let dropped = Some(search.log.first()).filter(|&dropped| dropped > 0);
    let needs_no_guess = search.is_complete() && search.log.totals().guesses == 0 && watch.tour.is_none();
    let offer = needs_no_guess.then(|| {
        let harder = button(context.say(&words::ONE_THAT_DOES)).class("link").on_click(Message::Harder);
        el("div.offer").child(el("p.note").text(context.say(&words::NEEDS_NO_GUESS))).child(harder)
    });
    el("div")
        .child(counters(context, search))
        .child(rows::view(watch, context, search))
        .child(dropped.map(|dropped| {
            el("p.note").text(context.fill(words::Dropped { count: counted(dropped, context.language()) }))
        }))
        .child(offer)
        .child(foot(watch, context))
}

/// What every view of a search ends with.
pub fn foot(watch: &Watch, context: &Context) -> Node {
    el("div").child(watch.is_full().then(|| el("p.note").text(context.say(&words::FULL)))).children(
        watch.tour.is_none().then(|| [tour::offer(context), switches::view(watch, context)]).into_iter().flatten(),
    )
}

/// The name and the value of each counter that a search has.
pub fn figures(search: &SearchView) -> impl Iterator<Item = (&'static Phrase, u64)> {
    let counts = search.trail.counts;
    let all: [(&Phrase, u64); 4] = [
        (&crate::words::GUESSES, counts.guesses),
        (&crate::words::DEAD_ENDS, counts.dead_ends),
        (&words::FORCED_COUNT, counts.forced),
        (&words::LEARNT, counts.learnt),
    ];
    all.into_iter().take(if search.strategy == Strategy::Classic { 3 } else { 4 })
}

fn counters(context: &Context, search: &SearchView) -> Node {
    el("dl.figures.counters").children(figures(search).map(|(name, value)| {
        el("div").child(el("dt.caption").text(context.say(name))).child(el("dd").text(count(value, context.language())))
    }))
}
