//! The Open dialog.

use shima_core::{Error, Kind};

use super::{Found, Preview, choose, edit, submit, words};
use crate::App;
use crate::ui::{Node, button, el, icon, icons, picture};
use crate::words::{OPEN, board_name, game, sentence};

pub const BOX: &str = "open-text";
pub const QUESTION: &str = "open-question";

pub fn body(app: &App) -> Node {
    let open = &app.open;
    let failed = open.tried && matches!(open.found, Found::Fault(_) | Found::Nothing);
    let text = el("textarea.open-text")
        .id(BOX)
        .key(open.refills.to_string())
        .attr("placeholder", "https://puzz.link/p?…")
        .attr("spellcheck", "false")
        .attr("autocapitalize", "off")
        .attr("autocomplete", "off")
        .attr("aria-describedby", "open-found")
        .attr("aria-invalid", if failed { "true" } else { "false" })
        .text(open.start.clone())
        .on("input", edit);
    // The shell hears of a chosen file by itself, as it does of one that is dropped.
    let picker = el("label.button.picker")
        .child(icon(icons::OPEN))
        .child(el("span").text(app.say(&words::CHOOSE_FILE)))
        .child(el("input.unseen").attr("type", "file"));
    let asks = matches!(open.found, Found::Either(_));
    let confirm = (!asks).then(|| button(app.say(&OPEN)).class("primary").on_click(submit));
    el("div.stack")
        .child(el("label.field").child(el("span").text(app.say(&words::PROMPT))).child(text))
        .child(el("div.open-found").id("open-found").child(found(app)))
        .child(el("div.row.open-actions").child(picker).child(confirm))
}

fn found(app: &App) -> Node {
    let error = |text: String| el("p.error").key("error").attr("role", "alert").text(text);
    match (&app.open.found, app.open.tried) {
        (Found::Nothing, false) => {
            let tip = (!app.system.touch).then(|| el("p").text(app.say(&words::ANYWHERE)));
            el("div.note").child(el("p").text(app.say(&words::FORMATS))).child(tip)
        }
        (Found::Nothing, true) => error(app.say(&words::EMPTY).into()),
        (Found::UnreadableFile, _) => error(app.say(&words::UNREADABLE).into()),
        (Found::Fault(fault), true) => error(app.fill(words::Failed { cause: fault.message().text(app.language()) })),
        (Found::Fault(fault), false) => el("p.note").text(sentence(fault.message(), app.language())),
        (Found::Puzzle(preview), _) => el("div.open-preview").children(describe(app, preview)),
        (Found::Either(options), _) => el("div.field")
            .key("question")
            .child(el("h3").id(QUESTION).attr("tabindex", "-1").text(app.say(&words::WHICH_GAME)))
            .child(el("div.open-options").children(options.iter().map(|(kind, read)| option(app, *kind, read)))),
    }
}

fn describe(app: &App, Preview { reading, picture: svg }: &Preview) -> [Node; 2] {
    let progress = reading.progress.as_ref().map(|_| el("span.note").text(app.say(&words::WITH_PROGRESS)));
    let warnings = reading.warnings.iter().map(|warning| el("span.note").text(sentence(warning, app.language())));
    let name = el("strong").text(board_name(&reading.puzzle, app.language()));
    [picture(svg.clone(), None), el("span.open-words").child(name).child(progress).children(warnings)]
}

/// One answer to "which game?": the board as that game reads it, or why it cannot.
fn option(app: &App, kind: Kind, read: &Result<Preview, Error>) -> Node {
    match read {
        Ok(preview) => {
            el("button").attr("type", "button").children(describe(app, preview)).on_click(move |app| choose(app, kind))
        }
        Err(fault) => el("p.open-words")
            .child(el("strong").text(app.fill(words::NotGame { game: app.say(game(kind)) })))
            .child(el("span.note").text(sentence(fault.message(), app.language()))),
    }
}
