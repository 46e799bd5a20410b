//! What the panel says of the draft's solutions.

use shima_core::draft::{Ambiguity, Assessment, Cause, Grade};
use shima_core::{Cell, Phrase};

use super::picture::{blamed, symbol};
use super::{Editor, Message, Node, Proposal, Shown, words};
use crate::context::Context;
use crate::profile;
use crate::ui::{button, choice, el};
use crate::words::CANCEL;
use crate::words::clues::{MOUSE, TOUCH};

/// A list of cells names at most this many.
const LISTED: usize = 8;

pub fn status(editor: &Editor, context: &Context) -> String {
    if let Some(refusal) = &editor.board.refusal {
        return refusal.text(context.language());
    }
    let phrase = match editor.assessment() {
        _ if editor.board.is_blank() => &words::BLANK,
        Assessment::Unknown if editor.answer.job.is_some() => &words::CHECKING,
        Assessment::Unknown => &words::UNSETTLED,
        Assessment::Unique(Grade { summary: Some(summary), .. }) => {
            return context.fill(words::Graded { level: summary.level, name: crate::words::level(summary.level) });
        }
        Assessment::Unique(_) => &words::UNIQUE,
        Assessment::Multiple(_) => &words::SEVERAL,
        Assessment::None(_) => &words::NONE,
    };
    context.say(phrase).into()
}

pub fn view(editor: &Editor, context: &Context) -> Node {
    let (body, settled) = match editor.assessment() {
        _ if editor.board.is_blank() => (note(context, if context.system.touch { &TOUCH } else { &MOUSE }), true),
        Assessment::Unknown => (el("div"), false),
        Assessment::Unique(grade) => (unique(editor, context, grade), grade.summary.is_some()),
        Assessment::Multiple(found) => (several(editor, context, found), found.complete),
        Assessment::None(cause) => (none(editor, context, cause), cause.clues.is_some()),
    };
    let more = (!settled).then(|| match editor.answer.job {
        Some(_) => {
            let stop = editor.answer.is_endless.then(|| button(context.say(&CANCEL)).on_click(Message::StopChecking));
            el("div.checking")
                .child(el("progress.working").attr("aria-label", context.say(&words::CHECKING)))
                .child(stop)
        }
        None => button(context.say(&words::KEEP_CHECKING)).on_click(Message::KeepChecking),
    });
    let is_asked = !matches!(editor.answer.proposal, Proposal::Unasked);
    let rest = if is_asked { editor.proposal_view(context) } else { el("div.stack").child(body).child(more) };
    el("div.findings").child(editor.offers(context)).child(rest)
}

fn note(context: &Context, phrase: &Phrase) -> Node {
    el("p.note").text(context.say(phrase))
}

fn views_choice(editor: &Editor, context: &Context, views: &[(Shown, Phrase)]) -> Node {
    let views = views.iter().map(|(view, name)| (*view, context.say(name)));
    choice(context.say(&words::SHOW), views, editor.shown(), Message::Show)
}

fn unique(editor: &Editor, context: &Context, grade: &Grade) -> Node {
    let views = [(Shown::Clues, words::CLUES), (Shown::Solution, words::SOLUTION), (Shown::Order, words::ORDER)];
    let shown = views_choice(editor, context, &views);
    let summary = grade.summary.as_ref();
    let legend = summary.filter(|_| editor.shown() == Shown::Order).map(|summary| {
        el("p.note.heat")
            .child(el("span").text(context.say(&words::FIRST)))
            .child(el("span.ramp"))
            .child(el("span").text(context.fill(words::Last { step: summary.steps })))
    });
    let techniques = summary.map(|summary| {
        let chips = summary.techniques.iter().rev().map(|&(rule, count)| {
            el("li")
                .class_if("hardest", rule.tier() == summary.level)
                .attr("title", context.say(&rule.description()))
                .text(format!("{} ×{count}", context.say(&rule.title())))
        });
        crate::ui::field(context.say(&words::TECHNIQUES), el("ul.chips").children(chips))
    });
    el("div.stack").child(shown).child(legend).child(techniques)
}

fn several(editor: &Editor, context: &Context, found: &Ambiguity) -> Node {
    let views = [
        (Shown::Clues, words::CLUES),
        (Shown::Solution, words::FORCED),
        (Shown::OneOf(0), words::FIRST_SOLUTION),
        (Shown::OneOf(1), words::SECOND_SOLUTION),
    ];
    let shown = views_choice(editor, context, &views);
    let open = (profile::of(editor.board.puzzle().kind()).open_sites)(found.open.len());
    let key = match editor.shown() {
        Shown::Clues => context.fill(open),
        Shown::OneOf(_) => context.fill(words::DIFFERENCE),
        _ => context.fill(crate::words::Sentences { first: words::IN_EVERY, second: open }),
    };
    el("div.stack")
        .child(shown)
        .child(el("p.note").text(key))
        .child((!found.complete).then(|| note(context, &words::INCOMPLETE)))
}

fn none(editor: &Editor, context: &Context, cause: &Cause) -> Node {
    let puzzle = editor.board.puzzle();
    let reason = cause.contradiction.as_ref().map(|step| el("p").text(step.text(context.language())));
    let blame = cause.clues.as_ref().map(|clues| match blamed(cause) {
        _ if clues.is_empty() => context.say(&words::BAD_LAYOUT).into(),
        [] => context.fill(words::ManyClues { count: clues.len() }),
        [_] => context.say(&words::ONE_CLUE).into(),
        few => context.fill(words::FewClues { count: few.len() }),
    });
    let place = |cell: &Cell| {
        el("li").text(context.fill(crate::words::clues::Cell {
            row: cell.row + 1,
            column: cell.col + 1,
            content: symbol(puzzle.clue(*cell)),
            remark: "",
        }))
    };
    let cells = if blamed(cause).is_empty() { cause.region() } else { blamed(cause) };
    el("div.stack")
        .child(reason)
        .child(blame.map(|blame: String| el("p.note").text(blame)))
        .child(el("ul.unseen").children(cells.iter().take(LISTED).map(place)))
}
