//! The Open dialog.

use shima_core::Kind;

use super::{Found, Message, Open, Preview, words};
use crate::Picker;
use crate::context::Context;
use crate::ui::icons::{self, Icon};
use crate::ui::{self, button, el, labelled_button, picture};
use crate::words::{OPEN, as_sentence, game, transcribe};

type Node = ui::Node<Message>;

const CAMERA: Icon = Icon("M3.5 7.5h4L9 5h6l1.5 2.5h4v11h-17zM8.5 12.7a3.5 3.5 0 107 0 3.5 3.5 0 10-7 0");
const PHOTO: Icon = Icon("M3.5 5h17v14h-17zM3.5 16l5-5 4 4 3-2.5 5 4.5M15.5 9v.1");
const KEYS: Icon = Icon("M3 6.5h18v11H3zM7 10v.1M10.3 10v.1M13.7 10v.1M17 10v.1M8 14h8");

pub const BOX: &str = "open-text";
pub const QUESTION: &str = "open-question";

impl Open {
    pub fn view(&self, context: &Context) -> Node {
        let failed = self.tried && self.reading.is_none() && matches!(self.found, Found::Fault(_) | Found::Nothing);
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
        let picker =
            labelled_button(icons::OPEN, context.say(&words::CHOOSE_FILE)).on_click(Message::Pick(Picker::File));
        let asks = matches!(self.found, Found::Either(_) | Found::Several(..));
        let confirm = (!asks).then(|| button(context.say(&OPEN)).class("primary").on_click(Message::Submit));
        el("div.stack")
            .child(ways_in(context))
            .child(el("label.field").child(el("span").text(context.say(&words::PROMPT))).child(text))
            .child(el("div.open-found").id("open-found").child(self.found(context)))
            .child(el("div.row.open-actions").child(picker).child(confirm))
            // The shell hears of a chosen file by itself, as it does of one that is dropped.
            .child(el("input").attr("type", "file").flag("hidden", true))
    }

    fn found(&self, context: &Context) -> Node {
        let error = |text: String| el("p.error").key("error").attr("role", "alert").text(text);
        match (&self.found, self.tried) {
            (Found::Nothing | Found::Fault(_) | Found::NoWorker, true) if self.reading.is_some() => {
                el("p.note").text(context.say(&words::READING))
            }
            (Found::Nothing, false) => {
                let tip = (!context.system.touch).then(|| el("p").text(context.say(&words::ANYWHERE)));
                el("div.note").child(el("p").text(context.say(&words::FORMATS))).child(tip)
            }
            (Found::Nothing, true) => error(context.say(&words::EMPTY).into()),
            (Found::UnreadableFile, _) => error(context.say(&words::UNREADABLE).into()),
            (Found::NoWorker, _) => error(context.fill(words::Failed { cause: words::NO_WORKER })),
            (Found::BadPicture(refusal), _) => error(refusal.message().text(context.language())),
            (Found::Fault(fault), true) => error(context.fill(words::Failed { cause: fault })),
            (Found::Fault(fault), false) => el("p.note").text(as_sentence(fault, context.language())),
            (Found::Puzzle(preview), _) => el("div.open-preview").children(describe(context, preview)),
            (Found::Book(volume), _) => el("p").text(context.fill(words::Book { count: volume.entries.len() })),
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
                    .child(labelled_button(icons::BOOK, context.say(&words::BIND)).on_click(Message::Bind))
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

/// For a puzzle that has no link.
fn ways_in(context: &Context) -> Node {
    let way = |icon, name, message| labelled_button(icon, context.say(name)).class("offer").on_click(message);
    let is_touch = context.system.touch;
    el("div.ways-in")
        .child(is_touch.then(|| way(CAMERA, &words::CAMERA, Message::Pick(Picker::Camera))))
        .child(way(PHOTO, if is_touch { &words::PHOTOS } else { &words::PICTURE }, Message::Pick(Picker::Photos)))
        .child(way(KEYS, &transcribe::TYPE_IT_IN, Message::TypeItIn))
}

fn describe(context: &Context, Preview { link, name, title, has_marks, picture: svg }: &Preview) -> [Node; 2] {
    let progress = has_marks.then(|| el("span.note").text(context.say(&words::WITH_PROGRESS)));
    let warnings = link.warnings.iter().map(|warning| el("span.note").text(as_sentence(warning, context.language())));
    let title = (!title.is_empty()).then(|| el("bdi").text(title.clone()));
    let name = el("strong").text(name.clone());
    [picture(svg.clone(), None), el("span.open-words").child(name).child(title).child(progress).children(warnings)]
}

/// One answer to "which game?": the board as that game reads it, or why it cannot.
fn option(context: &Context, kind: Kind, read: &Result<Preview, String>) -> Node {
    match read {
        Ok(preview) => {
            el("button").attr("type", "button").children(describe(context, preview)).on_click(Message::Game(kind))
        }
        Err(fault) => el("p.open-words")
            .child(el("strong").text(context.fill(words::NotGame { game: game(kind) })))
            .child(el("span.note").text(as_sentence(fault, context.language()))),
    }
}

/// One of several puzzles in a text, or why it cannot be read.
fn numbered(context: &Context, number: usize, read: &Result<Preview, String>) -> Node {
    let number = el("span.caption").text(context.fill(words::Number { number }));
    match read {
        Ok(preview) => {
            let [picture, name] = describe(context, preview);
            el("button").attr("type", "button").child(picture).child(name.child(number)).on_click(preview.accept())
        }
        Err(fault) => {
            el("p.open-words").child(number).child(el("span.note").text(as_sentence(fault, context.language())))
        }
    }
}
