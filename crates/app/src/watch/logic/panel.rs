//! The Logic view's panel: the list of steps, the summary and the switches.

use shima_core::explain::{Rule, RuleSet, Step};

use super::{Logic, TIERS, summary, words};
use crate::context::Context;
use crate::places;
use crate::ui::{button, checkbox, el, fold};
use crate::watch::film::Film;
use crate::watch::words::BEGINNING;
use crate::watch::{Message, Node, Watch, list};

pub fn view(watch: &Watch, context: &Context, logic: &Logic) -> Node {
    let stripped = Some(logic.history.stripped()).filter(|&count| count > 0);
    el("div")
        .child(steps(watch, context, logic))
        .child(stripped.map(|count| el("p.note").text(context.fill(words::Stripped { last: count }))))
        .child(summary::view(context, logic))
        .child(switches(watch, context, logic))
}

pub fn steps(watch: &Watch, context: &Context, logic: &Logic) -> Node {
    let reach = list::reach(watch);
    let end = *logic.moments().end() as usize;
    let moments = logic.moment.saturating_sub(reach)..=(logic.moment + reach).min(end);
    let beyond = [moments.start().checked_sub(1), Some(moments.end() + 1).filter(|&next| next <= end)];
    let items = moments.map(|moment| {
        let step = moment.checked_sub(1).and_then(|index| logic.history.steps().get(index));
        let walk = logic.walk.as_ref().filter(|walk| moment == logic.moment && walk.has_parts() && !watch.is_racing());
        let is_open = walk.is_some();
        let row = list::moment(moment as u64, moment == logic.moment && !is_open);
        let row = match (step, logic.history.outcome()) {
            (Some(step), _) => step_row(context, logic, row.child(el("span.number").text(moment.to_string())), step),
            (None, Some(outcome)) if moment > 0 => {
                row.child(el("span.number")).child(el("span").text(logic.outcome_sentence(outcome, context.language())))
            }
            (None, _) => row.child(el("span.number")).child(el("span").text(context.say(&BEGINNING))),
        };
        let item = el("li").class_if("ahead", moment > logic.moment).class_if("open", is_open).child(row);
        item.child(
            walk.map(|walk| {
                walk.list(&logic.puzzle, context, |beat, shows| list::row(shows, Message::Beat(beat, true)))
            }),
        )
    });
    list::view(&words::STEPS, items, beyond.map(|moment| moment.map(|moment| moment as u64)), context)
}

fn step_row(context: &Context, logic: &Logic, row: Node, step: &Step) -> Node {
    // A step is known by what it decides, and a contradiction by where it is.
    let place = step.sets.first().and_then(|fact| places::site_name(&logic.puzzle, fact.site));
    let place = place.or_else(|| step.focus.first().copied().map(places::name));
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
