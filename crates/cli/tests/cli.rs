//! The built command, as a script would use it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::{Value, json};

const UNIQUE: &str = "hashi/3/1/1g1";
const MULTIPLE: &str = "nurikabe/3/3/2m2";
const IMPOSSIBLE: &str = "nurikabe/3/3/1n";

struct Run {
    status: i32,
    output: String,
    errors: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.output.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shima"));
    command.args(arguments.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: impl Into<Vec<u8>>) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.into());
    // The command may stop reading early.
    thread::spawn(move || stdin.write_all(&input));
    let done = child.wait_with_output().unwrap();
    let [output, errors] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: done.status.code().unwrap(), output, errors }
}

fn shima(arguments: &str, input: impl Into<Vec<u8>>) -> Run {
    finish(start(arguments), input)
}

#[test]
fn solve_gives_each_verdict_its_status_and_its_solutions() {
    for (arguments, verdict, solutions, status) in [
        (UNIQUE.to_owned(), "unique", 1, 0),
        (format!("{MULTIPLE} --strategy classic"), "multiple", 2, 0),
        (format!("{MULTIPLE} --first"), "solved", 1, 0),
        (IMPOSSIBLE.to_owned(), "none", 0, 1),
    ] {
        let run = shima(&format!("solve --json {arguments}"), "");
        let answer = &run.json()[0];
        let found = answer["solutions"].as_array().unwrap().len();
        assert_eq!((answer["verdict"].as_str(), found, run.status), (Some(verdict), solutions, status));
        assert!(["micros", "decisions", "conflicts", "propagations"].iter().all(|name| answer["stats"][name].is_u64()));
    }
    let bridges = json!([{"bridges": [{"from": [0, 0], "to": [0, 2], "count": 1}]}]);
    assert_eq!(shima("solve - --json", UNIQUE).json()[0]["solutions"], bridges);
    assert_eq!(shima("solve --json --kind nurikabe", "1.1").json()[0]["solutions"], json!([{"shaded": [[0, 1]]}]));
}

#[test]
fn running_out_of_time_is_not_a_verdict() {
    // Both must visit each of its 79,600 links several times, which no first slice allows.
    let large = format!("hashi/200/200/{}", ".".repeat(40_000));
    let run = shima("explain --json --timeout 0", large.as_str());
    assert_eq!((run.json()[0]["outcome"].as_str(), run.status), (Some("unknown"), 3));
    let run = shima("solve --json --timeout 0 --strategy classic", large);
    assert_eq!((run.json()[0]["verdict"].as_str(), run.status), (Some("unknown"), 3));
}

#[test]
fn people_get_the_board_and_the_verdict() {
    let hashi = shima("solve hashi/3/3/3g1i2h", "").output;
    assert!(hashi.contains("│(3)─────(1)│\n│ ║         │") && hashi.contains("is unique"), "{hashi}");
    let nurikabe = shima("solve nurikabe/4/1/1g2g", "").output;
    assert!(nurikabe.contains("│ 1██ 2  │"), "{nurikabe}");
    assert!(shima("solve", MULTIPLE).output.contains("They differ at R1C2"));
}

#[test]
fn explain_ends_on_the_solution_or_on_a_contradiction() {
    let run = shima("explain --json", UNIQUE);
    let answer = &run.json()[0];
    assert_eq!((answer["outcome"].as_str(), answer["level"].as_u64(), run.status), (Some("solved"), Some(1), 0));
    let last = answer["steps"].as_array().unwrap().last().unwrap();
    assert_eq!(last["sets"], json!([{"from": [0, 0], "to": [0, 2], "min": 1, "max": 1}]));
    assert!(shima("explain", UNIQUE).output.contains("→ 1 bridge at R1C1–R1C3"));
    assert!(!shima("explain --json --language ja", UNIQUE).json()[0]["steps"][0]["text"].as_str().unwrap().is_ascii());

    let run = shima("explain --json", IMPOSSIBLE);
    assert_eq!((&run.json()[0]["steps"].as_array().unwrap().last().unwrap()["sets"], run.status), (&json!([]), 1));
}

#[test]
fn a_batch_answers_every_line_in_order_and_goes_on_after_a_bad_one() {
    let links = [UNIQUE, MULTIPLE, IMPOSSIBLE];
    let lines: String = (0..300).map(|id| format!("p{id}\t{}\tignored\r\n", links[id % 3])).collect();
    let run = shima("solve --batch --json --jobs 3", format!("\u{feff}# a comment\n\n{lines}"));
    assert_eq!((run.status, run.json().len()), (0, 300));
    for (id, answer) in run.json().iter().enumerate() {
        assert_eq!((&answer["id"], &answer["link"]), (&json!(format!("p{id}")), &json!(links[id % 3])));
    }

    let long = "g".repeat(17 << 20);
    let run = shima("explain --batch --json", format!("a\thashi/3\r{long}\r\nhashi/3/1/1"));
    let fields = |answer: &Value| json!([answer["id"], answer["error"]["code"], answer["warnings"][0].is_string()]);
    let expected = [json!(["a", "syntax", false]), json!(["2", "too-large", false]), json!(["3", null, true])];
    assert_eq!((run.json().iter().map(fields).collect::<Vec<_>>(), run.status), (expected.to_vec(), 2));
}

