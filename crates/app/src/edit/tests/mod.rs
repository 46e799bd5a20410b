mod design;

use crate::Program;
use shima_board::{Button, Motion};
use shima_core::{Cell, Kind, MAX_SIDE, Puzzle, formats};

use crate::clues::edits::{Edge, Reshape};
use crate::root::Tab;
use crate::testing::{Browser, Page};
use crate::{Event, Host, Surface};

/// Four 3s in a square, whose double bridges can run across or down.
const SQUARE: &str = "hashi/3/3/3g3i3g3";

fn edit(link: &str) -> Page {
    let mut page = Page::open(link);
    page.click("Edit");
    page
}

fn blank(kind: Kind, width: usize, height: usize) -> Page {
    edit(&Puzzle::new(kind, width, height, []).unwrap().to_string())
}

/// The draft, with `/` between rows and spaces between cells.
fn grid(page: &Page) -> String {
    let puzzle = page.app.mode().puzzle();
    let cell = |row, col| puzzle.clue(Cell::new(row, col)).map_or(".".into(), |clue| clue.to_string());
    let row = |row| (0..puzzle.width()).map(|col| cell(row, col)).collect::<Vec<String>>().join(" ");
    (0..puzzle.height()).map(row).collect::<Vec<_>>().join(" / ")
}

#[test]
fn digits_in_quick_succession_make_one_number_and_one_undo() {
    let mut page = blank(Kind::Nurikabe, 7, 2);
    page.keys("1 2 ArrowRight 1")
        .wait(2000)
        .keys("3 ArrowRight 9 9 ArrowRight ? ArrowRight 1 0 ArrowRight 5")
        .wait(2000);
    assert_eq!(grid(page.keys("0")), "12 3 9 ? 10 . . / . . . . . . .");
    assert_eq!(grid(page.keys("Control+z Control+z Control+z")), "12 3 9 ? . . . / . . . . . . .");
    // Retyping a number passes through its first digit, and ends as no change at all.
    assert!(grid(page.keys("Home 1 2")).starts_with("12 3 9 ?"));
    assert_eq!(formats::read(page.address(), None).unwrap().puzzle, *page.app.mode().puzzle());
    assert!(grid(page.keys("Control+z")).starts_with("12 3 9 ."));
}

#[test]
fn hashi_clues_step_through_their_range_and_refuse_a_nine() {
    let mut page = blank(Kind::Hashi, 3, 1);
    assert_eq!(grid(page.keys("7 9")), "7 . .");
    assert_eq!(page.status(), "Clues go up to 8.");
    let seen = ["Space", "Space", "Space", "Space", "Shift+Space", "Shift+Space"].map(|key| grid(page.keys(key)));
    assert_eq!(seen.map(|grid| grid[..1].to_owned()).concat(), "8?.1.?");
    assert_eq!(grid(page.keys("Shift+ArrowRight Shift+ArrowUp End 2 Shift+ArrowLeft")), ". 2 ?");
    assert_eq!(grid(page.keys("n Delete")), ". 2 .");
    assert_eq!(page.app.context.announcement(), "Row 1, column 3: no clue.");
}

#[test]
fn a_pointer_chooses_steps_and_moves_but_a_pinch_changes_nothing() {
    let mut page = blank(Kind::Hashi, 3, 1);
    assert_eq!(grid(page.drag(Button::Primary, &[(0.0, 0.0)])), ". . .");
    assert_eq!(grid(page.drag(Button::Primary, &[(0.0, 0.0)]).drag(Button::Primary, &[(0.0, 0.0)])), "2 . .");
    assert_eq!(grid(page.drag(Button::Secondary, &[(0.0, 1.0)])), "2 ? .");
    assert_eq!(grid(page.drag(Button::Primary, &[(0.0, 0.0), (0.0, 1.0), (0.0, 2.0)]).click("5")), ". ? 5");
    assert_eq!(grid(page.drag(Button::Primary, &[(0.0, 2.0), (0.0, 1.0), (-3.0, 1.0)])), ". ? 5");
    page.contact(1, Motion::Down, Button::Primary, (0.0, 2.0)).contact(1, Motion::Move, Button::Primary, (0.0, 0.0));
    page.contact(2, Motion::Down, Button::Primary, (0.0, 1.0));
    page.contact(1, Motion::Up, Button::Primary, (0.0, 0.0)).contact(2, Motion::Up, Button::Primary, (0.0, 1.0));
    assert_eq!(grid(&page), ". ? 5");
}

