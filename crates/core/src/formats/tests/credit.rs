use super::penpa;
use crate::formats::{self, Credit, Reading, View};
use crate::{Kind, Puzzle};

const TITLES: [&str; 7] = [
    "Two islands",
    "Solution",
    "Nurikabe bridges 3 4",
    "島 & 海 = 100% + <b>\"x\"</b> \\ a/b?c#d.",
    "ヌリカベ・海 https://example.org/",
    "1 . 1",
    "problem",
];

fn credit(text: &str) -> Credit {
    formats::read(text, Some(Kind::Nurikabe)).unwrap().credit
}

#[test]
fn any_title_comes_back_from_a_link_and_from_both_files() {
    for (title, link) in
        TITLES.into_iter().flat_map(|title| ["hashi/3/1/1g.", "nurikabe/4/3/i1m6"].map(|it| (title, it)))
    {
        let puzzle: Puzzle = link.parse().unwrap();
        let mut reading = Reading::new(puzzle.clone());
        reading.credit = Credit::new(title, "Renée");
        let shared = formats::write_reading(&reading);
        assert_eq!(formats::read_share(&shared).as_ref(), Some(&reading));
        for text in [
            format!("Try https://example.org/shima/#{shared}, it is good."),
            formats::write_pzprv3(&puzzle, None) + &reading.credit.below_pzprv3(),
            reading.credit.above_grid() + &formats::write_text(&puzzle),
        ] {
            assert_eq!(formats::read(&text, None).as_ref(), Ok(&reading), "{text}");
        }
        reading.view = Some(View::Logic(2));
        assert_eq!(formats::read(&formats::write_reading(&reading), None), Ok(reading));
    }
}

#[test]
fn other_programs_titles_and_authors_are_read() {
    let expected = Credit::new("Low tide, 2", "Ann");
    let mut header: Vec<String> = penpa::data(&[]).lines().next().unwrap().split(',').map(String::from).collect();
    header.resize(15, String::new());
    let header = header.join(",") + ",Title: Low tide%2C 2,Author: Ann";
    assert_eq!(credit(&penpa::pack(&penpa::data(&[(0, &header)]))), expected);
    assert_eq!(
        credit("begin\npuzzle nurikabe\nauthor Ann\ntitle Low tide, 2\nsize 2\nproblem\n1 -\n- -\nend"),
        expected
    );
    assert_eq!(credit("TITLE: Low tide, 2\nAuthor:Ann\n\n1 .\n. .\n"), expected);
    let info = "info:{\n \"metadata\": {\n  \"author\": \"Ann\"\n },\n \"history\": {}\n}\nThanks!";
    assert_eq!(credit(&format!("pzprv3.1\nnurikabe\n1\n2\n1 . \n{info}")), Credit::new("", "Ann"));
}

#[test]
fn each_of_several_grids_has_its_own_title() {
    let text = "Title: One\n1 .\n. .\n\nTitle: Two\n2 .\n. .\n\nThe last\n3 .\n. .\n";
    let all = formats::read_all(text, Some(Kind::Nurikabe));
    assert_eq!(all.iter().flatten().map(|it| it.credit.title()).collect::<Vec<_>>(), ["One", "Two", ""]);
}

#[test]
fn a_title_is_one_short_line_that_cannot_steer_a_terminal() {
    assert_eq!(Credit::new(" a\n\u{1b}[2J\u{202e}b  ", "").title(), "a [2J b");
    assert_eq!(Credit::new("", &"é".repeat(500)).author().chars().count(), Credit::LONGEST);
}
