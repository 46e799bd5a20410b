//! What help says and shows, and the buttons that lead on from it.

use shima_board::PlayBoard;
use shima_core::explain::Rule;
use shima_core::{Cell, Language, Phrase, Puzzle};
use shima_scene::{Board, Emphasis, Scene};

use super::{Help, Message, words};
use crate::context::Context;
use crate::places;
use crate::reasoning::{Setting, Walk};
use crate::ui::{self, button, el};

type Node = ui::Node<Message>;

impl Help {
    pub fn status(&self, puzzle: &Puzzle, context: &Context) -> Option<String> {
        let language = context.language();
        Some(match self {
            Self::None => return None,
            Self::Waiting { .. } => context.fill(words::THINKING),
            Self::Step { explained: false, .. } => {
                context.fill(words::Look { cell: places::name(*self.cells(puzzle).first()?) })
            }
            Self::Step { walk, .. } => walk.sentence(puzzle, language).unwrap_or_else(|| {
                context.fill(words::Reason { rule: walk.step().rule.title(), reason: walk.step().text(language) })
            }),
            Self::Made(step) => context.fill(words::Made { rule: step.rule.title(), reason: step.text(language) }),
            Self::Mistake { shown: false, hinted: true, .. } => context.fill(words::MISTAKE_FIRST),
            Self::Mistake { shown: false, .. } => context.fill(words::WRONG),
            Self::Mistake { sites, .. } => match (sites.len(), places::site_name(puzzle, *sites.first()?)?) {
                (1, place) => context.fill(words::OneWrong { place }),
                (count, place) => context.fill(words::ManyWrong { place, count }),
            },
            Self::Said(phrase) => context.fill(phrase),
        })
    }

    pub fn stepper(&self, context: &Context) -> Option<Node> {
        self.walk()?.stepper(context, Message::Beat)
    }

    pub fn card(&self, puzzle: &Puzzle, context: &Context) -> Option<Node> {
        let next = |label: &Phrase| button(context.say(label)).on_click(Message::GoOn);
        let (card, row) = (el("div.help"), el("div.row"));
        Some(match self {
            Self::Waiting { .. } => card.child(
                row.class("delayed").child(button(context.say(&crate::words::CANCEL)).on_click(Message::Cancel)),
            ),
            Self::Step { explained: false, .. } => card.child(row.child(next(&words::WHY)).child(pips(1))),
            Self::Step { walk, .. } => {
                let note = |phrase| el("p.note").text(context.say(phrase));
                let parts = walk.has_parts().then(|| walk.chain(puzzle, context, Message::Beat));
                let pencil = (!walk.has_parts() && !walk.groundwork().is_empty()).then(|| note(&words::IN_PENCIL));
                card.child(row.child(next(&words::DO_IT)).child(pips(2))).child(pencil).child(parts)
            }
            &Self::Mistake { rewind, shown, .. } => {
                let back = rewind.map(|moves| button(context.say(&words::REWIND)).on_click(Message::Rewind(moves)));
                card.child(row.child(next(if shown { &words::REMOVE } else { &words::SHOW })).child(back))
            }
            Self::None | Self::Said(_) | Self::Made(_) => return None,
        })
    }

    /// The cells that the help points at.
    pub fn cells(&self, puzzle: &Puzzle) -> Vec<Cell> {
        let middle = |site| places::middle(puzzle, site);
        match self {
            Self::Step { walk, .. } if !walk.step().focus.is_empty() => walk.step().focus.clone(),
            Self::Step { walk, .. } => walk.step().sets.iter().filter_map(|fact| middle(fact.site)).collect(),
            Self::Mistake { sites, shown: true, .. } => sites.iter().copied().filter_map(middle).collect(),
            _ => Vec::new(),
        }
    }

    /// The picture of a hint that is being explained.
    pub fn scene(&self, board: &PlayBoard, language: Language) -> Option<Scene> {
        let (walk, marks) = (self.walk()?, board.sketch());
        let (puzzle, before, ink) = (board.puzzle(), &marks.all, &marks.ink);
        let setting = Setting { puzzle, before, ink, concludes: false, time: f32::INFINITY, language };
        Some(walk.paint(&setting, &|picture| board.paint(picture)))
    }

    /// What any other help adds to the player's own picture.
    pub fn emphasise<'a>(&self, puzzle: &Puzzle, board: Board<'a>) -> Board<'a> {
        match self {
            Self::Step { .. } => board.cells(Emphasis::Premise, 1.0, self.cells(puzzle)),
            Self::Made(step) => board.sites(Emphasis::Target, 0.7, step.sets.iter().map(|fact| fact.site)),
            Self::Mistake { sites, shown: true, .. } => board.sites(Emphasis::Error, 1.0, sites.iter().copied()),
            _ => board,
        }
    }

    /// The technique that has been named, if it is one that can be learnt.
    pub fn rule(&self) -> Option<Rule> {
        let made = if let Self::Made(step) = self { Some(step.rule) } else { None };
        self.walk().map(|walk| walk.step().rule).or(made).filter(|rule| rule.tier() <= 4)
    }

    pub fn walk(&self) -> Option<&Walk> {
        if let Self::Step { walk, explained: true, .. } = self { Some(walk) } else { None }
    }
}

/// How many of a hint's three presses have been made.
fn pips(presses: usize) -> Node {
    el("span.pips").attr("aria-hidden", "true").children((0..3).map(|pip| el("span").class_if("on", pip < presses)))
}
