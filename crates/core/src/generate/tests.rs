use super::*;
use crate::draft::{self, Assessment, changed_cells};
use crate::layout::relax;
use crate::testing::{Rng, all_solutions, hashi, nurikabe};
use crate::{Bounds, Clue, Position, check};

const KINDS: [Kind; 2] = [Kind::Hashi, Kind::Nurikabe];

fn generated(kind: Kind, side: usize, level: u8, symmetry: Symmetry) -> Puzzle {
    Generator::new(Request::new(kind, side, side, level).symmetry(symmetry)).unwrap().next().unwrap().unwrap()
}

fn make(design: Design) -> Result<Puzzle, Error> {
    Generator::designing(design)?.next().unwrap()
}

fn places(puzzle: &Puzzle) -> Vec<Cell> {
    puzzle.clues().map(|(cell, _)| cell).collect()
}

/// The level of a puzzle, which must have one solution.
fn level(puzzle: &Puzzle) -> u8 {
    match draft::assess(puzzle).finish() {
        Assessment::Unique(grade) => grade.summary.unwrap().level,
        other => panic!("{puzzle} is {:?}", other.verdict()),
    }
}

#[test]
fn a_pattern_gets_different_numberings_of_just_its_places_at_each_level() {
    for kind in KINDS {
        for wanted in [None, Some(1), Some(2), Some(3), Some(4)] {
            let source = generated(kind, 9, wanted.unwrap_or(3), Symmetry::None);
            let (pattern, kept) = (relax(&source, &places(&source)[2..]), &places(&source)[..2]);
            let made: Vec<Puzzle> = Generator::designing(Design::pattern(&pattern).level(wanted))
                .unwrap()
                .take(2)
                .map(Result::unwrap)
                .collect();
            assert_ne!(made[0], made[1]);
            for puzzle in &made {
                assert!(wanted.is_none_or(|wanted| level(puzzle) == wanted) && level(puzzle) > 0, "{puzzle}");
                assert!(
                    places(puzzle) == places(&source) && puzzle.clues().all(|(_, clue)| clue != Clue::Any),
                    "{puzzle}"
                );
                assert!(kept.iter().all(|&cell| puzzle.clue(cell) == source.clue(cell)), "{puzzle}");
            }
        }
    }
}

#[test]
fn a_pattern_that_cannot_work_is_refused_and_bends_by_one_clue() {
    let pattern = hashi("?.? / ... / .?. / ... / ?.?").0;
    let lonely = hashi("?.?.. / ..... / ....?").0;
    for pattern in [pattern, lonely] {
        assert!(make(Design::pattern(&pattern)).unwrap_err().to_string().contains("no numbers would"));
        let bent = make(Design::pattern(&pattern).bending()).unwrap();
        assert_eq!((all_solutions(&bent).len(), bent.clues().count()), (1, pattern.clues().count() + 1), "{bent}");
        assert!(places(&pattern).iter().all(|&cell| bent.clue(cell).is_some()));
    }
    assert!(make(Design::pattern(&nurikabe("... / ...").0)).unwrap_err().to_string().contains("no clue"));
    let wide = Puzzle::new(Kind::Hashi, 41, 1, []).unwrap();
    assert_eq!(make(Design::pattern(&wide)).unwrap_err().code(), ErrorCode::TooLarge);
}

#[test]
fn a_search_that_finds_nothing_says_where_it_is_stuck() {
    let mut generator = Generator::designing(Design::pattern(&hashi("3.3 / ... / 3.3").0).tireless()).unwrap();
    assert_eq!(generator.run(1_000_000), Ok(None));
    assert_eq!(generator.trouble().len(), 4);
}

#[test]
fn a_painted_sea_gets_clues_whose_only_solution_it_is() {
    for wanted in [None, Some(2), Some(3)] {
        let source = generated(Kind::Nurikabe, 9, wanted.unwrap_or(3), Symmetry::None);
        let (sea, blank) = (crate::solve(&source).solutions, Puzzle::new(Kind::Nurikabe, 9, 9, []).unwrap());
        let made = make(Design::answer(&blank, &sea[0]).level(wanted).seed(9)).unwrap();
        assert_eq!(crate::solve(&made).solutions, sea, "{made}");
        assert!(wanted.is_none_or(|wanted| level(&made) == wanted));
    }
}

#[test]
fn a_faulty_answer_is_refused_with_its_place_and_a_loose_one_bends() {
    let refusal = |picture| {
        let (board, answer) = nurikabe(picture);
        make(Design::answer(&board, &answer)).unwrap_err().to_string()
    };
    assert!(refusal("... / .## / .##").contains("row 2, column 2") && refusal("... / ...").contains("no sea"));
    let square = hashi("?.? / ... / ?.?").0;
    let loose = Position::from_values([2, 1, 2, 1]);
    assert!(make(Design::answer(&square, &loose)).unwrap_err().to_string().contains("no clues were found"));
    assert_eq!(all_solutions(&make(Design::answer(&square, &loose).bending()).unwrap()).len(), 1);
    let path = Position::from_values([2, 1, 0, 2]);
    assert_eq!(all_solutions(&make(Design::answer(&square, &path)).unwrap()), [path]);
}

