//! Grids as programs hold them.

use super::{opens, refuses};
use crate::ErrorCode::Syntax;
use crate::Kind::Hashi;

#[test]
fn rows_in_brackets_or_quotes_are_read() {
    for text in [
        "[[1,0,0,1],[0,0,0,0]]",
        "[\n [\n  1,\n  0,\n  0,\n  1\n ],\n [\n  0,\n  0,\n  0,\n  0\n ]\n]",
        r#"{"name": "Don't panic", "size": [4, 2], "grid": [[1, null, null, 1], ["", "", "", ""]]}"#,
        "# Ann's\nboard = (\n  (1, None, None, 1),  # top [1]\n  ('', '', '', ''),\n)\nprint(board)",
        "array([[1., 0., 0., 1.],\n       [0., 0., 0., 0.]], dtype=float32)",
        "[[1 0\n  0 1]\n [0 0\n  0 0]]",
        "int grid[2][4] = {{1, 0, 0, 1}, // top\n {0, 0, 0, 0}};",
        "let grid = vec![vec![1, 0, 0, 1], vec![0, 0, 0, 0]];",
        "[1, 0, 0, 1]\n[0, 0, 0, 0]\nStuck at (1,2), (3,4).",
        "G = [1 0 0 1; 0 0 0 0];",
        "int grid[] = {1, 0, 0, 1,\n 0, 0, 0, 0};",
        "['1..1', '....']",
        "2\n4\n[[1,0,0,1],[0,0,0,0]]",
        "# 3\n2 4\n['1  1', '    ']",
        "rows = [\"1001\", \"0000\"]",
        "[\n  \"1  1\",\n  \"    \"\n]",
        "'1 0 0 1',\n'0 0 0 0',",
        "rows = \"1..1\\n\" +\n       \"....\\n\";",
        "rows = \"1..1\\n....\"",
        "rows = \"\"\"\n\t1..1\n\t....\n\"\"\"",
        "rows = '''1..1\n....'''",
    ] {
        opens(text, Some(Hashi), "hashi/4/2/1h1j", 0);
    }
    opens("hashi_3 = [[1, 0, 1]]", None, "hashi/3/1/1g1", 0);
}

#[test]
fn a_damaged_literal_is_refused() {
    for (text, words) in [
        ("[[1,0,1],\n[0,0,0],\n[0,", "no closing bracket"),
        ("['1.1',\n'...',", "no closing bracket"),
        ("[[1,0,1],\n[0,0],\n[0,0,0]]", "line 2 has 2 cells"),
        ("[[1 ... 1]\n [0 ... 0]]", "“...”"),
        ("[[1,0,1],\n[nan,nan,0]]", "line 2, cell 1"),
        ("[1,0,1,0]", "“[1”"),
    ] {
        refuses(text, Some(Hashi), Syntax, words);
    }
}
