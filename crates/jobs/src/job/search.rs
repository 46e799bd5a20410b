//! Stream the events of a search.

use serde::{Deserialize, Serialize};
use shima_core::solve::{self, Options, Solver, Strategy, Verdict};
use shima_core::{Bounds, Position, Puzzle};

use crate::{Channel, Output};

/// The units of work between two looks at the batch. Watching is slower than solving, so it is a small number.
const BUDGET: u64 = 20_000;
/// The most events that wait for a batch to fill. The page takes in this many well within a frame.
const BATCH: usize = 16_384;

/// The request. It answers [`Output::Search`], in parts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Search {
    pub puzzle: Puzzle,
    pub from: Position,
    pub strategy: Strategy,
}

/// The next events of a search.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Events {
    pub events: Vec<Event>,
    /// The lists that these events carry, one after the other.
    pub lists: Vec<u32>,
    /// The verdict, in the last batch.
    pub verdict: Option<Verdict>,
}

/// A [`solve::Event`] in eight bytes. A list's items are the next ones of [`Events::lists`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A list of this many numbers: a cell and its options for each candidate.
    Candidates(u32),
    Decide(Claim),
    Propagate(Claim),
    /// A list of this many sites.
    Conflict(u32),
    Learn(u32),
    Backjump(u32),
    Restart,
    Solution,
}

/// A [`solve::Claim`] in six bytes. A board has at most 40,000 cells and fewer than twice as many links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    /// The site is `2 * half + odd`.
    Site {
        half: u16,
        odd: bool,
        bounds: Bounds,
    },
    Owner {
        cell: u16,
        clue: u16,
        owns: bool,
    },
    /// A choice inside the solver that has no place on the board.
    Aside,
}

const _: () = assert!(size_of::<Event>() == 8);

impl Claim {
    /// A claim about a site.
    pub fn site(site: usize, bounds: Bounds) -> Self {
        Self::Site { half: (site / 2) as u16, odd: site % 2 == 1, bounds }
    }

    /// The site that the claim is about. A Nurikabe cell is its own site.
    pub fn subject(self) -> Option<usize> {
        match self {
            Self::Site { half, odd, .. } => Some(2 * usize::from(half) + usize::from(odd)),
            Self::Owner { cell, .. } => Some(cell.into()),
            Self::Aside => None,
        }
    }

    fn pack(claim: solve::Claim) -> Self {
        match claim {
            solve::Claim::Site(fact) => Self::site(fact.site, fact.bounds),
            solve::Claim::Owner { cell, clue, owns } => Self::Owner { cell: cell as u16, clue: clue as u16, owns },
            _ => Self::Aside,
        }
    }
}

impl Events {
    fn pack(&mut self, event: solve::Event) -> Option<Event> {
        let start = self.lists.len();
        Some(match event {
            solve::Event::Candidates(candidates) => {
                self.lists.extend(candidates.iter().flat_map(|each| [each.cell as u32, each.options as u32]));
                Event::Candidates((self.lists.len() - start) as u32)
            }
            solve::Event::Decide(claim) => Event::Decide(Claim::pack(claim)),
            solve::Event::Propagate(claim) => Event::Propagate(Claim::pack(claim)),
            solve::Event::Conflict(sites) => {
                self.lists.extend(sites.iter().map(|&site| site as u32));
                Event::Conflict(sites.len() as u32)
            }
            solve::Event::Learn(size) => Event::Learn(size as u32),
            solve::Event::Backjump(level) => Event::Backjump(level as u32),
            solve::Event::Restart => Event::Restart,
            solve::Event::Solution => Event::Solution,
            _ => return None,
        })
    }
}

impl Search {
    pub async fn run(self, channel: &Channel) -> Events {
        let mut solver = Solver::from_position(&self.puzzle, &self.from, Options::default().strategy(self.strategy));
        let (mut fresh, mut batch) = (Vec::new(), Events::default());
        loop {
            let ended = solver.watch(BUDGET, &mut fresh);
            for event in fresh.drain(..) {
                let packed = batch.pack(event);
                batch.events.extend(packed);
            }
            if ended {
                return Events { verdict: Some(solver.report().verdict), ..batch };
            }
            if channel.is_due(batch.events.len(), BATCH) {
                channel.send(Output::Search(std::mem::take(&mut batch))).await;
            } else {
                channel.pause().await;
            }
        }
    }
}