#[test]
fn a_batch_answers_a_line_before_the_next_arrives() {
    let mut child = start("solve --batch --jobs 2");
    writeln!(child.stdin.as_ref().unwrap(), "first\t{UNIQUE}").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert!(line.starts_with("first\tunique\t"), "{line}");
    assert_eq!(finish(child, "").status, 0);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start("solve --batch");
    drop(child.stdout.take());
    let run = finish(child, format!("{UNIQUE}\n").repeat(5000));
    assert_eq!((run.status, run.errors.as_str()), (141, ""));
}

#[test]
fn convert_rewrites_a_file_and_shows_what_it_read() {
    let file = "pzprv3\nnurikabe\n1\n4\n1 # 2 + \n";
    std::fs::write(concat!(env!("CARGO_TARGET_TMPDIR"), "/puzzle.txt"), file).unwrap();
    let progress = json!({"shaded": [[0, 1]], "dots": [[0, 3]]});
    let read = json!({"link": "nurikabe/4/1/1g2g", "progress": progress, "warnings": []});
    assert_eq!(shima("convert puzzle.txt --json", "").json(), [read]);
    for (format, written) in [
        ("link", "nurikabe/4/1/1g2g\n"),
        ("puzzlink", "https://puzz.link/p?nurikabe/4/1/1g2g\n"),
        ("share", "v1/nurikabe/4/1/AB/m7\n"),
        ("pzprv3", file),
        ("text", "nurikabe\n1 4\n1 . 2 .\n"),
    ] {
        assert_eq!(shima(&format!("convert puzzle.txt --to {format}"), "").output, written);
    }
    assert_eq!(shima("convert nurikabe/4/1/1g2g --solution --to pzprv3", "").output, file);
    let run = shima("convert --solution --to svg --json", IMPOSSIBLE);
    assert_eq!((run.json()[0]["verdict"].as_str(), run.status), (Some("none"), 1));
    assert!(shima("convert puzzle.txt --to svg", "").output.starts_with("<svg xmlns="));
    assert!(shima("convert --to link", "hashi/3/1/1").errors.starts_with("warning: "));
}

#[test]
fn generate_repeats_itself_and_its_puzzles_are_unique() {
    let arguments = "generate --kind hashi --size 7x5 --level 1 --seed 3 --count";
    let links = shima(&format!("{arguments} 3"), "").output;
    assert!(links.starts_with("hashi/7/5/") && links.starts_with(&shima(&format!("{arguments} 2"), "").output));
    let verdicts: Vec<Value> =
        shima("solve --batch --json", links).json().iter().map(|answer| answer["verdict"].clone()).collect();
    assert_eq!(verdicts, ["unique"; 3]);
}

#[test]
fn generate_numbers_a_pattern_and_finds_clues_for_a_painted_sea() {
    let made = &shima("generate --json --numbers 1,2,3 --pattern hashi/3/3/3g.i.g.", "").json()[0];
    let link = made["link"].as_str().unwrap();
    assert!(link.starts_with("hashi/3/3/3g") && !link.contains(['.', '4']) && made["level"].is_u64(), "{made}");

    let solution = json!({"shaded": [[0, 1], [1, 0], [1, 1], [1, 2], [2, 1]]});
    for (arguments, sea) in
        [("--kind nurikabe", "A cross\r\n\r\n. # .\r\n# # #\r\n. # 1\r\n".into()), ("--size 3x3", solution.to_string())]
    {
        let link = shima(&format!("generate {arguments} --answer -"), sea).output;
        assert_eq!(shima("solve --json", link).json()[0]["solutions"], json!([solution]));
    }
    let stuck = shima("generate --timeout 0.05 --pattern hashi/3/3/3g3i3g3", "");
    assert!(stuck.status == 3 && stuck.output.is_empty() && stuck.errors.contains("Time ran out"), "{}", stuck.errors);
}

