//! The Open dialog.

use shima_core::{Error, Kind};

use super::{Found, Message, Open, Preview, words};
use crate::context::Context;
use crate::ui::{self, button, el, icon, icons, picture};
use crate::words::{OPEN, board_name, game, sentence};

type Node = ui::Node<Message>;

pub const BOX: &str = "open-text";
pub const QUESTION: &str = "open-question";

impl Open {
    pub fn view(&self, context: &Context) -> Node {
        let failed = self.tried && matches!(self.found, Found::Fault(_) | Found::Nothing);
        let text = el("textarea.open-text")
            .id(BOX)
            .key(self.key.to_string())
            .attr("placeholder", "https://puzz.link/p?…")
            .attr("spellcheck", "false")
            .attr("autocapitalize", "off")
            .attr("autocomplete", "off")
            .attr("aria-describedby", "open-found")
            .attr("aria-invalid", if failed { "true" } else { "false" })
            .text(self.start.clone())
            .on("input", |text| Message::Typed(text.into()));
        // The shell hears of a chosen file by itself, as it does of one that is dropped.
        let picker = el("label.button.picker")
            .child(icon(icons::OPEN))
            .child(el("span").text(context.say(&words::CHOOSE_FILE)))
            .child(el("input.unseen").attr("type", "file"));
        let asks = matches!(self.found, Found::Either(_) | Found::Several(..));
        let confirm = (!asks).then(|| button(context.say(&OPEN)).class("primary").on_click(Message::Submit));
        el("div.stack")
            .child(el("label.field").child(el("span").text(context.say(&words::PROMPT))).child(text))
            .child(el("div.open-found").id("open-found").child(self.found(context)))
            .child(el("div.row.open-actions").child(picker).child(confirm))
    }

    fn found(&self, context: &Context) -> Node {
        let error = |text: String| el("p.error").key("error").attr("role", "alert").text(text);
        match (&self.found, self.tried) {
            (Found::Nothing, false) => {
                let tip = (!context.system.touch).then(|| el("p").text(context.say(&words::ANYWHERE)));
                el("div.note").child(el("p").text(context.say(&words::FORMATS))).child(tip)
            }
            (Found::Nothing, true) => error(context.say(&words::EMPTY).into()),
            (Found::UnreadableFile, _) => error(context.say(&words::UNREADABLE).into()),
            (Found::Fault(fault), true) => {
                error(context.fill(words::Failed { cause: fault.message().text(context.language()) }))
            }
            (Found::Fault(fault), false) => el("p.note").text(sentence(fault.message(), context.language())),
            (Found::Puzzle(preview), _) => el("div.open-preview").children(describe(context, preview)),
            (Found::Several(listed, rest), _) => {
                let question = context.fill(words::WhichPuzzle { count: listed.len() + rest.len() });
                el("div.field")
                    .key("several")
                    .child(el("h3").id(QUESTION).attr("tabindex", "-1").text(question))
                    .child(
                        el("div.open-options")
                            .children((1..).zip(listed).map(|(number, read)| numbered(context, number, read))),
                    )
                    .child((!rest.is_empty()).then(|| button(context.say(&words::MORE)).on_click(Message::More)))
            }
            (Found::Either(options), _) => el("div.field")
                .key("question")
                .child(el("h3").id(QUESTION).attr("tabindex", "-1").text(context.say(&words::WHICH_GAME)))
                .child(
                    el("div.open-options").children(options.iter().map(|(kind, read)| option(context, *kind, read))),
                ),
        }
    }
}

fn describe(context: &Context, Preview { reading, picture: svg }: &Preview) -> [Node; 2] {
    let progress = reading
        .progress
        .as_ref()
        .or(reading.pencil.as_ref())
        .map(|_| el("span.note").text(context.say(&words::WITH_PROGRESS)));
    let warnings = reading.warnings.iter().map(|warning| el("span.note").text(sentence(warning, context.language())));
    let name = el("strong").text(board_name(&reading.puzzle, context.language()));
    [picture(svg.clone(), None), el("span.open-words").child(name).child(progress).children(warnings)]
}

/// One answer to "which game?": the board as that game reads it, or why it cannot.
fn option(context: &Context, kind: Kind, read: &Result<Preview, Error>) -> Node {
    match read {
        Ok(preview) => {
            el("button").attr("type", "button").children(describe(context, preview)).on_click(Message::Game(kind))
        }
        Err(fault) => el("p.open-words")
            .child(el("strong").text(context.fill(words::NotGame { game: game(kind) })))
            .child(el("span.note").text(sentence(fault.message(), context.language()))),
    }
}

/// One of several puzzles in a text, or why it cannot be read.
fn numbered(context: &Context, number: usize, read: &Result<Preview, Error>) -> Node {
    let number = el("span.caption").text(context.fill(words::Number { number }));
    match read {
        Ok(preview) => {
            let [picture, name] = describe(context, preview);
            el("button").attr("type", "button").child(picture).child(name.child(number)).on_click(preview.accept())
        }
        Err(fault) => {
            el("p.open-words").child(number).child(el("span.note").text(sentence(fault.message(), context.language())))
        }
    }
}
