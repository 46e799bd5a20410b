//! Turns the engine's events into events on the board.

use shima_engine::{self as engine, Observer, Trail};

use super::model::Model;
use super::{Claim, Event, Strategy};
use crate::Fact;

const CANDIDATES_SHOWN: usize = 6;
const CLASHES_SHOWN: usize = 24;

/// An observer that also hears what happens outside the engine.
pub(super) trait Listener<M>: Observer<M> {
    fn hear(&mut self, event: Event);
}

impl<M> Listener<M> for () {
    #[inline]
    fn hear(&mut self, _: Event) {}
}

pub(super) struct Recorder<'a> {
    pub events: &'a mut Vec<Event>,
    pub strategy: Strategy,
}

impl<M: Model> Listener<M> for Recorder<'_> {
    fn hear(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl<M: Model> Observer<M> for Recorder<'_> {
    fn see(&mut self, event: engine::Event<'_>, model: &M, trail: &Trail) {
        match event {
            engine::Event::Decide(lit) => {
                if self.strategy == Strategy::Classic {
                    self.events.push(candidates(model, trail));
                }
                self.events.push(Event::Decide(model.claim(lit).unwrap_or(Claim::Aside)));
            }
            engine::Event::Propagate(lit) => self.events.extend(model.claim(lit).map(Event::Propagate)),
            engine::Event::Conflict(clash) => {
                let sites = clash.iter().filter_map(|&lit| match model.claim(lit)? {
                    Claim::Site(Fact { site, .. }) | Claim::Owner { cell: site, .. } => Some(site),
                    Claim::Aside => None,
                });
                let mut shown = Vec::new();
                for site in sites.take(CLASHES_SHOWN) {
                    if !shown.contains(&site) {
                        shown.push(site);
                    }
                }
                self.events.push(Event::Conflict(shown.into()));
            }
            engine::Event::Learn(clause) => self.events.push(Event::Learn(clause.len())),
            engine::Event::Backjump(level) => self.events.push(Event::Backjump(level)),
            engine::Event::Restart => self.events.push(Event::Restart),
            _ => {}
        }
    }
}

fn candidates(model: &impl Model, trail: &Trail) -> Event {
    let mut best = Vec::with_capacity(CANDIDATES_SHOWN + 1);
    for candidate in model.candidates(trail).map(|branch| branch.candidate) {
        let place = best.partition_point(|other: &super::Candidate| other.options <= candidate.options);
        best.insert(place, candidate);
        best.truncate(CANDIDATES_SHOWN);
    }
    Event::Candidates(best.into())
}