#[test]
fn bad_input_has_status_2_and_a_message_that_names_the_cause() {
    for (arguments, input, code, words) in [
        ("solve", b"1.1".to_vec(), "ambiguous", "--kind"),
        ("solve", vec![b' '; (16 << 20) + 1], "too-large", "16 MiB"),
        ("solve", b"\xff\xfe1\0.\x001\0".to_vec(), "syntax", "UTF-8"),
        ("solve puzzles/missing.txt", vec![], "syntax", "cannot read puzzles/missing.txt"),
        ("solve --batch .", vec![], "syntax", "cannot read ."),
        ("solve akari/3/3/i", vec![], "unsupported", "akari"),
        ("solve --timeout -1", vec![], "syntax", "seconds"),
        ("convert --to tatham", MULTIPLE.into(), "unsupported", "Nurikabe"),
        ("convert --to link --solution", UNIQUE.into(), "syntax", "only clues"),
        ("generate --kind hashi --size 41x5 --level 1", vec![], "too-large", "5 to 40"),
        ("generate --kind nurikabe --answer -", b"##.\n##.\n".to_vec(), "unsupported", "row 1, column 1"),
        ("generate --pattern nurikabe/3/1/..g", vec![], "unsupported", "no numbers would"),
    ] {
        let run = shima(arguments, input.clone());
        assert!(run.status == 2 && run.output.is_empty() && run.errors.contains(words), "{arguments}: {}", run.errors);
        let run = shima(&format!("{arguments} --json"), input);
        let error = &run.json()[0]["error"];
        assert!(
            run.status == 2 && error["code"] == code && error["message"].as_str().unwrap().contains(words),
            "{error}"
        );
    }
}

#[test]
fn a_users_text_cannot_steer_the_terminal() {
    let text = "\u{1b}[2J\u{9b}\u{202e}";
    let line = format!("{text}\thashi/3/1/{text}");
    for arguments in
        ["solve --batch", "solve --batch --json", "convert", &format!("solve {text}"), &format!("--{text}")]
    {
        let run = shima(arguments, line.as_str());
        assert!(
            run.status == 2 && !(run.output + &run.errors).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{arguments}"
        );
    }
    assert_eq!(shima("solve --batch --json", line).json()[0]["id"], text);
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(shima(&format!("completions {shell}"), "").output.contains("strategy"), "{shell}");
    }
}

#[test]
fn check_judges_each_form_of_answer_and_names_what_is_broken() {
    const PUZZLE: &str = "nurikabe/3/3/j1j";
    let judged = |puzzle: &str, answer: &str| {
        let run = shima(&format!("check --json {puzzle} --answer -"), answer);
        (run.status, run.json().remove(0))
    };
    let solved = shima(&format!("solve --json {PUZZLE}"), "");
    let link = shima(&format!("convert {PUZZLE} --solution --to share"), "").output;
    for answer in
        [&solved.output, &solved.json()[0]["solutions"][0].to_string(), &link, "###\n#1#\n###", "###\n#.#\n###\n"]
    {
        assert_eq!(judged(PUZZLE, answer), (0, json!({"link": PUZZLE, "status": "solved", "faults": []})), "{answer}");
    }
    let (status, wrong) = judged(PUZZLE, "#.#\n#1#\n###");
    assert_eq!((status, &wrong["status"], &wrong["faults"][0]["rule"]), (1, &json!("wrong"), &json!("island-too-big")));
    assert_eq!(wrong["faults"][0]["cells"], json!([[0, 1], [1, 1]]));
    assert_eq!(judged(PUZZLE, "###\n###\n##.").1["faults"][0]["rule"], "shaded-clue");
    assert_eq!(judged(UNIQUE, r#"{"bridges": []}"#).1["faults"][0]["rule"], "too-few-bridges");
    let bare = shima(&format!("check --json {PUZZLE}"), "");
    assert_eq!((bare.status, &bare.json()[0]["status"]), (1, &json!("unfinished")));
    for bad in [
        UNIQUE,
        "##\n##",
        "###\n#2#\n###",
        r#"{"shaded": [[3, 0]]}"#,
        r#"{"verdict": "none", "solutions": []}"#,
        "{\"a",
    ] {
        assert_eq!(judged(PUZZLE, bad).0, 2, "{bad}");
    }

    let class = format!("ann\t{link}bo\t{PUZZLE}\ncy\t{{\"shaded\": []}}\n");
    let run = shima(&format!("check {PUZZLE} --answer - --batch"), class);
    let fields: Vec<Vec<&str>> = run.output.lines().map(|line| line.split(['\t', ' ']).take(3).collect()).collect();
    assert_eq!(fields, [vec!["ann", "solved"], vec!["bo", "unfinished"], vec!["cy", "wrong", "island-too-big"]]);
    assert_eq!((run.status, shima("check --batch", link.clone() + &solved.output).status), (1, 0));
    assert!(shima("solve", link).errors.contains("shima check"), "solve says that it ignores the marks");
}

#[test]
fn hint_gives_a_mistake_first_and_otherwise_a_step() {
    let step = shima(&format!("hint --json {UNIQUE}"), "");
    assert_eq!((step.status, &step.json()[0]["status"]), (0, &json!("step")));
    assert_eq!(step.json()[0]["step"]["sets"][0]["min"], 1);
    let mistake = shima("hint --json --kind nurikabe", ".+.\n.1.\n...").json().remove(0);
    assert_eq!(
        (&mistake["status"], &mistake["wrong"]),
        (&json!("mistake"), &json!([{"cell": [0, 1], "shaded": false}]))
    );
    assert!(shima("hint --kind nurikabe", "...\n.1.\n...").output.contains("Hint: "));
    assert_eq!(shima(&format!("hint {IMPOSSIBLE}"), "").status, 1);
}
