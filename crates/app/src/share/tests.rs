use crate::testing::Page;
use crate::{Effect, Event, Outgoing};

const IN_PROGRESS: &str = "v1/hashi/3/3/BRB2/m10";

fn sent(page: &mut Page, button: &str) -> Outgoing {
    page.click(button);
    match page.effects.pop() {
        Some(Effect::Send(outgoing)) => outgoing,
        other => panic!("{button} gave {other:?}"),
    }
}

fn copied(page: &mut Page, button: &str) -> String {
    match sent(page, button) {
        Outgoing::Copy(text) => text,
        other => panic!("{button} gave {other:?}"),
    }
}

/// The headings of the pages that would be printed.
fn headings(page: &Page) -> Vec<String> {
    let mut paper = page.app.paper.clone().map(|paper| paper.map(crate::Message::Outcome)).unwrap();
    let heading = |mut sheet: crate::testing::Node| match &sheet.take_children()[0].take_children()[0].content {
        crate::ui::Content::Text(text) => text.to_string(),
        _ => String::new(),
    };
    paper.take_children().into_iter().map(heading).collect()
}

#[test]
fn marks_are_shared_only_when_asked_for() {
    let mut page = Page::open(IN_PROGRESS);
    page.click("Share");
    assert_eq!(copied(&mut page, "Copy link"), "https://example.org/shima/#hashi/3/3/2g2i2g2");
    assert_eq!(copied(&mut page, "Tatham id"), "3x3m2:2a2c2a2");
    page.click("My progress");
    assert_eq!(copied(&mut page, "Copy link"), format!("https://example.org/shima/#{IN_PROGRESS}"));
    assert!(copied(&mut page, "puzz.link address").contains("/1%201%20/"));
    assert!(matches!(sent(&mut page, "pzprv3"), Outgoing::File { text, .. } if text.contains("\n1 1 \n")));
}

#[test]
fn a_refused_copy_shows_the_text_to_copy_by_hand() {
    let mut page = Page::open("nurikabe/3/1/1g1");
    let text = copied(page.click("Share"), "Text grid");
    page.send(Event::Copied(false));
    assert_eq!(page.all(|node| node.tag == "textarea")[0].get("value"), Some(text.as_str()));
    page.click("Copy link").send(Event::Copied(true));
    assert!(page.text().contains("Copied") && !page.wait(3000).text().contains("Copied"));
}

#[test]
fn what_cannot_be_made_is_explained() {
    let mut page = Page::open("hashi/2/2/1222");
    assert!(!page.click("Share").offers("Tatham id") && page.text().contains("at least 3×3"));
    assert!(page.click("Print with solution").text().contains("no solution"));
    assert!(!page.effects.contains(&Effect::Send(Outgoing::Print)));
    let huge = format!("hashi/100/100/{}", "1g".repeat(5000));
    assert!(Page::open(&huge).click("Share").text().contains("too long for a QR code"));
}

#[test]
fn the_solution_is_printed_only_when_asked_for() {
    let mut page = Page::open(IN_PROGRESS);
    assert_eq!(sent(page.click("Share"), "Print with solution"), Outgoing::Print);
    assert_eq!(headings(page.send(Event::BeforePrint)), ["Hashi 3×3", "Hashi 3×3: solution"]);
    assert_eq!(headings(page.click("Close").send(Event::BeforePrint)), ["Hashi 3×3"]);
}

fn saved(page: &mut Page, button: &str) -> String {
    match sent(page, button) {
        Outgoing::File { text, .. } => text,
        other => panic!("{button} gave {other:?}"),
    }
}

/// The shaded cells in a pzprv3 file, and the shapes in an SVG and a PNG.
fn exported(page: &mut Page) -> (usize, usize, usize) {
    let Outgoing::Png { scene, .. } = sent(page, "PNG") else { panic!("no picture") };
    (saved(page, "pzprv3").matches('#').count(), saved(page, "SVG").matches('<').count(), scene.shapes().len())
}

#[test]
fn files_hold_the_step_or_the_solution_that_shows() {
    let mut page = Page::open("v1/nurikabe/7/7/k3jR4k3jR4vC1/logic/6");
    let board = page.app.mode().link().moment.unwrap().all;
    let step = exported(page.click("Share"));
    let clues = exported(page.click("The puzzle"));
    assert_eq!((clues.0, step.0), (0, board.sites().iter().filter(|bounds| bounds.min == 1).count()));
    let answer = exported(page.click("Close").go("nurikabe/7/7/k3j2i4k3j2i4v3g1").click("Solve").click("Share"));
    assert_eq!(answer.0, 49 - (3 + 2 + 4 + 3 + 2 + 4 + 3 + 1));
    assert!(step.0 > 0 && step.1 > clues.1 && step.2 > clues.2 && answer.1 > clues.1 && answer.2 > clues.2);
    assert!(!copied(&mut page, "puzz.link address").contains("pzprv3"));
    assert_eq!(page.shared_link(), "nurikabe/7/7/k3j2i4k3j2i4v3g1");
}

#[test]
fn a_file_with_no_pencil_gets_only_the_ink_and_says_so() {
    let mut page = Page::open("nurikabe/4/3/2p2");
    page.tap(0, 2).click("Try in pencil").tap(1, 1).click("Share").click("My progress");
    assert!(exported(&mut page).0 == 1 && page.text().contains("only the marks in ink"));
}

#[test]
fn a_title_goes_with_the_game_into_its_link_its_files_and_its_paper() {
    let mut page = Page::open("hashi/3/3/3g3i1g1&title=Low+tide");
    assert!(page.text().contains("Low tide"));
    page.click("Share").enter("Author", "A <b>");
    let Outgoing::File { text, .. } = sent(&mut page, "SVG") else { panic!("no file") };
    assert!(text.contains(">Low tide</text>") && text.contains(">A &lt;b&gt;</text>"));
    assert_eq!(sent(&mut page, "Print"), Outgoing::Print);
    assert_eq!(headings(&page), ["Low tide"]);
    assert_eq!(page.shared_link(), "hashi/3/3/3g3i1g1&title=Low+tide&author=A+%3Cb%3E");

    // Once it has a move, it is saved with the game.
    page.tap(0, 1).click("Watch");
    assert!(page.reload().text().contains("by A <b>"));
    assert!(Page::open_in(&page.browser, "hashi/3/3/3g3i1g1").text().contains("Low tide"));
    assert!(!page.click("Open").click("Type it in").text().contains("Low tide"));
    assert!(page.click("Close").text().contains("Low tide"));
    assert!(!page.go("hashi/3/1/1g1").text().contains("Low tide"));
}
