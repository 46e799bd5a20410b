//! The New dialog's controls.

use shima_core::generate::{LEVELS, Symmetry};
use shima_core::{Kind, MAX_SIDE, Phrase};

use super::{Form, words};
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, choice, el, field, fold, icon, labelled_button};
use crate::words::{game, level};
use crate::{App, Effect, course};

/// What each level asks of a player.
const NEEDS: [Phrase; 4] =
    [words::NEEDS_COUNTING, words::NEEDS_CONNECTION, words::NEEDS_PLACEMENTS, words::NEEDS_WHAT_IF];

const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 10.5h16M8.5 3.5V7M15.5 3.5V7");
const BOOK: Icon =
    Icon("M12 6.5v13M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5");
const SIDES: [usize; 5] = [7, 10, 15, 20, 30];
const COUNTS: [usize; 4] = [2, 4, 6, 12];

/// A change of mind ends the job that was started before it.
fn form(app: &mut App) -> &mut Form {
    super::stop(app);
    &mut app.form
}

pub fn body(app: &App) -> Node {
    let chosen = &app.form;
    let games = [Kind::Hashi, Kind::Nurikabe].map(|kind| (kind, app.say(game(kind))));
    let levels = LEVELS.map(|number| (number, format!("{number} {}", app.say(level(number)))));
    let levels = field(
        app.say(&crate::words::LEVEL),
        choice(app.say(&crate::words::LEVEL), levels, chosen.level, |app, level| form(app).level = level),
    )
    .child(el("p.note").text(app.say(&NEEDS[usize::from(chosen.level) - 1])));
    let symmetry = (chosen.kind == Kind::Hashi).then(|| {
        let names = [
            (Symmetry::None, &words::FREE),
            (Symmetry::Rotational, &words::HALF_TURN),
            (Symmetry::Mirror, &words::MIRRORED),
        ];
        let (name, names) = (app.say(&words::SYMMETRY), names.map(|(symmetry, name)| (symmetry, app.say(name))));
        field(name, choice(name, names, chosen.symmetry, |app, symmetry| form(app).symmetry = symmetry))
    });
    let counts = COUNTS.map(|count| (count, count.to_string()));
    let sheet = el("div.stack").child(el("p.note").text(app.say(&words::SHEET_NOTE))).child(
        el("div.row")
            .child(choice(app.say(&words::COUNT), counts, chosen.count, |app, count| form(app).count = count))
            .child(button(app.say(&words::PRINT)).on_click(super::make_sheet)),
    );
    el("form.stack.new")
        .flag("novalidate", true)
        .on("submit", |app, _| super::make_one(app))
        .child(choice(app.say(&crate::words::GAME), games, chosen.kind, |app, kind| form(app).kind = kind))
        .child(ready_made(app))
        .child(size(app))
        .child(levels)
        .child(symmetry)
        .child(actions(app))
        .child(fold(app.say(&words::SHEET), false, sheet))
}

fn ready_made(app: &App) -> Node {
    let card = |picture, title: &Phrase, note: String| {
        let lines = el("span.lines").child(el("span").text(app.say(title))).child(el("span.note").text(note));
        el("button.offer").attr("type", "button").child(icon(picture)).child(lines)
    };
    let daily = super::daily_request(app).map(|request| {
        let note = format!("{}×{} · {}", request.width, request.height, app.say(level(request.level)));
        card(CALENDAR, &words::DAILY, note).on_click(super::make_daily)
    });
    let lessons = card(BOOK, &crate::words::course::TITLE, app.say(&words::COURSE_NOTE).into());
    el("div.offers").child(daily).child(lessons.on_click(|app| course::show(app, app.form.kind)))
}

fn size(app: &App) -> Node {
    let sides = &app.form.sides;
    let square = sides[0].parse().ok().filter(|_| sides[0] == sides[1]).unwrap_or(0);
    let presets = SIDES.map(|side| (side, side.to_string()));
    let presets = choice(app.say(&words::SQUARE), presets, square, |app, side: usize| {
        form(app).sides = [side.to_string(), side.to_string()];
    });
    let input = |which: usize, name| {
        el("input")
            .attr("type", "number")
            .attr("inputmode", "numeric")
            .attr("min", "1")
            .attr("max", MAX_SIDE.to_string())
            .attr("aria-label", app.say(name))
            .attr("title", app.say(name))
            .attr("value", sides[which].clone())
            .on("input", move |app, typed| form(app).sides[which] = typed.into())
    };
    let times = el("span").attr("aria-hidden", "true").text("×");
    let row =
        el("div.sizes").child(presets).child(input(0, &words::WIDTH)).child(times).child(input(1, &words::HEIGHT));
    field(app.say(&words::SIZE), row)
}

fn actions(app: &App) -> Node {
    let row = match app.form.making {
        Some((_, percent)) => {
            let cancel = button(app.say(&crate::words::CANCEL)).id("stop-making").on_click(|app| {
                super::stop(app);
                app.effects.push(Effect::Focus("make"));
            });
            let bar = el("progress").attr("max", "100").attr("value", percent.to_string());
            el("div.row").key("making").child(el("label.making").text(app.say(&words::MAKING)).child(bar)).child(cancel)
        }
        None => el("div.row")
            .child(button(app.say(&words::MAKE)).attr("type", "submit").class("primary").id("make"))
            .child(labelled_button(icons::PENCIL, app.say(&words::BLANK)).on_click(super::blank_board)),
    };
    let refusal = el("p.error").attr("aria-live", "assertive").text(app.form.refusal.clone().unwrap_or_default());
    el("div.go").child(refusal).child(row)
}
