//! puzz.link URLs, Kanpen URLs and Tatham's game ids.

use super::{opens, refuses};
use crate::ErrorCode::{Syntax, TooLarge, Unsupported};
use crate::formats::{MAX_INPUT, write_puzzlink, write_tatham};
use crate::{Cell, Clue, Kind, Puzzle};

const LINK: &str = "nurikabe/6/4/g3k.j-12q";

#[test]
fn a_link_opens_however_it_travelled() {
    for pattern in [
        "@",
        "@/#part/2",
        "https://puzz.link/p?@/",
        "Https://pzv.jp/p.html?type=editor&@",
        "puzz.link/p?@&fbclid=abc12#top",
        "https://puzz.link/p?utm_source=x&amp;@&amp;ref=1",
        "https://puzz.link/p?@?si=22",
        "\u{feff} <https://puzz.link/p?@> \r\n",
        "(https://puzz.link/p?@).",
        "\"@\"",
        "`@`",
        "```\n@\n```",
        "**<https://puzz.link/p?@>**",
        "「https://puzz.link/p?@」",
        "[try this](https://puzz.link/p?@)",
        "[https://puzz.link/p?@](https://puzz.link/p?@)",
        "Stuck? It is here (https://puzz.link/p?@), thanks",
        "<https://puzz.link/p?@|a puzzle>",
        "<https://puzz.link/p?\r\n@>",
        "\u{202a}https://puzz.link/p?\u{200b}@\u{202c}",
    ] {
        opens(&pattern.replace('@', LINK), None, LINK, 0);
    }
    for text in [
        r"https://puzz.link/p?nurikabe\_edit/6/4/g3k\.j\-12q",
        "https://puzz.link/p?NURIKABE%2f6%2F4%2Fg3k%2ej%2D12q=",
        "https%3A%2F%2Fpuzz.link%2Fp%3Fnurikabe%2F6%2F4%2Fg3k.j-12q",
        "ｎｕｒｉｋａｂｅ／６／４／ｇ３ｋ．ｊ－１２ｑ",
        "m%2Bnurikabe/06/004/g3k.j-12q",
        "http://www.kanpen.net/nurikabe.html?pzpr=/6/4/g3k.j-12q&x=1",
    ] {
        opens(text, Some(Kind::Hashi), LINK, 0);
    }
}

#[test]
fn a_doubtful_link_opens_with_a_warning() {
    opens("bridges/v:/3/1/1g1", None, "hashi/3/1/1g1", 1);
    opens("hashi/v:x/ab/3/1/1g1", None, "hashi/3/1/1g1", 1);
    opens("hashi/c/3/1/1", None, "hashi/3/1/1h", 2);
    opens("hashi/3/1/1k", None, "hashi/3/1/1h", 1);
    opens("hashi/3/1/", None, "hashi/3/1/i", 0);
}

#[test]
fn each_form_of_a_clue_starts_where_the_last_ends() {
    let forms = [(15, "f"), (16, "-10"), (255, "-ff"), (256, "+100"), (4095, "+fff"), (4096, "=000"), (8191, "=fff")];
    for (number, body) in
        forms.into_iter().chain([(8192, "@000"), (12_239, "@fcf"), (12_240, "*0000"), (40_000, "*6c70")])
    {
        let puzzle = Puzzle::new(Kind::Nurikabe, 1, 1, [(Cell::new(0, 0), Clue::Number(number))]).unwrap();
        assert_eq!(puzzle.to_string(), format!("nurikabe/1/1/{body}"));
        assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
    }
    let old: Puzzle = "nurikabe/128/64/%001".parse().unwrap();
    assert_eq!(old.clue(Cell::new(0, 0)), Some(Clue::Number(8193)));
    assert_eq!(write_puzzlink(&"hashi/2/1/1.".parse().unwrap()), "https://puzz.link/p?hashi/2/1/1./");
}

