use crate::Program;
use shima_core::Kind;
use shima_scene::Point;

use super::SEVEN;
use crate::Surface;
use crate::profile;
use crate::testing::Page;

#[test]
fn a_hint_points_then_explains_then_acts() {
    let mut page = Page::open(SEVEN);
    assert!(page.click("Hint").status().starts_with("Look around"));
    let reason = page.click("Hint").status();
    assert!(reason.contains(": ") && page.moves() == 0, "{reason}");
    assert_eq!(page.click("Hint").moves(), 1);
    assert!(page.status().ends_with(&reason));
}

#[test]
fn hints_alone_finish_the_first_puzzles_which_are_unique() {
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let mut page = Page::open(&profile::of(kind).starter().to_string());
        assert!(page.click("Solve").status().contains("unique"));
        assert!((0..300).any(|_| page.click("Hint").status().starts_with("Solved")), "{}", page.status());
    }
}

#[test]
fn a_hint_zooms_in_on_a_board_that_is_too_small_to_read() {
    let mut page = Page::open(SEVEN);
    page.resize(70.0, 70.0).click("Hint");
    let (viewport, cells) = (page.app.viewport(Surface::Board), page.app.play.help.cells(page.app.mode().puzzle()));
    assert!(viewport.scale() > 20.0 && viewport.window().contains(Point::of(cells[0])));
}

#[test]
fn presses_made_while_the_worker_thinks_all_count() {
    let mut page = Page::open(SEVEN);
    page.worker_paused = true;
    page.click("Hint").click("Hint").click("Hint").worker_paused = false;
    assert_eq!(page.wait(1).moves(), 1);
}

#[test]
fn a_move_calls_off_a_hint_that_is_on_its_way() {
    let mut page = Page::open(SEVEN);
    page.worker_paused = true;
    page.click("Hint").tap(0, 1).worker_paused = false;
    assert!(!page.wait(1).status().contains("Look"));
}

#[test]
fn a_hint_names_a_mistake_first_and_can_erase_it_past_a_lock() {
    let mut page = Page::open("hashi/3/3/3g3i1g1");
    page.tap(0, 1).tap(2, 1).tap(2, 2);
    assert!(page.click("Hint").status().contains("mistake"));
    assert_eq!(page.click("Hint").status(), "The mark at R3C1–R3C3 is wrong.");
    assert!(page.offers("Rewind"));
    assert_eq!(page.click("Hint").tap(1, 2).marks(), "1001");
}

#[test]
fn a_check_gives_nothing_away_and_can_rewind() {
    let mut page = Page::open(SEVEN);
    assert!(page.tap(0, 1).click("Am I still right?").status().starts_with("Yes"));
    page.tap(0, 0).tap(0, 2).click("Am I still right?");
    assert!(page.status().starts_with("No") && !page.status().contains("R1"));
    assert!(page.click("Show me where").status().contains("R1C1"));
    assert!(page.click("Rewind").marks().starts_with(".#....."));
    assert!(page.offers("Redo"));
}

#[test]
fn with_several_solutions_any_that_can_be_completed_is_right() {
    for (row, col) in [(0, 1), (1, 0)] {
        let mut page = Page::open("nurikabe/2/2/2i");
        assert!(page.tap(row, col).click("Am I still right?").status().starts_with("Yes"));
    }
}

#[test]
fn one_puzzles_solution_does_not_vouch_for_another() {
    assert!(Page::open("hashi/3/1/1g1").click("Am I still right?").status().starts_with("Yes"));
    assert!(Page::open("hashi/3/1/1g2").click("Am I still right?").status().contains("no solution"));
}

#[test]
fn a_puzzle_with_no_solution_is_not_blamed_on_the_player() {
    assert!(Page::open("hashi/3/1/1g2").click("Hint").status().contains("no solution"));
}

#[test]
fn the_obvious_is_one_move_of_notes_and_leaves_a_locked_island_alone() {
    let mut page = Page::open("nurikabe/3/2/3k");
    assert!(page.click("Fill in the obvious").status().starts_with("Nothing more") && page.moves() == 0);
    assert!(page.tap(1, 0).tap(1, 1).click("Fill in the obvious").status().contains("is filled in"));
    assert_eq!((page.moves(), page.marks()), (3, ".oo ##.".into()));

    let mut page = Page::open("hashi/3/3/3g3i1g1");
    page.tap(1, 0).tap(2, 0);
    assert!(page.click("Fill in the obvious").status().starts_with("Nothing more"));
    assert!(page.tap(2, 0).click("Fill in the obvious").status().contains("is filled in"));
}

#[test]
fn a_chain_is_stepped_through_whole_and_its_places_light_up() {
    let mut page = Page::open("nurikabe/7/7/n3k2j2m5i3k4q");
    let has_chain = |page: &Page| page.text().contains("Suppose that");
    assert!((0..300).any(|_| has_chain(page.click("Hint"))));
    let (goal, rows) = (page.status(), page.all(|node| node.get("class") == Some("moment")).len());
    let told: Vec<String> = (1..rows).map(|_| page.click("Next part of the reason").status()).collect();
    assert!(told.iter().any(|line| line.starts_with("1. R")) && told[rows - 2].starts_with("So R"), "{told:?}");
    assert_eq!(page.click("Next part of the reason").status(), goal);

    let (name, _) = crate::places::find(&goal).next().unwrap();
    let shapes = page.app.picture(Surface::Board).shapes().len();
    assert!(page.click(&goal[name]).app.picture(Surface::Board).shapes().len() > shapes);
    assert!(page.text().contains("C1 | 2 | 3"));
}

#[test]
fn groundwork_that_takes_thought_has_its_own_reasons_listed() {
    use shima_core::generate::{Generator, Request};
    let is_nested = |node: &crate::testing::Node| node.get("--depth") == Some("1");
    let has_hard_groundwork = |page: &Page| {
        let groundwork = page.app.play.help.walk().map_or(&[][..], |walk| walk.groundwork());
        groundwork.iter().any(|step| !step.cases.is_empty() || !step.branches.is_empty())
    };
    let found = (0..20).find_map(|seed| {
        let mut generator = Generator::new(Request::new(Kind::Hashi, 9, 9, 4).seed(seed)).unwrap();
        let mut page = Page::open(&generator.run(u64::MAX).unwrap()?.to_string());
        (0..150).any(|_| has_hard_groundwork(page.click("Hint"))).then_some(page)
    });
    assert!(!found.unwrap().all(is_nested).is_empty());
}
