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
    let mut paper = crate::print::view(&page.app).unwrap();
    let heading = |mut sheet: crate::ui::Node| match &sheet.take_children()[0].content {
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
