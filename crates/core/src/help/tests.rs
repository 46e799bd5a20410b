use super::*;
use crate::{Bounds, hint, testing};

fn puzzle(link: &str) -> Puzzle {
    link.parse().unwrap()
}

fn marked(puzzle: &Puzzle, marks: &[(usize, Bounds)]) -> Position {
    let mut position = Position::start(puzzle);
    marks.iter().for_each(|&(site, bounds)| position.set(Fact { site, bounds }));
    position
}

#[test]
fn review_accepts_any_solution_and_finds_the_last_good_position() {
    // The 2 in the corner may grow right (site 1) or down (site 2).
    let puzzle = puzzle("nurikabe/2/2/2i");
    let standing = |marks: &[(usize, Bounds)]| {
        let undo = marks.iter().rev().map(|&(site, _)| vec![Fact { site, bounds: Bounds::UNKNOWN }]).collect();
        Question::new(&puzzle, &marked(&puzzle, marks)).undo(undo).mistakes().finish()
    };
    assert_eq!(standing(&[(1, Bounds::SEA)]), Standing::Right);
    assert_eq!(standing(&[(2, Bounds::SEA)]), Standing::Right);
    let wrong = Standing::Wrong { sites: vec![3], rewind: Some(2) };
    assert_eq!(standing(&[(3, Bounds::LAND), (2, Bounds::SEA)]), wrong);
    let Standing::Wrong { sites, rewind } = standing(&[(1, Bounds::SEA), (2, Bounds::SEA)]) else {
        panic!("both cannot be sea")
    };
    assert_eq!((sites.len(), rewind), (1, Some(1)));
}

#[test]
fn review_pauses_on_its_way_back_through_a_long_game() {
    let puzzle = puzzle("hashi/3/1/1g1");
    let position = marked(&puzzle, &[(0, Bounds::exactly(2))]);
    let mut undo = vec![Vec::new(); 99];
    undo.push(vec![Fact { site: 0, bounds: Bounds::OPEN }]);
    let mut task = Question::new(&puzzle, &position).undo(undo).mistakes();
    assert!((0..50).all(|_| !task.run(1)));
    assert_eq!(task.finish(), Standing::Wrong { sites: vec![0], rewind: Some(100) });
}

#[test]
fn hints_name_a_mistake_first_and_say_when_there_is_no_step() {
    let pair = puzzle("hashi/3/1/1g1");
    assert_eq!(hint(&pair, &marked(&pair, &[(0, Bounds::exactly(2))])), Advice::Mistake(vec![0]));
    assert_eq!(hint(&pair, &marked(&pair, &[(0, Bounds::new(1, 2))])), Advice::Complete);
    let odd = puzzle("hashi/3/1/1g2");
    assert_eq!(hint(&odd, &Position::start(&odd)), Advice::Unsolvable);
    let corner = puzzle("nurikabe/2/2/2i");
    assert_eq!(hint(&corner, &marked(&corner, &[(3, Bounds::SEA)])), Advice::Ambiguous);
}

#[test]
fn hints_finish_a_hashi_for_a_player_who_draws_only_bridges() {
    let puzzle = puzzle("hashi/3/3/1g1i2g2");
    let mut position = Position::start(&puzzle);
    for _ in 0..4 {
        let Advice::Step { step, .. } = hint(&puzzle, &position) else { break };
        for fact in &step.sets {
            position.set(Fact { site: fact.site, bounds: Bounds::new(fact.bounds.min, 2) });
        }
    }
    assert_eq!(hint(&puzzle, &position), Advice::Complete);
}

#[test]
fn easy_dots_are_groundwork_and_only_those_that_the_hint_needs() {
    let (puzzle, position) = testing::nurikabe("3.... / ###.. / 2...?");
    let Advice::Step { step, groundwork } = hint(&puzzle, &position) else { panic!("there is a step") };
    assert_eq!(step.sets, [Fact { site: 3, bounds: Bounds::SEA }]);
    let dots: Vec<Vec<usize>> =
        groundwork.iter().map(|step| step.sets.iter().map(|fact| fact.site).collect()).collect();
    assert_eq!(dots, [[1, 2]]);
}

#[test]
fn hints_finish_a_nurikabe_for_a_player_who_marks_no_easy_dot() {
    let puzzle = puzzle("nurikabe/7/7/n3k2j2m5i3k4q");
    let mut position = Position::start(&puzzle);
    while let Advice::Step { step, .. } = hint(&puzzle, &position) {
        assert!(step.tier() >= 3 || step.sets[0].bounds == Bounds::SEA, "{step:?}");
        step.apply(&mut position);
    }
    assert_eq!(hint(&puzzle, &position), Advice::Complete);
}

#[test]
fn the_obvious_is_only_bookkeeping() {
    let filled = |(puzzle, mut position): (Puzzle, Position)| {
        Question::new(&puzzle, &position).obvious().finish().into_iter().for_each(|fact| position.set(fact));
        position
    };
    // The 4 is walled in. The 3 has as little room, but that takes a thought, and so does all sea.
    for (before, after) in [("4.#. / ..#?", "4o#. / oo#?"), (".3..1", ".3..1")] {
        assert_eq!(filled(testing::nurikabe(before)), testing::nurikabe(after).1, "{before}");
    }
    let (puzzle, position) = testing::hashi("1-2.. / ..... / 1.2..");
    let crosses = Question::new(&puzzle, &position).obvious().finish();
    let route = crate::Place::Link(Cell::new(0, 0), Cell::new(2, 0));
    assert_eq!(crosses, [Fact { site: puzzle.site(route).unwrap(), bounds: Bounds::exactly(0) }]);
}
