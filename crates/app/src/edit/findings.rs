//! What the panel says of the draft's solutions.

use shima_core::draft::{Ambiguity, Assessment, Cause, Grade, changed_cells};
use shima_core::formats::View;
use shima_core::{Cell, Kind, Phrase, Puzzle};

use super::answer::Proposal;
use super::picture::{blamed, symbol};
use super::{OneView, words};
use crate::play::Source;
use crate::ui::icons::{self, Icon};
use crate::ui::{Node, button, choice, el, labelled_button};
use crate::{App, Effect};

const WAND: Icon = Icon("M4 20L15 9M17 3v3M17 10v3M12 6.5l1.5 1.5M19 8h3");
/// A list of cells or changes names at most this many.
const LISTED: usize = 8;

pub fn status(app: &App) -> String {
    let editor = &app.editor;
    let phrase = match (&editor.answer.proposal, editor.assessment()) {
        _ if editor.is_blank() => &words::BLANK,
        (Proposal::Searching(_), _) => &words::SEARCHING,
        (Proposal::Ready(_), _) => &words::PROPOSED,
        (Proposal::NotFound, _) => &words::NOT_FOUND,
        (_, Assessment::Unknown) if editor.answer.job.is_some() => &words::CHECKING,
        (_, Assessment::Unknown) => &words::UNSETTLED,
        (_, Assessment::Unique(Grade { summary: Some(summary), .. })) => {
            return app.fill(words::Graded { level: summary.level, name: crate::words::level(summary.level) });
        }
        (_, Assessment::Unique(_)) => &words::UNIQUE,
        (_, Assessment::Multiple(_)) => &words::SEVERAL,
        (_, Assessment::None(_)) => &words::NONE,
    };
    app.say(phrase).into()
}

pub fn view(app: &App) -> Node {
    let editor = &app.editor;
    let (body, settled) = match (&editor.answer.proposal, editor.assessment()) {
        _ if editor.is_blank() => (note(app, if app.system.touch { &words::TOUCH } else { &words::MOUSE }), true),
        (Proposal::Ready(proposed), _) => (proposal(app, proposed), true),
        (_, Assessment::Unknown) => (el("div"), false),
        (_, Assessment::Unique(grade)) => (unique(app, grade), grade.summary.is_some()),
        (_, Assessment::Multiple(found)) => (several(app, found), found.complete),
        (_, Assessment::None(cause)) => (none(app, cause), cause.clues.is_some()),
    };
    let more = (!settled).then(|| match editor.answer.job {
        Some(_) => el("progress.working").attr("aria-label", app.say(&words::CHECKING)),
        None => button(app.say(&words::KEEP_CHECKING)).on_click(|app| app.assess_within(None)),
    });
    el("div.findings").child(repair(app)).child(body).child(more)
}

fn note(app: &App, phrase: &Phrase) -> Node {
    el("p.note").text(app.say(phrase))
}

/// The first button stays in its place from asking to accepting, and so keeps the focus.
fn repair(app: &App) -> Option<Node> {
    let discard = |app: &mut App| {
        app.drop_proposal();
        app.effects.push(Effect::Focus("repair"));
    };
    let cancel = |name| Some(button(app.say(name)).on_click(discard));
    let ask = || labelled_button(WAND, app.say(&words::MAKE_UNIQUE)).on_click(App::propose);
    let (first, second) = match (&app.editor.answer.proposal, app.editor.assessment()) {
        (Proposal::Ready(_), _) => (
            labelled_button(icons::TICK, app.say(&words::ACCEPT)).on_click(App::accept_proposal),
            cancel(&words::DISCARD),
        ),
        (Proposal::Searching(_), _) => (ask().enabled(false), cancel(&crate::words::CANCEL)),
        (_, Assessment::Multiple(_)) => (ask(), None),
        (_, &Assessment::None(Cause { steps, .. })) => {
            (ask(), Some(button(app.say(&words::SHOW_WHY)).on_click(move |app| show_why(app, steps))))
        }
        _ => return None,
    };
    Some(el("div.row.repair").child(first.id("repair")).child(second))
}

