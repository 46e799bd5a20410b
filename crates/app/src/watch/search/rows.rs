//! The list of events, or of the answers to "why?", with the reasons of the one that shows.

use std::cmp::Reverse;

use shima_jobs::job::search::{Event, Packed};

use super::moment::{Moment, letter};
use super::trail::Standing;
use super::{SearchView, narration, words};
use crate::context::Context;
use crate::ui::el;
use crate::watch::{Message, Node, Watch, list};

/// The most claims that are listed under an event.
const MOST_CLAIMS: usize = 12;

pub fn view(watch: &Watch, context: &Context, search: &SearchView) -> Node {
    let chain = search.question.as_ref().map_or(&[][..], |question| question.chain());
    if chain.is_empty() { events(watch, context, search) } else { answers(context, search, chain) }
}

fn events(watch: &Watch, context: &Context, search: &SearchView) -> Node {
    let reach = list::reach(watch);
    let first = search.stops(search.moment, false).take(reach).last().unwrap_or(search.moment);
    let earlier = std::iter::once(first).chain(search.stops(first, true)).take_while(|&own| own < search.moment);
    let numbers = earlier.chain([search.moment]).chain(search.stops(search.moment, true).take(reach));
    let mut trail = search.log.trail(first);
    let items = numbers.map(|number| {
        search.log.wind(&mut trail, number);
        let (moment, is_current) = (Moment { search, number, trail: &trail }, number == search.moment);
        let reasons = (is_current && !watch.is_racing()).then(|| reasons(moment, context));
        el("li")
            .class_if("ahead", number > search.moment)
            .child(row(list::moment(number, is_current), moment, context))
            .child(reasons)
    });
    let beyond = [false, true].map(|forward| search.stops(search.moment, forward).nth(reach));
    list::view(&words::EVENTS, items, beyond, context)
}

fn answers(context: &Context, search: &SearchView, chain: &[u64]) -> Node {
    let items = chain.iter().map(|&number| {
        let (moment, is_last) =
            (Moment { search, number, trail: &search.log.trail(number) }, chain.last() == Some(&number));
        let row = row(list::row(is_last, Message::Ask(number)), moment, context);
        el("li").child(row).child(is_last.then(|| reasons(moment, context)))
    });
    list::view(&words::ANSWERS, items, [None; 2], context).class("answers")
}

fn row(button: Node, moment: Moment<'_>, context: &Context) -> Node {
    let (sign, class) = match moment.event() {
        Some(Event::Decide(_)) => ("?", "turn"),
        Some(Event::Conflict(_)) => ("✕", "turn error"),
        Some(Event::Solution) => ("✓", "turn"),
        Some(Event::Backjump(_) | Event::Restart) => ("←", ""),
        Some(Event::Learn(_)) => ("+", "turn"),
        Some(Event::Candidates(_)) => ("≡", ""),
        Some(Event::Propagate(..)) => ("·", ""),
        None => ("", ""),
    };
    (button.class(class))
        .child(el("span.number").attr("aria-hidden", "true").text(sign))
        .child(el("span.title").text(narration::brief(moment, context.language())))
}

/// The claims of an event's reason or clause. Each leads to the event that made it, or that made it false.
fn reasons(moment: Moment<'_>, context: &Context) -> Node {
    let (trail, is_clause) = (moment.trail, matches!(moment.event(), Some(Event::Learn(_))));
    let item = |sign: &'static str, text: String, note: String, asked: Option<u64>| {
        let button = el("button.moment").attr("type", "button").enabled(asked.is_some());
        let button = asked.into_iter().fold(button, |button, asked| button.on_click(Message::Ask(asked)));
        el("li").child(
            button
                .child(el("span.number").text(sign))
                .child(el("span.title").text(text))
                .child(el("span.place").text(note)),
        )
    };
    let found = |claim: Packed| (claim, trail.find(if is_clause { moment.opposite(claim) } else { claim }));
    let mut claims: Vec<_> = moment.claims().take(4 * MOST_CLAIMS).map(found).collect();
    if !is_clause {
        // The latest come first, so the facts come last.
        claims.sort_by_cached_key(|&(_, index)| Reverse(index.unwrap_or(0)));
    }
    let claims = claims.into_iter().take(MOST_CLAIMS).enumerate().map(|(place, (claim, index))| {
        let note = match index.map(|index| trail.standing(index)) {
            // The letter is that of the opposite claim, on the board and in the graph.
            _ if is_clause => context.fill(words::NotLetter { letter: letter(place) }),
            Some(Standing::Guess(depth)) => context.fill(words::IsGuess { depth }),
            Some(Standing::Fact) | None => context.fill(words::IS_FACT),
            _ => String::new(),
        };
        item("", claim.get().text(moment.puzzle(), context.language()), note, index.map(|index| trail.moment(index)))
    });
    let clause = moment
        .clause()
        .map(|(number, at)| item("+", context.fill(words::SeeClause { number }), String::new(), Some(at)));
    let heading = match (moment.event(), moment.claims().len()) {
        (Some(Event::Learn(_)), _) => Some(&words::ONE_HOLDS),
        (Some(Event::Conflict(_)), 1..) => Some(&words::CANNOT_ALL_HOLD),
        (Some(Event::Propagate(..)), 0) if clause.is_none() => {
            Some(if moment.search.zones.apply_at(moment.number) { &words::FROM_INK } else { &words::FROM_CLUES })
        }
        (Some(Event::Propagate(..)), _) => Some(&words::BECAUSE),
        _ => None,
    };
    let rest = moment.claims().len().saturating_sub(MOST_CLAIMS);
    el("ul.reasons")
        .child(heading.map(|heading| el("li.lead").text(context.say(heading))))
        .child(clause)
        .children(claims)
        .child((rest > 0).then(|| el("li.lead").text(context.fill(words::AndMore { count: rest }))))
}
