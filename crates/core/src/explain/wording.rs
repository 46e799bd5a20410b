//! The parts of a step's sentences that are more than a number: what to mark, lists of places, and broken rules.

use serde::{Deserialize, Serialize};
use shima_words::Value;

use super::reasoner::{Fault, Reason};
use crate::words::step as words;
use crate::{Bounds, Cell, Message};

/// A list names this many places, or else one fewer and the number of the others.
const NAMED: usize = 4;
/// Up to this many faults are named with their places. More, or two of a kind, are told by kind.
const PLACED_FAULTS: usize = 2;

/// What a step tells the reader to mark at one site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Claim {
    says: Says,
    /// A link's two islands, or a cell twice.
    pub ends: [Cell; 2],
}

/// In the order of telling: what is drawn comes before what is ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Says {
    Sea,
    Land,
    TwoBridges,
    ExactlyOne,
    AtLeastOne,
    NoBridge,
    AtMostOne,
    NoSecond,
}

impl Claim {
    pub fn new(ends: [Cell; 2], before: Bounds, after: Bounds) -> Self {
        let says = match (after.min, after.max) {
            (0, _) if ends[0] == ends[1] => Says::Land,
            _ if ends[0] == ends[1] => Says::Sea,
            (_, 0) => Says::NoBridge,
            (0, _) => Says::AtMostOne,
            (1, 1) if before.min == 1 => Says::NoSecond,
            (1, 1) => Says::ExactlyOne,
            (1, _) => Says::AtLeastOne,
            _ => Says::TwoBridges,
        };
        Self { says, ends }
    }
}

/// A sentence for each kind of mark to make, and then the reason.
pub(super) fn sentences(claims: &[Claim], reason: &Reason) -> Message {
    let mut claims = claims.to_vec();
    claims.sort_by_cached_key(|claim| claim.says);
    claims.chunk_by(|one, next| one.says == next.says).rfold(reason.clone().into(), |second, alike| {
        let (places, count) = (places(&alike.iter().map(|claim| claim.ends).collect::<Vec<_>>()), alike.len());
        let first: Message = match alike[0].says {
            Says::Sea => words::Sea { places }.into(),
            Says::Land => words::Land { places }.into(),
            Says::TwoBridges => words::TwoBridges { places, count }.into(),
            Says::ExactlyOne => words::ExactlyOne { places, count }.into(),
            Says::AtLeastOne => words::AtLeastOne { places, count }.into(),
            Says::NoBridge => words::NoBridge { places }.into(),
            Says::AtMostOne => words::AtMostOne { places, count }.into(),
            Says::NoSecond => words::NoSecond { places }.into(),
        };
        words::Sentences { first, second }.into()
    })
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        name([cell; 2]).into()
    }
}

fn name(ends: [Cell; 2]) -> String {
    let [from, to] = ends.map(|Cell { row, col }| format!("R{}C{}", row.saturating_add(1), col.saturating_add(1)));
    if from == to { from } else { format!("{from}–{to}") }
}

fn places(all: &[[Cell; 2]]) -> Value {
    let names = |some: &[[Cell; 2]]| some.iter().map(|&ends| Value::from(name(ends))).collect::<Vec<_>>();
    if all.len() <= NAMED {
        return join(names(all), comma, and);
    }
    let (named, others) = all.split_at(NAMED - 1);
    let (places, count) = (join(names(named), comma, comma), others.len());
    match others[0] {
        [from, to] if from == to => words::MoreCells { places, count }.into(),
        _ => words::MoreRoutes { places, count }.into(),
    }
}

type Joint = fn(Value, Value) -> Value;

fn comma(first: Value, second: Value) -> Value {
    words::List { first, second }.into()
}

fn and(first: Value, second: Value) -> Value {
    words::And { first, second }.into()
}

fn join(mut items: Vec<Value>, between: Joint, before_last: Joint) -> Value {
    let last = items.pop().unwrap_or_else(|| "".into());
    match items.into_iter().reduce(between) {
        Some(first) => before_last(first, last),
        None => last,
    }
}

