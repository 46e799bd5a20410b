//! The Play panel, and the tools under the board.

use shima_core::{Kind, Phrase};

use super::history::Move;
use super::marks::BLANK;
use super::{Source, clock, help, rules, saves, words};
use crate::App;
use crate::settings::Switch;
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, el, icon_button, labelled_button};
use crate::words::{REDO, UNDO};

const BRIDGE: Icon = Icon("M1.5 12a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M15.5 12a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0M8.5 12h7");
const CROSS: Icon = Icon("M8 8l8 8M16 8l-8 8M2 12h2.5M19.5 12H22");
const SEA: Icon = Icon("M5 5h14v14H5zM6 6.5h12V8H6v1.5h12V11H6v1.5h12V14H6v1.5h12V17H6v1h12");
const DOT: Icon = Icon("M5 5h14v14H5zM11 12a1 1 0 102 0 1 1 0 10-2 0");
const RECENT: Icon = Icon("M4 12a8 8 0 1016 0 8 8 0 10-16 0M12 7.5V12l3 2");

pub fn status(app: &App) -> String {
    let play = &app.play;
    let fault = play.study.faults.first().filter(|_| app.settings.is_on(Switch::Errors));
    if app.is_won() && app.settings.is_on(Switch::Timer) && app.time_played() >= 1000.0 {
        app.fill(words::WonIn { time: clock::format(app.time_played()) })
    } else if app.is_won() {
        app.say(&words::WON).to_owned()
    } else if let Some(help) = help::status(app) {
        help
    } else if let (None, Some(fault)) = (play.notice, fault) {
        fault.message.text(app.language())
    } else {
        app.say(play.notice.unwrap_or_else(|| prompt(app))).to_owned()
    }
}

/// What to do next, when there is nothing else to say.
fn prompt(app: &App) -> &'static Phrase {
    match (app.play.puzzle().kind(), app.play.input.noting, app.system.touch) {
        (Kind::Hashi, false, _) => &words::BUILD_PROMPT,
        (Kind::Hashi, true, _) => &words::CROSS_PROMPT,
        (Kind::Nurikabe, false, false) => &words::SHADE_PROMPT,
        (Kind::Nurikabe, false, true) => &words::SHADE_TOUCH_PROMPT,
        (Kind::Nurikabe, true, _) => &words::DOT_PROMPT,
    }
}

pub fn tools(app: &App) -> Node {
    let (play, history) = (&app.play, &app.play.game.history);
    let pens = match play.puzzle().kind() {
        Kind::Hashi => [(BRIDGE, &words::BRIDGE, false), (CROSS, &words::CROSS, true)],
        Kind::Nurikabe => [(SEA, &words::SHADE, false), (DOT, &words::DOT, true)],
    };
    let pens = pens.map(|(icon, name, noting)| {
        let pen = labelled_button(icon, app.say(name)).attr("title", app.say(name));
        pen.pressed(play.input.noting == noting).on_click(move |app| app.play.input.noting = noting)
    });
    let timer = el("span.timer").attr("role", "timer").attr("aria-label", app.say(&words::TIME));
    let buttons = el("div.moves")
        .child(icon_button(icons::UNDO, app.say(&UNDO)).enabled(history.depth() > 0).on_click(App::undo_move))
        .child(icon_button(icons::REDO, app.say(&REDO)).enabled(history.can_redo()).on_click(App::redo_move))
        .child(icon_button(icons::PENCIL, app.say(&words::TRY)).on_click(|app| app.make_move(Move::Try)));
    el("div.play-tools")
        .child(app.settings.is_on(Switch::Timer).then(|| timer.text(clock::format(app.time_played()))))
        .child(el("div.choice.pens").group(app.say(&words::PEN)).children(pens))
        .child(buttons)
}

pub fn panel(app: &App) -> Node {
    let history = &app.play.game.history;
    let is_marked = history.marks().0.iter().any(|&mark| mark != BLANK) || !history.trials().is_empty();
    let restart = labelled_button(icons::RESTART, app.say(&words::RESTART)).class("quiet").enabled(is_marked);
    let actions = el("div.row.actions")
        .child(labelled_button(icons::TICK, app.say(&words::STILL_RIGHT)).on_click(help::review))
        .child(restart.on_click(|app| {
            app.make_move(Move::Restart);
            app.play.remark(&words::RESTARTED);
        }));
    let recent =
        labelled_button(RECENT, app.say(&crate::words::recent::TITLE)).class("quiet").on_click(saves::show_recent);
    let lesson = crate::course::card(app, app.is_won());
    el("div.play")
        .class_if("untouched", history.is_empty())
        .child(if app.is_won() { Some(finish(app, lesson.is_some())) } else { help::card(app) })
        .child(trial(app))
        .child(lesson)
        .child(actions)
        .child(rules::rules(app))
        .child(rules::controls(app))
        .child(el("div.shelf").child(recent))
}

fn trial(app: &App) -> Option<Node> {
    let depth = app.play.game.history.trials().len();
    let end = |name: &Phrase, made: Move| button(app.say(name)).on_click(move |app| app.make_move(made.clone()));
    let title = if depth == 1 { app.fill(words::TRIAL) } else { app.fill(words::NestedTrial { depth }) };
    (depth > 0).then(|| {
        el("div.card.row.trial")
            .child(el("span").text(title))
            .child(end(&words::ACCEPT, Move::Accept))
            .child(end(&words::DISCARD, Move::Discard))
    })
}

/// A lesson's own card leads on to the next.
fn finish(app: &App, is_lesson: bool) -> Node {
    let again = |app: &mut App| app.open_game(Source::Fresh(app.play.puzzle().clone()), None, false);
    el("div.row.finish")
        .child(el("span.stamp").attr("aria-hidden", "true").attr("lang", "ja").text("完"))
        .child((!is_lesson).then(|| button(app.say(&words::ANOTHER)).class("primary").on_click(crate::new::show)))
        .child(button(app.say(&words::AGAIN)).on_click(again))
}
