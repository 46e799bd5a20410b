//! The transport's buttons, scrubber and speed, and the table of shortcuts.

use super::film::Film;
use super::transport::{SPEEDS, Transport};
use super::words::{self, count, counted};
use crate::App;
use crate::ui::icons::Icon;
use crate::ui::{Node, el, fold, icon_button};

const TO_START: Icon = Icon("M6 6v12M18 6l-7 6 7 6");
const BACK: Icon = Icon("M15 6l-7 6 7 6");
const PLAY: Icon = Icon("M8 5.5l11 6.5-11 6.5z");
const PAUSE: Icon = Icon("M7.5 6h2.5v12H7.5zM14 6h2.5v12H14z");
const FORWARD: Icon = Icon("M9 6l7 6-7 6");
const TO_END: Icon = Icon("M18 6v12M6 6l7 6-7 6");

pub fn view(app: &App, film: &dyn Film) -> Node {
    let transport = &app.watch.transport;
    let (can_go_back, can_go_on) = (film.moment() > *film.moments().start(), !film.is_at_end());
    let control = |icon, name, enabled, action: fn(&mut Transport, &mut dyn Film)| {
        icon_button(icon, app.say(name)).enabled(enabled).on_click(move |app| app.watch.drive(action))
    };
    let (icon, name) = if transport.is_playing() { (PAUSE, &words::PAUSE) } else { (PLAY, &words::PLAY) };
    let buttons = el("div.watch-buttons")
        .child(control(TO_START, &words::TO_START, can_go_back, |transport, film| transport.seek(film, 0)))
        .child(control(BACK, &words::BACK, can_go_back, Transport::back))
        .child(control(icon, name, true, Transport::toggle).class("primary play-pause"))
        .child(control(FORWARD, &words::FORWARD, can_go_on, Transport::forward))
        .child(control(TO_END, &words::TO_END, can_go_on, |transport, film| transport.seek(film, u64::MAX)));
    el("div.transport").group(app.say(&words::CONTROLS)).child(buttons).child(scrubber(app, film)).child(speed(app))
}

fn scrubber(app: &App, film: &dyn Film) -> Node {
    let (moments, total) = (film.moments(), film.length());
    let total = count(total, app.language()) + if film.is_complete() { "" } else { "+" };
    let shown = count(film.moment().min(film.length()), app.language());
    let slider = el("input")
        .attr("type", "range")
        .attr("aria-label", app.say(&words::TIMELINE))
        .attr("aria-valuetext", app.fill(crate::words::Count { part: &shown, whole: &total }))
        .attr("min", moments.start().to_string())
        .attr("max", moments.end().to_string())
        .attr("value", film.moment().to_string())
        .on("input", |app, value| {
            if let Ok(moment) = value.parse() {
                app.watch.drive(|transport, film| transport.scrub(film, moment));
            }
        })
        // A drag that ends where it began is no change, but it is a click.
        .on("change", |app, _| app.watch.transport.release())
        .on_click(|app| app.watch.transport.release());
    // The counter keeps the width of its longest text, so the slider stays still under the pointer.
    let width = (2 * total.len() + 2).to_string();
    let counter = el("span.counter").attr("aria-hidden", "true").attr("--digits", width);
    el("div.scrubber").child(slider).child(counter.text(format!("{shown} / {total}")))
}

fn speed(app: &App) -> Node {
    let names =
        SPEEDS[1..].iter().map(|&speed| app.fill(words::PerSecond { count: counted(speed as u64, app.language()) }));
    let names = std::iter::once(app.say(&words::READING).into()).chain(names);
    let names = names.chain([app.say(&words::FLAT_OUT).into()]).enumerate();
    el("select")
        .attr("aria-label", app.say(&words::SPEED))
        .attr("title", app.say(&words::SPEED))
        .attr("value", app.watch.transport.speed().to_string())
        .children(names.map(|(index, name)| el("option").attr("value", index.to_string()).text(name)))
        .on("change", |app, value| app.watch.transport.set_speed(value.parse().unwrap_or(0)))
}

pub fn shortcuts(app: &App) -> Node {
    let rows = words::KEYS.iter().flat_map(|(keys, meaning)| {
        [el("dt").children(keys.split(' ').map(|key| el("kbd").text(key))), el("dd").text(app.say(meaning))]
    });
    fold(app.say(&words::SHORTCUTS), false, el("dl.shortcuts").children(rows)).class("watch-keys")
}
