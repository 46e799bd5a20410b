//! The built command, given a picture.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../vision/tests/pictures/nurikabe-export.png");

fn shima(arguments: &[&str], input: impl Into<Stdio>) -> (i32, Value) {
    let done = Command::new(env!("CARGO_BIN_EXE_shima")).args(arguments).arg("--json").stdin(input).output().unwrap();
    (done.status.code().unwrap(), serde_json::from_slice(&done.stdout).unwrap())
}

#[test]
fn a_picture_is_a_puzzle_with_marks_and_doubts() {
    let (status, read) = shima(&["convert", PICTURE], Stdio::null());
    assert_eq!((status, &read["doubts"], &read["warnings"]), (0, &json!([]), &json!([])));
    assert_eq!(read["progress"]["shaded"][0], json!([0, 2]));
    assert_eq!(shima(&["convert", read["link"].as_str().unwrap()], Stdio::null()).1.get("doubts"), None);

    let (_, solved) = shima(&["solve"], File::open(PICTURE).unwrap());
    assert_eq!((&solved["link"], &solved["verdict"]), (&read["link"], &json!("unique")));
}

#[test]
fn a_damaged_picture_or_the_wrong_game_is_bad_input() {
    let damaged = concat!(env!("CARGO_TARGET_TMPDIR"), "/damaged.png");
    fs::write(damaged, &fs::read(PICTURE).unwrap()[..200]).unwrap();
    for (arguments, words) in
        [(&["explain", damaged][..], "damaged"), (&["convert", PICTURE, "--kind", "hashi"], "found")]
    {
        let (status, answer) = shima(arguments, Stdio::null());
        assert_eq!(status, 2);
        assert!(answer["error"]["message"].as_str().unwrap().contains(words), "{answer}");
    }
}
