//! Counting arguments, on which clause learning takes exponential time. They are tried when a search drags on.

use shima_engine::Trail;

use super::{doubled, joined};
use crate::hashi::Graph;
use crate::partition::Partition;
use crate::seen::Seen;

/// The most work to spend on a flow, so that a huge board can still pause.
const MOST_WORK: usize = 10_000_000;

/// What is left to place.
pub(super) struct Balance<'a> {
    graph: &'a Graph,
    /// The bridges that each link may yet take.
    room: Vec<u8>,
    /// The bridges that each numbered island lacks.
    need: Vec<Option<u8>>,
    pub work: usize,
}

impl<'a> Balance<'a> {
    pub fn new(graph: &'a Graph, trail: &Trail) -> Self {
        let places = |link| [joined(link), doubled(link)].into_iter();
        let room = (0..graph.links().len()).map(|link| places(link).filter(|&lit| trail.is_open(lit)).count() as u8);
        let need = graph.islands().iter().map(|island| {
            let built = island.links().flat_map(places).filter(|&lit| trail.is_true(lit)).count();
            Some(island.clue().number()?.saturating_sub(built) as u8)
        });
        Self { graph, room: room.collect(), need: need.collect(), work: 10 * graph.links().len() }
    }

    /// Each new bridge has both its ends in one region of open links, so each region's need is even.
    pub fn has_odd_region(&self) -> bool {
        let mut regions = Partition::new(self.need.len());
        for (link, _) in self.graph.links().iter().zip(&self.room).filter(|(_, room)| **room > 0) {
            if let Some(merge) = regions.plan(link.ends()[0], link.ends()[1]) {
                regions.merge(merge);
            }
        }
        let total =
            |region| regions.members(region).map(|island| self.need[island].map(usize::from)).sum::<Option<usize>>();
        (0..self.need.len())
            .any(|island| regions.set_of(island) == island && total(island).is_some_and(|need| need % 2 == 1))
    }

    /// Whether some islands need more than their neighbours can take. Each island sends its need along its links, and
    /// takes in as much; a solution would be such a flow.
    pub fn lacks_flow(&mut self) -> bool {
        let (graph, count) = (self.graph, self.need.len());
        // What each link carries from its first end, and from its second.
        let mut sent = vec![[0_u8; 2]; self.room.len()];
        let mut intake: Vec<u8> = self.need.iter().map(|need| need.unwrap_or(8)).collect();
        let end = |link: usize, island: usize| usize::from(graph.links()[link].ends()[1] == island);
        // Node `2 * island` sends, and `2 * island + 1` takes in.
        let (mut seen, mut entry, mut queue) = (Seen::new(2 * count), vec![0; 2 * count], Vec::new());
        for source in
            (0..count).flat_map(|island| std::iter::repeat_n(2 * island, self.need[island].unwrap_or(0).into()))
        {
            seen.clear();
            seen.insert(source);
            queue.clear();
            queue.push(source);
            let mut next = 0;
            let mut node = loop {
                let Some(&node) = queue.get(next) else { return true };
                let (island, takes) = (node / 2, node % 2 == 1);
                if takes && intake[island] > 0 {
                    break node;
                }
                for link in graph.islands()[island].links() {
                    let other = graph.links()[link].other(island);
                    let is_open = if takes {
                        sent[link][end(link, other)] > 0
                    } else {
                        sent[link][end(link, island)] < self.room[link]
                    };
                    let onward = 2 * other + usize::from(!takes);
                    if is_open && seen.insert(onward) {
                        entry[onward] = link;
                        queue.push(onward);
                    }
                }
                next += 1;
            };
            intake[node / 2] -= 1;
            while node != source {
                let (link, island) = (entry[node], node / 2);
                let other = graph.links()[link].other(island);
                if node % 2 == 1 {
                    sent[link][end(link, other)] += 1;
                } else {
                    sent[link][end(link, island)] -= 1;
                }
                node = 2 * other + 1 - node % 2;
            }
            self.work += 8 * queue.len();
            if self.work > MOST_WORK {
                break;
            }
        }
        false
    }
}
