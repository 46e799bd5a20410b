//! What help says, and the buttons that lead on from it.

use shima_core::explain::Step;
use shima_core::{Phrase, Place, Puzzle};

use super::{Help, Message, words};
use crate::context::Context;
use crate::ui::{self, button, el};

type Node = ui::Node<Message>;

/// The most steps of a chain that are spelt out.
const LONGEST_CHAIN: usize = 40;

impl Help {
    pub fn status(&self, puzzle: &Puzzle, context: &Context) -> Option<String> {
        Some(match self {
            Help::None => return None,
            Help::Waiting { .. } => context.say(&words::THINKING).to_owned(),
            Help::Step { explained: false, .. } => {
                let cell = self.cells(puzzle).first().copied().unwrap_or_default();
                context.fill(words::Look { row: cell.row + 1, column: cell.col + 1 })
            }
            Help::Step { step, .. } => {
                context.fill(words::Reason { rule: step.rule.title(), reason: step.text(context.language()) })
            }
            Help::Made(step) => {
                context.fill(words::Made { rule: step.rule.title(), reason: step.text(context.language()) })
            }
            Help::Mistake { shown: false, hinted: true, .. } => context.say(&words::MISTAKE_FIRST).to_owned(),
            Help::Mistake { shown: false, .. } => context.say(&words::WRONG).to_owned(),
            Help::Mistake { sites, .. } => {
                let place = match puzzle.place(*sites.first()?)? {
                    Place::Cell(cell) => context.fill(words::InCell { row: cell.row + 1, column: cell.col + 1 }),
                    Place::Link(from, to) => context.fill(words::OnLink {
                        from_row: from.row + 1,
                        from_column: from.col + 1,
                        to_row: to.row + 1,
                        to_column: to.col + 1,
                    }),
                };
                match sites.len() {
                    1 => context.fill(words::OneWrong { place }),
                    count => context.fill(words::ManyWrong { place, count }),
                }
            }
            Help::Said(phrase) => context.say(phrase).to_owned(),
        })
    }

    pub fn card(&self, context: &Context) -> Option<Node> {
        let next = |label: &Phrase| button(context.say(label)).on_click(Message::GoOn);
        let row = el("div.row");
        let (row, details) = match self {
            Help::Waiting { .. } => {
                let cancel = button(context.say(&crate::words::CANCEL)).on_click(Message::Cancel);
                (row.class("delayed").child(cancel), None)
            }
            Help::Step { explained: false, .. } => (row.child(next(&words::WHY)).child(pips(1)), None),
            Help::Step { step, groundwork, .. } => {
                (row.child(next(&words::DO_IT)).child(pips(2)), Some(details(context, step, groundwork)))
            }
            &Help::Mistake { rewind: moves, shown, .. } => {
                let back = moves.map(|moves| button(context.say(&words::REWIND)).on_click(Message::Rewind(moves)));
                (row.child(next(if shown { &words::REMOVE } else { &words::SHOW })).child(back), None)
            }
            Help::None | Help::Said(_) | Help::Made(_) => return None,
        };
        Some(el("div.help").child(row).child(details))
    }
}

/// How many of a hint's three presses have been made.
fn pips(presses: usize) -> Node {
    el("span.pips").attr("aria-hidden", "true").children((0..3).map(|pip| el("span").class_if("on", pip < presses)))
}

/// The steps that a hint rests on, and those that follow from what it supposes.
fn details(context: &Context, step: &Step, groundwork: &[Step]) -> Node {
    // That a full island or a bridge in the way rules out a link goes without saying.
    let groundwork: Vec<&Step> = groundwork.iter().filter(|step| step.tier() >= 2).collect();
    el("div").child(chain(context, &words::GROUNDWORK, &groundwork)).children(branches(context, step))
}

fn branches(context: &Context, step: &Step) -> Vec<Node> {
    let title = if step.branches.len() == 1 { &words::CHAIN } else { &words::CASE };
    step.branches.iter().filter_map(|branch| chain(context, title, &Vec::from_iter(&branch.chain))).collect()
}

fn chain(context: &Context, title: &Phrase, steps: &[&Step]) -> Option<Node> {
    let item = |step: &&Step| {
        let place = step.focus.first().map(|cell| context.fill(words::At { row: cell.row + 1, column: cell.col + 1 }));
        el("li")
            .child(place.map(|place| el("span.place").text(place)))
            .child(el("span").text(step.text(context.language())))
            .children(branches(context, step))
    };
    let items = el("ol").children(steps.iter().take(LONGEST_CHAIN).map(item));
    let rest = (steps.len() > LONGEST_CHAIN).then(|| el("p.note").text(context.say(&words::MORE)));
    (!steps.is_empty())
        .then(|| el("div.chain").child(el("p.caption").text(context.say(title))).child(items).child(rest))
}
