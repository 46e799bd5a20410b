//! The Search view's controls: the counters and the list of events in the panel, and the frame of the tree.

use shima_core::Phrase;
use shima_core::solve::Strategy;
use shima_jobs::job::search::Event;
use shima_scene::Point;

use super::{Camera, Search, compare, narration, words};
use crate::Surface;
use crate::context::Context;
use crate::ui::icons::{self, Icon};
use crate::ui::{canvas, choice, el, icon_button};
use crate::watch::film::Film;
use crate::watch::words::{count, counted};
use crate::watch::{Message, Node, Watch, list};

const PREVIOUS: Icon = Icon("M12 20V10M8 14l4-4 4 4M10 5.5a2 2 0 104 0 2 2 0 10-4 0");
const NEXT: Icon = Icon("M12 4v10M8 10l4 4 4-4M10 18.5a2 2 0 104 0 2 2 0 10-4 0");
const FOLLOW: Icon = Icon("M6 12a6 6 0 1012 0 6 6 0 10-12 0M12 3v5M12 16v5M3 12h5M16 12h5");
/// The zoom of one press of a button.
const ZOOM: f32 = 1.8;

pub fn strategies(watch: &Watch, context: &Context) -> Node {
    let options = compare::STRATEGIES.map(|(strategy, name)| (strategy, context.say(name)));
    choice(context.say(&words::STRATEGY), options, watch.choice.strategy, Message::Strategy)
}

pub fn view(watch: &Watch, context: &Context, search: &Search) -> Node {
    let dropped = Some(search.log.first()).filter(|&dropped| dropped > 0);
    let is_full = watch.job.is_some() && watch.unanswered > 0;
    el("div")
        .child(counters(context, search))
        .child(events(watch, context, search))
        .child(dropped.map(|dropped| {
            el("p.note").text(context.fill(words::Dropped { count: counted(dropped, context.language()) }))
        }))
        .child(is_full.then(|| el("p.note").text(context.say(&words::FULL))))
        .child(watch.comparison.view(context))
}

fn counters(context: &Context, search: &Search) -> Node {
    let counts = search.trail.counts;
    let all: [(&Phrase, u64); 6] = [
        (&crate::words::GUESSES, counts.guesses),
        (&crate::words::DEAD_ENDS, counts.dead_ends),
        (&words::FORCED_COUNT, counts.forced),
        (&words::DEPTH, search.trail.guesses().len() as u64),
        (&words::LEARNT, counts.learnt),
        (&words::RESTARTS, counts.restarts),
    ];
    let shown = if search.strategy == Strategy::Classic { 4 } else { all.len() };
    el("dl.figures.counters").class_if("four", shown == 4).children(all[..shown].iter().map(|&(name, value)| {
        el("div").child(el("dt.caption").text(context.say(name))).child(el("dd").text(count(value, context.language())))
    }))
}

fn events(watch: &Watch, context: &Context, search: &Search) -> Node {
    let reach = list::reach(watch);
    let first = search.stops(search.moment, false).take(reach).last().unwrap_or(search.moment);
    let earlier = std::iter::once(first).chain(search.stops(first, true)).take_while(|&own| own < search.moment);
    let moments = earlier.chain([search.moment]).chain(search.stops(search.moment, true).take(reach));
    let mut trail = search.log.trail(first);
    let items = moments.map(|moment| {
        search.log.wind(&mut trail, moment);
        let (sign, class) = match search.log.event(moment) {
            Some(Event::Decide(_)) => ("?", "turn"),
            Some(Event::Conflict(_)) => ("✕", "turn error"),
            Some(Event::Solution) => ("✓", "turn"),
            Some(Event::Backjump(_) | Event::Restart) => ("←", ""),
            Some(Event::Learn(_)) => ("+", ""),
            Some(Event::Candidates(_)) => ("≡", ""),
            Some(Event::Propagate(_)) => ("·", ""),
            None => ("", ""),
        };
        let row = list::moment(moment, moment == search.moment)
            .class(class)
            .child(el("span.number").attr("aria-hidden", "true").text(sign))
            .child(el("span.title").text(narration::brief(search, moment, &trail, context.language())));
        el("li").class_if("ahead", moment > search.moment).child(row)
    });
    let beyond = [false, true].map(|forward| search.stops(search.moment, forward).nth(reach));
    list::view(&words::EVENTS, items, beyond, context)
}

/// The canvas of the tree, with its key and its buttons.
pub fn tree(watch: &Watch, context: &Context, search: &Search) -> Node {
    let counts = search.trail.counts;
    let name = context.fill(words::Tree {
        guesses: counts.guesses,
        dead_ends: counts.dead_ends,
        depth: search.trail.guesses().len(),
    });
    let picture = canvas(Surface::Side).id("tree").attr("role", "img").attr("aria-label", name);
    let key = [("guess", &words::KEY_GUESS), ("dead-end", &words::KEY_DEAD_END), ("solution", &words::KEY_SOLUTION)];
    let key = el("ul.legend")
        .attr("aria-hidden", "true")
        .children(key.map(|(kind, name)| el("li").class(kind).text(context.say(name))));

    let leap = |icon, name, forward, action| {
        icon_button(icon, context.say(name))
            .enabled(search.landmark(forward).is_some())
            .on_click(Message::Drive(action))
            .repeats()
    };
    let aim = |icon, name, action: fn(&mut Camera, &Search)| {
        icon_button(icon, context.say(name)).on_click(Message::Aim(action)).repeats()
    };
    let buttons = el("div.watch-buttons")
        .child(leap(PREVIOUS, &words::PREVIOUS_NODE, false, |transport, film| transport.leap(film, false)))
        .child(leap(NEXT, &words::NEXT_NODE, true, |transport, film| transport.leap(film, true)))
        .child(
            aim(icons::ZOOM_OUT, &words::ZOOM_OUT, |camera, search| camera.magnify(search, 1.0 / ZOOM)).class("spare"),
        )
        .child(aim(icons::ZOOM_IN, &words::ZOOM_IN, |camera, search| camera.magnify(search, ZOOM)).class("spare"))
        .child(aim(icons::FIT, &words::WHOLE, |camera, search| camera.zoom(search, Point::default(), 0.0)))
        .child(aim(FOLLOW, &words::FOLLOW, |camera, _| camera.follow()).enabled(!watch.tree.camera.is_following()));
    el("div.tree").child(el("div.tree-canvas").child(picture)).child(el("div.tree-bar").child(key).child(buttons))
}