#[test]
fn mending_a_small_sea_takes_the_fewest_changes() {
    let (blank, mut rng) = (Puzzle::new(Kind::Nurikabe, 4, 3, []).unwrap(), Rng::new(8));
    let sea = |bits: usize| Position::from_values((0..12).map(|site| (bits >> site & 1) as u8));
    let valid: Vec<usize> = (1..1 << 12).filter(|&bits| Design::faults(&blank, &sea(bits)).is_empty()).collect();
    for painted in (0..40).map(|_| 1 + rng.below((1 << 12) - 1)) {
        let mended = Design::mend(&blank, &sea(painted)).finish().unwrap();
        let fewest = valid.iter().map(|bits| (bits ^ painted).count_ones()).min().unwrap();
        assert_eq!(
            (Design::faults(&blank, &mended), mended.changes_from(&sea(painted)).count()),
            (vec![], fewest as usize)
        );
    }
    let (locked, painted) = nurikabe("### / #?# / ### / ###");
    let mended = Design::mend(&locked, &painted).finish().unwrap();
    assert!(Design::faults(&locked, &mended).is_empty() && mended.sites()[4] == Bounds::LAND);
}

#[test]
fn mending_joins_bridges_with_one_for_each_group_too_many() {
    let islands = hashi("?.?.? / ..... / ?.?.?").0;
    let mended = Design::mend(&islands, &Position::from_values([2, 0, 0, 0, 0, 0, 0])).finish().unwrap();
    assert!(check::is_solution(&islands, &mended));
    assert_eq!(mended.sites().iter().map(|bounds| bounds.min).sum::<u8>(), 6);
}

#[test]
fn a_nurikabe_can_have_either_symmetry_at_each_level() {
    for (symmetry, side) in
        [(Symmetry::Rotational, 8), (Symmetry::Mirror, 6), (Symmetry::Mirror, 9), (Symmetry::Rotational, 5)]
    {
        for wanted in LEVELS {
            let puzzle = generated(Kind::Nurikabe, side, wanted, symmetry);
            assert!(
                places(&puzzle).iter().all(|&cell| puzzle.clue(symmetry.twin(&puzzle, cell)).is_some()),
                "{puzzle}"
            );
            assert_eq!(level(&puzzle), wanted);
        }
    }
}

#[test]
fn easier_and_harder_keep_locks_and_symmetry_and_change_little() {
    for kind in KINDS {
        let source = generated(kind, 9, 2, Symmetry::Rotational);
        let idea = Idea { locked: places(&source)[..3].to_vec(), symmetry: Symmetry::Rotational, ..Idea::default() };
        for wanted in [1, 3] {
            let reworked = draft::rework(&source, &idea, Some(wanted)).finish().unwrap();
            assert!(level(&reworked) == wanted && idea.is_kept(&source, &reworked), "{source} became {reworked}");
            assert!(wanted == 1 || changed_cells(&source, &reworked).count() <= 6, "{source} became {reworked}");
        }
    }
}

#[test]
fn making_a_draft_unique_keeps_its_idea() {
    let heart = nurikabe(
        "......... / ..?...?.. / .?.?.?.?. / ?...?...? / ......... / .?.....?. / ..?...?.. / ......... / ....?....",
    )
    .0;
    // Its top runs from wall to wall, and so cuts the sea in two.
    let opened = draft::rework(&heart, &Idea::default(), None).finish().unwrap();
    assert!(level(&opened) > 0 && Idea::default().is_kept(&heart, &opened), "{opened}");
    assert!(places(&heart).iter().filter(|&&cell| opened.clue(cell).is_none()).count() <= 2, "{opened}");
    let heart = nurikabe(
        "..?...?.. / ?...?...? / ......... / ?.......? / ......... / .?.....?. / ......... / ...?.?... / .........",
    )
    .0;
    let numbered = draft::rework(&heart, &Idea::default(), None).finish().unwrap();
    assert!(level(&numbered) > 0 && places(&numbered) == places(&heart), "{numbered}");

    let twos = nurikabe("2.....6 / ....... / ...2... / .6...2. / ...2... / ....... / 6.....2").0;
    let idea = Idea { locked: vec![Cell::new(0, 0)], symmetry: Symmetry::Rotational, numbers: vec![2, 6] };
    let reworked = draft::rework(&twos, &idea, None).finish().unwrap();
    assert!(level(&reworked) > 0 && idea.is_kept(&twos, &reworked), "{reworked}");
    assert!(reworked.clues().all(|(_, clue)| matches!(clue, Clue::Number(2 | 6))), "{reworked}");

    let (square, idea) = (hashi("?.? / ... / 3.3").0, Idea { locked: vec![Cell::new(0, 0)], ..Idea::default() });
    let kept = draft::rework(&square, &idea, None).finish().unwrap();
    assert_eq!(
        kept.clues().filter(|&(_, clue)| clue == Clue::Any).map(|(cell, _)| cell).collect::<Vec<_>>(),
        idea.locked
    );
}

#[test]
fn no_tiny_design_panics_and_whatever_is_made_is_unique() {
    let mut rng = Rng::new(11);
    for index in 0..150 {
        let draft = crate::testing::tiny_puzzle(KINDS[index % 2], &mut rng);
        let marks = Position::from_values(Position::start(&draft).sites().iter().map(|_| rng.below(3) as u8));
        let idea = Idea {
            locked: vec![Cell::new(rng.below(3), rng.below(9))],
            symmetry: Symmetry::ALL[index % 3],
            numbers: vec![],
        };
        for design in
            [Design::pattern(&relax(&draft, &places(&draft))), Design::answer(&draft, &marks), Design::rework(&draft)]
        {
            let design = if index % 5 < 2 { design.bending() } else { design }.keeping(&idea);
            if let Ok(Some(made)) = Generator::designing(design).and_then(|mut generator| generator.run(100_000)) {
                assert_eq!(crate::solve(&made).solutions.len(), 1, "{draft} became {made}");
            }
        }
    }
}
