//! Stream the events of a search, with their reasons.

use serde::{Deserialize, Serialize};
use shima_core::solve::{self, Argument, Claim, Options, Reason, Solver, Strategy, Switches, Trace, Verdict};
use shima_core::{Bounds, Fact, MAX_SIDE, Position, Puzzle};

use crate::{Channel, Output};

/// The units of work between two looks at the batch. Watching is slower than solving, so it is a small number.
const BUDGET: u64 = 20_000;
/// The most events, and items of their lists, that wait for a batch to fill. The page takes them in well within a frame.
const BATCH: usize = 32_768;

/// The request. It answers [`Output::Search`], in parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub puzzle: Puzzle,
    pub from: Position,
    pub strategy: Strategy,
    pub switches: Switches,
}

/// The next events of a search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Events {
    pub events: Vec<Event>,
    /// The lists that these events carry, one after the other.
    pub lists: Vec<u32>,
    /// In one batch: how many events come before the search has a model, and the owners that it then thinks possible.
    pub owners: Option<(u64, Vec<Packed>)>,
    /// The verdict, in the last batch.
    pub verdict: Option<Verdict>,
}

/// A [`Trace`] in twelve bytes. A list's items are the next ones of [`Events::lists`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A list of this many numbers: a cell and its options for each candidate.
    Candidates(u32),
    Decide(Packed),
    Propagate(Packed, Why),
    Conflict(Why),
    /// A list of this many claims.
    Learn(u32),
    Backjump(u32),
    Restart,
    Solution,
}

const _: () = assert!(size_of::<Event>() == 12);

impl Event {
    /// The length of the list that it carries.
    pub fn list_length(self) -> usize {
        match self {
            Self::Candidates(length) | Self::Learn(length) => length as usize,
            Self::Propagate(_, why) | Self::Conflict(why) => why.claims as usize,
            _ => 0,
        }
    }
}

/// A [`Reason`], but for its claims, which are the event's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    pub argument: Argument,
    /// One more than the anchor's index, or 0.
    anchor: u16,
    claims: u32,
}

impl Why {
    pub fn new(reason: &Reason) -> Self {
        let anchor = reason.anchor.map_or(0, |index| index as u16 + 1);
        Self { argument: reason.argument, anchor, claims: reason.claims.len() as u32 }
    }

    pub fn anchor(self) -> Option<usize> {
        usize::from(self.anchor).checked_sub(1)
    }
}

/// A [`Claim`] in four bytes. Claims about owners are in the order of their cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Packed(pub u32);

const CELLS: usize = MAX_SIDE * MAX_SIDE;
/// Where each kind of claim starts, after those about sites. A board has fewer than twice as many links as cells.
const EXTENTS: usize = 2 * CELLS * 16;
const OWNERS: usize = EXTENTS + CELLS * MAX_SIDE * 4;
const ASIDE: usize = OWNERS + CELLS * CELLS * 2;

impl From<Claim> for Packed {
    fn from(claim: Claim) -> Self {
        Self(match claim {
            Claim::Site(Fact { site, bounds }) => site * 16 + usize::from(bounds.min * 4 + bounds.max),
            Claim::Extent { clue, is_row, line, reaches, .. } => {
                EXTENTS + (clue * MAX_SIDE + line) * 4 + usize::from(is_row) * 2 + usize::from(reaches)
            }
            Claim::Owner { cell, clue, owns } => OWNERS + (cell * CELLS + clue) * 2 + usize::from(owns),
            _ => ASIDE,
        } as u32)
    }
}

impl Packed {
    pub fn get(self) -> Claim {
        match self.0 as usize {
            code @ ..EXTENTS => {
                Claim::Site(Fact { site: code / 16, bounds: Bounds::new((code / 4 % 4) as u8, (code % 4) as u8) })
            }
            code @ EXTENTS..OWNERS => {
                let place = (code - EXTENTS) / 4;
                Claim::extent(place / MAX_SIDE, code & 2 != 0, place % MAX_SIDE, code & 1 != 0)
            }
            code @ OWNERS..ASIDE => {
                let pair = (code - OWNERS) / 2;
                Claim::Owner { cell: pair / CELLS, clue: pair % CELLS, owns: code & 1 != 0 }
            }
            _ => Claim::Aside,
        }
    }
}

impl Events {
    fn pack(&mut self, Trace { event, reason, clause, .. }: Trace) -> Option<Event> {
        let claims = reason.iter().flat_map(|reason| &reason.claims).chain(&clause);
        self.lists.extend(claims.map(|&claim| Packed::from(claim).0));
        Some(match event {
            solve::Event::Candidates(candidates) => {
                self.lists.extend(candidates.iter().flat_map(|each| [each.cell as u32, each.options as u32]));
                Event::Candidates(2 * candidates.len() as u32)
            }
            solve::Event::Decide(claim) => Event::Decide(claim.into()),
            solve::Event::Propagate(claim) => Event::Propagate(claim.into(), Why::new(&reason?)),
            solve::Event::Conflict(_) => Event::Conflict(Why::new(&reason?)),
            solve::Event::Learn(_) => Event::Learn(clause.len() as u32),
            solve::Event::Backjump(level) => Event::Backjump(level as u32),
            solve::Event::Restart => Event::Restart,
            solve::Event::Solution => Event::Solution,
            _ => return None,
        })
    }
}

impl Search {
    pub async fn run(self, channel: &Channel) -> Events {
        let options = Options::default().strategy(self.strategy).switches(self.switches);
        let mut solver = Solver::from_position(&self.puzzle, &self.from, options);
        let (mut fresh, mut batch, mut is_first) = (Vec::new(), Events::default(), true);
        loop {
            let ended = solver.trace(BUDGET, &mut fresh);
            if std::mem::take(&mut is_first) {
                let owners = solver.possible_owners();
                batch.owners = owners.map(|(after, claims)| (after, claims.into_iter().map(Packed::from).collect()));
            }
            for trace in fresh.drain(..) {
                let packed = batch.pack(trace);
                batch.events.extend(packed);
            }
            if ended {
                return Events { verdict: Some(solver.report().verdict), ..batch };
            }
            if channel.is_due(batch.events.len() + batch.lists.len(), BATCH) {
                channel.send(Output::Search(std::mem::take(&mut batch))).await;
            } else {
                channel.pause().await;
            }
        }
    }
}
