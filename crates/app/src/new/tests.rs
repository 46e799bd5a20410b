use shima_core::draft::{self, Assessment};
use shima_core::generate::{Generator, Request};
use shima_core::{Cell, Kind};

use crate::root::Tab;
use crate::testing::{Browser, Page};
use crate::{Event, Host};

const START: &str = "hashi/3/1/1g1";

fn submit(page: &mut Page) -> &mut Page {
    let handler = page.all(|node| node.tag == "form")[0].handler("submit").unwrap();
    page.send(Event::Control(handler("")))
}

#[test]
fn a_puzzle_is_made_as_chosen_and_the_choices_are_remembered() {
    let mut page = Page::open(START);
    submit(page.click("New").click("7").enter("Width", "9").click("1 Easy").click("Mirror"));
    let puzzle = page.app.mode().puzzle().clone();
    assert_eq!((puzzle.kind(), puzzle.width(), puzzle.height()), (Kind::Hashi, 9, 7));
    assert!(puzzle.clues().all(|(cell, _)| puzzle.clue(Cell::new(cell.row, 8 - cell.col)).is_some()));
    assert!(
        matches!(draft::assess(&puzzle).finish(), Assessment::Unique(grade) if grade.summary.as_ref().unwrap().level == 1)
    );

    let next = submit(page.reload().click("New")).app.mode().puzzle();
    assert!(*next != puzzle && next.width() == 9);
}

#[test]
fn a_version_1_record_of_choices_opens_and_a_damaged_one_is_ignored() {
    for (record, size) in [("12 8 3 rotational", (12, 8)), ("12 8 9 none", (10, 10))] {
        let browser = Browser::default();
        browser.save("shima.new.1", record).unwrap();
        let mut page = Page::open_in(&browser, START);
        let blank = page.click("New").click("Blank board").app.mode().puzzle();
        assert_eq!(((blank.width(), blank.height()), blank.clues().count()), (size, 0));
        assert_eq!(page.app.tab(), Tab::Edit);
    }
}

#[test]
fn a_bad_size_is_refused_with_its_cause_and_the_game_stays() {
    let mut page = Page::open(START);
    assert!(submit(page.click("New").enter("Width", "41")).text().contains("5 to 40"));
    assert!(submit(page.enter("Width", "7.5")).text().contains("whole numbers"));
    assert!(page.enter("Width", "201").click("Blank board").text().contains("200×200"));
    assert_eq!(page.app.mode().puzzle().to_string(), START);
}

#[test]
fn cancelling_closing_or_changing_a_choice_ends_the_job() {
    for name in ["Cancel", "Close", "Nurikabe"] {
        let mut page = Page::open(START);
        page.worker_paused = true;
        submit(page.click("New")).click(name).worker_paused = false;
        assert_eq!(page.wait(100).app.mode().puzzle().to_string(), START);
    }
}

#[test]
fn the_daily_puzzle_is_that_of_the_date() {
    for (kind, name) in [(Kind::Hashi, "Hashi"), (Kind::Nurikabe, "Nurikabe")] {
        let expected = Generator::new(Request::daily(kind, 2027, 1, 15).unwrap()).unwrap().next().unwrap().unwrap();
        assert_eq!(
            *Page::open(START).click("New").click(name).click_line("Today’s puzzle").app.mode().puzzle(),
            expected
        );
    }
}

#[test]
fn a_nurikabe_can_be_symmetric() {
    let mut page = Page::open(START);
    let puzzle = submit(page.click("New").click("Nurikabe").click("7").click("Half turn")).app.mode().puzzle();
    assert!(puzzle.clues().all(|(cell, _)| puzzle.clue(Cell::new(6 - cell.row, 6 - cell.col)).is_some()));
}
