//! The summary of an explanation: its level, its hardest step, each tier's share and the techniques used.

use shima_core::explain::{Outcome, Rule};

use super::panel::badge;
use super::{Logic, TIERS, words};
use crate::context::Context;
use crate::ui::{button, el, fold};
use crate::watch::film::Film;
use crate::watch::{Message, Node};

pub fn view(context: &Context, logic: &Logic) -> Option<Node> {
    if logic.history.steps().is_empty() && !logic.is_complete() {
        return None;
    }
    let summary = logic.history.summary();
    // Rounding the running total makes the shares add up, and nothing short of the whole reads as 100%.
    let up_to = |tier: usize| 100 * summary.decided[..tier].iter().sum::<usize>() / summary.open.max(1);
    let tiers = (1..=5).filter(|&tier| summary.decided[tier - 1] > 0).map(|tier| (tier, up_to(tier) - up_to(tier - 1)));
    let figure = |name, value: Node| el("div").child(el("dt.caption").text(context.say(name))).child(value);

    let hardest = summary.hardest.and_then(|index| Some((index as u64 + 1, logic.history.steps().get(index)?)));
    let hardest = hardest.map(|(moment, step)| {
        let name = format!("{} ({moment})", context.say(&step.rule.title()));
        let link = button(name).class("link").on_click(Message::Show(moment, false));
        figure(&words::HARDEST, el("dd").child(link))
    });
    // A level is what the whole puzzle needs.
    let is_graded = logic.history.outcome() == Some(Outcome::Solved) && !logic.from_marks;
    let figures = el("dl.figures")
        .child(is_graded.then(|| figure(&crate::words::LEVEL, el("dd").text(summary.level.to_string()))))
        .child(figure(&words::DECIDED, el("dd").text(format!("{}%", if summary.open == 0 { 100 } else { up_to(5) }))))
        .child(hardest);
    let bar = el("div.shares").attr("aria-hidden", "true").children(
        tiers
            .clone()
            .map(|(tier, share)| el("span").attr("data-tier", tier.to_string()).attr("--share", format!("{share}%"))),
    );
    let legend =
        el("ul.legend").attr("aria-label", context.say(&words::SHARES)).children(tiers.map(|(tier, share)| {
            let share = if share == 0 { "<1".into() } else { share.to_string() };
            let text = format!("{} {share}%", context.say(&TIERS[tier - 1]));
            el("li").child(badge(context, tier as u8)).child(el("span").text(text))
        }));
    let used = summary.techniques.iter().map(|&(rule, uses)| el("li").child(technique(context, logic, rule, uses)));
    let used = el("ul.techniques").attr("aria-label", context.say(&words::USED)).children(used);

    let title = if logic.is_complete() { &words::SUMMARY } else { &words::SO_FAR };
    Some(fold(context.say(title), true, el("div.summary").child(figures).child(bar).child(legend).child(used)))
}

/// A technique and its number of uses. Each press shows the next use.
fn technique(context: &Context, logic: &Logic, rule: Rule, uses: usize) -> Node {
    let is_shown = logic.step().is_some_and(|step| step.rule == rule);
    let next_use = logic.next_step(&|step| step.rule == rule).unwrap_or(logic.moment());
    el("button.moment")
        .class_if("shown", is_shown)
        .attr("type", "button")
        .attr("title", context.say(&rule.description()))
        .on_click(Message::Show(next_use, false))
        .repeats()
        .child(badge(context, rule.tier()))
        .child(el("span.title").text(context.say(&rule.title())))
        .child(el("span.place").text(format!("×{uses}")))
}