/// Opens the explanation at its contradiction, from where it can be followed back.
fn show_why(app: &mut App, step: usize) {
    app.open_game(Source::Puzzle(app.editor.draft.puzzle().clone()), Some(View::Logic(step)), true);
    app.effects.push(Effect::Focus("panel"));
}

fn proposal(app: &App, proposed: &Puzzle) -> Node {
    let draft = app.editor.draft.puzzle();
    let line = |cell: Cell| {
        let (row, column, old, new) =
            (cell.row + 1, cell.col + 1, symbol(draft.clue(cell)), symbol(proposed.clue(cell)));
        el("li").text(match (draft.clue(cell), proposed.clue(cell)) {
            (None, _) => app.fill(words::Add { row, column, new }),
            (_, None) => app.fill(words::Remove { row, column, old }),
            _ => app.fill(words::Replace { row, column, old, new }),
        })
    };
    let rest = changed_cells(draft, proposed).skip(LISTED).count();
    el("ul.changes")
        .children(changed_cells(draft, proposed).take(LISTED).map(line))
        .child((rest > 0).then(|| el("li").text(app.fill(words::More { count: rest }))))
}

fn unique(app: &App, grade: &Grade) -> Node {
    let views =
        [(OneView::Solution, &words::SOLUTION), (OneView::Order, &words::ORDER), (OneView::Clues, &words::CLUES)];
    let views = views.map(|(view, name)| (view, app.say(name)));
    let shown = choice(app.say(&words::SHOW), views, app.editor.one_view, |app, view| app.editor.one_view = view);
    let summary = grade.summary.as_ref();
    let legend = summary.filter(|_| app.editor.one_view == OneView::Order).map(|summary| {
        el("p.note.heat")
            .child(el("span").text(app.say(&words::FIRST)))
            .child(el("span.ramp"))
            .child(el("span").text(app.fill(words::Last { step: summary.steps })))
    });
    let techniques = summary.map(|summary| {
        let chips = summary.techniques.iter().rev().map(|&(rule, count)| {
            el("li")
                .class_if("hardest", rule.tier() == summary.level)
                .attr("title", app.say(&rule.description()))
                .text(format!("{} ×{count}", app.say(&rule.title())))
        });
        crate::ui::field(app.say(&words::TECHNIQUES), el("ul.chips").children(chips))
    });
    el("div.stack").child(shown).child(legend).child(techniques)
}

fn several(app: &App, found: &Ambiguity) -> Node {
    let views = [(None, &words::FORCED), (Some(0), &words::FIRST_SOLUTION), (Some(1), &words::SECOND_SOLUTION)];
    let views = views.map(|(view, name)| (view, app.say(name)));
    let shown = choice(app.say(&words::SHOW), views, app.editor.flipped_to, |app, view| app.editor.flipped_to = view);
    let count = found.open.len();
    let key = match (app.editor.flipped_to, app.editor.draft.puzzle().kind()) {
        (Some(_), _) => app.fill(words::DIFFERENCE),
        (None, Kind::Hashi) => app.fill(words::OpenRoutes { count }),
        (None, Kind::Nurikabe) => app.fill(words::OpenCells { count }),
    };
    el("div.stack")
        .child(shown)
        .child(el("p.note").text(key))
        .child((!found.complete).then(|| note(app, &words::INCOMPLETE)))
}

fn none(app: &App, cause: &Cause) -> Node {
    let puzzle = app.editor.draft.puzzle();
    let reason = cause.contradiction.as_ref().map(|step| el("p.fault").text(step.text(app.language())));
    let blame = cause.clues.as_ref().map(|clues| match blamed(cause) {
        _ if clues.is_empty() => app.say(&words::BAD_LAYOUT).into(),
        [] => app.fill(words::ManyClues { count: clues.len() }),
        [_] => app.say(&words::ONE_CLUE).into(),
        few => app.fill(words::FewClues { count: few.len() }),
    });
    let place = |cell: &Cell| {
        el("li").text(app.fill(words::Cell {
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
