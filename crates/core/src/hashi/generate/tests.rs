use crate::explain::{Explainer, RuleSet};
use crate::generate::{Generator, Request, Symmetry};
use crate::testing::all_solutions;
use crate::{Cell, Clue, Kind, Puzzle};

fn make(request: Request, count: usize) -> Vec<Puzzle> {
    Generator::new(request).unwrap().take(count).map(Result::unwrap).collect()
}

#[test]
fn puzzles_are_unique_by_brute_force_and_have_their_level() {
    for level in 1..=4 {
        for puzzle in make(Request::new(Kind::Hashi, 8, 7, level), 3) {
            let mut explainer = Explainer::new(&puzzle, RuleSet::ALL);
            explainer.run(u64::MAX, &mut Vec::new());
            assert_eq!(explainer.summary().level, level, "{puzzle}");
            assert_eq!(all_solutions(&puzzle), [explainer.position().clone()], "{puzzle}");
        }
    }
}

#[test]
fn layouts_fill_their_frame_and_keep_their_symmetry() {
    for (width, height) in [(5, 5), (7, 6), (5, 40), (40, 6), (10, 10), (13, 9), (25, 24)] {
        for &symmetry in Symmetry::ALL {
            let puzzle = &make(Request::new(Kind::Hashi, width, height, 1).symmetry(symmetry), 1)[0];
            let cells: Vec<Cell> = puzzle.clues().map(|(cell, _)| cell).collect();
            let ones = puzzle.clues().filter(|&(_, clue)| clue == Clue::Number(1)).count();
            assert!((25..=41).contains(&(100 * cells.len() / puzzle.area())) && 4 * ones <= cells.len(), "{puzzle}");
            assert!([0, height - 1].iter().all(|&row| cells.iter().any(|cell| cell.row == row)), "{puzzle}");
            assert!([0, width - 1].iter().all(|&col| cells.iter().any(|cell| cell.col == col)), "{puzzle}");
            for &cell in &cells {
                let twin = match symmetry {
                    Symmetry::None => cell,
                    Symmetry::Rotational => Cell::new(height - 1 - cell.row, width - 1 - cell.col),
                    Symmetry::Mirror => Cell::new(cell.row, width - 1 - cell.col),
                };
                assert!(cells.contains(&twin) && puzzle.beside(cell).all(|near| !cells.contains(&near)), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_series_does_not_depend_on_budgets_or_on_where_it_starts() {
    let request = Request::new(Kind::Hashi, 9, 9, 3).seed(11);
    let series = make(request, 3);
    let (mut generator, mut percent) = (Generator::new(request.index(2)).unwrap(), 0);
    let third = loop {
        if let Some(puzzle) = generator.run(1).unwrap() {
            break puzzle;
        }
        assert!((percent..100).contains(&generator.progress().percent));
        percent = generator.progress().percent;
    };
    assert_eq!(third, series[2]);
    assert!(percent > 0 && series[0] != series[1]);
}

#[test]
fn the_smallest_board_has_level_3_and_refuses_level_4_at_once() {
    assert_eq!(make(Request::new(Kind::Hashi, 5, 5, 3), 1).len(), 1);
    let error = Generator::new(Request::new(Kind::Hashi, 5, 5, 4)).err().unwrap();
    assert!(error.to_string().contains("no level 4 puzzle could be found at 5×5"));
}