#[test]
fn the_board_resizes_from_any_edge_turns_and_mirrors() {
    let mut page = blank(Kind::Hashi, 2, 1);
    page.keys("1 ArrowRight 2");
    assert!(!page.offers("Remove the top row"));
    assert_eq!(grid(page.click("Add a row at the top").click("Add a column on the left")), ". . . / . 1 2");
    assert_eq!(grid(page.keys("3").click("Rotate")), ". . / 1 . / 3 .");
    assert_eq!(grid(page.click("Mirror").click("Flip")), ". 3 / . 1 / . .");
    assert_eq!(grid(page.click("Remove the top row").keys("Control+Shift+ArrowLeft Control+ArrowRight")), "1 . / . .");
    assert_eq!(grid(page.click("Clear")), ". . / . .");
    assert_eq!(Reshape::Grow(Edge::Left).apply(&Puzzle::new(Kind::Hashi, MAX_SIDE, 1, []).unwrap()), None);
}

#[test]
fn undo_reverses_any_sequence_of_edits_even_after_a_reload() {
    let keys = "1 2 7 ? Delete Space Shift+Space ArrowUp ArrowLeft ArrowRight ArrowDown Shift+ArrowDown \
                Shift+ArrowLeft Control+ArrowUp Control+ArrowRight Control+Shift+ArrowLeft Control+Shift+ArrowDown";
    let keys: Vec<&str> = keys.split(' ').collect();
    for kind in [Kind::Hashi, Kind::Nurikabe] {
        let mut page = blank(kind, 4, 3);
        page.worker_paused = true;
        let mut versions = vec![grid(&page)];
        for _ in 0..150 {
            let draw = page.browser.random() as usize / 7 % (keys.len() + 1);
            if draw < keys.len() { page.keys(keys[draw]) } else { page.click("Rotate") }.wait(2000);
            page.app.picture(Surface::Board);
            versions.push(grid(&page));
        }
        versions.dedup();
        page.reload().worker_paused = true;
        assert_eq!(page.app.tab(), Tab::Edit);
        versions.iter().rev().skip(1).for_each(|version| assert_eq!(grid(page.click("Undo")), *version));
        assert!(versions.len() > 40 && !page.offers("Undo"));
        versions.iter().skip(1).for_each(|version| assert_eq!(grid(page.click("Redo")), *version));
    }
}

#[test]
fn the_verdict_follows_every_change_and_is_never_stale() {
    let mut page = edit(SQUARE);
    assert_eq!(page.status(), "Several solutions.");
    assert!(page.text().contains("dashed: 4."));
    let forced = page.click("Forced").app.picture(Surface::Board);
    let [one, other] = ["Solution A", "Solution B"].map(|name| page.click(name).app.picture(Surface::Board));
    assert!(forced != one && one != other);

    page.worker_paused = true;
    assert_eq!(page.keys("6").status(), "Checking…");
    assert!(!page.offers("Make it unique") && !page.offers("Solution A"));
    page.keys("4 End 4").worker_paused = false;
    assert!(page.send(Event::Frame).status().starts_with("One solution. Level 1"));
    assert!(page.text().contains("Techniques needed"));

    assert_eq!(page.keys("6").status(), "No solution.");
    assert!(page.text().contains("The highlighted clue cannot be met") && page.text().contains("Row 1, column 3: 6."));
    assert_eq!(page.click("Show why").app.tab(), Tab::Watch);
    assert!(page.click("Edit").keys("Control+z").status().starts_with("One solution"));
}

#[test]
fn a_solution_shows_only_when_it_is_asked_for_and_only_for_that_draft() {
    let has_sea = |page: &Page| {
        page.app.picture(Surface::Board).shapes().iter().any(|shape| shape.style.color == shima_scene::Color::Sea)
    };
    let mut page = edit("nurikabe/4/3/i1m6");
    assert!(page.status().starts_with("One solution") && !has_sea(&page));
    assert!(has_sea(page.click("Solution")));
    assert!(page.go("nurikabe/2/2/2i").click("Edit").status() == "Several solutions." && !has_sea(&page));
    assert!(has_sea(page.click("Forced")));
    assert!(!has_sea(page.go("nurikabe/3/1/1g1").click("Edit")));
}