/// The cells that a shape adds to its island.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places(pub Vec<Cell>);

impl From<Places> for Value {
    fn from(Places(cells): Places) -> Self {
        places(&cells.into_iter().map(|cell| [cell; 2]).collect::<Vec<_>>())
    }
}

/// The routes of a placement, each with its number of bridges.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(pub Vec<([Cell; 2], u8)>);

impl From<Layout> for Value {
    fn from(Layout(routes): Layout) -> Self {
        let parts = [1, 2].into_iter().filter_map(|bridges| {
            let own: Vec<_> = routes.iter().filter(|route| route.1 == bridges).map(|route| route.0).collect();
            (!own.is_empty()).then(|| words::BridgesOn { bridges, count: own.len(), places: places(&own) }.into())
        });
        join(parts.collect(), comma, |first, second| words::AsWell { first, second }.into())
    }
}

/// Some ways to break a rule, one of which is certain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faults(pub Vec<Fault>);

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl From<Faults> for Value {
    fn from(Faults(all): Faults) -> Self {
        let distinct = |faults: Vec<Fault>| {
            let is_first = |&at: &usize| !faults[..at].contains(&faults[at]);
            (0..faults.len()).filter(is_first).map(|at| faults[at].clone()).collect::<Vec<_>>()
        };
        let mut faults = distinct(all);
        let kinds = distinct(faults.iter().cloned().map(Fault::anywhere).collect());
        if faults.len() > PLACED_FAULTS.min(kinds.len()) {
            faults = kinds;
        }
        join(
            faults.into_iter().map(|fault| Message::from(fault).into()).collect(),
            |first, second| words::AnyOf { first, second }.into(),
            |first, second| words::Or { first, second }.into(),
        )
    }
}

impl Fault {
    /// This kind of fault, without its place.
    fn anywhere(self) -> Self {
        match self {
            Self::Crossing { .. } => Self::AnyCrossing,
            Self::Overfull { .. } => Self::AnyOverfull,
            Self::CutOff { .. } => Self::AnyCutOff,
            Self::Pool { .. } => Self::AnyPool,
            Self::LostStray { .. } => Self::AnyLostStray,
            Self::SplitSea { .. } => Self::AnySplitSea,
            other => other,
        }
    }

    /// The rule that a contradiction's reason says is broken.
    pub(super) fn of(reason: &Reason) -> Self {
        match *reason {
            Reason::Clash { at } => Self::Clash { at },
            Reason::Crossing { at, end_at, other_at, other_end_at } => {
                Self::Crossing { at, end_at, other_at, other_end_at }
            }
            Reason::Overfull { clue, at, .. } => Self::Overfull { clue, at },
            Reason::Starved { clue, at, .. } => Self::Starved { clue, at },
            Reason::CutOff { islands, at } => Self::CutOff { islands, at },
            Reason::OddPart { at, .. } => Self::OddPart { at },
            Reason::NoPlacement { clue, at, .. } | Reason::NoPairPlacement { clue, at, .. } => {
                Self::NoPlacement { clue, at }
            }
            Reason::Pool { at, end_at } | Reason::LostBlock { at, end_at } => Self::Pool { at, end_at },
            Reason::JoinedClues { at, other_at } => Self::JoinedClues { at, other_at },
            Reason::Oversized { clue, at, .. } => Self::Oversized { clue, at },
            Reason::WalledInIsland { clue, at, .. } | Reason::NoRoom { clue, at, .. } => Self::NoRoom { clue, at },
            Reason::WalledInStray { at } | Reason::LostStray { at } => Self::LostStray { at },
            Reason::SplitSea { at, .. } => Self::SplitSea { at },
            Reason::NoShape { clue, at } => Self::NoShape { clue, at },
            Reason::NoGoodShape { clue, at, .. } => Self::NoGoodShape { clue, at },
            Reason::Overstretched { clue, at, .. } => Self::Overstretched { clue, at },
            // The other contradictions all come of adding up the clues.
            _ => Self::WrongTotal,
        }
    }
}
