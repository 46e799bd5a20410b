use super::layout::Layout;
use super::style::Style;
use crate::explain::{Explainer, Outcome, RuleSet};
use crate::generate::{Generator, Random, Request};
use crate::solve::{Options, Solver};
use crate::{Kind, Puzzle};

fn puzzles(width: usize, height: usize, level: u8, count: usize) -> Vec<Puzzle> {
    let generator = Generator::new(Request::new(Kind::Nurikabe, width, height, level).seed(3)).unwrap();
    generator.take(count).map(Result::unwrap).collect()
}

#[test]
fn a_stirred_layout_is_a_solution_and_knows_its_sizes() {
    for (width, height) in [(5, 5), (8, 6), (5, 13)] {
        let mut random = Random::for_request(&Request::new(Kind::Nurikabe, width, height, 2));
        let (style, mut layout) = (Style::new(width * height, 2, &mut random), Layout::lattice(width, height));
        for _ in 0..20 {
            for site in 0..layout.area() {
                layout.nudge(layout.cell(site), &style, 200, &mut random);
                layout.move_clue(layout.cell(random.below(layout.area())));
            }
            let puzzle = layout.place_clues(&mut random).unwrap();
            for (size, &count) in layout.sizes.iter().enumerate() {
                assert_eq!(puzzle.clues().filter(|(_, clue)| clue.number() == Some(size)).count(), usize::from(count));
            }
            let mut solver = Solver::new(&puzzle, Options::default().first(true));
            solver.run(u64::MAX);
            assert_eq!(solver.report().solutions.len(), 1, "{puzzle}");
        }
    }
}

#[test]
fn every_level_can_be_had_on_the_smallest_and_on_narrow_boards() {
    for (width, height) in [(5, 5), (5, 14), (9, 6)] {
        for level in 1..=4 {
            for puzzle in puzzles(width, height, level, 2) {
                let mut explainer = Explainer::new(&puzzle, RuleSet::ALL);
                explainer.run(u64::MAX, &mut Vec::new());
                assert_eq!((explainer.outcome(), explainer.summary().level), (Outcome::Solved, level), "{puzzle}");
                assert_eq!((puzzle.width(), puzzle.height()), (width, height));
            }
        }
    }
}

#[test]
fn the_clues_are_like_those_of_published_puzzles() {
    let puzzles = puzzles(10, 10, 2, 8);
    let clues: Vec<usize> = puzzles.iter().flat_map(Puzzle::clues).filter_map(|(_, clue)| clue.number()).collect();
    let (total, ones) = (clues.iter().sum::<usize>(), clues.iter().filter(|&&clue| clue == 1).count());
    assert!((11 * 8..=15 * 8).contains(&clues.len()), "{clues:?}");
    assert!((29 * clues.len()..=40 * clues.len()).contains(&(10 * total)), "{clues:?}");
    assert!(ones > 0 && 5 * ones <= clues.len() && clues.iter().any(|&clue| clue >= 7), "{clues:?}");
}

/// The first attempt of this seed keeps losing ground and winning it back.
#[test]
fn an_attempt_that_goes_round_in_circles_is_given_up() {
    let mut generator = Generator::new(Request::new(Kind::Nurikabe, 10, 10, 3).seed(8)).unwrap();
    assert!(generator.run(300_000_000).unwrap().is_some());
}
