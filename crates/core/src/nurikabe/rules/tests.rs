use crate::explain::{Explainer, Outcome, Rule, RuleSet, Step};
use crate::testing::{self, Rng, nurikabe};
use crate::{Cell, Clue, Kind, Language, Position, Puzzle};

fn steps(puzzle: &Puzzle, position: &Position, rules: RuleSet) -> Vec<Step> {
    let mut steps = Vec::new();
    Explainer::from_position(puzzle, position, rules).run(u64::MAX, &mut steps);
    steps
}

/// The first step with just one technique on: its sentence, and the board after it.
fn first(rule: Rule, picture: &str) -> (String, Position) {
    let (puzzle, mut position) = nurikabe(picture);
    let step = steps(&puzzle, &position, RuleSet::ALL.up_to(0).with(rule, true)).swap_remove(0);
    assert_eq!(step.rule, rule, "{picture}");
    step.apply(&mut position);
    (step.text(Language::English), position)
}

#[test]
fn steps_make_these_marks_and_say_the_boards_numbers() {
    for (rule, before, after, words) in [
        (Rule::IslandComplete, "2o. / ...", "2o# / ##.", "R1C3, R2C1 and R2C2 must be sea. The 2 at R1C1 has all"),
        (Rule::IslandExit, "2.. / #..", "2o. / #..", "R1C2 must be land. The 2 at R1C1 needs 1 more cell,"),
        (Rule::CornerChoice, "2.. / ...", "2.. / .#.", "is R1C2 or R2C1"),
        (Rule::TooBig, "2.o.? / .....", "2#o.? / .....", "to the land at R1C3, making 3 cells"),
        (Rule::OutOfReach, "2...", "2.##", "R1C3 and R1C4 must be sea"),
        (Rule::ExactFit, "3..#", "3oo#", "exactly 3 cells"),
        (Rule::IslandBottleneck, ".4... / #####", ".4o.. / #####", "the 4 at R1C2 room for only 2 cells"),
        (Rule::SeaMustGrow, "#..3.", "##.3.", "leave 2 cells for the sea. The sea at R1C1 has only 1"),
        (Rule::CommonCells, ".3...", ".3o..", "The 3 at R1C2 has 2 shapes left"),
        (Rule::StretchedIsland, ".3.o", "#3.o", "it alone can reach the land at R1C4"),
        (Rule::SeaCount, "4.# / ..#", "4o# / oo#", "the 2 cells"),
    ] {
        let (text, position) = first(rule, before);
        assert!(text.contains(words), "{text}");
        assert_eq!(position, nurikabe(after).1, "{rule:?}");
    }
}

#[test]
fn each_contradiction_is_named_with_its_numbers() {
    for (picture, rule, words) in [
        ("##? / ##.", Rule::Pool, "pool"),
        ("2o3", Rule::JoinedClues, "clues at R1C1 and R1C3"),
        ("2oo", Rule::Oversized, "The 2 at R1C1 has 3 cells"),
        ("3#.", Rule::WalledIn, "The 3 at R1C1 is walled in with only 1 cell."),
        ("o#1", Rule::WalledIn, "no clue"),
        ("#1#", Rule::SplitSea, "cuts"),
        ("2..o", Rule::LostStray, "No island"),
        ("2... / ....", Rule::LostBlock, "from R1C3 to R2C4"),
        ("9. / ..", Rule::NoRoom, "The 9 at R1C1 has room for only 4 cells"),
        ("3..o.3", Rule::NoShape, "cannot grow to its size"),
        ("5... / ...5", Rule::WrongTotal, "add up to 10, but the board has only 8 cells"),
    ] {
        assert!(first(rule, picture).0.contains(words), "{picture}");
    }
}

#[test]
fn an_unnumbered_island_never_has_to_grow_and_reaches_everywhere() {
    let (puzzle, position) = nurikabe("?....");
    assert_eq!(steps(&puzzle, &position, RuleSet::ALL), []);
}

#[test]
fn a_connection_step_shows_its_flood() {
    for rule in [Rule::OutOfReach, Rule::ExactFit, Rule::SeaBottleneck, Rule::DryPocket, Rule::IslandBottleneck] {
        assert!(!rule.example(Kind::Nurikabe).unwrap().step.spread.is_empty(), "{rule:?}");
    }
}

#[test]
fn a_wall_is_cited_only_where_it_parts_the_sea() {
    // The ? in the middle of the left part is no part of the wall.
    let (puzzle, position) = nurikabe("....?.... / .?#.o.#.. / ....o.... / ...o..... / .........");
    let step = &steps(&puzzle, &position, RuleSet::ALL.up_to(0).with(Rule::SeaBottleneck, true))[0];
    assert!(step.premises.contains(&Cell::new(3, 3)) && !step.premises.contains(&Cell::new(1, 1)), "{step:?}");
}

/// A fresh start tries every anchor, so it finds whatever a change failed to wake.
#[test]
fn no_rule_of_the_first_two_tiers_is_left_asleep() {
    let (mut rng, rules) = (Rng::new(4), RuleSet::ALL.up_to(2));
    for _ in 0..600 {
        let puzzle = testing::random_puzzle(Kind::Nurikabe, 4 + rng.below(5), 4 + rng.below(5), &mut rng);
        let mut explainer = Explainer::new(&puzzle, rules);
        explainer.run(u64::MAX, &mut Vec::new());
        if explainer.outcome() == Outcome::Stuck {
            assert_eq!(steps(&puzzle, explainer.position(), rules), [], "{puzzle}");
        }
    }
}

#[test]
fn the_largest_board_keeps_to_its_budget() {
    let scattered = |clue| (0..400).map(move |at| (Cell::new(at / 20 * 10 + 3, at % 20 * 10 + 3), clue));
    let boards: [Vec<_>; 3] = [
        vec![(Cell::new(100, 100), Clue::Number(30_000))],
        scattered(Clue::Any).collect(),
        scattered(Clue::Number(60)).collect(),
    ];
    for clues in boards {
        let mut explainer =
            Explainer::new(&Puzzle::new(Kind::Nurikabe, 200, 200, clues).unwrap(), RuleSet::ALL.up_to(3));
        for _ in 0..20 {
            let before = explainer.work();
            explainer.step(100_000);
            assert!(explainer.work() - before < 10_000_000, "{}", explainer.work() - before);
        }
    }
}

#[test]
fn every_contradiction_has_an_example() {
    for rule in Rule::ALL.iter().filter(|rule| rule.kind() == Some(Kind::Nurikabe) && rule.is_contradiction()) {
        assert!(rule.example(Kind::Nurikabe).is_some_and(|example| example.step.is_contradiction()), "{rule:?}");
    }
}

#[test]
fn too_little_land_is_explained_by_counting_on_a_board_of_any_size() {
    let clues = [Cell::new(20, 20), Cell::new(60, 60)].map(|cell| (cell, Clue::Number(1000)));
    let puzzle = Puzzle::new(Kind::Nurikabe, 80, 80, clues).unwrap();
    let last = steps(&puzzle, &Position::start(&puzzle), RuleSet::ALL.up_to(3)).pop().unwrap();
    assert!(last.text(Language::English).contains("at most 4004 of the 6241"), "{last:?}");
}
