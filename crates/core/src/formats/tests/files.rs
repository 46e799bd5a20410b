//! pzprv3 files, state URLs and PencilBox text.

use super::{opens, refuses};
use crate::ErrorCode::{Ambiguous, Syntax, TooLarge, Unsupported};
use crate::Kind::{Hashi, Nurikabe};
use crate::formats::{write_puzzlink_state, write_pzprv3};
use crate::testing::{hashi, nurikabe};

#[test]
fn shading_and_dots_are_read_from_every_kind_of_file() {
    let (puzzle, marks) = nurikabe("3o# / .#?");
    for text in [
        "pzprv3\nnurikabe\n2\n3\n3 + # \n. # - \n",
        "\npzprv3.2 \r\rnurikabe_play\r2\r3\r3\t+  #\r\r. # -\rhistory:{\r 1 2",
        "https://puzz.link/p?type=player&pzprv3/nurikabe/2/3/3%20%2B%20%23%20/.%20%23%20-%20//&ref=1",
        "pzv.jp/p?pzprv3%2Fnurikabe/2/3/3 + #/. # -",
        "2\n3\n3 + #\n. # ?\n",
        "2\n\n3\n\n3 + #\n. # ?\n",
        "http://www.kanpen.net/nurikabe.html?problem=2/3/3_+_#_/._#_?_/&x=1",
    ] {
        assert_eq!(opens(text, Some(Nurikabe), &puzzle.to_string(), 0).progress, Some(marks.clone()), "{text}");
    }
    assert_eq!(write_pzprv3(&puzzle, Some(&marks)), "pzprv3\nnurikabe\n2\n3\n3 + # \n. # - \n");
    assert!(write_puzzlink_state(&puzzle, &marks).ends_with("?pzprv3/nurikabe/2/3/3%20%2B%20%23%20/.%20%23%20-%20//"));
    assert_eq!(opens("v:\npzprv3\nnurikabe\n1\n1\n.", None, "nurikabe/1/1/g", 1).progress, None);
    opens("https://puzz.link/p?v:/pzprv3/nurikabe/1/1/./", None, "nurikabe/1/1/g", 1);
}

#[test]
fn segments_become_whole_bridges_or_are_dropped_with_a_warning() {
    let board = "pzprv3\nhashi\n3\n3\n. 2 .\n1 . -\n. 2 .\n";
    for (across, down, picture, warnings) in [
        ("0 0", ["2", "2"], ".2. / 1H? / .2.", 0),
        ("1 1", ["2", "2"], ".2. / 1-? / .2.", 1),
        ("1 2", ["1", "1"], ".2. / 1|? / .2.", 1),
        ("0 -1", ["-1", "0"], ".2. / 1x? / .2.", 0),
        ("1 1", ["-1", "1"], ".2. / 1-? / .2.", 1),
    ] {
        let (puzzle, marks) = hashi(picture);
        let text = format!("{board}-1 0\n{across}\n0 0\n0 {} 0\n0 {} 0\n", down[0], down[1]);
        assert_eq!(opens(&text, None, &puzzle.to_string(), warnings).progress, Some(marks), "{text}");
    }
    for (middle, picture, warnings) in [(2, ".2. / 1H? / .2.", 0), (6, ".2. / 1-? / .2.", 1)] {
        let (puzzle, marks) = hashi(picture);
        let text = format!("3\n3\n. 2 .\n1 . 9\n. 2 .\n0 0 0\n0 {middle} 0\n0 0 0\n");
        assert_eq!(opens(&text, Some(Hashi), &puzzle.to_string(), warnings).progress, Some(marks));
    }
    assert_eq!(opens("1\n2\n1 1\n4 4\n", Some(Hashi), "hashi/2/1/11", 0).progress, None);
}

#[test]
fn a_cross_is_written_on_its_first_segment_and_an_empty_line_is_kept() {
    let (puzzle, marks) = hashi("1 / x / 1");
    assert_eq!(write_pzprv3(&puzzle, Some(&marks)), "pzprv3\nhashikake\n3\n1\n1 \n. \n1 \n\n\n\n-1 \n0 \n");
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    for (text, code, words) in [
        ("\npzprv3\nnurikabe\n2\n2\n. .\n\n. x", Syntax, "line 8, field 2: “x”"),
        ("pzprv3\nnurikabe\n2\n2\n. .\n.", Syntax, "line 6 has the wrong number of fields: 1 instead of 2"),
        ("pzprv3\nnurikabe\n1\n2\n. .\n. .", Syntax, "line 6"),
        ("pzprv3\nnurikabe\n1\n2\n? .", Syntax, "“?”"),
        ("pzprv3\nhashi\n1\n2\n# .", Syntax, "“#”"),
        ("pzprv3\nhashi\n1\n2\n1 1\n3", Syntax, "“3”"),
        ("pzprv3\nhashi\n2\n2\n1 1\n. .\n1\n0\n", Syntax, "ends after line 8"),
        ("pzprv3\nhashi\n2", Syntax, "missing"),
        ("pzprv3\nhashi\n201\n2", TooLarge, "2×201"),
        ("pzprv3\nlits\n2\n2", Unsupported, "“lits”"),
        ("https://puzz.link/p?v:/nurikabe/1/1", Syntax, "pzprv3"),
        ("2\n2\n1 .\n. #", Ambiguous, "Hashi or Nurikabe"),
        ("1\n3\n1 . 1\n0 4 0", Ambiguous, "Hashi or Nurikabe"),
        ("2\n2\n1 #\n. 40001", Syntax, "from 1 to 40000"),
        ("201\n2\n1 .\n. .", TooLarge, "2×201"),
        ("3\n2\n1 .\n. .", Syntax, "line 2 fits the 2×2 grid"),
    ] {
        refuses(text, None, code, words);
    }
}

#[test]
fn a_janko_block_gives_its_problem_alone() {
    for text in [
        "begin\npuzzle hashi\nauthor Ann Nurikabe\nsize 3\nproblem\n1 - ?\n- - -\n- - -\nsolution\n- 1 -\nend",
        "[setup]\r\npuzzle Hashiwokakero\r\nrows 3\r\ncols 3\r\n[problem]\r\n1 - ?\r\n- - -\r\n- - -\r\n[solution]\r\nx",
        "[puzzle]\nhashi\n[problem]\n1 - ?\n- - -\n- - -\n[end]",
    ] {
        opens(text, Some(Nurikabe), "hashi/3/3/1g.l", 0);
    }
    refuses("begin\npuzzle akari\nproblem\n1 -\nend", Some(Hashi), Unsupported, "“akari”");
    refuses("puzzle hashi\nsize 3\nproblem\n1 - 1\n- - -", None, Syntax, "size 3×3");
}

#[test]
fn a_pzprv3_file_may_stand_in_a_message() {
    opens("Here:\n```\npzprv3\nhashi\n1\n3\n1 . 1\n```\nHave fun", None, "hashi/3/1/1g1", 0);
}
