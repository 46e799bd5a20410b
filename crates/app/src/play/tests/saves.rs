use super::{LAKE, SQUARE};
use crate::Program;
use crate::testing::{Browser, Page};
use crate::{Event, Host};

#[test]
fn a_version_1_record_opens_with_its_history_trial_and_time() {
    let browser = Browser::default();
    let record = "shima-game 1\npuzzle hashi/3/3/3g2i2g1\norigin own\nplayed 1700000000\nseconds 75\nundone 1\n\
                  moves 2:1 restart 0:1 0:2 5:1 try 1:1,3:3 accept \n";
    browser.save("shima.game.abc", record).unwrap();
    let mut page = Page::open_in(&browser, "");
    assert!(page.marks() == "210x" && page.text().contains("1:15") && page.offers("Redo"));
    assert!(page.tap(0, 1).status().contains("locked"));
    assert_eq!(page.click("Discard").keys("z z z z z z z").marks(), "0010");
}

#[test]
fn a_reload_loses_nothing() {
    let mut page = Page::open(LAKE);
    page.tap(0, 1).tap(0, 2).click("Undo").wait(61_000).reload();
    assert!(page.text().contains("1:01"));
    assert_eq!(page.click("Redo").marks(), ".##. .... ....");
}

#[test]
fn tabs_follow_each_others_game_and_its_time_never_goes_back() {
    let mut one = Page::open(LAKE);
    let mut other = Page::open_in(&one.browser, LAKE);
    other.send(Event::Visible(false));
    one.tap(0, 1).wait(60_000).tap(0, 2);
    assert_eq!(other.send(Event::Stored).marks(), ".##. .... ....");
    // A tab that has heard nothing still builds on the latest move.
    one.wait(30_000).tap(0, 3).send(Event::Visible(false));
    assert_eq!(other.tap(1, 0).marks(), ".### #... ....");
    assert_eq!(one.send(Event::Visible(true)).click("Undo").marks(), ".### .... ....");
    assert!(Page::open_in(&one.browser, LAKE).text().contains("1:30"));
    assert_eq!(one.browser.keys("shima.game.").len(), 1);
}

#[test]
fn tabs_follow_each_others_settings() {
    let mut one = Page::open(LAKE);
    let mut other = Page::open_in(&one.browser, SQUARE);
    one.click("Settings").click("Dark");
    assert!(other.send(Event::Stored).app.document().dark);
}

#[test]
fn moves_that_could_not_be_saved_are_kept_as_a_copy_if_another_tab_has_gone_on() {
    let mut one = Page::open(LAKE);
    let mut other = Page::open_in(&one.tap(0, 1).browser.clone(), LAKE);
    one.browser.storage_full.set(true);
    one.tap(0, 2).browser.storage_full.set(false);
    other.tap(1, 0);
    assert!(one.send(Event::Stored).alert().unwrap().contains("kept as a copy"));
    let records: Vec<_> = one.browser.keys("shima.game.").iter().filter_map(|key| one.browser.load(key)).collect();
    assert!(records.len() == 2 && records[0].contains("moves 1:1 4:1") && records[1].contains("moves 1:1 2:1"));
}

/// The link that Share gives for a page's progress.
fn progress_link(page: &mut Page) -> String {
    page.click("Share").click("My progress").shared_link()
}

#[test]
fn someone_elses_marks_never_replace_the_players_own() {
    let link = progress_link(Page::open(LAKE).tap(1, 1));
    let mut page = Page::open(LAKE);
    assert!(page.tap(0, 1).wait(5000).go(&link).status().contains("Your own game"));
    assert_eq!(page.tap(1, 2).reload().marks(), ".... .##. ....");
    assert_eq!(Page::open_in(&page.browser, LAKE).marks(), ".#.. .... ....");
    assert_eq!(page.browser.keys("shima.game.").len(), 2);
}

#[test]
fn the_plain_link_never_opens_someone_elses_marks() {
    let mut page = Page::open(&progress_link(Page::open(LAKE).tap(1, 1)));
    assert_eq!(page.reload().marks(), ".... .#.. ....");
    assert_eq!(page.go(LAKE).marks(), ".... .... ....");
    assert_eq!(Page::open_in(&page.browser, LAKE).marks(), ".... .... ....");
    assert_eq!(page.back().marks(), ".... .#.. ....");
}

