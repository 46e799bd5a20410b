//! The switches for a class, and what each has been seen to be worth.

use shima_core::Phrase;
use shima_core::solve::{Strategy, Switches};

use super::{SearchView, words};
use crate::context::Context;
use crate::ui::{checkbox, el, fold};
use crate::watch::film::Film;
use crate::watch::words::count;
use crate::watch::{Message, Node, Subject, Watch};

#[derive(Clone, Copy)]
pub struct Switch {
    pub field: fn(&mut Switches) -> &mut bool,
    name: &'static Phrase,
    /// What happens without it.
    without: &'static Phrase,
}

pub const PROPAGATION: Switch =
    Switch { field: |all| &mut all.propagation, name: &words::PROPAGATION, without: &words::WITHOUT_PROPAGATION };
const CONNECTIVITY: Switch =
    Switch { field: |all| &mut all.connectivity, name: &words::CONNECTIVITY, without: &words::WITHOUT_CONNECTIVITY };
pub const MOST_CONSTRAINED: Switch = Switch {
    field: |all| &mut all.most_constrained,
    name: &words::MOST_CONSTRAINED,
    without: &words::WITHOUT_MOST_CONSTRAINED,
};

/// The guesses that each search from this start has made, and whether it has ended.
#[derive(Default)]
pub struct Scores(Vec<((Strategy, Switches), (u64, bool))>);

impl Scores {
    pub fn note(&mut self, switches: Switches, search: &SearchView) {
        let (key, score) = ((search.strategy, switches), (search.log.totals().guesses, search.is_complete()));
        match self.0.iter_mut().find(|own| own.0 == key) {
            Some((_, best)) => *best = score.max(*best),
            None => self.0.push((key, score)),
        }
    }

    fn text(&self, key: (Strategy, Switches), context: &Context) -> Option<String> {
        let &(_, (guesses, has_ended)) = self.0.iter().find(|own| own.0 == key)?;
        Some(count(guesses, context.language()) + if has_ended { "" } else { "+" })
    }
}

impl Switch {
    pub fn view(self, watch: &Watch, is_described: bool, context: &Context) -> Node {
        let (subject, switches) = (watch.choice.subject, watch.choice.switches);
        let set = move |on: bool| {
            let mut switches = switches;
            *(self.field)(&mut switches) = on;
            switches
        };
        let score =
            |on| if let Subject::Search(own) = subject { watch.scores.text((own, set(on)), context) } else { None };
        let worth = score(true).zip(score(false)).map(|(on, off)| context.fill(words::Worth { on, off }));
        el("li")
            .child(checkbox(context.say(self.name), set(true) == switches, move |on| Message::Switches(set(on))))
            .child(is_described.then(|| el("p.note").text(context.say(self.without))))
            .child(worth.map(|worth| el("p.worth").text(worth)))
    }
}

pub fn view(watch: &Watch, context: &Context) -> Node {
    // Clause learning has its own way to choose a guess.
    let order = Some(MOST_CONSTRAINED).filter(|_| watch.choice.subject != Subject::Search(Strategy::Learning));
    let rows = [PROPAGATION, CONNECTIVITY].into_iter().chain(order).map(|switch| switch.view(watch, true, context));
    let is_open = watch.choice.switches != Switches::default() || watch.has_switched;
    fold(context.say(&words::SWITCHES), is_open, el("ul.search-switches").children(rows))
}
