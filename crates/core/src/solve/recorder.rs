//! Turns the engine's events into events on the board, with their reasons.

use shima_engine::{self as engine, Observer, Source, Trail};

use super::model::Model;
use super::{Argument, Claim, Event, Options, Reason, Strategy, Trace};

const CANDIDATES_SHOWN: usize = 6;

/// An observer that also hears of solutions.
pub(super) trait Listener<M>: Observer<M> {
    fn hear_solution(&mut self);
}

impl<M> Listener<M> for () {
    #[inline]
    fn hear_solution(&mut self) {}
}

pub(super) struct Recorder<'a> {
    traces: &'a mut Vec<Trace>,
    lists_candidates: bool,
    /// The reason for the engine's next event.
    reason: Option<Reason>,
}

impl<'a> Recorder<'a> {
    pub fn new(traces: &'a mut Vec<Trace>, options: Options) -> Self {
        let lists_candidates = options.strategy == Strategy::Classic && options.switches.most_constrained;
        Self { traces, lists_candidates, reason: None }
    }
}

impl<M: Model> Listener<M> for Recorder<'_> {
    fn hear_solution(&mut self) {
        self.traces.push(Event::Solution.into());
    }
}

impl<M: Model> Observer<M> for Recorder<'_> {
    const ASKS_WHY: bool = true;

    fn see(&mut self, event: engine::Event<'_>, model: &M, trail: &Trail) {
        let claims = |lits: &[engine::Lit]| lits.iter().filter_map(|&lit| model.claim(lit)).collect::<Vec<_>>();
        match event {
            engine::Event::Because { lit, source, premises, .. } => {
                let argument = match source {
                    Source::Given => Argument::Given,
                    Source::Flip => Argument::Backtrack,
                    _ => Argument::Learnt,
                };
                let mut reason = Reason::new(argument, None, claims(premises));
                // A dead end is a literal that is forced while its opposite holds.
                reason.claims.extend(model.claim(!lit).filter(|_| trail.is_false(lit)));
                model.argue(lit, source, premises, trail, &mut reason);
                self.reason = Some(reason.tidied());
            }
            engine::Event::Decide(lit) => {
                self.traces.extend(self.lists_candidates.then(|| candidates(model, trail).into()));
                self.traces.push(Event::Decide(model.claim(lit).unwrap_or(Claim::Aside)).into());
            }
            engine::Event::Propagate(lit) => {
                let forced = model.claim(lit).zip(self.reason.take());
                self.traces.extend(forced.map(|(claim, reason)| Trace::forced(claim, reason)));
            }
            engine::Event::Conflict(_) => self.traces.extend(self.reason.take().map(Trace::conflict)),
            engine::Event::Learn(clause) => {
                self.traces.push(Trace { clause: claims(clause), ..Event::Learn(clause.len()).into() });
            }
            engine::Event::Backjump(level) => self.traces.push(Event::Backjump(level).into()),
            engine::Event::Restart => self.traces.push(Event::Restart.into()),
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
