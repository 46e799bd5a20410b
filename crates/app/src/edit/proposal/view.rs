//! What the panel offers to do for the draft, and says of a proposal.

use shima_core::draft::{Assessment, Cause, Grade};
use shima_core::generate::LEVELS;
use shima_core::{Cell, Clue, Phrase};

use super::picture::{Change, changes};
use super::{Editor, Message, Offers, Proposal, Wish};
use crate::context::Context;
use crate::edit::{self, Node, idea};
use crate::places;
use crate::ui::{button, choice, el, icons, labelled_button};
use crate::words::{CANCEL, LEVEL, level, paint, proposal as words};

/// A list of changes names at most this many.
const LISTED: usize = 8;

fn sends(button: Node, message: Message) -> Node {
    button.on_click(edit::Message::Proposal(message))
}

impl Editor {
    pub(in crate::edit) fn proposal_status(&self, context: &Context) -> Option<String> {
        Some(match &self.answer.proposal {
            Proposal::Unasked => return None,
            Proposal::Refused(cause) => cause.clone(),
            Proposal::Searching(Wish::Change(_), ..) => context.fill(words::FOR_CHANGE),
            Proposal::Searching(Wish::Numbers, ..) => context.fill(words::FOR_NUMBERS),
            Proposal::Searching(Wish::Clues, ..) => context.fill(words::FOR_CLUES),
            Proposal::Ready(Wish::Change(None), _) => context.fill(words::PROPOSED),
            &Proposal::Ready(Wish::Change(Some(wanted)), _) => {
                context.fill(words::AtLevel { level: wanted, name: level(wanted) })
            }
            Proposal::Ready(Wish::Numbers, offers) => {
                match changes(self.board.puzzle(), &offers.chosen().puzzle).first() {
                    Some(&(cell, _)) => context.fill(words::OneMore { cell: places::name(cell) }),
                    None => context.fill(words::NUMBERED),
                }
            }
            Proposal::Ready(Wish::Clues, offers) => {
                context.fill(if offers.are_bent { words::REPAINTED } else { words::CLUED })
            }
            Proposal::NotFound(Wish::Change(_), _) => context.fill(words::NOT_FOUND),
            Proposal::NotFound(Wish::Numbers, _) => context.fill(words::NO_NUMBERS),
            Proposal::NotFound(Wish::Clues, _) => context.fill(words::NO_CLUES),
        })
    }

    /// The first button stays in its place from asking to accepting, and so keeps the focus.
    pub(in crate::edit) fn offers(&self, context: &Context) -> Option<Node> {
        let plain = |name: &Phrase, message| sends(button(context.say(name)), message);
        let wand = |name: &Phrase, wish| sends(labelled_button(icons::WAND, context.say(name)), Message::Ask(wish));
        let locked = self.board.draft().locked();
        let is_pattern = self.is_designable()
            && self.board.puzzle().clues().any(|(cell, clue)| clue == Clue::Any && !locked.contains(&cell));
        let (first, second) = match (&self.answer.proposal, &self.painting, self.assessment()) {
            (Proposal::Ready(..), ..) => {
                let accept = labelled_button(icons::TICK, context.say(&words::ACCEPT)).class("primary");
                (sends(accept, Message::Accept), Some(plain(&words::DISCARD, Message::Drop)))
            }
            (Proposal::Searching(..), ..) => {
                (button(context.say(&words::SEARCHING)).enabled(false), Some(plain(&CANCEL, Message::Drop)))
            }
            (&Proposal::NotFound(wish @ (Wish::Numbers | Wish::Clues), _), ..) => {
                (plain(&words::LONGER, Message::AskLonger(wish)), Some(plain(&CANCEL, Message::Drop)))
            }
            (Proposal::NotFound(..) | Proposal::Refused(_), ..) => (plain(&words::BACK, Message::Drop), None),
            (_, Some(painting), _) => {
                let find = wand(&paint::FIND, Wish::Clues)
                    .class("primary")
                    .enabled(!painting.is_blank() && painting.faults().is_empty());
                (find, Some(self.mend_button(painting, context)))
            }
            (.., Assessment::Multiple(_) | Assessment::None(_)) if is_pattern => (
                wand(&words::NUMBER, Wish::Numbers),
                Some(plain(&words::MAKE_UNIQUE, Message::Ask(Wish::Change(None)))),
            ),
            _ if is_pattern => (wand(&words::NUMBER, Wish::Numbers), None),
            (.., Assessment::Multiple(_) | Assessment::None(_)) => {
                (wand(&words::MAKE_UNIQUE, Wish::Change(None)), None)
            }
            (.., Assessment::Unique(Grade { summary: Some(summary), .. })) if self.is_designable() => {
                let other = |name, level: u8| {
                    plain(name, Message::Ask(Wish::Change(Some(level)))).enabled(LEVELS.contains(&level))
                };
                (other(&words::EASIER, summary.level.saturating_sub(1)), Some(other(&words::HARDER, summary.level + 1)))
            }
            _ => return None,
        };
        let why = match (&self.answer.proposal, &self.painting, self.assessment()) {
            (Proposal::Unasked, None, &Assessment::None(Cause { steps, .. })) => {
                Some(button(context.say(&edit::words::SHOW_WHY)).on_click(edit::Message::ShowWhy(steps)))
            }
            _ => None,
        };
        let wants_level = (is_pattern || self.painting.is_some())
            && matches!(self.answer.proposal, Proposal::Unasked | Proposal::NotFound(..));
        let row = el("div.row.repair").child(first.id("repair")).child(second).child(why);
        Some(el("div.offered").child(row).child(wants_level.then(|| self.levels(context))))
    }

