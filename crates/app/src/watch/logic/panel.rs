//! The Logic view's panel: the list of steps, the summary and the switches.

use shima_core::explain::{Rule, RuleSet, Step};

use super::beat::Beat;
use super::{Logic, TIERS, summary, words};
use crate::context::Context;
use crate::ui::{button, checkbox, el, fold};
use crate::watch::film::{Film, middle};
use crate::watch::words::{BEGINNING, cell};
use crate::watch::{Message, Node, Watch, list};

pub fn view(watch: &Watch, context: &Context, logic: &Logic) -> Node {
    let stripped = Some(logic.reel.stripped()).filter(|&count| count > 0);
    el("div")
        .child(steps(watch, context, logic))
        .child(stripped.map(|count| el("p.note").text(context.fill(words::Stripped { last: count }))))
        .child(summary::view(context, logic))
        .child(switches(watch, context, logic))
}

fn steps(watch: &Watch, context: &Context, logic: &Logic) -> Node {
    let reach = list::reach(watch);
    let moments = logic.moment.saturating_sub(reach)..=(logic.moment + reach).min(*logic.moments().end() as usize);
    let items = moments.map(|moment| {
        let step = moment.checked_sub(1).and_then(|index| logic.reel.steps().get(index));
        let is_open = moment == logic.moment && logic.beats.len() > 1 && !watch.transport.is_racing();
        let row = list::moment(moment as u64, moment == logic.moment && !is_open);
        let row = match (step, logic.reel.outcome()) {
            (Some(step), _) => step_row(context, logic, row.child(el("span.number").text(moment.to_string())), step),
            (None, Some(outcome)) if moment > 0 => {
                row.child(el("span.number")).child(el("span").text(logic.outcome_sentence(outcome, context.language())))
            }
            (None, _) => row.child(el("span.number")).child(el("span").text(context.say(&BEGINNING))),
        };
        let item = el("li").class_if("ahead", moment > logic.moment).class_if("open", is_open).child(row);
        item.child(step.filter(|_| is_open).map(|step| beats(watch, context, logic, step)))
    });
    list::view(context.say(&words::STEPS), items)
}

fn step_row(context: &Context, logic: &Logic, row: Node, step: &Step) -> Node {
    let place = step.sets.first().and_then(|fact| middle(&logic.puzzle, fact.site));
    let place = step.focus.first().copied().or(place).map(|place| cell(place, context.language()));
    row.child(el("span.title").text(context.say(&step.rule.title())))
        .child(el("span.place").text(place.unwrap_or_default()))
        .child(badge(context, step.tier()))
}

/// A tier's number, on its colour.
pub fn badge(context: &Context, tier: u8) -> Node {
    let name = context.fill(words::Tier { tier });
    let tier = tier.to_string();
    el("span.tier").attr("role", "img").attr("aria-label", name).attr("data-tier", tier.clone()).text(tier)
}

/// The parts of the current step, each of which can be shown alone.
fn beats(watch: &Watch, context: &Context, logic: &Logic, step: &Step) -> Node {
    let near = |(index, _): &(usize, &Beat)| index.abs_diff(logic.beat) <= list::reach(watch);
    el("ol.beats").children(logic.beats.iter().enumerate().filter(near).map(|(index, &beat)| {
        let sign = match beat {
            Beat::Follow(branch, link) if step.branches[branch].chain[link].is_contradiction() => "✕".into(),
            Beat::Follow(_, link) => (link + 1).to_string(),
            Beat::Shape(shape) if step.shapes[shape].fault.is_some() => "✕".into(),
            Beat::Shape(_) => "○".into(),
            Beat::Suppose(_) => "?".into(),
            Beat::TakeBack(_) => "←".into(),
            Beat::Conclude => "→".to_string(),
        };
        let row = list::row(index == logic.beat, Message::Beat(index))
            .child(el("span.number").attr("aria-hidden", "true").text(sign))
            .child(el("span").text(logic.beat_sentence(step, beat, context.language())));
        el("li").class_if("ahead", index > logic.beat).child(row)
    }))
}

/// A switch for each tier and each technique. A change shows at once how far the rest get.
fn switches(watch: &Watch, context: &Context, logic: &Logic) -> Node {
    let (rules, kind) = (watch.choice.rules, logic.puzzle.kind());
    let techniques = move || Rule::of(kind).filter(|rule| !rule.is_contradiction());
    let of_tier = move |tier| techniques().filter(move |rule| rule.tier() == tier);
    let tiers = (1..).zip(&TIERS).map(|(tier, name)| {
        let all = checkbox(context.say(name), of_tier(tier).any(|rule| rules.contains(rule)), move |on| {
            Message::Rules(of_tier(tier).fold(rules, |rules, rule| rules.with(rule, on)))
        });
        let each = of_tier(tier).filter(|&rule| rule != Rule::Search).map(|rule| {
            let set = move |on| Message::Rules(rules.with(rule, on));
            checkbox(context.say(&rule.title()), rules.contains(rule), set)
                .attr("title", context.say(&rule.description()))
        });
        el("div.switches")
            .group(context.say(name))
            .child(all.class("whole-tier").child(badge(context, tier)))
            .children(each)
    });
    let off = techniques().filter(|&rule| !rules.contains(rule)).count();
    let all_on = button(context.say(&words::ALL_ON)).enabled(off > 0).on_click(Message::Rules(RuleSet::ALL));
    let title = if off == 0 { context.say(&words::RULES).into() } else { context.fill(words::RulesOff { count: off }) };
    let help = el("p.note").text(context.say(&words::RULES_HELP));
    fold(title, false, el("div.stack").child(help).children(tiers).child(all_on))
}
