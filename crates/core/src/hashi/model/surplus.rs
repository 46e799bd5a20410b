//! The clues fix the number of bridges, and joining all the islands takes one fewer than there are islands. Only the
//! rest, the *surplus*, can go to second bridges and to closing loops.
//!
//! Without this, a loop too many shows only at the end, as a group cut off somewhere else.

use shima_engine::{Lit, Past};

use super::{bridge_ends, doubled, joined};
use crate::hashi::Graph;

/// The surplus, unless a clue is `?`.
pub(super) fn allowance(graph: &Graph) -> Option<isize> {
    Some((bridge_ends(graph)? / 2) as isize + 1 - graph.islands().len() as isize)
}

/// The reason is the second bridges, and the bridges that are left when dead ends are pruned.
pub(super) fn explain(graph: &Graph, past: Past<'_>, because: &mut Vec<Lit>) -> usize {
    let mut is_kept: Vec<bool> = (0..graph.links().len()).map(|link| past.is_true(joined(link))).collect();
    for mut island in 0..graph.islands().len() {
        loop {
            let mut kept = graph.islands()[island].links().filter(|&link| is_kept[link]);
            let (Some(only), None) = (kept.next(), kept.next()) else { break };
            drop(kept);
            is_kept[only] = false;
            island = graph.links()[only].other(island);
        }
    }
    because.extend((0..is_kept.len()).filter(|&link| is_kept[link]).map(joined));
    because.extend((0..is_kept.len()).map(doubled).filter(|&second| past.is_true(second)));
    6 * is_kept.len()
}
