use crate::testing::Page;
use crate::{Event, Incoming};

const BOX: &str = "Paste a link, a game id or a grid of clues";
const START: &str = "hashi/3/1/1g1";

fn paste(page: &mut Page, text: &str) {
    page.send(Event::Incoming(Incoming::Text(text.into())));
}

#[test]
fn a_link_in_the_box_is_previewed_and_opens_with_enter() {
    let mut page = Page::open(START);
    page.click("Open").enter(BOX, "<https://puzz.link/p?nurikabe/4/3/i1m6>");
    assert!(page.text().contains("Nurikabe 4×3"), "{}", page.text());
    assert_eq!(page.address(), START);
    page.enter(BOX, "<https://puzz.link/p?nurikabe/4/3/i1m6>\n");
    assert_eq!((page.address(), page.app.dialog.is_some()), ("nurikabe/4/3/i1m6", false));
}

#[test]
fn a_grid_that_names_no_game_asks_and_offers_only_what_it_can_be() {
    let mut page = Page::open(START);
    paste(&mut page, "2.2\n...\n2.2");
    assert!(page.offers("Hashi 3×3") && page.offers("Nurikabe 3×3"));
    paste(&mut page, "9 . .\n. . .\n. . .");
    assert!(!page.offers("Hashi 3×3") && page.text().contains("It cannot be Hashi"));
    assert_eq!(page.click("Nurikabe 3×3").address(), "nurikabe/3/3/9n");
}

#[test]
fn a_failed_open_names_the_cause_and_leaves_the_game() {
    let mut page = Page::open("v1/hashi/3/1/A1/m1");
    let before = (page.address().to_owned(), page.app.marks());
    page.click("Open").enter(BOX, "1 . .\n. .\n. . 1");
    assert_eq!(page.alert(), None, "no alarm while typing");
    assert!(page.click("Open").alert().unwrap().contains("line 2 has 2 cells"));
    assert!(page.send(Event::Incoming(Incoming::Unread(1 << 30))).alert().unwrap().contains("16 MiB"));
    assert!(page.send(Event::Incoming(Incoming::Unread(0))).alert().unwrap().contains("could not be read"));
    page.click("Close");
    assert!(before.1.is_some());
    assert_eq!((page.address().to_owned(), page.app.marks()), before);
}

#[test]
fn a_pasted_link_opens_at_once_with_its_warning() {
    let mut page = Page::open(START);
    paste(&mut page, "nurikabe/3/3/2");
    assert_eq!(page.address(), "nurikabe/3/3/2n");
    assert!(page.alert().unwrap().contains("clues may be missing"));
}

#[test]
fn of_several_puzzles_the_user_chooses_one_and_its_game_if_need_be() {
    let mut page = Page::open(START);
    paste(&mut page, &(1..=14).map(|clue| format!("nurikabe/5/3/{clue:x}t\n")).collect::<String>());
    assert!(page.text().contains("14 puzzles") && !page.text().contains("No. 13"));
    assert_eq!(page.click("More puzzles").click_line("No. 13").address(), "nurikabe/5/3/dt");
    assert_eq!(page.alert(), None);

    paste(&mut page, "2 3\n1.1\n...\n2 3\n2.2\n...\n");
    assert_eq!(page.click_line("Hashi 3×2").click_line("No. 2").address(), "hashi/3/2/2g2i");
}

#[test]
fn what_is_opened_before_the_worker_has_answered_is_the_latest_text() {
    let mut page = Page::open(START);
    page.click("Open").enter(BOX, "nurikabe/3/3/2n").worker_paused = true;
    page.enter(BOX, "nurikabe/3/3/9n").click("Open");
    assert_eq!((page.address(), page.alert()), (START, None));
    page.worker_paused = false;
    assert_eq!(page.wait(10).address(), "nurikabe/3/3/9n");
}

#[test]
fn without_a_worker_the_text_stays_and_open_tries_again() {
    let mut page = Page::open(START);
    page.click("Open").worker_paused = true;
    page.enter(BOX, "nurikabe/3/3/9n").click("Open").send(Event::WorkerFailed);
    assert!(page.alert().unwrap().contains("is not running"));
    page.worker_paused = false;
    assert_eq!(page.click("Open").address(), "nurikabe/3/3/9n");
}

#[test]
fn an_address_may_hold_a_link_of_another_format() {
    assert_eq!(Page::open("https://puzz.link/p?nurikabe/4/3/i1m6").address(), "nurikabe/4/3/i1m6");
    assert_eq!(Page::open(START).go("3x3m2:1a1f").address(), "hashi/3/3/1g1l");
}
