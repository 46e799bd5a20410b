//! Solve, driven as a user would drive it.

use crate::Program;
use shima_board::Button;
use shima_scene::Color;

use crate::testing::Page;
use crate::{Event, Surface};

const UNIQUE: &str = "hashi/3/3/3g3i1g1";
const TWO_WAYS: &str = "nurikabe/2/2/2i";

fn verdict(page: &Page) -> Option<String> {
    page.all(|node| node.get("role") == Some("status"))[0].get("data-verdict").map(str::to_owned)
}

#[test]
fn each_verdict_is_said_and_set() {
    for (link, name, words) in [
        (UNIQUE, "unique", "unique solution"),
        (TWO_WAYS, "multiple", "multiple"),
        ("hashi/3/1/1g2", "none", "no solution"),
    ] {
        let mut page = Page::open(link);
        assert_eq!(verdict(&page), None);
        assert!(page.click("Solve").status().contains(words));
        assert_eq!(verdict(&page).as_deref(), Some(name));
    }
}

#[test]
fn two_solutions_can_both_be_seen_with_their_difference_marked() {
    let mut page = Page::open(TWO_WAYS);
    let first = page.click("Solve").wait(1000).app.picture(Surface::Board);
    assert!(first.shapes().iter().any(|shape| shape.style.color == Color::Accent));
    assert_ne!(page.click("Solution 2").app.picture(Surface::Board), first);
}

#[test]
fn solving_can_start_from_the_marks_and_leaves_them_alone() {
    let mut page = Page::open(TWO_WAYS);
    let marks = page.drag(Button::Primary, &[(0.0, 1.0)]).app.marks().unwrap();
    page.click("Solve").drag(Button::Primary, &[(1.0, 0.0)]).click("Start from my marks");
    assert_eq!(verdict(&page).as_deref(), Some("unique"));
    assert_eq!(page.click("Back to my game").app.marks().unwrap(), marks);
    assert_eq!(verdict(&page), None);
}

#[test]
fn cancel_gives_no_verdict() {
    let mut page = Page::open(UNIQUE);
    page.worker_paused = true;
    page.click("Solve").click("Cancel").worker_paused = false;
    assert!(page.wait(1).status().starts_with("Cancelled") && verdict(&page).is_none());
}

#[test]
fn a_worker_that_fails_or_falls_silent_is_reported_and_replaced() {
    for silently in [false, true] {
        let mut page = Page::open(UNIQUE);
        page.worker_paused = true;
        page.click("Solve");
        let _ = if silently { page.wait(10_000) } else { page.send(Event::WorkerFailed) };
        assert!(page.alert().unwrap().contains("started again") && !page.offers("Cancel"));
        page.worker_paused = false;
        assert_eq!(verdict(page.click("Solve")).as_deref(), Some("unique"));
        assert_eq!(page.alert(), None);
    }
}

#[test]
fn a_worker_that_could_not_be_loaded_is_forgiven_once_it_answers() {
    let mut page = Page::open(UNIQUE);
    page.worker_paused = true;
    assert!(page.send(Event::WorkerFailed).send(Event::WorkerFailed).alert().unwrap().contains("could not be loaded"));
    page.worker_paused = false;
    assert_eq!(page.click("Solve").alert(), None);
}

#[test]
fn a_worker_from_another_build_asks_for_a_reload() {
    let mut page = Page::open(UNIQUE);
    page.worker_paused = true;
    page.send(Event::WorkerFailed).send(Event::Worker(b"shima 0.0.0".into()));
    assert!(page.alert().unwrap().contains("Reload"));
}
