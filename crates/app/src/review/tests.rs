use crate::testing::{Browser, Page};
use crate::{Host, Program, Surface};

const WIDE: &str = "nurikabe/4/3/2h1j2h1";

/// A mistake that she undoes, a long pause, and a hint.
fn played() -> Page {
    let mut page = Page::open(WIDE);
    page.shade(&[(0, 2), (0, 1)]).wait(4000).click("Undo").shade(&[(1, 3)]).wait(89_000).shade(&[(2, 2), (1, 0)]);
    page.click("Hint").shade(&[(1, 1), (1, 2)]);
    page
}

#[test]
fn each_incident_is_listed_and_shows_the_easiest_step_or_why_a_mark_was_wrong() {
    let mut page = played();
    assert!(page.reload().click("Review").status().contains("3 moments"));
    let text = page.text();
    assert!(["Mistake at R1C2", "Pause of 1:30", "Hint: "].iter().all(|name| text.contains(name)), "{text}");
    let why = page.click("Next moment").status();
    assert!(why.starts_with("You marked that R1C2 is sea.") && why.contains("walled"), "{why}");
    assert!(page.click("What was there to be seen?").status().contains("The easiest step"));
    assert!(page.click("Next moment").status().starts_with("You paused here for 1:30. The easiest step"));
    assert!(page.click("Next moment").status().starts_with("You asked for help"));
    assert!(page.back().status().starts_with("Solved in 1:39, with one hint and one mistake"));
}

#[test]
fn her_hints_and_pauses_suggest_what_to_practise() {
    let mut page = played();
    assert_eq!(crate::results::list(&page.app.context)[0].trouble.len(), 2);
    assert!(page.click("Course").text().contains("Suggested for you"));
    assert!(!Page::open(WIDE).click("Course").text().contains("Suggested"));
}

#[test]
fn the_replay_halts_at_each_incident_and_the_slider_goes_anywhere() {
    let mut page = played();
    let start = page.click("Review").app.picture(Surface::Board);
    assert!(page.click("Replay").wait(400).wait(400).status().starts_with("You marked") && page.offers("Replay"));
    assert_eq!(page.enter("Timeline", "9999").status(), "Solved.");
    assert_eq!(page.enter("Timeline", "0").app.picture(Surface::Board), start);
    assert!(page.keys("Escape").offers("Review"));
}

#[test]
fn a_game_with_no_times_is_reviewed_by_its_moves() {
    let browser = Browser::default();
    let record = format!(
        "shima-game 1\npuzzle {WIDE}\norigin own\nplayed 17\nseconds 75\nundone 0\nmoves 1:1 2:1 4:1 1:0 5:1 6:1 7:1 10:1\n"
    );
    browser.save("shima.game.abc", &record).unwrap();
    let mut page = Page::open_in(&browser, "");
    assert!(page.click("Review").text().contains("no times") && page.text().contains("Mistake at R1C2"));
}
