//! Texts that hold more than one puzzle.

use super::opens;
use crate::ErrorCode::{Syntax, TooLarge};
use crate::Kind::{self, Hashi};
use crate::formats::{MAX_PUZZLES, read_all};

fn links(text: &str, kind: Option<Kind>) -> Vec<String> {
    let link = |found: Result<super::Reading, crate::Error>| found.map(|reading| reading.puzzle.to_string());
    read_all(text, kind)
        .into_iter()
        .map(|found| link(found).unwrap_or_else(|error| panic!("{text:?}: {error}")))
        .collect()
}

#[test]
fn each_layout_may_repeat() {
    let both = ["hashi/3/2/1g1i", "hashi/3/2/2g2i"];
    for (one, joints) in [
        ("@.@\n...", &["\n\n", "\nNext\n", "\n# 2\n", "\n=====\n"][..]),
        ("@,,@\n,,", &["\n\n", "\nNext,,\n"]),
        ("@ @\n   ", &["\n\n", "\nNext\n"]),
        ("2 3\n@ . @\n. . .", &["\n", "\n\n"]),
        ("3,2\n@0@\n000", &["\n", "\n\n"]),
        ("2\n3\n@ . @\n. . .", &["\n", "\n\n"]),
        ("+-+-+-+\n|@| |@|\n| | | |\n+-+-+-+", &["\n\n", "\nNext\n"]),
        ("[[@,0,@],[0,0,0]]", &["\n", ", ", "\nnext = "]),
        ("pzprv3\nhashi\n2\n3\n@ . @\n. . .", &["\n", "\nNext\n"]),
        ("begin\npuzzle hashi\nproblem\n@ - @\n- - -\nend", &["\n"]),
        ("https://puzz.link/p?hashi/3/2/@g@i", &["\n", " or ", ","]),
        ("hashi/3/2/@g@i", &["\n", ". "]),
        ("3x2m2:@a@c", &["\n"]),
    ] {
        for joint in joints {
            let text = [one.replace('@', "1"), one.replace('@', "2")].join(joint);
            assert_eq!(links(&text, Some(Hashi)), both, "{text:?}");
            opens(&text, Some(Hashi), both[0], 1);
        }
    }
}

#[test]
fn a_title_names_the_game_until_another_does() {
    let found = links("Hashi\n1.1\n...\nNo. 2\n2.2\n...\nNurikabe\n1..\n..1", None);
    assert_eq!(found, ["hashi/3/2/1g1i", "hashi/3/2/2g2i", "nurikabe/3/2/1j1"]);
}

#[test]
fn a_blank_line_inside_a_board_does_not_divide_it() {
    opens("1..1\n....\n\n....\n1..1", Some(Hashi), "hashi/4/4/1h1n1h1", 0);
    opens("4 2\n1.\n..\n\n..\n1.", Some(Hashi), "hashi/2/4/1k1g", 0);
    assert_eq!(opens("1...1\n.....\n\n.....\n1...1", Some(Hashi), "hashi/5/4/1i1p1i1", 1).puzzle.height(), 4);
}

#[test]
fn a_damaged_puzzle_and_the_limit_are_items_of_their_own() {
    let codes = |text: &str| -> Vec<_> {
        read_all(text, Some(Hashi)).iter().map(|found| found.as_ref().err().map(|error| error.code())).collect()
    };
    assert_eq!(codes("One\n1.1\n...\nTwo\n1.1\n..\nThree\n2.2\n..."), [None, Some(Syntax), None]);
    assert_eq!(codes(&"2 3\n1.1\n...\n".repeat(MAX_PUZZLES)), [None; MAX_PUZZLES]);
    assert_eq!(codes(&"2 3\n1.1\n...\n".repeat(3 * MAX_PUZZLES))[MAX_PUZZLES - 1..], [None, Some(TooLarge)]);
}
