//! The list of a step's beats, and the buttons that go through them.

use shima_core::Puzzle;

use super::{Act, Walk, words};
use crate::context::Context;
use crate::ui::{Node, el, icon_button, icons};

impl Walk {
    /// Every beat. `row` makes the button that picks one, given whether it shows.
    pub fn list<M: 'static>(
        &self,
        puzzle: &Puzzle,
        context: &Context,
        row: impl Fn(usize, bool) -> Node<M>,
    ) -> Node<M> {
        el("ol.beats").children(self.beats.iter().enumerate().map(|(index, beat)| {
            let sign = match &beat.act {
                Act::Goal | Act::Notice(_) => "·".into(),
                Act::Case(case, _) if case.rule.is_some() => "✕".into(),
                Act::Case(..) => "○".into(),
                Act::Suppose(_) => "?".into(),
                Act::Follow(step) if step.is_contradiction() => "✕".into(),
                Act::Follow(_) => beat.number.to_string(),
                Act::Conclude => "→".to_string(),
            };
            let row = row(index, index == self.at)
                .child(el("span.number").attr("aria-hidden", "true").text(sign))
                .child(el("span").text(self.text(index, puzzle, context.language())));
            el("li").class_if("ahead", index > self.at).attr("--depth", beat.depth.to_string()).child(row)
        }))
    }

    /// Every beat under a word of guidance, each as a button that picks it.
    pub fn chain<M: Clone + 'static>(&self, puzzle: &Puzzle, context: &Context, pick: fn(usize) -> M) -> Node<M> {
        let line = |beat, shows| {
            let line = el("button.moment").attr("type", "button").on_click(pick(beat));
            if shows { line.attr("aria-current", "step") } else { line }
        };
        el("div.chain")
            .child(el("p.note").text(context.say(&crate::words::help::FOLLOW)))
            .child(self.list(puzzle, context, line))
    }

    /// Back and on, unless the step is only its sentence. On from the conclusion is the goal again.
    pub fn stepper<M: Clone + 'static>(&self, context: &Context, pick: fn(usize) -> M) -> Option<Node<M>> {
        let back = icon_button(icons::BACK, context.say(&words::BACK)).enabled(self.at > 0);
        let on = icon_button(icons::FORWARD, context.say(&words::ON)).class("onward");
        let buttons =
            [back.on_click(pick(self.at.saturating_sub(1))), on.on_click(pick((self.at + 1) % self.beats.len()))];
        self.has_parts().then(|| el("div.stepper").children(buttons.map(Node::repeats)))
    }
}
