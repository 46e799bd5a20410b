//! Hashi for the search without propagation.

use crate::check::{Fault, Violation};
use crate::solve::unaided::{Branches, Particulars};
use crate::solve::{Argument, Candidate, Claim, Reason};
use crate::{Bounds, Fact, Puzzle};

pub(crate) static PARTICULARS: Particulars = Particulars { open: Bounds::OPEN, blame, branches };

fn blame(puzzle: &Puzzle, sites: &[Bounds], fault: &Fault) -> Reason {
    let graph = puzzle.graph();
    let around = fault.cells.iter().filter_map(|&cell| graph.island_at(cell));
    let around = around.flat_map(|island| graph.islands()[island].links());
    let claim = |site, bounds| (bounds != Bounds::OPEN).then_some(Claim::Site(Fact { site, bounds }));
    let built =
        |most: u8| fault.links.iter().filter_map(move |&link| claim(link, Bounds::new(sites[link].min.min(most), 2)));
    let closed = around.filter_map(|link| claim(link, Bounds::new(0, sites[link].max)));
    let (argument, claims) = match fault.violation {
        Violation::Crossing => (Argument::Crossing, built(1).collect()),
        Violation::Overfull => (Argument::Full, built(2).collect()),
        Violation::TooFewBridges => (Argument::Short, closed.collect()),
        _ => (Argument::Group, built(2).chain(closed).collect()),
    };
    let anchor = fault.cells.first().filter(|_| argument != Argument::Crossing).and_then(|&cell| puzzle.index(cell));
    Reason::new(argument, anchor, claims)
}

/// Each island with an open link, and the number of ways to share its bridges among its links.
fn branches(puzzle: &Puzzle, sites: &[Bounds]) -> Branches {
    let branches = puzzle.graph().islands().iter().filter_map(|island| {
        let site = island.links().find(|&link| sites[link].is_open())?;
        let totals = island.links().fold(vec![0], |totals, link| {
            let Bounds { min, max } = sites[link];
            totals.iter().flat_map(|total| (min..=max).map(move |count| total + usize::from(count))).collect()
        });
        let options = totals.iter().filter(|&&total| island.clue().number().is_none_or(|clue| clue == total)).count();
        let guess = Fact { site, bounds: Bounds::new(sites[site].min + 1, 2) };
        Some((Candidate { cell: puzzle.index(island.cell())?, options }, guess))
    });
    branches.collect()
}
