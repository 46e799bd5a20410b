//! Penpa+ links, packed here from their lines.

use base64::Engine;

use super::{opens, refuses};
use crate::ErrorCode::{Ambiguous, Syntax, TooLarge, Unsupported};
use crate::Kind::{Hashi, Nurikabe};
use crate::formats::MAX_INPUT;

pub fn pack(text: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1);
    format!("https://example.org/penpa-edit/#m=solve&p={}", base64::engine::general_purpose::STANDARD.encode(packed))
}

/// The data of a 3×2 board, whose cells have the ids 16 to 18 and 23 to 25, with some lines replaced.
pub fn data(changes: &[(usize, &str)]) -> String {
    let mut lines = [""; 19];
    lines[0] = "square,3,2,38,0,1,1,152,114,17,17,0,0,0,0,Title: ,Author: ";
    lines[3] = r#"{zR:{z_:[1]},zS:{},zN:{"16":["2",1,"1"],"25":[" ? ",1,"5"],"17":["",1,"1"]},zY:{},"x":zO}"#;
    lines[5] = "[16,1,1,5,1,1]";
    lines[17] = r#"["nurikabe"]"#;
    changes.iter().for_each(|&(number, line)| lines[number] = line);
    lines.join("\n")
}

#[test]
fn clues_and_the_game_are_read_from_the_drawing() {
    let link = pack(&data(&[]));
    for form in [
        link.replace('+', " "),
        link.replace('+', "%2B").replace('#', "?"),
        format!("{}&a=1", link.trim_end_matches('=')),
    ] {
        opens(&form, Some(Hashi), "nurikabe/3/2/2j.", 0);
    }
    let tag = (17, r#"["other","hashiwokakero (hashi/bridges)"]"#);
    for style in ["6", "7", "11"] {
        opens(&pack(&data(&[tag]).replace(r#"["",1"#, &format!(r#"["",{style}"#))), None, "hashi/3/2/2.i.", 0);
    }
    let circles = r#"{zN:{"16":[3,1,"1"]},zY:{"16":[1,"circle_L",2],"18":[1,"circle_M",2],"23":[1,"star",2],"9":[1,"circle_L",2]}}"#;
    opens(&pack(&data(&[tag, (3, circles)])), None, "hashi/3/2/3g.i", 1);
    opens(&pack(&data(&[(17, "[]")])), Some(Nurikabe), "nurikabe/3/2/2j.", 0);
    opens(&pack(&data(&[(17, "")]).replace("Title: ", "Title: PuzZzZle bridges")), None, "hashi/3/2/2j.", 0);
    opens("#m=edit&p=https%3A%2F%2Fpuzz.link%2Fp%3Fhashi%2F3%2F1%2F1g1", None, "hashi/3/1/1g1", 0);
}

#[test]
fn what_is_not_a_plain_puzzle_is_refused() {
    for (change, code, words) in [
        ((0, "tri,3,2"), Unsupported, "“tri”"),
        ((0, "square,x,2"), Syntax, "line 1"),
        ((17, r#"["tapa"]"#), Unsupported, "“tapa”"),
        ((17, "[]"), Ambiguous, "Hashi or Nurikabe"),
        ((5, "[16,1,1,5,1]"), Unsupported, "rectangle"),
        ((5, "[16,1,1,5,0,2]"), Unsupported, "rectangle"),
        ((5, "[16,-17]"), Syntax, "line 6"),
        ((5, &format!("[16{}]", ",7".repeat(200))), TooLarge, "1×201"),
        ((3, r#"{zN:{"18":["A",1,"1"]}}"#), Unsupported, "“A” in row 1, column 3"),
        ((3, r#"{zN:{"18":["12",1,"4"]}}"#), Unsupported, "“12”"),
        ((3, r#"{zN:{"19":["1",1,"1"]}}"#), Unsupported, "outside"),
        ((3, r#"{zN:{"18":["0",1,"1"]}}"#), Syntax, "is 0"),
        ((3, "{zN:"), Syntax, "line 4"),
    ] {
        refuses(&pack(&data(&[change])), None, code, words);
    }
    refuses(&pack(&data(&[]))[..110], None, Syntax, "cut off");
}

#[test]
fn a_small_link_that_inflates_past_the_limit_is_too_large() {
    refuses(&pack(&"0".repeat(MAX_INPUT + 1)), None, TooLarge, "16 MiB");
}

#[test]
fn only_a_genre_or_a_whole_word_names_the_game() {
    opens(&pack(&data(&[(17, r#"["puzzlehunt","non-alphanumeric"]"#)])), Some(Hashi), "hashi/3/2/2j.", 0);
    refuses(&pack(&data(&[(17, "")]).replace("Title: ", "Title: For Takahashi")), None, Ambiguous, "Hashi or");
}

#[test]
fn the_board_is_turned_and_then_mirrored() {
    let drawing = (3, r#"{zN:{"16":["2",1,"1"],"17":["?",1,"1"]}}"#);
    for (orientation, link) in [
        ("90,1,1", "2/3/g2g.h"),
        ("180,1,1", "3/2/j.2"),
        ("270,1,1", "2/3/h.g2g"),
        ("0,-1,1", "3/2/g.2i"),
        ("0,1,-1", "3/2/i2.g"),
        ("90,-1,1", "2/3/2g.i"),
    ] {
        let header = format!("square,3,2,38,{orientation},152,114");
        opens(&pack(&data(&[(0, &header), drawing])), None, &format!("nurikabe/{link}"), 0);
    }
}

#[test]
fn drawing_that_is_not_read_gives_a_warning() {
    for layer in [r#"zS:{"17":1}"#, r#"z1:{"500":["3",1]}"#, r#"zY:{"17":[2,"circle_SS",2]}"#, r#"z6:[[16,17]]"#] {
        let drawing = format!(r#"{{zN:{{"16":[2,1,"1"]}},{layer}}}"#);
        opens(&pack(&data(&[(3, &drawing), (17, "")])), Some(Hashi), "hashi/3/2/2k", 1);
    }
}

#[test]
fn a_link_is_found_in_a_mail_and_all_links_share_the_limit() {
    let link = pack(&data(&[]));
    let lines: Vec<_> = link.as_bytes().chunks(64).map(String::from_utf8_lossy).collect();
    opens(&format!("See\n> {}\n> Thanks\n", lines.join("\n> ")), None, "nurikabe/3/2/2j.", 0);
    let large = pack(&data(&[(18, &" ".repeat(MAX_INPUT * 2 / 3))]));
    let found = crate::formats::read_all(&format!("{large}\n{large}"), None);
    assert_eq!(
        found.iter().map(|item| item.as_ref().err().map(|error| error.code())).collect::<Vec<_>>(),
        [None, Some(TooLarge)]
    );
}
