use super::parse::Piece;
use super::*;
use crate::template::slot;

/// What is wrong with a Japanese file, beside an English one.
fn problems(japanese: &str) -> String {
    let english = File::parse("en.ftl".into(), "en", "open = Open\nshare = { $part } of { $whole }\n").unwrap();
    let aligned = File::parse("ja.ftl".into(), "ja", japanese).and_then(|own| align(&[english, own]).map(drop));
    aligned.err().unwrap_or_default()
}

#[test]
fn a_translation_that_differs_from_the_english_is_refused_by_name() {
    assert_eq!(problems("\u{feff}share = { $whole } のうち { $part }\r\nopen = 開く\r\n"), "");
    for (japanese, expected) in [
        ("share = { $whole } { $part }", "ja.ftl: `open` is missing"),
        ("open = a\nshare = { $whole } { $part }\nshut = b", "ja.ftl: `shut` is not in the English"),
        ("open = a\nshare = { $whole }", "ja.ftl: `share` lacks $part"),
        ("open = { $x }\nshare = { $whole } { $part }", "ja.ftl: `open` has $x, which the English does not"),
        ("open = a\n .title = b\nshare = { $whole } { $part }", "ja.ftl: `open.title` is not in the English"),
        ("open = a\nopen = b", "ja.ftl: `open` is there twice"),
        ("open = a\nshare = { $whole", "ja.ftl: line 2: "),
        ("open = { \"\\u0001\" }", "ja.ftl: `open`: it holds a control character"),
        ("open = { share }", "ja.ftl: `open`: braces may hold only"),
        ("open = { $x ->\n [one] a\n *[other] b\n}", "ja.ftl: `open`: [one] is not a plural category of `ja`"),
    ] {
        assert!(problems(japanese).starts_with(expected), "{}", problems(japanese));
    }
}

#[test]
fn plurals_follow_the_languages_own_rules_and_an_exact_number_comes_first() {
    let text = "cells = { $count ->\n *[many] many\n [one] one\n [few] few\n [2] pair\n}";
    for (code, expected) in [
        ("ru", ["many", "one", "pair", "few", "many", "one", "few", "many", "one"]),
        ("pl", ["many", "one", "pair", "few", "many", "many", "few", "many", "many"]),
    ] {
        let entries = parse::entries(text, code).unwrap();
        let [Piece::Plural { choices, forms, .. }] = &entries[0].pieces[..] else { panic!("not one plural") };
        let form = |number| match &forms[usize::from(choices[slot(number)])][0] {
            Piece::Text(text) => text.as_str(),
            _ => panic!("not text"),
        };
        assert_eq!([0, 1, 2, 3, 11, 21, 102, 1012, 40_001].map(form), expected, "{code}");
    }
}
