//! What the crate promises across its modules.

use crate::explain::{Explainer, Outcome, RuleSet};
use crate::generate::Generator;
use crate::solve::{Options, Solver, Strategy, Verdict};
use crate::testing::{Rng, tiny_puzzle};
use crate::{Bounds, Cell, Fact, Kind, Position, Puzzle, check, formats, json};

/// Another puzzle's position, with some bounds that are empty or out of range.
fn misfit(rng: &mut Rng) -> Position {
    let mut position = Position::start(&tiny_puzzle([Kind::Hashi, Kind::Nurikabe][rng.below(2)], rng));
    for _ in 0..rng.below(4) {
        let [min, max] = [(); 2].map(|()| [0, 0, 1, 1, 2, 3, 255][rng.below(7)]);
        position.set(Fact { site: rng.below(20), bounds: Bounds::new(min, max) });
    }
    position
}

#[test]
fn a_position_that_does_not_fit_its_puzzle_causes_no_panic() {
    let mut rng = Rng::new(1);
    for round in 0..2000 {
        let puzzle = tiny_puzzle([Kind::Hashi, Kind::Nurikabe][round % 2], &mut rng);
        let position = misfit(&mut rng);

        let mut explainer = Explainer::from_position(&puzzle, &position, RuleSet::ALL).near(Cell::new(!0, !0));
        assert!(explainer.run(u64::MAX, &mut Vec::new()));
        for strategy in [Strategy::Learning, Strategy::Classic] {
            let mut solver = Solver::from_position(&puzzle, &position, Options::default().strategy(strategy));
            assert!(solver.watch(u64::MAX, &mut Vec::new()));
            let report = solver.report();
            assert!(report.solutions.iter().all(|solution| check::is_solution(&puzzle, solution)), "{puzzle}");
            assert_eq!(report.verdict == Verdict::None, explainer.outcome() == Outcome::Contradiction, "{puzzle}");
        }

        check::broken(&puzzle, &position);
        check::answer(&puzzle, &position);
        json::Marks::progress(&puzzle, &position);
        let state = formats::write_puzzlink_state(&puzzle, &position);
        for text in [state, formats::write_share(&puzzle, Some(&position), None)] {
            assert_eq!(text.parse::<Puzzle>().as_ref(), Ok(&puzzle), "{text}");
        }
    }
}

/// A job can move to another thread.
const _: () = {
    const fn is_send<T: Send>() {}
    is_send::<(Solver, Explainer, Generator)>();
};