#[test]
fn a_proposal_changes_nothing_until_it_is_accepted_and_dies_with_its_draft() {
    let mut page = edit(SQUARE);
    let before = grid(&page);
    assert_eq!(page.click("Make it unique").status(), "This change leaves exactly one solution.");
    assert_eq!(grid(page.click("Discard")), before);
    assert!(!page.click("Make it unique").keys("?").offers("Accept"));
    assert!(page.keys("3").click("Make it unique").click("Accept").status().starts_with("One solution"));
    assert_eq!(grid(page.click("Undo")), before);

    page.worker_paused = true;
    page.click("Make it unique").click("Cancel").worker_paused = false;
    assert_eq!(page.send(Event::Frame).status(), "Several solutions.");
}

#[test]
fn play_takes_the_draft_and_edit_comes_back_to_its_history() {
    let mut page = edit(SQUARE);
    page.keys("4 End 4").click("Play");
    assert_eq!(page.app.mode().puzzle().to_string(), "hashi/3/3/4g4i3g3");
    assert_eq!(grid(page.reload().click("Edit").click("Undo")), "4 . 3 / . . . / 3 . 3");
}

#[test]
fn a_number_that_is_too_large_is_refused_in_words_and_erases_nothing() {
    let mut page = blank(Kind::Nurikabe, 5, 5);
    assert!(grid(page.keys("3 0")).starts_with("3 ."));
    assert_eq!(page.status(), "Clues go up to 25.");
    assert!(grid(page.keys("2 5")).starts_with("25 .") && !page.status().contains("go up"));
}

#[test]
fn the_draft_is_still_there_after_a_visit_to_the_other_game() {
    let mut page = blank(Kind::Hashi, 3, 1);
    assert_eq!(grid(page.keys("1 End 2").click("Nurikabe").click("Hashi").click("Edit")), "1 . 2");
    assert_eq!(
        grid(page.keys("3").click("Nurikabe").click("Edit").click("Hashi").click("Edit").click("Undo")),
        "1 . 2"
    );
}

#[test]
fn a_burst_of_edits_spares_the_address_and_a_reload_still_opens_the_last() {
    let mut page = blank(Kind::Hashi, 3, 1);
    (0..150).for_each(|edit| _ = page.keys(["1", "2"][edit % 2]).wait(20));
    assert!(page.keys("End 7").travels < 50);
    assert_eq!(grid(&Page::open_in(&page.browser.clone(), page.wait(600).address())), "2 . 7");
    assert_eq!(grid(page.keys("4 5 6").reload()), "2 . 6");
    assert_eq!(page.browser.keys("shima.draft.").len(), 1);
}

#[test]
fn two_tabs_follow_one_draft() {
    let mut first = edit(SQUARE);
    let mut second = Page::open_in(&first.browser.clone(), first.keys("1").address());
    first.keys("2");
    assert!(grid(second.keys("End 4")).starts_with("2 . 4"));
    assert!(grid(first.send(Event::Stored)).starts_with("2 . 4"));
    assert_eq!(first.browser.keys("shima.draft.").len(), 1);
}

#[test]
fn every_deleted_draft_can_be_restored() {
    let mut page = edit(SQUARE);
    page.keys("1").go("hashi/3/1/i").click("Edit").keys("2").go("hashi/4/1/j").click("Edit");
    assert_eq!(page.click("Delete this draft").click("Delete this draft").browser.keys("shima.draft.").len(), 0);
    page.click("Restore the deleted draft").click("Restore the deleted draft");
    assert!(page.text().contains("Hashi 3×1") && grid(page.click_line("Hashi 3×3")).starts_with("1 . 3"));
}

#[test]
fn a_version_1_record_opens_and_one_that_cannot_be_read_is_kept() {
    let browser = Browser::default();
    let record = "saved 1800000000\npuzzle hashi/3/1/1g1\nundo hashi/3/1/1h\nundo hashi/3/1/i\nredo hashi/3/1/1g2\n";
    browser.save("shima.draft.1.7", record).unwrap();
    browser.save("shima.draft.1.8", "saved 1\npuzzle sudoku").unwrap();
    let mut page = Page::open_in(&browser, "hashi/3/1/1g1");
    assert_eq!(grid(page.click("Edit").click("Redo")), "1 . 2");
    assert_eq!(grid(page.click("Undo").click("Undo")), "1 . .");
    assert_eq!(browser.load("shima.draft.1.8").unwrap(), "saved 1\npuzzle sudoku");
}

#[test]
fn editing_goes_on_when_storage_is_full() {
    let mut page = edit(SQUARE);
    page.browser.storage_full.set(true);
    assert!(page.keys("4 End 4").alert().unwrap().contains("storage"));
    assert_eq!(grid(page.click("Play").click("Edit").click("Undo")), "4 . 3 / . . . / 3 . 3");
}
