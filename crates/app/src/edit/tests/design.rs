//! Patterns, paintings, and the setter's idea.

use shima_core::Kind;
use shima_core::generate::{Generator, Request};
use shima_scene::Color;

use super::{SQUARE, blank, edit, grid};
use crate::edit::{Message, idea};
use crate::testing::Page;
use crate::{Event, Host, Program, Surface};

fn has(page: &Page, color: Color) -> bool {
    page.app.picture(Surface::Board).shapes().iter().any(|shape| shape.style.color == color)
}

#[test]
fn a_pattern_is_numbered_in_several_ways_at_the_level_asked_for() {
    let mut page = edit("hashi/5/5/3g.g.k.g.g.k.g.g.");
    let places = |page: &Page| grid(page).replace(|letter: char| letter.is_ascii_digit(), "?");
    let before = places(&page);
    page.send(Event::Control(crate::Message::Edit(Message::Idea(idea::Message::Level(Some(2))))));
    assert_eq!(page.click("Number my pattern").status(), "These numbers give your pattern one solution.");
    let first = page.app.picture(Surface::Board);
    assert_ne!(page.click("DMedium").app.picture(Surface::Board), first);
    assert!(page.click("Accept").status().starts_with("One solution. Level 2"));
    assert!(places(&page) == before && grid(&page).starts_with("3 ") && !grid(&page).contains('?'));
}

#[test]
fn a_pattern_that_cannot_work_gets_one_more_clue() {
    let mut page = edit("hashi/5/3/.g.q.");
    assert!(page.click("Number my pattern").status().contains("with a clue added at"), "{}", page.status());
    assert!(page.text().contains(": add ") && page.click("Accept").status().starts_with("One solution"));
    assert_eq!(page.app.mode().puzzle().clues().count(), 4);
}

#[test]
fn a_painted_sea_shows_its_faults_is_mended_and_gets_clues() {
    let mut page = blank(Kind::Nurikabe, 4, 4);
    assert!(page.click("Paint the answer").status().starts_with("Paint the sea") && !page.offers("Find clues"));
    assert_eq!(page.tap(0, 0).tap(3, 3).status(), "One part is cut off, and outlined.");
    assert_eq!(page.click("Clear").click("Swap sea and land").status(), "9 pools, marked with red dots.");
    assert!(has(&page, Color::Error) && !page.offers("Find clues"));
    assert!(page.click("Mend it").status().starts_with("Mended with 4 changes") && !has(&page, Color::Error));
    let painted = page.reload().click("Paint the answer").status();
    assert_eq!(painted, "This answer keeps the rules.");
    assert_eq!(page.click("Find clues").status(), "Your answer is the only solution of these clues.");
    assert!(page.click("Accept").status().starts_with("One solution") && has(&page, Color::Sea));
    assert_eq!(page.app.mode().puzzle().clues().filter_map(|(_, clue)| clue.number()).sum::<usize>(), 4);
}

#[test]
fn drawn_bridges_are_joined_and_numbered() {
    let mut page = edit(SQUARE);
    assert!(page.click("Draw the bridges").tap(0, 1).tap(0, 1).tap(1, 0).tap(1, 0).status().contains("cut off"));
    assert!(page.click("Mend it").status().starts_with("Mended with one change"));
    assert_eq!(page.click("Find clues").status(), "Your answer is the only solution of these clues.");
    assert!(page.click("Accept").status().starts_with("One solution"));
    assert_eq!(grid(&page), "4 . 2 / . . . / 3 . 1");
}

#[test]
fn with_a_symmetry_a_twin_comes_moves_and_goes_with_its_clue() {
    let mut page = blank(Kind::Hashi, 3, 3);
    assert_eq!(grid(page.click("Half turn").keys("2")), "2 . . / . . . / . . ?");
    assert_eq!(grid(page.keys("Shift+ArrowRight")), ". 2 . / . . . / . ? .");
    assert_eq!(grid(page.keys("Shift+ArrowDown")), ". . . / . 2 . / . . .");
    assert_eq!(grid(page.reload().keys("ArrowDown ArrowRight Shift+ArrowLeft")), ". . . / 2 . ? / . . .");
    assert_eq!(grid(page.keys("End 4 Home Delete")), ". . . / . . . / . . .");
}

#[test]
fn a_lock_follows_its_clue_through_moves_turns_undo_and_a_reload() {
    let mut page = edit(SQUARE);
    let locked = |page: &Page| {
        page.browser
            .load(&page.browser.keys("shima.draft.")[0])
            .unwrap()
            .lines()
            .nth(1)
            .unwrap()
            .split(' ')
            .skip(2)
            .collect::<String>()
    };
    assert_eq!(locked(page.keys("l")), "0");
    assert!(page.app.context.announcement().contains("3, locked"));
    assert_eq!(locked(page.keys("Shift+ArrowRight").click("Rotate")), "5");
    assert_eq!(locked(page.reload().click("Undo")), "1");
    assert_eq!(locked(page.keys("ArrowUp ArrowUp Home ArrowRight Delete")), "");
}

#[test]
fn making_it_unique_keeps_locks_and_allowed_numbers_and_says_when_it_cannot() {
    let mut page = edit(SQUARE);
    page.keys("l").enter("Numbers that Shima may use", "１， 2 - 3").click("Make it unique").click("Accept");
    assert!(page.status().starts_with("One solution") && grid(&page).starts_with('3') && !grid(&page).contains('4'));
    assert!(
        page.click("Undo").enter("Numbers that Shima may use", "2 x").click("Make it unique").status().contains("“x”")
    );
}

#[test]
fn easier_and_harder_change_the_level_by_one() {
    let puzzle = Generator::new(Request::new(Kind::Hashi, 7, 7, 2)).unwrap().next().unwrap().unwrap();
    let mut page = edit(&puzzle.to_string());
    assert!(page.click("Harder").click("Accept").status().contains("Level 3"));
    assert!(page.click("Undo").click("Easier").click("Accept").status().contains("Level 1") && !page.offers("Easier"));
}

#[test]
fn no_solution_is_shown_without_hatching_and_an_endless_check_can_be_cancelled() {
    let mut page = edit("nurikabe/5/5/2zi2");
    assert!(page.status() == "No solution." && !has(&page, Color::Error));
    page.worker_paused = true;
    page.keys("3").send(Event::Control(crate::Message::Edit(Message::KeepChecking)));
    assert!(page.click("Cancel").offers("Check with no time limit"));
}

#[test]
fn a_name_belongs_to_its_draft_and_never_erases_a_games_title() {
    let mut page = edit(SQUARE);
    assert!(page.enter("Name this draft", "Four threes").address().ends_with("&title=Four+threes"));
    page.go("hashi/3/1/1g1&title=Pair").tap(0, 1).go("hashi/3/1/1h").click("Edit").keys("End 1");
    assert!(!page.address().contains("title"));
    assert!(page.click("Play").address().ends_with("&title=Pair"));
    assert!(page.click("Edit").click_line("Four threes").address().ends_with("&title=Four+threes"));
}
