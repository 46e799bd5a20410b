//! The transport's buttons, scrubber and speed, and the table of shortcuts.

use super::film::Film;
use super::transport::{SPEEDS, Transport};
use super::words::{self, count, counted};
use super::{Message, Node, Watch};
use crate::context::Context;
use crate::ui::icons::{BACK, FORWARD, Icon};
use crate::ui::{el, fold, icon_button, shortcut};

const TO_START: Icon = Icon("M6 6v12M18 6l-7 6 7 6");
const PLAY: Icon = Icon("M8 5.5l11 6.5-11 6.5z");
const PAUSE: Icon = Icon("M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z");
const TO_END: Icon = Icon("M18 6v12M6 6l7 6-7 6");

pub fn view(watch: &Watch, context: &Context, film: &dyn Film) -> Node {
    let transport = &watch.transport;
    let (can_go_back, can_go_on) = (film.moment() > *film.moments().start(), !film.is_at_end());
    let control = |icon, name, enabled, action: fn(&mut Transport, &mut dyn Film)| {
        icon_button(icon, context.say(name)).enabled(enabled).on_click(Message::Drive(action))
    };
    let (icon, name) = if transport.is_playing() { (PAUSE, &words::PAUSE) } else { (PLAY, &words::PLAY) };
    let buttons = el("div.watch-buttons")
        .child(
            icon_button(TO_START, context.say(&words::TO_START)).enabled(film.moment() > 0).on_click(Message::ToStart),
        )
        .child(control(BACK, &words::BACK, can_go_back, Transport::back).repeats())
        .child(control(icon, name, true, Transport::toggle).class("primary play-pause"))
        .child(control(FORWARD, &words::FORWARD, can_go_on, Transport::forward).repeats())
        .child(control(TO_END, &words::TO_END, can_go_on, |transport, film| transport.seek(film, u64::MAX)));
    el("div.transport")
        .group(context.say(&words::CONTROLS))
        .child(buttons)
        .child(scrubber(context, film))
        .child(speed(watch, context))
}

fn scrubber(context: &Context, film: &dyn Film) -> Node {
    const RELEASE: Message = Message::Drive(|transport, _| transport.release());
    let (moments, total) = (film.moments(), film.length());
    let total = count(total, context.language()) + if film.is_complete() { "" } else { "+" };
    let shown = count(film.moment().min(film.length()), context.language());
    let slider = el("input")
        .attr("type", "range")
        .attr("aria-label", context.say(&words::TIMELINE))
        .attr("aria-valuetext", context.fill(crate::words::Count { part: &shown, whole: &total }))
        .attr("min", moments.start().to_string())
        .attr("max", moments.end().to_string())
        .attr("value", film.moment().to_string())
        .on("input", |value| value.parse().map_or(RELEASE, Message::Scrub))
        // A drag that ends where it began is no change, but it is a click.
        .on("change", |_| RELEASE)
        .on_click(RELEASE);
    // The counter keeps the width of its longest text, so the slider stays still under the pointer.
    let width = (2 * total.len() + 2).to_string();
    let counter = el("span.counter").attr("aria-hidden", "true").attr("--digits", width);
    el("div.scrubber").child(slider).child(counter.text(format!("{shown} / {total}")))
}

fn speed(watch: &Watch, context: &Context) -> Node {
    let names = SPEEDS[1..]
        .iter()
        .map(|&speed| context.fill(words::PerSecond { count: counted(speed as u64, context.language()) }));
    let names = std::iter::once(context.say(&words::READING).into()).chain(names);
    let names = names.chain([context.say(&words::FLAT_OUT).into()]).enumerate();
    el("select")
        .attr("aria-label", context.say(&words::SPEED))
        .attr("title", context.say(&words::SPEED))
        .attr("value", watch.transport.speed().to_string())
        .children(names.map(|(index, name)| el("option").attr("value", index.to_string()).text(name)))
        .on("change", |value| Message::Speed(value.parse().unwrap_or(0)))
}

pub fn shortcuts(context: &Context) -> Node {
    let rows = words::KEYS.iter().flat_map(|(keys, meaning)| shortcut(keys, context.say(meaning)));
    fold(context.say(&words::SHORTCUTS), false, el("dl.shortcuts").children(rows)).class("watch-keys")
}
