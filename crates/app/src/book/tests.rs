use crate::books::{self, Paper};
use crate::testing::{Browser, Page};
use crate::ui::{Content, Node};
use crate::{Effect, Event, Host, Incoming, Outgoing};

const RING: &str = "hashi/3/3/3g3i1g1";
const TWO: &str = "hashi/3/1/1g1";

fn links(page: &Page) -> Vec<String> {
    books::list(&page.app.context)[0].1.entries.iter().map(|entry| entry.puzzle.to_string()).collect()
}

fn book_of(links: &[&str]) -> Page {
    let mut page = Page::open(TWO);
    links.iter().for_each(|link| _ = page.go(link).click("Share").click("Add to the book").click("Close"));
    page.click("Book");
    page
}

/// The nodes of what is printed that have a tag.
fn printed<M: Clone>(node: &Node<M>, tag: &str) -> Vec<Node<M>> {
    let inner = if let Content::Children(children) = &node.content { &children[..] } else { &[] };
    (node.tag == tag)
        .then(|| node.clone())
        .into_iter()
        .chain(inner.iter().flat_map(|child| printed(child, tag)))
        .collect()
}

#[test]
fn drafts_games_and_new_puzzles_are_collected_once_each_and_kept() {
    let mut page = Page::open(TWO);
    page.tap(0, 1)
        .go(RING)
        .click("Edit")
        .enter("Name this draft", "Ring")
        .click("Play")
        .go("nurikabe/2/2/2i")
        .click("Book");
    assert!(page.text().contains("The book is empty") && !page.offers("Print or save as PDF"));
    assert!(page.click("This puzzle").text().contains("Several solutions") && !page.offers("This puzzle"));
    assert!(page.click("Drafts").text().contains("15 January 2027"));
    page.click_line("Ring").click("Games").click_line("Hashi 3×1");
    page.click("New ones").click("7").enter("Number of puzzles", "3").click("Make them for the book");
    assert!(page.text().contains("3 puzzles were added") && page.text().contains("Level 2: Medium"));
    assert_eq!(links(page.reload())[..3], ["nurikabe/2/2/2i", RING, TWO]);
    assert!(page.click("Share").click("Add to the book").text().contains("already") && links(&page).len() == 6);
}

#[test]
fn puzzles_are_ordered_and_whatever_is_taken_away_can_be_put_back() {
    let mut page = book_of(&[TWO, RING, "hashi/3/1/2g2"]);
    assert_eq!(links(page.click("Move down")), [RING, TWO, "hashi/3/1/2g2"]);
    assert_eq!(links(page.enter("Its number in the book", "99")), [TWO, "hashi/3/1/2g2", RING]);
    let whole = links(&page);
    page.click("Take out of the book").click("Take out of the book").click("Delete this book");
    assert!(books::list(&page.app.context).is_empty());
    assert_eq!(links(page.click("Undo").click("Undo").click("Undo")), whole);
    assert_eq!(links(page.click("New book").click("This puzzle")).len(), 1);
    assert_eq!(books::list(&page.app.context).len(), 2);
}

#[test]
fn two_tabs_add_to_one_book() {
    let mut first = book_of(&[TWO]);
    Page::open_in(&first.browser.clone(), RING).click("Book").click("This puzzle");
    assert_eq!(links(first.enter("Title", "Ours")), [TWO, RING]);
}

#[test]
fn the_file_opens_as_the_same_book_however_it_was_saved() {
    let mut page = book_of(&["hashi/3/1/1g1&title=Two+%23+one", RING]);
    page.enter("Title", "See: hashi/3/1/2g2").enter("Author", "Renée").click("A5").click("Save as a text file");
    let Some(Effect::Send(Outgoing::File { text, .. })) = page.effects.pop() else { panic!() };
    let volume = books::list(&page.app.context).remove(0).1;
    assert_eq!((volume.paper, volume.entries[0].credit.title()), (Paper::A5, "Two # one"));
    for text in [text.clone(), format!("\u{feff}\r\n{}", text.replace('\n', " \r\n\r\n").replace("# title", "#TITLE"))]
    {
        let mut other = Page::open(TWO);
        other.send(Event::Incoming(Incoming::Text(text.clone()))).send(Event::Incoming(Incoming::Text(text)));
        assert_eq!(
            Vec::from_iter(books::list(&other.app.context).into_iter().map(|book| book.1)),
            std::slice::from_ref(&volume)
        );
    }
    let mut other = Page::open(TWO);
    other
        .send(Event::Incoming(Incoming::Text(format!("{TWO}\nhttps://puzz.link/p?{RING}"))))
        .click("Add them all to the book");
    assert_eq!(links(&other), [TWO, RING]);
}

#[test]
fn a_version_1_record_opens_and_one_that_cannot_be_read_is_kept() {
    let browser = Browser::default();
    browser
        .save("shima.book.1.1", "saved 5\ntitle Old\nauthor \npaper Letter\npuzzle hashi/3/1/1g1&title=A\n")
        .unwrap();
    browser.save("shima.book.1.2", "saved 9\npuzzle sudoku\n").unwrap();
    let mut page = Page::open_in(&browser, RING);
    assert_eq!(links(page.click("Book").click("This puzzle")), [TWO, RING]);
    assert_eq!(browser.load("shima.book.1.2").unwrap(), "saved 9\npuzzle sudoku\n");
}

#[test]
fn every_puzzle_is_printed_with_a_code_and_every_solution_legibly_on_each_paper() {
    let mut page = book_of(&["nurikabe/2/2/5i"]);
    page.click("New ones")
        .click("Hashi")
        .click("1 Easy")
        .click("7")
        .enter("Number of puzzles", "7")
        .click("Make them for the book");
    page.click("New ones").click("20").enter("Number of puzzles", "2").click("Make them for the book");
    for (paper, leaves) in [("A4", 7), ("Letter", 7), ("A5", 9)] {
        let pages = page.click(paper).click("Print or save as PDF").app.paper.clone().unwrap();
        let figures = printed(&pages, "figure");
        assert_eq!((printed(&pages, "footer").len() + 1, figures.len()), (leaves, 10 + 9), "{paper}");
        assert_eq!(printed(&pages, "span").iter().filter(|node| node.get("--code").is_some()).count(), 10);
        let across: f32 = figures[18].get("--across").unwrap().trim_end_matches("mm").parse().unwrap();
        assert!(across / 20.6 >= 3.8, "{paper} {across}");
    }
}
