//! The page as a whole: its history, its notices and its shape.

use std::fs;
use std::path::{Path, PathBuf};

use crate::testing::Page;
use crate::{Effect, Event, Incoming};

const START: &str = "hashi/3/1/1g1";

#[test]
fn back_closes_a_dialog_and_a_dialog_leaves_nothing_in_the_history() {
    let mut page = Page::open(START);
    for name in ["New", "Open", "Share", "Settings", "Recent games"] {
        assert!(page.click(name).back().app.dialog.is_none());
        assert_eq!(page.click(name).click("Close").history.len(), 1);
    }
    page.click("New").click_line("Course").click_line("Only neighbour");
    assert_eq!((page.history.len(), page.back().address()), (2, START));
}

#[test]
fn a_warning_outlasts_a_reload_until_it_is_dismissed() {
    let mut pasted = Page::open(START);
    pasted.send(Event::Incoming(Incoming::Text("nurikabe/3/3/2".into())));
    for mut page in [Page::open("nurikabe/3/3/2"), pasted] {
        assert!(page.tap(1, 1).reload().reload().alert().unwrap().contains("clues may be missing"));
        assert_eq!(page.click("Dismiss").reload().alert(), None);
    }
}

#[test]
fn a_bad_link_stays_in_the_address_until_the_page_moves_on() {
    let mut page = Page::open("hashi/0/1/1");
    assert_eq!(page.click("Settings").click("Close").address(), "hashi/0/1/1");
    assert!(page.click("Nurikabe").address().starts_with("nurikabe/"));
}

#[test]
fn an_entry_that_holds_only_a_games_id_opens_that_game() {
    let mut page = Page::open("v1/hashi/3/1/A1/m1");
    page.history[0].state.pop();
    assert_eq!(page.reload().marks(), "1");
}

#[test]
fn the_page_reloads_only_when_asked() {
    let mut page = Page::open(START);
    page.send(Event::UpdateReady);
    assert!(page.text().contains("A new version of Shima is ready") && !page.effects.contains(&Effect::Reload));
    assert!(page.click("Reload").effects.contains(&Effect::Reload));
}

#[test]
fn no_reload_is_offered_for_a_game_that_is_not_saved() {
    let mut page = Page::open(START);
    page.browser.storage_full.set(true);
    page.tap(0, 1).send(Event::UpdateReady);
    assert!(page.text().contains("This game is not saved") && !page.text().contains("Reload"));
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn only_the_root_knows_the_features_and_nothing_knows_the_root() {
    const KNOWN_TO_ROOT: [&str; 19] = [
        "calendar",
        "coach",
        "finish",
        "manual",
        "review",
        "App",
        "book",
        "root",
        "course",
        "edit",
        "new",
        "open",
        "play",
        "recent",
        "settings",
        "share",
        "solve",
        "transcribe",
        "watch",
    ];
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for path in sources(top.clone()) {
        let own = Path::new(path.strip_prefix(&top).unwrap().iter().next().unwrap()).file_stem().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for path_in_crate in code.split("crate::").skip(1).filter(|_| own != "root") {
            let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
            let names = match path_in_crate.strip_prefix('{') {
                Some(list) => list.split('}').next().unwrap(),
                None => path_in_crate.split(|letter| !is_name(letter)).next().unwrap(),
            };
            let strange =
                names.split(|letter| !is_name(letter)).find(|name| KNOWN_TO_ROOT.contains(name) && own != *name);
            assert_eq!(strange, None, "in {}", path.display());
        }
    }
}

#[test]
fn what_needs_the_rest_of_the_code_waits_for_it_and_play_does_not() {
    let mut page = Page::open(START);
    page.app.held = Some(Vec::new());
    assert_eq!(page.tap(0, 1).marks(), "1");
    assert!(page.click("Edit").keys("2").send(Event::Rest(false)).alert().unwrap().contains("connection"));
    assert_eq!(page.app.tab(), super::Tab::Play);
    assert_eq!(page.send(Event::Rest(true)).app.mode().puzzle().to_string(), "hashi/3/1/2g1");
    assert_eq!(page.alert(), None);

    let starts =
        |fragment: &str| crate::App::starts_in_play(&crate::Entry { fragment: fragment.into(), state: String::new() });
    assert_eq!(["", START, "v1/hashi/3/1/A1/search/3", "1x1:1"].map(starts), [true, true, false, false]);
}

#[test]
fn the_first_screen_says_what_shima_is_and_leads_to_the_course_and_the_manual() {
    let mut page = Page::open("");
    assert!(page.text().contains("Hashi and Nurikabe") && page.offers("Today") && page.offers("Course"));
    assert!(page.click("Manual").text().contains("When you are stuck"));
    assert!(!page.click("Close").click("Today").text().contains("Hashi and Nurikabe"));
}

#[test]
fn lasting_storage_is_asked_for_at_the_first_move_and_installing_is_advised_once() {
    let asked =
        |page: &Page| page.effects.iter().filter(|effect| **effect == Effect::Send(crate::Outgoing::Persist)).count();
    let mut page = Page::open("hashi/3/1/2g2");
    assert_eq!(asked(page.click("Hint")), 0);
    assert_eq!(asked(page.tap(0, 1).tap(0, 1)), 1);
    assert!(page.send(Event::Evictable).text().contains("home screen"));
    assert!(!page.reload().send(Event::Evictable).text().contains("home screen"));
}
