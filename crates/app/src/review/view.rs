//! The time line under the board, and the list of incidents beside it.

use super::{Message, Review, Stop};
use crate::context::Context;
use crate::games::Incident;
use crate::mode::Parts;
use crate::outcome::Outcome;
use crate::places;
use crate::ui::icons::Icon;
use crate::ui::{self, button, el, icon_button};
use crate::words::{AboutRule, Sentences, clock_time, help, review as words};

type Node = ui::Node<Message>;

const RUN: Icon = Icon("M7 5l12 7-12 7z");
const HALT: Icon = Icon("M8.5 5v14M15.5 5v14");

fn time(seconds: u32) -> String {
    clock_time(1000.0 * f64::from(seconds))
}

/// Its class and its sign, the same on the time line and in the list.
fn look(incident: Incident) -> (&'static str, &'static str) {
    match incident {
        Incident::Pause(_) => ("pause", "…"),
        Incident::Hint(_) => ("hinted", "?"),
        Incident::Mistake(_) => ("error", "✕"),
    }
}

impl Review {
    pub fn is_running(&self) -> bool {
        self.due.is_some()
    }

    pub fn view(&self, context: &Context) -> Parts<Message> {
        let walk = self.stop.as_ref().and_then(|stop| stop.walk.as_ref());
        let next =
            button(context.say(&words::NEXT)).class("primary").id("onward").enabled(!self.story.incidents.is_empty());
        let steps = el("div.steps").child(next.on_click(Message::Visit(self.next_incident())).repeats());
        let panel = el("div.stack.review")
            .child(self.stop.as_ref().map(|stop| self.asides(stop, context)))
            .child(walk.filter(|walk| walk.has_parts()).map(|walk| walk.chain(&self.puzzle, context, Message::Beat)))
            .child(self.incidents(context))
            .child((!self.story.is_timed).then(|| el("p.note").text(context.say(&words::UNTIMED))));
        Parts {
            status: self.status(context),
            stepper: Some(steps.child(walk.and_then(|walk| walk.stepper(context, Message::Beat)))),
            panel,
            tools: self.time_line(context),
            side: None,
            instructions: context.fill(words::KEYS),
        }
    }

    /// The second on her clock just before an entry, or if there are no times, its number.
    fn moment(&self, at: usize) -> u32 {
        if self.story.is_timed { self.story.entries[..at].last().map_or(0, |last| last.0) } else { at as u32 }
    }

    fn clock(&self, at: usize, context: &Context) -> String {
        if self.story.is_timed { time(self.moment(at)) } else { context.fill(words::Move { number: at }) }
    }

    fn name(&self, incident: Incident, context: &Context) -> String {
        match incident {
            Incident::Pause(seconds) => context.fill(words::Pause { time: time(seconds) }),
            Incident::Hint(Some(rule)) => context.fill(words::Hint { rule: rule.title() }),
            Incident::Hint(None) => context.fill(words::CHECK),
            Incident::Mistake(mark) => {
                context.fill(words::Mistake { place: places::site_name(&self.puzzle, mark.site).unwrap_or_default() })
            }
        }
    }

    fn status(&self, context: &Context) -> String {
        let Some(stop) = &self.stop else {
            return match (self.at, self.story.incidents.len()) {
                (0, 0) => context.fill(words::SMOOTH),
                (0, count) => context.fill(words::Start { count }),
                (at, _) if at == self.story.entries.len() => context.fill(crate::words::play::WON),
                (at, _) => context.fill(words::At { clock: self.clock(at, context) }),
            };
        };
        let (incident, language) = (self.story.incidents[stop.index].1, context.language());
        let first = match incident {
            Incident::Pause(seconds) => context.fill(words::Paused { time: time(seconds) }),
            Incident::Hint(_) => context.fill(words::ASKED),
            Incident::Mistake(mark) => {
                context.fill(words::Marked { claim: places::claim(&self.puzzle, mark, language) })
            }
        };
        let second = match &stop.walk {
            None if stop.job.is_some() => context.fill(help::THINKING),
            None => context.fill(words::NO_STEP),
            Some(walk) if walk.at() > 0 => {
                return walk.sentence(&self.puzzle, language).unwrap_or_else(|| walk.step().text(language));
            }
            Some(walk) if stop.refutes => walk.upshot(language),
            Some(walk) => {
                context.fill(words::Easiest { rule: walk.step().rule.title(), reason: walk.step().text(language) })
            }
        };
        context.fill(Sentences { first, second })
    }