#[test]
fn a_progress_link_opened_again_goes_on_with_its_game() {
    let link = progress_link(Page::open(LAKE).tap(1, 1));
    let browser = Page::open(&link).tap(1, 2).browser.clone();
    let page = Page::open_in(&browser, &link);
    assert!(page.marks() == ".... .##. ...." && page.status().contains("played on"));
    assert_eq!(browser.keys("shima.game.").len(), 1);
}

#[test]
fn pencil_arrives_as_pencil_and_is_not_taken_for_the_link_without_it() {
    let mut friend = Page::open(LAKE);
    let in_ink = progress_link(friend.tap(1, 1));
    let link = progress_link(friend.click("Try in pencil").tap(1, 2).tap(1, 1));
    let mut page = Page::open(&link);
    assert_eq!(page.reload().marks(), ".... ..#. ....");
    assert!(!Page::open_in(&page.browser, &in_ink).offers("Discard"));
    assert_eq!(page.click("Discard").marks(), ".... .#.. ....");
}

#[test]
fn with_full_storage_the_page_says_so_once_and_until_it_is_over() {
    let mut page = Page::open(LAKE);
    page.browser.storage_full.set(true);
    assert!(page.tap(0, 1).alert().unwrap().contains("full or blocked"));
    assert_eq!(page.click("Dismiss").tap(0, 2).alert(), None);
    assert_eq!(page.click("Hashi").click("Nurikabe").marks(), ".##. .... ....");
    page.browser.storage_full.set(false);
    assert_eq!(page.tap(0, 3).reload().marks(), ".### .... ....");

    page.browser.storage_full.set(true);
    assert!(page.tap(1, 0).go(SQUARE).alert().is_some());
    page.browser.storage_full.set(false);
    assert_eq!(page.tap(0, 1).alert(), None);
    assert_eq!(Page::open_in(&page.browser, LAKE).marks(), ".### #... ....");
}

#[test]
fn a_record_that_cannot_be_read_is_kept_and_counted() {
    let mut page = Page::open(LAKE);
    let key = page.tap(0, 1).browser.keys("shima.game.").remove(0);
    let damaged = page.browser.load(&key).unwrap().replace("1:1", "99:1");
    page.browser.save(&key, &damaged).unwrap();
    page.browser.save("shima.game.later", "shima-game 2\n").unwrap();
    assert_eq!(page.reload().tap(0, 2).marks(), "..#. .... ....");
    assert!(page.click("Recent games").text().contains("cannot read: 2"));
    assert_eq!(page.browser.load(&key), Some(damaged));
}

#[test]
fn recent_games_open_and_can_be_deleted_and_restored() {
    let mut page = Page::open(SQUARE);
    page.tap(0, 1).wait(4000).go(LAKE);
    page.wait(180_000).tap(0, 1).click("Recent games").click("Delete");
    assert_eq!(page.browser.keys("shima.game.").len(), 1);
    page.click("Restore").click("Hashi 3×3In progress, 0:043 minutes ago");
    assert_eq!((page.marks().as_str(), page.address()), ("1000", SQUARE));
}

#[test]
fn the_rules_start_unfolded_until_the_game_has_been_played() {
    let unfolded = |page: &Page| page.all(|node| node.tag == "details" && node.get("open").is_some()).len();
    let mut page = Page::open(LAKE);
    assert_eq!(unfolded(page.tap(0, 1)), 1);
    assert_eq!(unfolded(page.reload()), 0);
    assert_eq!(unfolded(page.click("Hashi")), 1);
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_a_game_on_the_board() {
    let mut page = Page::open("nurikabe/201/5/1");
    assert!(page.alert().unwrap().contains("200×200") && page.app.mode().puzzle().clues().count() > 10);
    page.go("hashi/0/5/1");
    assert!(!page.alert().unwrap().contains("200×200"));
    page.go(LAKE);
    assert_eq!(page.tap(0, 1).alert(), None);
    page.go("sudoku/9/9/1");
    assert!(page.alert().is_some() && page.marks().starts_with(".#"));
}
