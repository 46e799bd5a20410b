use crate::Program;
use shima_board::{Button, Contact, Input, Motion};
use shima_core::solve::Verdict;
use shima_core::{Bounds, Cell, Fact, Kind, Position, Puzzle};
use shima_scene::{Color, Point};
use shima_vision::{Reading, Refusal, Straightened};

use crate::testing::Page;
use crate::{Effect, Event, Host, Incoming, Photo, ReaderNews, ReaderTask, Surface};

const START: &str = "hashi/3/1/1g1";
/// Its solution shades the second and third cells of the top row, and not the first.
const PUZZLE: &str = "nurikabe/7/7/k3j2i4k3j2i4v3g1";

fn with_picture(width: u32, height: u32) -> Page {
    let mut page = Page::open(START);
    page.send(Event::Incoming(Incoming::Picture(Some(Photo { address: "blob:whole".into(), width, height }))));
    page
}

/// The task that the reader is at, if any.
fn task(page: &Page) -> Option<ReaderTask> {
    page.effects
        .iter()
        .rev()
        .find_map(|effect| if let Effect::Reader(task) = effect { Some(task.clone()) } else { None })?
}

fn answer<'a>(page: &'a mut Page, link: &str, marks: &[(usize, Bounds)], doubts: &[Cell]) -> &'a mut Page {
    let puzzle: Puzzle = link.parse().unwrap();
    let mut position = Position::start(&puzzle);
    marks.iter().for_each(|&(site, bounds)| position.set(Fact { site, bounds }));
    let corners = [(10.0, 10.0), (90.0, 10.0), (90.0, 90.0), (10.0, 90.0)].map(|(x, y)| shima_vision::Point::new(x, y));
    let straightened = Straightened { cell: 48, width: 0, height: 0, rgba: Vec::new() };
    let (doubts, verdict) = (doubts.to_vec(), Verdict::Unique);
    let reading = Reading { puzzle, marks: position, doubts, verdict, several: false, corners, straightened };
    page.send(Event::Reader(ReaderNews::Read(Box::new(reading), "blob:straight".into())))
}

fn has_colour(page: &Page, color: Color) -> bool {
    page.app.picture(Surface::Board).shapes().iter().any(|shape| shape.style.color == color)
}

#[test]
fn a_picture_leads_to_a_game_with_her_marks_and_her_mistake() {
    let solution = shima_core::solve(&PUZZLE.parse().unwrap()).solutions.remove(0);
    let land = (0..5).find(|&site| solution.sites()[site] == Bounds::LAND).unwrap();
    let mut page = with_picture(4000, 3000);
    let photo = task(&page).unwrap().photo;
    assert_eq!((photo.width, photo.height), (2309, 1732));
    assert!(page.send(Event::Reader(ReaderNews::Fetched(40))).status().starts_with("Fetching"));
    assert!(answer(&mut page, PUZZLE, &[(land, Bounds::SEA)], &[]).status().starts_with("One solution"));
    assert_eq!(task(&page), None);
    assert!(page.click("Play this puzzle").click("Hint").status().contains("mistake"));
    assert_eq!((page.history.len(), page.back().address()), (2, START));
}

#[test]
fn each_doubt_is_asked_about_until_it_is_confirmed_or_corrected() {
    let mut page = with_picture(100, 100);
    answer(&mut page, &PUZZLE.replacen('3', "8", 1), &[], &[Cell::new(0, 0), Cell::new(0, 5), Cell::new(1, 3)]);
    assert!(page.status().starts_with("Is R1C1 without a clue") && has_colour(&page, Color::Error));
    assert!(page.click("Yes, that is right").status().starts_with("Does the picture have 8 at R1C6?"));
    assert_eq!(page.click("3").status(), "The ringed cell may have been misread.");
    page.click("Check the next ringed cell").click("Yes, that is right");
    assert!(page.status().starts_with("One solution") && !has_colour(&page, Color::Error));
    assert_eq!(page.click("Play this puzzle").address(), PUZZLE);
}

