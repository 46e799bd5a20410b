//! What the game in hand teaches, if it is a lesson of the course.

use shima_core::Puzzle;
use shima_core::explain::Rule;

use crate::context::Context;
use crate::outcome::Outcome;
use crate::profile;
use crate::ui::{Node, button, el};
use crate::words::course as words;

/// No lesson has more cells than this, so a larger puzzle need not be looked up.
const LARGEST: usize = 400;

pub fn card(puzzle: &Puzzle, won: bool, context: &Context) -> Option<Node<Outcome>> {
    let (link, all) = ((puzzle.area() <= LARGEST).then(|| puzzle.to_string())?, profile::of(puzzle.kind()).lessons);
    let index = all.iter().position(|lesson| lesson.link == link)?;
    let next = all.get(index + 1).map(|next| {
        button(context.say(&words::NEXT)).class(if won { "primary" } else { "quiet" }).on("click", |_| next.open())
    });
    let technique = |rule: Rule| {
        let title = el("strong").text(context.say(&rule.title()));
        el("div").child(title).child(el("p").text(context.say(&rule.description())))
    };
    let list = button(context.say(&words::ALL)).class("quiet").on_click(Outcome::ShowCourse(puzzle.kind()));
    Some(
        el("div.card.lesson")
            .child(el("span.caption").text(context.fill(words::Lesson { number: index + 1, total: all.len() })))
            .children(all[index].also.into_iter().chain([all[index].rule]).filter(|_| !won).map(technique))
            .child(el("div.row").child(next).child(list)),
    )
}
