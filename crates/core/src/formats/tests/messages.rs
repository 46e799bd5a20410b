//! Links among other words.

use super::{opens, refuses};
use crate::ErrorCode::{Syntax, Unsupported};
use crate::formats::View;

const LINK: &str = "nurikabe/6/4/g3k.j-12q";

#[test]
fn a_link_is_found_without_the_words_around_it() {
    for pattern in [
        "Hello,\n\n@\n\nbye",
        "@\nThanks\nAnn",
        "@ is a hard one...",
        "Is it @? Or not!",
        "Look:@,it's hard",
        "看看@，很难",
        "これ→@。どう？",
        "[Shortcut]\r\nURL=@\r\nIconIndex=0",
        "<p><a href=\"@\">https://puzz.link/p?nurikabe/6/4/g3...</a></p>",
        "[https://puzz.link/p?nurikabe/6/4/g3…](@ \"title\")",
        "{\"url\": \"@\", \"level\": 3}",
        "At 10:30 see https://example.org/rules and *@*.",
        "Not https://puzz.link/p?akari/3/3/i but _@_",
        "@ (again: @)",
        "https://example.org/url?q=@&sa=D",
        "Source: @\n. 3 . . . .\n. ? . . . .\n18 . . . . .\n. . . . . .",
    ] {
        opens(&pattern.replace('@', &format!("https://puzz.link/p?{LINK}")), None, LINK, 0);
    }
    opens(&format!("Try {LINK}, please"), None, LINK, 0);
    opens(
        "https://safe.example/?url=https%3A%2F%2Fpuzz.link%2Fp%3Fhashi%2F3%2F1%2F1g1&data=5",
        None,
        "hashi/3/1/1g1",
        0,
    );
    opens("My id is 3x3m2:1a1f.\nHelp!", None, "hashi/3/3/1g1l", 0);
    opens("See http://old.example/hashikake/sa/m.html?/3/1/1g1 too", None, "hashi/3/1/1g1", 0);
    assert_eq!(
        opens("Why?\nhttps://a.example/#v1/hashi/3/1/A1/logic/1.", None, "hashi/3/1/1g1", 0).view,
        Some(View::Logic(1))
    );
}

#[test]
fn a_full_stop_is_a_clue_only_if_a_cell_is_left() {
    opens("Try hashi/3/1/1g1.", None, "hashi/3/1/1g1", 0);
    opens("Try hashi/3/1/1g.", None, "hashi/3/1/1g.", 0);
    opens("Try hashi/3/1/1g.. Or not", None, "hashi/3/1/1g.", 0);
    opens("Try hashi/3/1/1.", None, "hashi/3/1/1.g", 1);
}

#[test]
fn a_link_that_mail_broke_anywhere_is_joined() {
    let link = format!("https://puzz.link/p?{LINK}");
    for at in "https://p".len()..link.len() {
        let (start, end) = link.split_at(at);
        opens(&format!("{start}\n{end}"), None, LINK, 0);
        opens(&format!("Ann wrote:\n> {start}\r\n> {end}\n> cheers\n\nA nice one"), None, LINK, 0);
    }
    // The next line's word would read as clues, but this line is too short to have been broken.
    opens("hashi/9/9/1g1\nhi", None, "hashi/9/9/1g1zzzx", 1);
}

#[test]
fn a_message_without_a_sound_link_says_why() {
    refuses("Try\nhttps://puzz.link/p?akari/3/3/i\nbye", None, Unsupported, "“akari”");
    refuses("Try https://example.org/a1.", None, Unsupported, "short link");
    refuses("Try\nhashi/3/1/1g9", None, Syntax, "is 9");
    refuses("Try\nhttps://a.example/#v9/hashi/3/1/A1", None, Unsupported, "newer Shima");
}
