//! What the game in hand teaches, if it is a lesson of the course.

use shima_core::Puzzle;

use crate::context::Context;
use crate::outcome::Outcome;
use crate::ui::{Node, button, el};
use crate::words::{coach, course as words};
use crate::{lessons, profile};

/// The way on comes before the words, so that it is in view on a small screen.
pub fn card(puzzle: &Puzzle, won: bool, context: &Context) -> Option<Node<Outcome>> {
    let ((index, lesson), kind) = (lessons::find(puzzle)?, puzzle.kind());
    let total = profile::of(kind).lessons.len();
    let next = button(context.say(&words::NEXT))
        .class(if won { "primary" } else { "link" })
        .on_click(Outcome::Lesson(kind, index + 1));
    let head =
        el("div.heading").child(el("span.caption").text(context.fill(words::Lesson { number: index + 1, total })));
    let link = |name, outcome| button(context.say(name)).class("link").on_click(outcome);
    let more = [
        link(&coach::SEE_EXAMPLE, Outcome::Lesson(kind, index)),
        link(&words::PRACTISE, Outcome::Learn(kind, lesson.rule, true)),
        link(&words::ALL, Outcome::ShowCourse(kind)),
    ];
    Some(
        el("div.card.lesson")
            .child(head.child((index + 1 < total).then_some(next)))
            .child((!won).then(|| el("p").text(context.say(&lesson.rule.description()))))
            .child(el("div.row").children(more)),
    )
}