    fn levels(&self, context: &Context) -> Node {
        let levels = [(None, context.fill(words::ANY_LEVEL))]
            .into_iter()
            .chain(LEVELS.map(|level| (Some(level), level.to_string())));
        let levels = choice(context.say(&LEVEL), levels, self.brief.level, |level| {
            edit::Message::Idea(idea::Message::Level(level))
        });
        el("div.levels").child(el("span.caption").text(context.say(&LEVEL))).child(levels)
    }

    /// What stands under the buttons, in the place of the findings.
    pub(in crate::edit) fn proposal_view(&self, context: &Context) -> Node {
        let note = |text: String| el("p.note").text(text);
        match &self.answer.proposal {
            Proposal::Searching(_, _, percent) => el("progress.working")
                .attr("max", "100")
                .attr("value", percent.to_string())
                .attr("aria-label", context.say(&words::SEARCHING)),
            Proposal::Ready(wish, offers) => {
                let listed = (*wish != Wish::Clues)
                    .then(|| list(&changes(self.board.puzzle(), &offers.chosen().puzzle), context));
                el("div.stack")
                    .child((!matches!(wish, Wish::Change(_))).then(|| choices(offers, context)))
                    .child(listed)
            }
            Proposal::NotFound(wish, cells) => {
                let advice = cells.first().map(|&cell| match wish {
                    Wish::Clues => context.fill(words::AnswerIsLoose { cell: places::name(cell) }),
                    _ => context.fill(words::ClueWouldHelp { cell: places::name(cell) }),
                });
                let has_level = self.brief.level.is_some() && !matches!(wish, Wish::Change(_));
                el("div.stack").child(advice.map(note)).child(has_level.then(|| note(context.fill(words::OTHER_LEVEL))))
            }
            Proposal::Unasked | Proposal::Refused(_) => el("div"),
        }
    }
}

fn choices(offers: &Offers, context: &Context) -> Node {
    let buttons = offers.all.iter().zip('A'..).enumerate().map(|(index, (offer, letter))| {
        let level = offer.level.map(|number| el("small").text(context.say(level(number))));
        sends(button(letter.to_string()).child(level).pressed(index == offers.chosen), Message::Choose(index))
    });
    el("div.choice.proposals").group(context.say(&words::OFFERS)).children(buttons)
}

fn list(changes: &[(Cell, Change)], context: &Context) -> Node {
    let line = |&(cell, change): &(Cell, Change)| {
        let cell = places::name(cell);
        match change {
            Change::Added(new) => el("li.added").text(context.fill(words::Add { cell, new })),
            Change::Changed(old, new) => el("li.changed").text(context.fill(words::Replace { cell, old, new })),
            Change::Deleted(old) => el("li.deleted").text(context.fill(words::Remove { cell, old })),
        }
    };
    let rest = changes.len().saturating_sub(LISTED);
    let rest = (rest > 0).then(|| el("li.rest").text(context.fill(words::More { count: rest })));
    el("ul.changes").children(changes.iter().take(LISTED).map(line)).child(rest)
}
