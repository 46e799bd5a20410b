//! The rules of Hashi, read straight off the board.

use crate::check::{Fault, Violation, components, drop_largest};
use crate::words::check as words;
use crate::{Bounds, Puzzle};

/// What is broken, whatever goes on the open links.
pub(crate) fn faults(puzzle: &Puzzle, sites: &[Bounds]) -> Vec<Fault> {
    let graph = puzzle.graph();
    let (islands, links) = (graph.islands(), graph.links());
    let built = |link: &usize| sites[*link].min > 0;
    let bridges = |island: usize| islands[island].links().map(|link| usize::from(sites[link].min)).sum::<usize>();
    let mut faults = Vec::new();

    for pair in crossings(puzzle, (0..links.len()).filter(built)) {
        let ends = pair.into_iter().flat_map(|link| links[link].ends()).map(|end| islands[end].cell());
        faults.push(Fault { links: pair.into(), ..Fault::new(Violation::Crossing, words::CROSSING.into(), ends) });
    }

    for (index, island) in islands.iter().enumerate() {
        let Some(clue) = island.clue().number() else { continue };
        let (least, most) = (bridges(index), island.links().map(|link| usize::from(sites[link].max)).sum::<usize>());
        if least > clue {
            let fault = Fault::new(Violation::Overfull, words::Overfull { clue, count: least }.into(), [island.cell()]);
            faults.push(Fault { links: island.links().filter(built).collect(), ..fault });
        } else if most < clue {
            let message = words::TooFewBridges { clue, missing: clue - most }.into();
            faults.push(Fault::new(Violation::TooFewBridges, message, [island.cell()]));
        }
    }

    let joined = |island: usize| islands[island].links().filter(built).map(move |link| links[link].other(island));
    let mut groups = components(islands.len(), |_| true, joined);
    let mut group_of = vec![0; islands.len()];
    for (index, group) in groups.iter().enumerate() {
        group.iter().for_each(|&island| group_of[island] = index);
    }
    let has_exit = |&island: &usize| {
        let leads_out = |link: usize| sites[link].max > 0 && group_of[links[link].other(island)] != group_of[island];
        islands[island].clue().number().is_none_or(|clue| bridges(island) < clue)
            && islands[island].links().any(leads_out)
    };
    let count = groups.len();
    groups.retain(|group| !group.iter().any(has_exit));
    if groups.len() == count {
        drop_largest(&mut groups);
    }
    for group in groups {
        let message = match group[..] {
            // It has been reported as short of bridges.
            [island] if islands[island].clue().number().is_some() => continue,
            [_] => words::CLOSED_ISLAND.into(),
            _ => words::ClosedGroup { count: group.len() }.into(),
        };
        let own = |&island: &usize| islands[island].links().filter(move |&link| links[link].ends()[0] == island);
        let fault = Fault::new(Violation::ClosedGroup, message, group.iter().map(|&island| islands[island].cell()));
        faults.push(Fault { links: group.iter().flat_map(own).filter(built).collect(), ..fault });
    }
    faults
}

/// The pairs of these links that pass over one cell, in order. It leaves the solver's table of crossings alone, so
/// that the two check each other.
fn crossings(puzzle: &Puzzle, built: impl Iterator<Item = usize>) -> Vec<[usize; 2]> {
    let graph = puzzle.graph();
    let (mut over, mut pairs) = (vec![None; puzzle.area()], Vec::new());
    for link in built {
        let [from, to] = graph.links()[link].ends().map(|end| graph.islands()[end].cell());
        let stride = if from.row == to.row { 1 } else { puzzle.width() };
        let [from, to] = [from, to].map(|cell| cell.row * puzzle.width() + cell.col);
        for water in (from + stride..to).step_by(stride) {
            pairs.extend(over[water].replace(link).map(|earlier| [earlier, link]));
        }
    }
    pairs.sort_unstable();
    pairs
}

#[cfg(test)]
mod tests {
    use crate::check::{self, Violation, Violation::*};
    use crate::testing::{Rng, all_solutions, hashi, tiny_puzzle};
    use crate::{Cell, Kind, Language};

    fn broken(picture: &str) -> Vec<Violation> {
        let (puzzle, position) = hashi(picture);
        check::broken(&puzzle, &position).iter().map(|fault| fault.violation).collect()
    }

    #[test]
    fn each_broken_rule_is_named() {
        assert_eq!(broken("1-2.1"), []);
        assert_eq!(broken(".2. / 2+2 / .2."), [Crossing, ClosedGroup]);
        assert_eq!(broken("1=3.1"), [Overfull]);
        assert_eq!(broken("2x3.1"), [TooFewBridges, TooFewBridges]);
        assert_eq!(broken("1-1 / ... / 1.1"), [ClosedGroup]);
        assert_eq!(broken("1-? / ... / 1.1"), []);
    }

    #[test]
    fn the_checker_and_the_graph_find_the_same_crossings() {
        let (mut rng, mut found) = (Rng::new(9), 0);
        for _ in 0..500 {
            let puzzle = tiny_puzzle(Kind::Hashi, &mut rng);
            let (graph, links) = (puzzle.graph(), 0..puzzle.graph().links().len());
            let listed = links.clone().flat_map(|link| graph.crossings(link).map(move |other| [link, other]));
            let listed: Vec<_> = listed.filter(|[link, other]| link < other).collect();
            assert_eq!(super::crossings(&puzzle, links), listed, "{puzzle}");
            found += listed.len();
        }
        assert!(found > 20, "{found}");
    }

    #[test]
    fn a_fault_has_its_place_and_numbers() {
        let (puzzle, position) = hashi("1=3.1");
        let fault = &check::broken(&puzzle, &position)[0];
        assert_eq!((&fault.cells[..], &fault.links[..]), (&[Cell::new(0, 0)][..], &[0][..]));
        assert_eq!(fault.message.text(Language::English), "An island marked 1 has 2 bridges.");
    }

    #[test]
    fn an_answer_needs_no_crosses_but_must_join_every_island() {
        for (picture, solved) in [("1-2 / ..| / ?-2", true), ("1-1 / ... / ?..", false), ("1.1", false)] {
            let (puzzle, position) = hashi(picture);
            assert_eq!(check::is_solution(&puzzle, &position), solved, "{picture}");
        }
    }

    #[test]
    fn edge_cases_have_the_stated_number_of_solutions() {
        for (picture, count) in [("?", 1), ("1", 0), ("..", 1), ("22/22", 1), ("33/33", 2), ("11/11", 0), ("??", 2)] {
            assert_eq!(all_solutions(&hashi(picture).0).len(), count, "{picture}");
        }
    }
}
