//! One moment of a search, and what can be found out about its event.

use shima_core::solve::{Argument, Claim, Reason};
use shima_core::{Cell, Puzzle};
use shima_jobs::job::search::{Event, Packed, Why};

use super::SearchView;
use super::trail::Trail;
use crate::places::middle;

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub search: &'a SearchView,
    pub number: u64,
    /// The search just after the event.
    pub trail: &'a Trail,
}

impl<'a> Moment<'a> {
    pub fn puzzle(self) -> &'a Puzzle {
        &self.search.puzzle
    }

    pub fn event(self) -> Option<Event> {
        self.search.log.event(self.number)
    }

    /// The event this many before.
    pub fn earlier(self, by: u64) -> Option<Event> {
        self.search.log.event(self.number.checked_sub(by)?)
    }

    /// Whether it comes after the last event, and shows the verdict.
    pub fn is_verdict(self) -> bool {
        self.number > self.search.log.last()
    }

    /// The claims of its reason or its clause.
    pub fn claims(self) -> impl ExactSizeIterator<Item = Packed> + Clone + 'a {
        self.search.log.claims(self.number)
    }

    /// The claim that it forces, or none at a dead end, and why.
    pub fn cause(self) -> Option<(Option<Claim>, Why)> {
        match self.event()? {
            Event::Propagate(claim, why) => Some((Some(claim.get()), why)),
            Event::Conflict(why) => Some((None, why)),
            _ => None,
        }
    }

    pub fn reason(self, why: Why) -> Reason {
        Reason::new(why.argument, why.anchor(), self.claims().map(Packed::get).collect())
    }

    pub fn opposite(self, claim: Packed) -> Packed {
        claim.get().opposite(self.puzzle().kind()).into()
    }

    /// The claims that its step makes: its own, and before that, those of the events that are passed over as like it.
    pub fn run(self) -> impl Iterator<Item = Claim> + 'a {
        let events =
            (0..).map_while(move |by| self.earlier(by).filter(|&event| by == 0 || is_like(event, self.event())));
        events.filter_map(|event| match event {
            Event::Decide(claim) | Event::Propagate(claim, _) => Some(claim.get()),
            _ => None,
        })
    }

    /// The number and the moment of the clause that forces its claim or is broken, unless that has been dropped.
    pub fn clause(self) -> Option<(u64, u64)> {
        let (forced, _) = self.cause().filter(|(_, why)| why.argument == Argument::Learnt)?;
        let forced = forced.map(Packed::from);
        let parts: Vec<Packed> = forced.into_iter().chain(self.claims().map(|claim| self.opposite(claim))).collect();
        self.search.log.clauses_before(self.number).find(|&(_, moment)| {
            let clause = self.search.log.claims(moment);
            // The solver strikes out the parts that are false for good, so the clause may have had more.
            let is_false = |part: Packed| Some(part) == forced || self.trail.find(self.opposite(part)).is_some();
            parts.iter().all(|&part| clause.clone().any(|own| own == part)) && clause.clone().all(is_false)
        })
    }

    /// Where on the board to look.
    pub fn spot(self) -> Option<Cell> {
        let claim = match self.event()? {
            Event::Candidates(_) => {
                return Some(self.puzzle().cell(*self.search.log.list(self.number).first()? as usize));
            }
            Event::Decide(claim) | Event::Propagate(claim, _) => claim,
            _ => self.claims().next()?,
        };
        middle(self.puzzle(), claim.get().site()?)
    }
}

/// Whether two events deny a cell to an island by the same argument, so that they make one step.
fn is_like(event: Event, other: Option<Event>) -> bool {
    let denial = |event| match event {
        Event::Propagate(claim, why) if why.argument != Argument::Learnt && why.argument != Argument::Backtrack => {
            let Claim::Owner { clue, owns: false, .. } = claim.get() else { return None };
            Some((why.argument, why.anchor().unwrap_or(clue)))
        }
        _ => None,
    };
    denial(event).is_some() && denial(event) == other.and_then(denial)
}

/// Whether an event is worth no step of its own: it goes without saying, or is shown with the next.
pub fn is_passed_over(event: Event, next: Option<Event>) -> bool {
    let Event::Propagate(claim, why) = event else { return false };
    match why.argument {
        Argument::Given | Argument::Bounds | Argument::SeaUnowned => true,
        Argument::Owned => !matches!(claim.get(), Claim::Site(_)),
        _ => is_like(event, next),
    }
}

/// The letter of a clause's part, on the board, in the list and in the graph.
pub fn letter(index: usize) -> String {
    ('A'..='Z').nth(index).map_or_else(|| (index + 1).to_string(), String::from)
}