#[test]
fn a_bad_link_is_refused_with_its_cause_and_place() {
    for (text, code, words) in [
        ("hashi/3/1/1G1", Syntax, "“G”, character 2"),
        ("hashi/3/1/1\u{1b}[2J", Syntax, "“<U+001B>”"),
        ("nurikabe/127/64/%001", Syntax, "“%”"),
        ("nurikabe/3/1/g+1F0", Syntax, "needs 3 hex digits"),
        ("nurikabe/3/1/i1", Syntax, "beyond the last cell"),
        ("nurikabe/3/1/g*6c71g", Syntax, "row 1, column 2 is 40001"),
        ("nurikabe/3/1/$00000h", Syntax, "77776"),
        ("hashi/3/1/1g1/2", Syntax, "“/2”"),
        ("hashi/3", Syntax, "missing"),
        ("hashi/3/-1/g", Syntax, "“-1”"),
        ("hashi/3/0", Syntax, "at least one row"),
        ("/3/1/i", Syntax, "name is missing"),
        ("ha shi/3/1/i", Syntax, "game's name"),
        ("hashi/3/99999999999999999999999/g", TooLarge, "3×99999999999999999999999"),
        ("https://puzz.link/p?akari_edit/999/3/a/b/c", Unsupported, "“akari”"),
        ("https://puzz.link/p?ref=1", Unsupported, "no puzzle"),
        ("https://example.org/a1", Unsupported, "short link"),
        ("http://www.kanpen.net/sudoku.html?problem=9/", Unsupported, "“sudoku”"),
        ("SAVEFILE:41:", Unsupported, "saved game"),
        ("\u{fffd}\u{fffd}h\0a\0", Syntax, "UTF-8"),
    ] {
        refuses(text, None, code, words);
    }
}

#[test]
fn the_limit_on_input_is_exact() {
    let padded = |length: usize| LINK.to_owned() + &" ".repeat(length - LINK.len());
    assert_eq!(padded(MAX_INPUT).parse::<Puzzle>(), LINK.parse());
    refuses(&padded(MAX_INPUT + 1), None, TooLarge, "16 MiB");
}

#[test]
fn tatham_ids_open_and_variants_are_named() {
    for id in
        ["3x4:2a2f1a1", "3x4i5e0m2d2:2a2cc1a1", "'3x4m02:2a2f1a1'", "https://example.org/bridges.html#3x4%3a2a2f1a1"]
    {
        opens(id, Some(Kind::Nurikabe), "hashi/3/4/2g2l1g1", 0);
    }
    for (text, code, words) in [
        ("3x4m4:2a2f1a1", Unsupported, "up to 4 bridges between two islands"),
        ("3x4m1:2a2f1a1", Unsupported, "up to 1 bridge between"),
        ("3x4Ld1:2a2f1a1", Unsupported, "loops are not allowed"),
        ("https://example.org/bridges.html#9x9m2%2377", Unsupported, "Game > Specific"),
        ("https://example.org/loopy.html#7x7t0:a", Unsupported, "“loopy”"),
        ("3x4d1m2:2a2f1a1", Syntax, "“3x4d1m2”"),
        ("3x:i", Syntax, "“3x”"),
        ("3x4:2a2f1a", Syntax, "11 of the board's 12"),
        ("3x4:2a2f1a11", Syntax, "13 of the board's 12"),
        ("3x4:2a0f1a1", Syntax, "character 3"),
        ("3x4:2aAf1a1", Syntax, "column 3 is 10"),
        ("201:a", TooLarge, "201×201"),
    ] {
        refuses(text, None, code, words);
    }
}

#[test]
fn no_id_is_written_that_tathams_program_would_refuse() {
    let id = |link: &str| write_tatham(&link.parse().unwrap()).map_err(|error| error.to_string());
    assert_eq!(id("hashi/6/5/1zn1").unwrap(), "6x5m2:1zb1");
    for (link, words) in [
        ("nurikabe/3/3/1m1", "Nurikabe"),
        ("hashi/3/2/1g1i", "3×3"),
        ("hashi/3/3/1n", "two islands"),
        ("hashi/3/3/1g.l", "“?”"),
        ("hashi/3/3/1h1k", "adjacent"),
    ] {
        assert!(id(link).unwrap_err().contains(words), "{link}");
    }
}

#[test]
fn serde_writes_the_link_and_takes_only_a_sound_one() {
    let (puzzle, json): (Puzzle, _) = (LINK.parse().unwrap(), format!("\"{LINK}\""));
    assert_eq!(
        (serde_json::to_string(&puzzle).unwrap(), serde_json::from_str::<Puzzle>(&json).unwrap()),
        (json, puzzle)
    );
    for (link, words) in [("hashi/3/1/1g9", "is 9"), ("hashi/3/1/1", "cut off"), ("hashi/999/1/", "limit")] {
        assert!(serde_json::from_value::<Puzzle>(link.into()).unwrap_err().to_string().contains(words), "{link}");
    }
}
