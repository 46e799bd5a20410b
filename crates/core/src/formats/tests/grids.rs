//! Plain grids.

use super::{opens, refuses};
use crate::ErrorCode::{Ambiguous, Syntax, TooLarge, Unsupported};
use crate::Kind::{Hashi, Nurikabe};
use crate::testing::nurikabe;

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
    let habits: [fn(&str) -> String; 21] = [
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
        |text| format!("#7\n# 2021-03-04\n#\n# hard\n{text}# end\n"),
        |text| format!("Sunday\n======\n★★★\n(2)\n{text}\nSet in\n2021\n-- \nAnn\n"),
        |text| format!("4,3\n{text}Have fun!"),
        |text| format!("// mine\n3\n4\n{text}"),
        |text| format!("1\n3 4\n{text}"),
        |text| format!("Daily one\n---------\n{text}"),
        |text| text.replacen('\n', " # first row\n", 1),
        |text| text.replacen('\n', "\n# a comment\n", 1),
        |text| format!("From https://example.org/nurikabe/2021/03\n{text}"),
        |text| format!("{text}\nSolution:\nx x x x\n"),
        full_width,
    ];
    let marks = [".", "-", "_", "0", "*", "-1", "·", "・"]
        .into_iter()
        .flat_map(|empty| [" ", "   ", ",", ", ", ";", "\t"].map(|gap| (empty, gap)));
    for (empty, gap) in
        marks.chain([("", ","), ("", ";"), ("", "\t"), (".", ""), ("-", ""), ("*", ""), (".", " | "), ("0.0", ",")])
    {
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

#[test]
fn a_final_separator_after_blank_cells_is_pointed_out() {
    opens("1,,1,\n,,,\n", Some(Hashi), "hashi/4/2/1g1k", 1);
    opens("1,0,1,\n0,0,0\n", Some(Hashi), "hashi/3/2/1g1i", 0);
}

#[test]
fn frames_and_tables_are_read_without_their_lines_and_labels() {
    for text in [
        "+--+--+--+--+\n|  |12|  |  |\n+--+--+--+--+\n|  |  |  |  |\n|? |  |  |3 |\n+--+--+--+--+",
        "# Sunday\n3 4\n┌─┬─┬─┬─┐\n│ │12│ │ │\n│ │ │ │ │\n│?│ │ │3│\n└─┴─┴─┴─┘\nEnjoy",
        "+---------+\n| . 12 . . |\n| . . . . |\n| ? . . 3 |\n+---------+",
        "+----+\n| 12  |\n|    |\n|?  3|\n+----+",
        "|  | 12 |  |  |\n|:-:|:-:|:-:|:-:|\n|  |  |  |  |\n| ? |  |  | 3 |",
        "|-|12|-|-|\n|---|---|---|---|\n|-|-|-|-|\n|?|-|-|3|",
        "| | | | |\n|-|-|-|-|\n|.|12|.|.|\n|.|.|.|.|\n|?|.|.|3|",
        "| |A|B|C|D|\n|--|--|--|--|--|\n|1| |12| | |\n|2| | | | |\n|3|?| | |3|",
        ",0,1,2,3\n0,0,12,0,0\n1,0,0,0,0\n2,?,0,0,3",
        "  1 2 3 4\n1 . 12 . .\n2 . . . .\n3 ? . . 3",
        "3 4\n 12  \n    \n?  3",
    ] {
        opens(text, Some(Nurikabe), LINK, 0);
    }
    // A blank heading is a row only if the board is square with it.
    opens("| | |\n|--|--|\n|1| |\n| |1|", Some(Nurikabe), "nurikabe/2/2/1h1", 1);
    opens("| | |\n|--|--|\n|1| |", Some(Nurikabe), "nurikabe/2/2/h1g", 1);
}

#[test]
fn a_number_above_spaces_for_cells_is_a_row() {
    opens("2  \n  2\n1 3\n 4 ", Some(Nurikabe), "nurikabe/3/4/2j21g3g4g", 0);
    opens("1  \n  2\n5 6", Some(Nurikabe), "nurikabe/3/3/1j25g6", 0);
    opens("2\n1.\n.1", Some(Nurikabe), "nurikabe/2/2/1h1", 0);
    opens("17\n1 . . . .\n. . . . 1", Some(Nurikabe), "nurikabe/5/2/1n1", 1);
    refuses("3\n1 . .\n. . 1", Some(Nurikabe), Syntax, "line 1 fits the 3×2 grid");
}

#[test]
fn letters_and_odd_marks_are_read_with_a_warning_or_refused() {
    opens("a..\n..Z", Some(Nurikabe), "nurikabe/3/2/aj-23", 1);
    opens("1 * .\n. . 1", Some(Nurikabe), "nurikabe/3/2/1j1", 1);
    refuses("1 x .\nx x 1", Some(Nurikabe), Syntax, "line 1, cell 2: “x”");
    refuses("9.a\n...", Some(Hashi), Unsupported, "up to 3 bridges");
    refuses("2.D\n...", Some(Hashi), Unsupported, "up to 4 bridges");
}

#[test]
fn shading_is_progress_and_no_comment() {
    let (puzzle, marks) = nurikabe("### / #1# / #.2");
    for text in ["# # #\n# 1 #\n# . 2", "# day 5\n#41\n###\n#1#\n#.2\n", "#,#,#\n#,1,#\n#,,2", "###\n#1#\n# 2"] {
        assert_eq!(opens(text, Some(Nurikabe), &puzzle.to_string(), 0).progress, Some(marks.clone()), "{text}");
    }
}

#[test]
fn a_list_of_coordinates_is_no_grid() {
    for text in [
        "1 1 2\n1 3 3\n3 1 1\n3 3 2",
        "5 5\n0,0,2\n0,4,1",
        "x,y,n\n0,0,2\n4,0,1\n",
        "5 5 4\n 0  0 2\n 0 12 2\n12  0 2\n12 12 2",
        "clues = [(0, 0, 2), (0, 2, 2), (2, 0, 2), (2, 2, 2)]",
    ] {
        for kind in [Some(Hashi), Some(Nurikabe), None] {
            refuses(text, kind, Unsupported, "coordinates");
        }
    }
    opens("2 0 2\n1 0 1", Some(Hashi), "hashi/3/2/2g21g1", 1);
}

#[test]
fn a_damaged_row_at_either_end_is_not_dropped_as_prose() {
    for row in ["1 . null .", "1 . . 2 (tricky)", "top: 1 . . 2"] {
        refuses(&format!("{row}\n. . . .\n1 . . 1"), Some(Hashi), Syntax, "line 1");
        refuses(&format!(". . . .\n1 . . 1\n{row}"), Some(Hashi), Syntax, "line 3");
    }
    refuses("1....1\n......\n1..oo.", Some(Hashi), Syntax, "line 3");
}

#[test]
fn a_spreadsheet_whose_height_is_in_doubt_is_read_with_a_warning() {
    let kind = Some(Nurikabe);
    opens(",NaN,\n2,,\n,,1\n", kind, "nurikabe/3/2/2j1", 1);
    opens("2,,\n,,1\n,#REF!,\n", kind, "nurikabe/3/2/2j1", 1);
    opens(",Nurikabe,\n2,,\n,,1\n", kind, "nurikabe/3/2/2j1", 0);
    opens("2,,\n,,\n,,1\n,,\n", kind, "nurikabe/3/4/2m1i", 1);
    opens("2,,\n,,1\n,,\n", kind, "nurikabe/3/3/2j1i", 0);
}
