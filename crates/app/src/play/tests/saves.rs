use shima_core::formats;

use super::{LAKE, SQUARE};
use crate::testing::{Browser, Page};
use crate::{Event, Host};

fn go(page: &mut Page, fragment: &str) {
    page.send(Event::Address { fragment: fragment.into(), state: None });
}

#[test]
fn a_version_1_record_opens_with_its_history_trial_and_time() {
    let browser = Browser::default();
    let record = "shima-game 1\npuzzle hashi/3/3/3g2i2g1\norigin own\nplayed 1700000000\nseconds 75\nundone 1\n\
                  moves 2:1 restart 0:1 0:2 5:1 try 1:1,3:3 accept \n";
    browser.save("shima.game.abc", record).unwrap();
    let mut page = Page::open_in(&browser, "");
    assert!(page.marks() == "210x" && page.text().contains("1:15") && page.offers("Redo"));
    assert!(page.app.play.study.marks.is_locked(page.app.play.puzzle(), 1));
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
fn two_tabs_on_one_game_each_keep_their_own() {
    let browser = Browser::default();
    let mut one = Page::open_in(&browser, LAKE);
    let mut other = Page::open_in(&one.tap(0, 1).browser.clone(), LAKE);
    one.tap(0, 2);
    other.wait(3000).send(Event::Visible(false));
    assert_eq!(browser.keys("shima.game.").len(), 1);
    other.tap(1, 0);
    one.tap(0, 3);
    assert_eq!([one.reload().marks(), other.reload().marks()], [".### .... ....", ".#.. #... ...."]);
}

#[test]
fn someone_elses_marks_never_replace_the_players_own() {
    let mut friend = Page::open(LAKE);
    friend.tap(1, 1);
    let link = formats::write_share(friend.app.play.puzzle(), friend.app.marks(), None);
    let mut page = Page::open(LAKE);
    go(page.tap(0, 1).wait(5000), &link);
    assert!(page.status().contains("Your own game"));
    assert_eq!(page.tap(1, 2).reload().marks(), ".... .##. ....");
    assert_eq!(Page::open_in(&page.browser, LAKE).marks(), ".#.. .... ....");
    assert_eq!(page.browser.keys("shima.game.").len(), 2);
}

#[test]
fn with_full_storage_the_page_says_so_once_and_play_goes_on() {
    let mut page = Page::open(LAKE);
    page.browser.storage_full.set(true);
    assert!(page.tap(0, 1).alert().unwrap().contains("full or blocked"));
    assert_eq!(page.click("Dismiss").tap(0, 2).alert(), None);
    assert_eq!(page.click("Hashi").click("Nurikabe").marks(), ".##. .... ....");
    page.browser.storage_full.set(false);
    assert_eq!(page.tap(0, 3).reload().marks(), ".### .... ....");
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
    go(page.tap(0, 1).wait(4000), LAKE);
    page.wait(180_000).tap(0, 1).click("Recent games").click("Delete");
    assert_eq!(page.browser.keys("shima.game.").len(), 1);
    page.click("Restore").click("Hashi 3×3In progress, 0:043 minutes ago");
    assert_eq!((page.marks().as_str(), page.address.0.as_str()), ("1000", SQUARE));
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
    assert!(page.alert().unwrap().contains("200×200") && page.app.play.puzzle().clues().count() > 10);
    go(&mut page, "hashi/0/5/1");
    assert!(!page.alert().unwrap().contains("200×200"));
    go(&mut page, LAKE);
    assert_eq!(page.tap(0, 1).alert(), None);
    go(&mut page, "sudoku/9/9/1");
    assert!(page.alert().is_some() && page.marks().starts_with(".#"));
}
