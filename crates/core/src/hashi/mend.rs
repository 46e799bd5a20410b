//! Joining up the bridges that a setter has drawn.

use crate::partition::Partition;
use crate::{Position, Puzzle};

/// The drawing with one more bridge for each group too many, the shortest first, if free links allow it.
pub(crate) fn joined(puzzle: &Puzzle, drawn: &Position) -> Option<Position> {
    let (graph, mut counts) = (puzzle.graph(), Vec::from_iter(drawn.sites().iter().map(|bounds| bounds.min)));
    let length = |link: usize| {
        let [from, to] = graph.links()[link].ends().map(|island| graph.islands()[island].cell());
        to.row + to.col - from.row - from.col
    };
    let mut links: Vec<usize> = (0..counts.len()).collect();
    links.sort_by_cached_key(|&link| (counts[link] == 0, length(link)));
    let (mut groups, mut built) = (Partition::new(graph.islands().len()), vec![false; counts.len()]);
    for link in links {
        let [from, to] = graph.links()[link].ends();
        let merge = groups.plan(from, to);
        built[link] = (counts[link] > 0 || merge.is_some()) && graph.crossings(link).all(|other| !built[other]);
        counts[link] = if built[link] { counts[link].max(1) } else { 0 };
        merge.into_iter().filter(|_| built[link]).for_each(|merge| groups.merge(merge));
    }
    let is_joined = (0..graph.islands().len()).all(|island| groups.plan(0, island).is_none());
    is_joined.then(|| Position::from_values(counts))
}