    fn asides(&self, stop: &Stop, context: &Context) -> Node {
        let is_mistake = matches!(self.story.incidents[stop.index].1, Incident::Mistake(_));
        let other = button(context.say(if stop.refutes { &words::INSTEAD } else { &words::WHY }))
            .on_click(Message::Instead(stop.refutes));
        let rule = stop.walk.as_ref().map(|walk| walk.step().rule).filter(|rule| !stop.refutes && rule.tier() <= 4);
        let about =
            rule.map(|rule| {
                button(context.fill(AboutRule { rule: rule.title() }))
                    .class("link")
                    .on_click(Message::Ask(Outcome::Learn(self.puzzle.kind(), rule, false)))
            });
        el("div.row").child(is_mistake.then_some(other)).child(about)
    }

    fn incidents(&self, context: &Context) -> Node {
        el("ol.incidents").children(self.story.incidents.iter().enumerate().map(|(index, &(at, incident))| {
            let row = el("button.moment")
                .attr("type", "button")
                .class(look(incident).0)
                .child(el("span.number").attr("aria-hidden", "true").text(look(incident).1))
                .child(el("span.title").text(self.name(incident, context)))
                .child(el("span.place").text(self.clock(at, context)))
                .on_click(Message::Visit(index));
            el("li").child(if self.stop.as_ref().is_some_and(|stop| stop.index == index) {
                row.attr("aria-current", "step")
            } else {
                row
            })
        }))
    }

    /// It runs by her clock, so that a pause is a gap. Within one second it goes move by move.
    fn time_line(&self, context: &Context) -> Node {
        let places: Vec<u32> = (0..=self.story.entries.len())
            .map(|at| at as u32 + if self.story.is_timed { 2 * self.moment(at) } else { 0 })
            .collect();
        let (here, end, at) = (places[self.at], places.last().copied().unwrap_or(0).max(1), self.at);
        let share = |place: u32| format!("{}%", u64::from(place) * 100 / u64::from(end));
        let signs = self.story.incidents.iter().map(|&(at, incident)| {
            let width = if let Incident::Pause(_) = incident { places[at + 1] - places[at] } else { 0 };
            el("span")
                .class(look(incident).0)
                .attr("--at", share(places[at]))
                .attr("--width", share(width))
                .text(look(incident).1)
        });
        let signs = el("div.signs").attr("aria-hidden", "true").children(signs);
        // A key moves the slider by one, which must reach the next entry however far off that is.
        let seek = move |value: &str| match value.parse::<u32>().unwrap_or(here) {
            value if value == here + 1 => Message::Seek(at + 1),
            value => Message::Seek(places.partition_point(|&place| place <= value).saturating_sub(1)),
        };
        let slider = el("input")
            .attr("type", "range")
            .attr("aria-label", context.say(&crate::words::watch::TIMELINE))
            .attr("aria-valuetext", self.clock(self.at, context))
            .attr("max", end.to_string())
            .attr("value", here.to_string())
            .on("input", seek);
        let (icon, name) = if self.is_running() { (HALT, &words::HALT) } else { (RUN, &words::RUN) };
        el("div.time-line")
            .child(icon_button(icon, context.say(name)).on_click(Message::Run(!self.is_running())))
            .child(el("div.track").child(signs).child(slider))
            .child(el("span.timer").text(if self.story.is_timed {
                self.clock(self.at, context)
            } else {
                self.at.to_string()
            }))
    }
}
