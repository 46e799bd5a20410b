//! What help says, and the buttons that lead on from it.

use shima_core::explain::Step;
use shima_core::{Phrase, Place};

use super::{Help, go_on, rewind, words};
use crate::App;
use crate::ui::{Node, button, el};

/// The most steps of a chain that are spelt out.
const LONGEST_CHAIN: usize = 40;

pub fn status(app: &App) -> Option<String> {
    Some(match &app.play.help {
        Help::None => return None,
        Help::Waiting { .. } => app.say(&words::THINKING).to_owned(),
        Help::Step { explained: false, .. } => {
            let cell = app.play.help.cells(app.play.puzzle()).first().copied().unwrap_or_default();
            app.fill(words::Look { row: cell.row + 1, column: cell.col + 1 })
        }
        Help::Step { step, .. } => {
            app.fill(words::Reason { rule: step.rule.title(), reason: step.text(app.language()) })
        }
        Help::Made(step) => app.fill(words::Made { rule: step.rule.title(), reason: step.text(app.language()) }),
        Help::Mistake { shown: false, hinted: true, .. } => app.say(&words::MISTAKE_FIRST).to_owned(),
        Help::Mistake { shown: false, .. } => app.say(&words::WRONG).to_owned(),
        Help::Mistake { sites, .. } => {
            let place = match app.play.puzzle().place(*sites.first()?)? {
                Place::Cell(cell) => app.fill(words::InCell { row: cell.row + 1, column: cell.col + 1 }),
                Place::Link(from, to) => app.fill(words::OnLink {
                    from_row: from.row + 1,
                    from_column: from.col + 1,
                    to_row: to.row + 1,
                    to_column: to.col + 1,
                }),
            };
            match sites.len() {
                1 => app.fill(words::OneWrong { place }),
                count => app.fill(words::ManyWrong { place, count }),
            }
        }
        Help::Said(phrase) => app.say(phrase).to_owned(),
    })
}

pub fn card(app: &App) -> Option<Node> {
    let next = |label: &Phrase| button(app.say(label)).on_click(go_on);
    let row = el("div.row");
    let (row, details) = match &app.play.help {
        Help::Waiting { .. } => {
            let cancel = button(app.say(&crate::words::CANCEL)).on_click(App::end_help);
            (row.class("delayed").child(cancel), None)
        }
        Help::Step { explained: false, .. } => (row.child(next(&words::WHY)).child(pips(1)), None),
        Help::Step { step, groundwork, .. } => {
            (row.child(next(&words::DO_IT)).child(pips(2)), Some(details(app, step, groundwork)))
        }
        &Help::Mistake { rewind: moves, shown, .. } => {
            let back = moves.map(|moves| button(app.say(&words::REWIND)).on_click(move |app| rewind(app, moves)));
            (row.child(next(if shown { &words::REMOVE } else { &words::SHOW })).child(back), None)
        }
        Help::None | Help::Said(_) | Help::Made(_) => return None,
    };
    Some(el("div.help").child(row).child(details))
}

/// How many of a hint's three presses have been made.
fn pips(presses: usize) -> Node {
    el("span.pips").attr("aria-hidden", "true").children((0..3).map(|pip| el("span").class_if("on", pip < presses)))
}

/// The steps that a hint rests on, and those that follow from what it supposes.
fn details(app: &App, step: &Step, groundwork: &[Step]) -> Node {
    // That a full island or a bridge in the way rules out a link goes without saying.
    let groundwork: Vec<&Step> = groundwork.iter().filter(|step| step.tier() >= 2).collect();
    el("div").child(chain(app, &words::GROUNDWORK, &groundwork)).children(branches(app, step))
}

fn branches(app: &App, step: &Step) -> Vec<Node> {
    let title = if step.branches.len() == 1 { &words::CHAIN } else { &words::CASE };
    step.branches.iter().filter_map(|branch| chain(app, title, &Vec::from_iter(&branch.chain))).collect()
}

fn chain(app: &App, title: &Phrase, steps: &[&Step]) -> Option<Node> {
    let item = |step: &&Step| {
        let place = step.focus.first().map(|cell| app.fill(words::At { row: cell.row + 1, column: cell.col + 1 }));
        el("li")
            .child(place.map(|place| el("span.place").text(place)))
            .child(el("span").text(step.text(app.language())))
            .children(branches(app, step))
    };
    let items = el("ol").children(steps.iter().take(LONGEST_CHAIN).map(item));
    let rest = (steps.len() > LONGEST_CHAIN).then(|| el("p.note").text(app.say(&words::MORE)));
    (!steps.is_empty()).then(|| el("div.chain").child(el("p.caption").text(app.say(title))).child(items).child(rest))
}
