//! The implication graph of one event: the claims that led to it, from the guesses down, and the cut that is learnt.
//!
//! The claims of the cut are the opposites of the clause's parts. Every path from a guess to the dead end passes through
//! one of them. A graph that is too large to draw keeps its guesses, its cut and the claims nearest to its end, and a
//! path through the others becomes one dashed edge.

mod layout;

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

/// How a claim in force is linked to the event.
#[derive(Clone, Default)]
struct Link {
    /// Whether the event follows from it.
    is_reached: bool,
    /// How many edges lead from it to the event, if some path avoids the cut.
    distance: Option<u32>,
    premises: Vec<usize>,
    /// Whether it has a node, and the nodes that stand for it, as bits.
    is_kept: bool,
    nodes: u64,
}

impl Link {
    fn reach(&mut self, distance: Option<u32>) {
        (self.is_reached, self.distance) = (true, self.distance.into_iter().chain(distance).min());
    }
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
        let (claims, count): (Vec<Packed>, _) = (trail.claims().collect(), trail.claims().len());
        let mut order: Vec<usize> = (first..count).collect();
        order.sort_by_cached_key(|&index| claims[index].0);
        let place = |claim| Some(order[order.binary_search_by_key(&claim, |&index| claims[index]).ok()?]);
        let premises = |moment| search.log.claims(moment).filter_map(place).collect::<Vec<_>>();

        // The claims are taken latest first, so each has heard from all that it forces.
        let (own, mut links, mut ancestors) = (premises(goal), vec![Link::default(); count], Vec::new());
        own.iter().for_each(|&index| links[index].reach(Some(1)));
        for index in (first..count).rev() {
            if links[index].is_reached {
                let onward = links[index].distance.filter(|_| part(index).is_none()).map(|distance| distance + 1);
                let premises = premises(trail.moment(index));
                premises.iter().for_each(|&premise| links[premise].reach(onward));
                links[index].premises = premises;
                ancestors.push(index);
            }
        }

        let is_guess = |index: usize| matches!(trail.standing(index), Standing::Guess(_));
        let latest = |most, test: &dyn Fn(usize) -> bool| -> Vec<usize> {
            ancestors.iter().copied().filter(|&index| test(index)).take(most).collect()
        };
        let mut below =
            latest(usize::MAX, &|index| links[index].distance.is_some() && part(index).is_none() && !is_guess(index));
        // A claim that only restates another is the first to go.
        below.sort_by_cached_key(|&index| {
            links[index].distance.filter(|_| search.is_stop(trail.moment(index))).unwrap_or(u32::MAX)
        });
        below.truncate(room.min(MOST_OTHERS));
        let kept =
            [latest(MOST_GUESSES, &is_guess), latest(MOST_IN_CUT, &|index| part(index).is_some()), below.clone()]
                .concat();

        let mut nodes = Vec::new();
        let gather = |premises: &[usize], links: &[Link]| {
            let [near, far] = [true, false].map(|is_kept| {
                let links = premises.iter().map(|&index| &links[index]).filter(|link| link.is_kept == is_kept);
                links.fold(0, |all, link| all | link.nodes)
            });
            (near, far & !near)
        };
        for &index in ancestors.iter().rev() {
            let ((causes, far_causes), is_kept) = (gather(&links[index].premises, &links), kept.contains(&index));
            (links[index].is_kept, links[index].nodes) =
                (is_kept, if is_kept { 1 << nodes.len() } else { causes | far_causes });
            nodes.extend(is_kept.then(|| Node {
                claim: Some(claims[index].get()),
                moment: trail.moment(index),
                standing: trail.standing(index),
                part: part(index),
                is_below: below.contains(&index),
                causes,
                far_causes,
            }));
        }
        let ((causes, far_causes), omitted) = (gather(&own, &links), ancestors.len() - nodes.len());
        let standing = if first == 0 && trail.guesses().len() == 0 { Standing::Fact } else { Standing::Supposed };
        nodes.push(Node { claim, moment: goal, standing, part: None, is_below: true, causes, far_causes });
        Some(Self { nodes, broken: claim.is_none().then_some(why.argument), omitted })
    }
}
