//! What the panel says of the draft's solutions.

use shima_core::draft::{Ambiguity, Assessment, Cause, Grade, changed_cells};
use shima_core::{Cell, Phrase, Puzzle};

use super::answer::Proposal;
use super::picture::{blamed, symbol};
use super::{Editor, Message, Node, Shown, words};
use crate::context::Context;
use crate::ui::icons::{self, Icon};
use crate::ui::{button, choice, el, labelled_button};
use crate::words::clues::{MOUSE, TOUCH};
use crate::{places, profile};

const WAND: Icon = Icon("M4 20L15 9M17 3v3M17 10v3M12 6.5l1.5 1.5M19 8h3");
/// A list of cells or changes names at most this many.
const LISTED: usize = 8;

pub fn status(editor: &Editor, context: &Context) -> String {
    if let Some(refusal) = &editor.board.refusal {
        return refusal.text(context.language());
    }
    let phrase = match (&editor.answer.proposal, editor.assessment()) {
        _ if editor.board.is_blank() => &words::BLANK,
        (Proposal::Searching(_), _) => &words::SEARCHING,
        (Proposal::Ready(_), _) => &words::PROPOSED,
        (Proposal::NotFound, _) => &words::NOT_FOUND,
        (_, Assessment::Unknown) if editor.answer.job.is_some() => &words::CHECKING,
        (_, Assessment::Unknown) => &words::UNSETTLED,
        (_, Assessment::Unique(Grade { summary: Some(summary), .. })) => {
            return context.fill(words::Graded { level: summary.level, name: crate::words::level(summary.level) });
        }
        (_, Assessment::Unique(_)) => &words::UNIQUE,
        (_, Assessment::Multiple(_)) => &words::SEVERAL,
        (_, Assessment::None(_)) => &words::NONE,
    };
    context.say(phrase).into()
}

pub fn view(editor: &Editor, context: &Context) -> Node {
    let (body, settled) = match (&editor.answer.proposal, editor.assessment()) {
        _ if editor.board.is_blank() => (note(context, if context.system.touch { &TOUCH } else { &MOUSE }), true),
        (Proposal::Ready(proposed), _) => (proposal(editor, context, proposed), true),
        (_, Assessment::Unknown) => (el("div"), false),
        (_, Assessment::Unique(grade)) => (unique(editor, context, grade), grade.summary.is_some()),
        (_, Assessment::Multiple(found)) => (several(editor, context, found), found.complete),
        (_, Assessment::None(cause)) => (none(editor, context, cause), cause.clues.is_some()),
    };
    let more = (!settled).then(|| match editor.answer.job {
        Some(_) => el("progress.working").attr("aria-label", context.say(&words::CHECKING)),
        None => button(context.say(&words::KEEP_CHECKING)).on_click(Message::KeepChecking),
    });
    el("div.findings").child(repair(editor, context)).child(body).child(more)
}

fn note(context: &Context, phrase: &Phrase) -> Node {
    el("p.note").text(context.say(phrase))
}

/// The first button stays in its place from asking to accepting, and so keeps the focus.
fn repair(editor: &Editor, context: &Context) -> Option<Node> {
    let cancel = |name| Some(button(context.say(name)).on_click(Message::DropProposal));
    let ask = || labelled_button(WAND, context.say(&words::MAKE_UNIQUE)).on_click(Message::Propose);
    let (first, second) = match (&editor.answer.proposal, editor.assessment()) {
        (Proposal::Ready(_), _) => (
            labelled_button(icons::TICK, context.say(&words::ACCEPT)).on_click(Message::Accept),
            cancel(&words::DISCARD),
        ),
        (Proposal::Searching(_), _) => (ask().enabled(false), cancel(&crate::words::CANCEL)),
        (_, Assessment::Multiple(_)) => (ask(), None),
        (_, &Assessment::None(Cause { steps, .. })) => {
            (ask(), Some(button(context.say(&words::SHOW_WHY)).on_click(Message::ShowWhy(steps))))
        }
        _ => return None,
    };
    Some(el("div.row.repair").child(first.id("repair")).child(second))
}

fn proposal(editor: &Editor, context: &Context, proposed: &Puzzle) -> Node {
    let draft = editor.board.puzzle();
    let line = |cell: Cell| {
        let (clues, cell) = ((draft.clue(cell), proposed.clue(cell)), places::name(cell));
        let (old, new) = (symbol(clues.0), symbol(clues.1));
        el("li").text(match clues {
            (None, _) => context.fill(words::Add { cell, new }),
            (_, None) => context.fill(words::Remove { cell, old }),
            _ => context.fill(words::Replace { cell, old, new }),
        })
    };
    let rest = changed_cells(draft, proposed).skip(LISTED).count();
    el("ul.changes")
        .children(changed_cells(draft, proposed).take(LISTED).map(line))
        .child((rest > 0).then(|| el("li").text(context.fill(words::More { count: rest }))))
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
    let reason = cause.contradiction.as_ref().map(|step| el("p.fault").text(step.text(context.language())));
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
