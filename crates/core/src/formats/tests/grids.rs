//! Plain grids.

use super::{opens, refuses};
use crate::ErrorCode::{Ambiguous, Syntax, TooLarge};
use crate::Kind::{Hashi, Nurikabe};

const ROWS: [[&str; 4]; 3] = [["", "12", "", ""], ["", "", "", ""], ["?", "", "", "3"]];
const LINK: &str = "nurikabe/4/3/gcl.h3";

fn full_width(text: &str) -> String {
    let wide = |narrow| match narrow {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(u32::from(narrow) + 0xfee0).unwrap(),
        other => other,
    };
    text.chars().map(wide).collect()
}

#[test]
fn every_way_of_saving_a_grid_gives_the_same_puzzle() {
    let habits: [fn(&str) -> String; 11] = [
        str::to_owned,
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| format!("\u{feff}{text}"),
        |text| format!("\n\n{}\n", text.replace('\n', "\n\n")),
        |text| text.replace('\n', "  \n"),
        |text| format!("Puzzle 7, by a friend\n4x3\n\n{text}"),
        |text| format!(" \nSunday\n \nA hard one; enjoy\n{text} \n"),
        |text| format!("Title \n \n3 4 \n{text}"),
        |text| format!("```text\n4 3 3\n{text}```\n"),
        full_width,
    ];
    let marks =
        [".", "-", "_", "0"].into_iter().flat_map(|empty| [" ", "   ", ",", ", ", ";", "\t"].map(|gap| (empty, gap)));
    for (empty, gap) in marks.chain([("", ","), ("", ";"), ("", "\t"), (".", ""), ("0.0", ",")]) {
        for quote in if gap.contains([',', ';', '\t']) { &["", "\""][..] } else { &[""] } {
            let cell = |cell: &str| format!("{quote}{}{quote}", if cell.is_empty() { empty } else { cell });
            let clean: String = ROWS.iter().map(|row| row.map(cell).join(gap) + "\n").collect();
            for habit in habits {
                opens(&habit(&clean), Some(Nurikabe), LINK, 0);
            }
        }
    }
}

#[test]
fn separators_count_as_cells_only_where_empty_cells_have_no_mark() {
    opens(";;\n1;.;\n;;\n.;1;\n", Some(Hashi), "hashi/2/2/1h1", 0);
    opens("1;;\n;;\n;1;\n", Some(Hashi), "hashi/3/3/1l1g", 0);
    opens("1.0,,\n,,\n,1.0,\n", Some(Hashi), "hashi/3/3/1l1g", 0);
}

#[test]
fn digits_run_together_only_in_nurikabe() {
    opens("12.\n..3", Some(Hashi), "hashi/3/2/12i3", 0);
    opens("12..\n..3", Some(Nurikabe), "nurikabe/3/2/cj3", 0);
    opens("120\n003", Some(Nurikabe), "nurikabe/3/2/12i3", 0);
    opens("12 \n  3", Some(Hashi), "hashi/3/2/12i3", 0);
    opens("12 \n\n  3", Some(Nurikabe), "nurikabe/3/3/cm3", 1);
}

#[test]
fn a_first_line_is_a_header_only_if_it_fits() {
    opens("2 2\n1 .\n. 1", Some(Hashi), "hashi/2/2/1h1", 0);
    opens("2 3\n1 .\n. 1", Some(Hashi), "hashi/2/3/231h1", 0);
    opens("1 3 1\n1 . 1", Some(Hashi), "hashi/3/2/1311g1", 0);
    opens("2 1\n12\n34", Some(Nurikabe), "nurikabe/1/2/c-22", 0);
}

#[test]
fn a_title_names_the_game_and_overrides_the_choice() {
    for title in ["BRIDGES", "橋をかけろ 第3問", "今日数桥", "Daily\nHashiwokakero"] {
        opens(&format!("{title}\n1.1"), Some(Nurikabe), "hashi/3/1/1g1", 0);
    }
    opens("Not hashi but Nurikabe\n1.1", None, "nurikabe/3/1/1g1", 0);
    refuses("Daily\n1.1", None, Ambiguous, "Hashi or Nurikabe");
    refuses("1 . 30", None, Ambiguous, "Hashi or Nurikabe");
}

#[test]
fn a_bad_grid_is_refused_with_its_line() {
    for (text, code, words) in [
        ("Title\n\n1 . .\n. .\n. . 1", Syntax, "line 4 has 2 cells, the others have 3"),
        ("1 .\n. . .\n. . 1", Syntax, "line 1 has 2 cells, the others have 3"),
        ("3 3\n1 . .\n. . .\n. . . 1", Syntax, "line 4 has 4 cells"),
        ("5 5\n1 . .\n. . 1", Syntax, "line 1 fits the 3×2 grid"),
        ("1,0,0\n0,2.5,0", Syntax, "line 2, cell 2: “2.5”"),
        ("1 . null\n. . 1", Syntax, "line 1, cell 3: “null”"),
        ("NA,0,0,\n0,0,1,", Syntax, "line 1, cell 1: “NA”"),
        ("1 . 9", Syntax, "row 1, column 3 is 9"),
        ("Hello there", Syntax, "no grid"),
        ("", Syntax, "no grid"),
        (&"1,2\n".repeat(202), TooLarge, "more than 200 rows"),
        (&".\n".repeat(201), TooLarge, "1×201"),
        (&format!("1 201\n{}", ".".repeat(201)), TooLarge, "201×1"),
    ] {
        refuses(text, Some(Hashi), code, words);
    }
}