#[test]
fn a_tap_corrects_a_mark_and_marks_outlast_a_change_of_the_clues() {
    let mut page = with_picture(100, 100);
    answer(&mut page, "hashi/5/1/1g2g1", &[(0, Bounds::new(1, 2))], &[]).click("My marks");
    assert!(!page.offers("Undo") && page.tap(0, 3).offers("Undo"));
    // An island on the first bridge takes its place away, until that is undone.
    page.click("Clues").tap(0, 1).click("2").click("Undo");
    assert!(page.click("Play this puzzle").status().starts_with("Solved"));
}

#[test]
fn corners_are_dragged_when_no_board_is_found() {
    let mut page = with_picture(1200, 600);
    assert!(page.send(Event::Reader(ReaderNews::Refused(Refusal::NoPuzzle))).status().contains("four corners"));
    let viewport = *page.app.viewport(Surface::Board);
    // It is taken from a little way off, and dragged out of the picture.
    for (motion, x, y) in [(Motion::Down, 1.6, 0.9), (Motion::Move, 2.0, 0.0), (Motion::Up, 3.16, -2.0)] {
        let (at, button) = (viewport.to_pixel(Point::new(x, y)), Button::Primary);
        page.send(Event::Input(Surface::Board, Input::Contact(Contact { motion, at, button, ..Contact::default() })));
    }
    let corners = task(page.click("Read this board")).unwrap().options.corners.unwrap();
    assert_eq!(corners.map(|at| (at.x.round(), at.y.round()))[..2], [(300.0, 0.0), (1056.0, 72.0)]);
}

#[test]
fn cancel_and_back_stop_the_reader_and_lose_nothing() {
    let mut page = with_picture(100, 100);
    assert_eq!((task(page.click("Cancel")), page.address()), (None, START));
    assert!(!answer(&mut page, PUZZLE, &[], &[]).offers("Play this puzzle"));

    let mut page = with_picture(100, 100);
    assert_eq!(task(answer(&mut page, PUZZLE, &[], &[]).click("Hashi")).unwrap().options.kind, Some(Kind::Hashi));
    assert!(page.click("Cancel").status().starts_with("One solution"));
    assert!(page.click("Set the corners").click("Read this board").back().offers("Hint") && task(&page).is_none());
}

#[test]
fn a_picture_past_the_limit_or_damaged_is_refused_before_it_is_read() {
    let mut page = with_picture(10_000, 5_001);
    assert!(page.alert().unwrap().contains("50 megapixels"));
    assert!(page.send(Event::Incoming(Incoming::Picture(None))).alert().unwrap().contains("damaged"));
    assert_eq!(task(&page), None);
}

#[test]
fn typing_gives_no_verdict_until_it_is_done_and_then_names_the_slip() {
    let mut page = Page::open(START);
    page.click("Open").click("Type it in").click("Nurikabe").enter("Width", "7").enter("Height", "7");
    assert!(!page.offers("Done"));
    for (cell, clue) in PUZZLE.replacen('2', "9", 1).parse::<Puzzle>().unwrap().clues() {
        page.tap(cell.row as u8, cell.col as u8).keys(&clue.to_string());
        assert!(page.status().starts_with("Choose a cell"));
    }
    assert_eq!(page.enter("Width", "1").status(), "That size would cut off a clue.");
    assert!(page.reload().click("Done").status().starts_with("No solution"));
    assert!(page.text().contains("Is R2C4 2, not 9?") && has_colour(&page, Color::Error));
    assert!(page.click("Change it").click("Done").status().starts_with("One solution"));
    assert!(!has_colour(&page, Color::Sea));
    assert_eq!(page.click("Play this puzzle").address(), PUZZLE);
    assert!(page.browser.keys("shima.typed").is_empty());
}

#[test]
fn typed_clues_of_version_1_open_and_every_tab_follows_them() {
    let mut first = Page::open(START);
    first.browser.save("shima.typed.1", "saved 1800000000\npuzzle hashi/3/1/2h\nundo hashi/3/1/i\n").unwrap();
    let mut second = Page::open_in(&first.browser.clone(), START);
    first.click("Open").click("Type it in");
    second.click("Open").click("Type it in").keys("End 2");
    assert_eq!(first.send(Event::Stored).click("Done").click("Play this puzzle").address(), "hashi/3/1/2g2");
}
