//! Shima's own links.

use super::round_trips::{any_marks, scatter};
use super::{opens, refuses};
use crate::ErrorCode::{Syntax, Unsupported};
use crate::explain::{Rule, RuleSet};
use crate::formats::{Sketch, View, write_reading, write_share};
use crate::testing::{Rng, hashi, nurikabe};
use crate::{Kind, Puzzle};

/// These links have been sent, and must open as they do here for ever.
#[test]
fn version_1_links_keep_their_meaning() {
    for (link, (puzzle, marks), view) in [
        ("v1/nurikabe/3/2/3j./m51/logic/14", nurikabe("3o# / .#?"), Some(View::Logic(14))),
        ("v1/hashi/5/3/CD2kAB1/mdw34", hashi("3-4=2 / H.x.! / 1_2.1"), None),
    ] {
        let reading = opens(link, None, &puzzle.to_string(), 0);
        assert_eq!(write_share(&puzzle, Some(&marks), view), link);
        assert_eq!((reading.progress, reading.view), (Some(marks), view));
    }
    for (end, view) in [("search/3", View::Search(3)), ("classic", View::Classic(0)), ("edit", View::Edit)] {
        assert_eq!(opens(&format!("v1/hashi/3/1/A1/{end}"), None, "hashi/3/1/1g1", 0).view, Some(view));
    }
}

/// So must these.
#[test]
fn version_2_links_keep_their_meaning() {
    let [(puzzle, ink), (_, pencil), (_, later)] = ["3o. / ..?", "3o# / ..?", "3o# / .#?"].map(nurikabe);
    let link = "v2/nurikabe/3/2/3j./m20/p50/search/7/m20/p51/without/no-pool_what-if";
    let reading = opens(link, None, &puzzle.to_string(), 0);
    assert_eq!(write_reading(&reading), link);
    assert_eq!((reading.progress, reading.pencil), (Some(ink.clone()), Some(pencil)));
    assert_eq!((reading.view, reading.moment), (Some(View::Search(7)), Some(Sketch { ink, all: later.clone() })));
    assert_eq!(reading.rules, RuleSet::ALL.with(Rule::WhatIf, false).with(Rule::NoPool, false));

    let reading = opens("v2/nurikabe/3/2/3j./logic/3/m51/without/not-yet-invented", None, &puzzle.to_string(), 0);
    assert_eq!((reading.progress, reading.moment, reading.rules), (None, Some(later.into()), RuleSet::ALL));
    // A link that is cut off within its board still opens at its step.
    let reading = opens("v2/nurikabe/3/2/3j./logic/3/m5", None, &puzzle.to_string(), 1);
    assert_eq!((reading.view, reading.moment), (Some(View::Logic(3)), None));
}

#[test]
fn the_apps_address_opens_on_any_host() {
    for address in ["#", "https://example.org/#", "http://localhost:8080/a/index.html#", "example.org/?fbclid=1#"] {
        opens(&format!("{address}hashi/3/1/1g1"), None, "hashi/3/1/1g1", 0);
        opens(&format!("<{address}hashi%2F3%2F1%2F1g1&utm_source=a>"), None, "hashi/3/1/1g1", 0);
        assert!(opens(&format!("{address}v1/hashi/3/1/A1/m1?si=1"), None, "hashi/3/1/1g1", 0).progress.is_some());
    }
    opens("https://example.org/index.html#https://puzz.link/p?hashi/3/1/1g1", None, "hashi/3/1/1g1", 0);
    opens("https://example.org/#3x3m2:1a1f", None, "hashi/3/3/1g1l", 0);
    refuses("#akari/3/3/i", None, Unsupported, "“akari”");
}

#[test]
fn a_damaged_link_keeps_its_puzzle_if_the_clues_are_whole() {
    for end in ["m", "m11", "m6", "mZ", "logic/x", "log"] {
        let reading = opens(&format!("v1/hashi/3/1/A1/{end}"), None, "hashi/3/1/1g1", 1);
        assert_eq!((reading.progress, reading.view), (None, None));
    }
    refuses("v1/hashi/3/1/A", None, Syntax, "cut off");
    refuses("https://example.org/#v3/anything", None, Unsupported, "newer Shima");
}

#[test]
fn a_10x10_with_progress_fits_in_120_characters() {
    let mut rng = Rng::new(10);
    for round in 0..400 {
        let kind = [Kind::Hashi, Kind::Nurikabe][round % 2];
        // Up to the densest board on which no two clues touch.
        let full = scatter(kind, 10, 10, round / 3, 8, &mut rng);
        let apart = full.clues().filter(|(cell, clue)| (cell.row + cell.col) % 2 == 0 && clue.number().is_some());
        let puzzle = Puzzle::new(kind, 10, 10, apart).unwrap();
        let link = write_share(&puzzle, Some(&any_marks(&puzzle, &mut rng)), None);
        assert!(link.len() <= 120, "{link}");
    }
}
