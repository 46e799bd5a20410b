//! The Share dialog.

use shima_core::formats::{self, View};
use shima_core::{Kind, Phrase};

use super::export::{self, Format};
use super::{Extent, Share, Solution, copy, send, set_extent, words};
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, choice, el, field, icon, labelled_button, picture};
use crate::words::{CANCEL, sentence};
use crate::{App, Effect, Outgoing};

pub const BY_HAND: &str = "share-by-hand";
const LINK: &str = "share-link";

/// A code with more modules than this along a side needs the dialog's whole width to scan.
const DENSE: i32 = 61;

const COPY: Icon = Icon("M9 9h11v11H9zM5.5 15H4V4h11v1.5");
const AWAY: Icon = Icon("M10 6H5v13h13v-5M13 4h7v7M20 4l-9 9");
const PRINTER: Icon = Icon("M7 8V4h10v4M7 16H4V8h16v8h-3M7 13h10v7H7z");

pub fn body(app: &App) -> Node {
    let Some(share) = &app.share else { return el("div") };
    let taken = share.copy.as_ref().and_then(|copy| copy.taken);
    let by_hand = share.copy.as_ref().filter(|_| taken == Some(false)).map(|copy| {
        let text = el("textarea").id(BY_HAND).flag("readonly", true).attr("value", copy.text.clone());
        el("label.field").child(el("span").text(app.say(&words::COPY_BY_HAND))).child(text)
    });
    let heard =
        el("p.unseen").attr("aria-live", "polite").text(if taken == Some(true) { app.say(&words::COPIED) } else { "" });
    el("div.stack")
        .child(extents(app, share))
        .child(link(app, share))
        .child(by_hand)
        .child(el("div.stack.share-more").child(files(app)).child(copies(app, share)).child(paper(app, share)))
        .child(heard)
}

fn extents(app: &App, share: &Share) -> Node {
    let mut options = vec![(Extent::Puzzle, app.say(&words::PUZZLE))];
    options.extend(share.marks.as_ref().map(|_| (Extent::Progress, app.say(&words::PROGRESS))));
    options.extend(
        share.moment.as_ref().map(|(view, _)| {
            (Extent::Moment, app.say(if *view == View::Edit { &words::DRAFT } else { &words::MOMENT }))
        }),
    );
    let note = match share.shared_view() {
        Some(View::Logic(step @ 1..)) => app.fill(words::StepNote { step }),
        Some(View::Search(event @ 1..) | View::Classic(event @ 1..)) => app.fill(words::EventNote { event }),
        Some(View::Edit) => app.fill(words::DRAFT_NOTE),
        Some(_) => app.fill(words::START_NOTE),
        None if share.extent == Extent::Progress => app.fill(words::PROGRESS_NOTE),
        None => app.fill(words::PUZZLE_NOTE),
    };
    let options = (options.len() > 1).then(|| choice(app.say(&words::WHAT), options, share.extent, set_extent));
    el("div.field").child(options).child(el("p.note").text(note))
}

fn link(app: &App, share: &Share) -> Node {
    let text = el("input")
        .id(LINK)
        .attr("type", "text")
        .flag("readonly", true)
        .attr("aria-label", app.say(&words::LINK))
        .attr("value", share.link.clone())
        .on_click(|app| app.effects.push(Effect::Send(Outgoing::Select(LINK))));
    let sheet = app.system.shares.then(|| labelled_button(icons::SHARE, app.say(&words::SEND)).on_click(send));
    let away = el("a.button")
        .attr("href", share.puzzlink.clone())
        .attr("target", "_blank")
        .attr("rel", "noreferrer")
        .child(icon(AWAY))
        .child(el("span").text(app.say(&words::PUZZLINK)));
    let qr = match &share.qr {
        Some(qr) => picture(qr.svg.clone(), Some(app.say(&words::QR).into())).class("qr"),
        None => el("p.note.qr").text(app.say(&words::QR_TOO_LONG)),
    };
    let copier = copier(app, share, &words::COPY_LINK, |share| share.link.clone()).class("primary");
    el("div.share-link")
        .class_if("dense", share.qr.as_ref().is_some_and(|qr| qr.side > DENSE))
        .child(text)
        .child(el("div.share-buttons").child(copier).child(sheet).child(away))
        .child(qr)
}

/// A button that copies, and wears a tick once it has.
fn copier(app: &App, share: &Share, name: &'static Phrase, text: fn(&Share) -> String) -> Node {
    let done = share.copy.as_ref().is_some_and(|copy| copy.source == name && copy.taken == Some(true));
    // The others keep their names, so that their row does not reflow.
    let label = if done && *name == words::COPY_LINK { &words::COPIED } else { name };
    labelled_button(if done { icons::TICK } else { COPY }, app.say(label)).on_click(move |app| copy(app, name, text))
}

fn group(app: &App, caption: &Phrase, controls: impl IntoIterator<Item = Node>) -> Node {
    field(app.say(caption), el("div.row").group(app.say(caption)).children(controls))
}

fn files(app: &App) -> Node {
    let formats =
        [(Format::Png, "PNG"), (Format::Svg, "SVG"), (Format::Pzprv3, "pzprv3"), (Format::Text, app.say(&words::TEXT))];
    group(
        app,
        &words::SAVE_AS,
        formats.map(|(format, name)| button(name).on_click(move |app| export::save(app, format))),
    )
}

fn copies(app: &App, share: &Share) -> Node {
    let mut buttons = vec![
        copier(app, share, &words::PUZZLINK_ADDRESS, |share| share.puzzlink.clone()),
        copier(app, share, &words::GRID, |share| formats::write_text(&share.puzzle)),
    ];
    let mut refusal = None;
    if share.puzzle.kind() == Kind::Hashi {
        let id = copier(app, share, &words::TATHAM, |share| share.tatham.clone().unwrap_or_default());
        buttons.push(id.enabled(share.tatham.is_ok()));
        refusal = share.tatham.as_ref().err().map(|error| el("p.note").text(sentence(error.message(), app.language())));
    }
    group(app, &words::COPY_AS, buttons).child(refusal)
}

fn paper(app: &App, share: &Share) -> Node {
    let plain = labelled_button(PRINTER, app.say(&words::PRINT)).on_click(|app| export::print(app, None));
    let (name, action, note): (_, fn(&mut App), _) = match share.solution {
        Solution::Sought(_) => (&CANCEL, export::stop_search, app.say(&words::SEARCHING)),
        Solution::Absent => (&words::PRINT_WITH_SOLUTION, export::print_with_solution, app.say(&words::NO_SOLUTION)),
        Solution::Idle => (&words::PRINT_WITH_SOLUTION, export::print_with_solution, ""),
    };
    let note = el("span.note").attr("aria-live", "polite").text(note);
    group(app, &words::PAPER, [plain, button(app.say(name)).on_click(action), note])
}
