//! The implication graph of one event: the claims that led to it, from the guesses down, and the cut that is learnt.
//!
//! The claims of the cut are the opposites of the clause's parts. Every path from a guess to the dead end passes through
//! one of them. A graph that is too large to draw keeps its guesses, its cut and the claims nearest to its end, and a
//! path through the others becomes one dashed edge.

mod layout;

use std::collections::BTreeMap;

pub use layout::Layout;
use shima_core::solve::{Argument, Claim};
use shima_jobs::job::search::{Event, Packed};

use super::moment::Moment;
use super::trail::Standing;

/// The most guesses, claims of the cut, and other claims to keep. Together they fit the bits of a `u64`.
const MOST_GUESSES: usize = 8;
const MOST_IN_CUT: usize = 12;
const MOST_OTHERS: usize = 24;

pub struct Node {
    /// Its claim. The dead end has none.
    pub claim: Option<Claim>,
    pub moment: u64,
    pub standing: Standing,
    /// The place in the clause of the part that it makes false.
    pub part: Option<usize>,
    /// Whether it is on the dead end's side of the cut.
    pub is_below: bool,
    /// The earlier nodes that force it, as bits: directly, and through claims that are left out.
    pub causes: u64,
    pub far_causes: u64,
}

pub struct Graph {
    /// In the order of time, so the event itself comes last.
    pub nodes: Vec<Node>,
    /// What the dead end broke.
    pub broken: Option<Argument>,
    /// How many claims of the graph are left out.
    pub omitted: usize,
}

/// A claim that the event follows from.
struct Ancestor {
    premises: Vec<usize>,
    /// How many edges lead from it to the event, if some path avoids the cut.
    distance: Option<usize>,
}

/// The moment of the event that the graph at a moment leads to, if there is one.
pub fn goal(moment: Moment<'_>) -> Option<u64> {
    match (moment.event()?, moment.earlier(1)) {
        (Event::Learn(_), Some(Event::Conflict(_))) => Some(moment.number - 1),
        (Event::Conflict(_) | Event::Propagate(..), _) => Some(moment.number),
        _ => None,
    }
}

impl Graph {
    /// The graph at a moment, with at most `room` claims beside its guesses and its cut.
    pub fn of(moment: Moment<'_>, room: usize) -> Option<Self> {
        let (Moment { search, trail, .. }, goal) = (moment, goal(moment)?);
        let (claim, why) = Moment { number: goal, ..moment }.cause()?;
        let cut: Vec<Packed> =
            moment.claims().filter(|_| goal < moment.number).map(|part| moment.opposite(part)).collect();
        let part = |index: usize| cut.iter().position(|&own| own == trail.claim(index));

        // Facts are left out, as the solver leaves them out, unless nothing else is in force.
        let first = if trail.fact_count() < trail.claims().len() { trail.fact_count() } else { 0 };
        let mut places: Vec<(Packed, usize)> = trail.claims().zip(0..).skip(first).collect();
        places.sort_unstable();
        let place = |claim| Some(places[places.binary_search_by_key(&claim, |own| own.0).ok()?].1);
        let premises = |moment| search.log.claims(moment).filter_map(place).collect::<Vec<_>>();

        // The claims are taken latest first, so each has heard from all that it forces.
        let (own, mut ancestors) = (premises(goal), BTreeMap::new());
        let mut waiting: BTreeMap<usize, Option<usize>> = own.iter().map(|&index| (index, Some(1))).collect();
        while let Some((index, distance)) = waiting.pop_last() {
            let mut premises = premises(trail.moment(index));
            premises.retain(|&premise| premise < index);
            let onward = distance.filter(|_| part(index).is_none()).map(|distance| distance + 1);
            for &premise in &premises {
                let known = waiting.entry(premise).or_default();
                *known = known.iter().copied().chain(onward).min();
            }
            ancestors.insert(index, Ancestor { premises, distance });
        }

        let is_guess = |index: usize| matches!(trail.standing(index), Standing::Guess(_));
        let latest = |most, test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            ancestors.keys().rev().copied().filter(|&index| test(index)).take(most).collect()
        };
        let mut below = latest(usize::MAX, &|index| {
            ancestors[&index].distance.is_some() && part(index).is_none() && !is_guess(index)
        });
        // A claim that only restates another is the first to go.
        below.sort_by_key(|index| (!search.is_stop(trail.moment(*index)), ancestors[index].distance));
        below.truncate(room.min(MOST_OTHERS));
        let kept =
            [latest(MOST_GUESSES, &is_guess), latest(MOST_IN_CUT, &|index| part(index).is_some()), below.clone()]
                .concat();

        // For each claim: whether it is kept, and the nodes that stand for it.
        let (mut nodes, mut stand_ins) = (Vec::new(), BTreeMap::<usize, (bool, u64)>::new());
        let gather = |premises: &[usize], stand_ins: &BTreeMap<usize, (bool, u64)>| {
            let bits = |kept| {
                premises
                    .iter()
                    .map(|index| stand_ins[index])
                    .filter(|own| own.0 == kept)
                    .fold(0, |all, own| all | own.1)
            };
            (bits(true), bits(false) & !bits(true))
        };
        for (&index, ancestor) in &ancestors {
            let (causes, far_causes) = gather(&ancestor.premises, &stand_ins);
            let is_kept = kept.contains(&index);
            stand_ins.insert(index, (is_kept, if is_kept { 1 << nodes.len() } else { causes | far_causes }));
            nodes.extend(is_kept.then(|| Node {
                claim: Some(trail.claim(index).get()),
                moment: trail.moment(index),
                standing: trail.standing(index),
                part: part(index),
                is_below: below.contains(&index),
                causes,
                far_causes,
            }));
        }
        let ((causes, far_causes), omitted) = (gather(&own, &stand_ins), ancestors.len() - nodes.len());
        let standing = if first == 0 && trail.guesses().len() == 0 { Standing::Fact } else { Standing::Supposed };
        nodes.push(Node { claim, moment: goal, standing, part: None, is_below: true, causes, far_causes });
        Some(Self { nodes, broken: claim.is_none().then_some(why.argument), omitted })
    }
}
