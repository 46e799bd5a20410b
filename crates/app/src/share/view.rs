//! The Share dialog.

use shima_core::Phrase;
use shima_core::formats;

use super::export::{Format, Solving};
use super::{Code, Message, Share, words};
use crate::context::Context;
use crate::ui::icons::{self, Icon};
use crate::ui::{self, button, choice, el, field, icon, labelled_button, picture};
use crate::words::{CANCEL, sentence};
use crate::{games, profile};

type Node = ui::Node<Message>;

pub const BY_HAND: &str = "share-by-hand";
pub const LINK: &str = "share-link";

/// The code of a longer link than this needs the dialog's whole width to scan.
const DENSE: usize = 230;

const COPY: Icon = Icon("M9 9h11v11H9zM5.5 15H4V4h11v1.5");
const AWAY: Icon = Icon("M10 6H5v13h13v-5M13 4h7v7M20 4l-9 9");

impl Share {
    pub fn view(&self, context: &Context) -> Node {
        let by_hand = self.copy.as_ref().filter(|copy| copy.taken == Some(false)).map(|copy| {
            let text = el("textarea").id(BY_HAND).flag("readonly", true).attr("value", copy.text.clone());
            el("label.field").child(el("span").text(context.say(&words::COPY_BY_HAND))).child(text)
        });
        let heard = self.just_copied(context).map_or("", |_| context.say(&words::COPIED));
        let more = || [files(context, self), copies(context, self), paper(context, self), self.embed_button(context)];
        let body = self.embedding.map_or_else(|| link(context, self), |embedding| self.embed_view(embedding, context));
        el("div.stack")
            .child(offers(context, self))
            .child(body)
            .child(by_hand)
            .child(self.embedding.is_none().then(|| el("div.stack.share-more").children(more())))
            .child(names(context, self))
            .child(el("p.unseen").attr("aria-live", "polite").text(heard))
    }
}

fn offers(context: &Context, share: &Share) -> Node {
    let options = share.offers.iter().map(|offer| context.say(&offer.name)).enumerate();
    let options =
        (share.offers.len() > 1).then(|| choice(context.say(&words::WHAT), options, share.chosen, Message::Choose));
    el("div.field").child(options).child(el("p.note").text(share.offer().note.text(context.language())))
}

fn names(context: &Context, share: &Share) -> Node {
    ui::credit_fields([words::TITLE, words::AUTHOR].map(|name| context.say(&name)), &share.names, Message::Name)
}

fn link(context: &Context, share: &Share) -> Node {
    let text = el("input")
        .id(LINK)
        .attr("type", "text")
        .flag("readonly", true)
        .attr("aria-label", context.say(&words::LINK))
        .attr("value", share.link.clone())
        .on_click(Message::SelectLink);
    let sheet =
        context.system.shares.then(|| labelled_button(icons::SHARE, context.say(&words::SEND)).on_click(Message::Send));
    let away = el("a.button")
        .attr("href", share.puzzlink.clone())
        .attr("target", "_blank")
        .attr("rel", "noreferrer")
        .child(icon(AWAY))
        .child(el("span").text(context.say(&words::PUZZLINK)));
    let qr = match &share.qr {
        Code::Drawn(svg) => picture(svg.clone(), Some(context.say(&words::QR).into())).class("qr"),
        Code::TooLong => el("p.note.qr").text(context.say(&words::QR_TOO_LONG)),
        Code::Coming(_) | Code::Missing => el("div.picture.qr"),
    };
    let copier = copier(context, share, &words::COPY_LINK, |share| share.link.clone()).class("primary");
    el("div.share-link")
        .class_if("dense", share.link.len() > DENSE)
        .child(text)
        .child(el("div.share-buttons").child(copier).child(sheet).child(away))
        .child(qr)
}

/// A button that copies, and wears a tick once it has.
pub fn copier(context: &Context, share: &Share, name: &'static Phrase, text: fn(&Share) -> String) -> Node {
    let done = share.just_copied(context) == Some(*name);
    // The others keep their names, so that their row does not reflow.
    let label = if done && *name == words::COPY_LINK { &words::COPIED } else { name };
    labelled_button(if done { icons::TICK } else { COPY }, context.say(label)).on_click(Message::Copy(*name, text))
}

pub fn group(context: &Context, caption: &Phrase, controls: impl IntoIterator<Item = Node>) -> Node {
    field(context.say(caption), el("div.row").group(context.say(caption)).children(controls))
}

fn files(context: &Context, share: &Share) -> Node {
    let link = &share.offer().link;
    let has_pencil = [link.moment.clone(), games::marks_of(link)].iter().flatten().any(|marks| marks.ink != marks.all);
    let formats = [
        (Format::Png, "PNG"),
        (Format::Svg, "SVG"),
        (Format::Pzprv3, "pzprv3"),
        (Format::Text, context.say(&words::TEXT)),
    ];
    group(context, &words::SAVE_AS, formats.map(|(format, name)| button(name).on_click(Message::Save(format))))
        .child(has_pencil.then(|| el("p.note").text(context.say(&words::NO_PENCIL))))
}

fn copies(context: &Context, share: &Share) -> Node {
    let mut buttons = vec![
        copier(context, share, &words::PUZZLINK_ADDRESS, |share| share.puzzlink.clone()),
        copier(context, share, &words::GRID, |share| formats::write_text(&share.puzzle)),
    ];
    let mut refusal = None;
    if profile::of(share.puzzle.kind()).has_tatham_id {
        let id = copier(context, share, &words::TATHAM, |share| share.tatham.clone().unwrap_or_default());
        buttons.push(id.enabled(share.tatham.is_ok()));
        refusal =
            share.tatham.as_ref().err().map(|error| el("p.note").text(sentence(error.message(), context.language())));
    }
    group(context, &words::COPY_AS, buttons).child(refusal)
}

fn paper(context: &Context, share: &Share) -> Node {
    let plain = labelled_button(icons::PRINTER, context.say(&words::PRINT)).on_click(Message::Print);
    let (name, action, note) = match share.solving {
        Solving::Running(_) => (&CANCEL, Message::StopSolving, context.say(&words::SEARCHING)),
        Solving::NoSolution => {
            (&words::PRINT_WITH_SOLUTION, Message::PrintWithSolution, context.say(&words::NO_SOLUTION))
        }
        Solving::Idle => (&words::PRINT_WITH_SOLUTION, Message::PrintWithSolution, ""),
    };
    let note = el("span.note").attr("aria-live", "polite").text(note);
    let bind = labelled_button(icons::BOOK, context.say(&crate::words::book::ADD)).on_click(Message::AddToBook);
    group(context, &words::PAPER, [plain, button(context.say(name)).on_click(action), bind, note])
}
