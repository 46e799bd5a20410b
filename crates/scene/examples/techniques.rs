//! Writes docs/techniques.md and its pictures, from each rule's own words and example board:
//!
//! ```sh
//! cargo run -p shima-scene --example techniques
//! ```

use std::path::{Path, PathBuf};
use std::{fs, io};

use shima_core::explain::{Branch, Example, Rule, Shape};
use shima_core::{Fact, Kind, Language::English, Position};
use shima_scene::{Board, Color, Emphasis, Notes, Palette, Point, Rect, Scene};

const INTRODUCTION: &str = include_str!("techniques-introduction.md");
const TIERS: [&str; 4] = ["counting", "connection", "all placements", "what if"];

/// A picture has at most this many panels between its first and its last.
const MIDDLE_PANELS: usize = 2;
/// The space between panels and under them, in cells, and the pixels to a cell on the page.
const GAP: f32 = 0.5;
const PIXELS: f32 = 30.0;

fn main() -> io::Result<()> {
    let pictures = docs().join("techniques");
    if pictures.exists() {
        fs::remove_dir_all(&pictures)?;
    }
    fs::create_dir_all(pictures)?;
    files().into_iter().try_for_each(|(path, text)| fs::write(docs().join(path), text))
}

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

/// Each file's path under docs/, and its text.
fn files() -> Vec<(String, String)> {
    let (mut page, mut files) = (String::from(INTRODUCTION), Vec::new());
    for (kind, game) in [(Kind::Hashi, "Hashi"), (Kind::Nurikabe, "Nurikabe")] {
        page += &format!("\n## {game}\n");
        for (tier, name) in (1..).zip(TIERS) {
            page += &format!("\n### {game}, tier {tier}: {name}\n");
            for rule in Rule::of(kind).filter(|rule| rule.tier() == tier && !rule.is_contradiction()) {
                let example = rule.example(kind).unwrap_or_else(|| panic!("{} has no example", rule.name()));
                let (path, scene) = (format!("techniques/{}-{}.svg", kind.name(), rule.name()), picture(&example));
                let (title, width) = (rule.title().text(English), (scene.bounds().width * PIXELS).round());
                page += &format!("\n#### {title} (`{}`)\n\n{}\n\n", rule.name(), rule.description().text(English));
                page += &format!("<img src=\"{path}\" width=\"{width}\" alt=\"{title}, before and after\">\n\n");
                page += &format!("> {}\n", example.step.text(English));
                files.push((path, scene.svg(&Palette::LIGHT)));
            }
        }
        page += &format!("\n### {game} contradictions\n\n| name | tier | meaning |\n|---|---|---|\n");
        for rule in Rule::of(kind).filter(|rule| rule.is_contradiction()) {
            page += &format!("| `{}` | {} | {} |\n", rule.name(), rule.tier(), rule.description().text(English));
        }
    }
    files.push(("techniques.md".into(), page));
    files
}

/// The premises, then any suppositions or placements, then the conclusion.
fn picture(example: &Example) -> Scene {
    let Example { puzzle, position, step, .. } = example;
    let reasons = Board::new(puzzle, position).notes(Notes::Limits);
    let reasons = reasons.cells(Emphasis::Premise, 0.45, step.premises.iter().copied());
    let mut panels = vec![("before", reasons.cells(Emphasis::Premise, 1.0, step.focus.iter().copied()).scene())];

    let struck = step.shapes.iter().filter(|shape| shape.fault.is_some());
    let kept = step.shapes.iter().filter(|shape| shape.fault.is_none());
    let shapes = struck.chain(kept).filter(|_| step.branches.is_empty()).map(|shape| placement(example, shape));
    panels.extend(step.branches.iter().map(|branch| supposition(example, branch)).chain(shapes).take(MIDDLE_PANELS));

    let after = with(position, &step.sets);
    let sites = step.sets.iter().map(|fact| fact.site);
    panels.push(("after", Board::new(puzzle, &after).notes(Notes::Limits).sites(Emphasis::Target, 1.0, sites).scene()));

    let panel = Board::bounds(puzzle);
    let pitch = panel.width + GAP;
    let mut scene = Scene::new(Rect { width: pitch * panels.len() as f32 - GAP, height: panel.height + GAP, ..panel });
    scene.rounded(scene.bounds(), 0.12, shima_scene::Style::fill(Color::Paper));
    for (index, (caption, board)) in panels.iter().enumerate() {
        let left = pitch * index as f32;
        scene.place(board, 1.0, Point::new(left, 0.0));
        scene.text(panel.centre().offset(left, (panel.height + GAP) / 2.0 - 0.1), 0.4, *caption, Color::Ink);
    }
    scene
}

fn placement(Example { puzzle, position, .. }: &Example, shape: &Shape) -> (&'static str, Scene) {
    let placed = with(position, &shape.facts);
    let board = Board::new(puzzle, &placed).notes(Notes::Limits).pencil(position);
    let scene = board.cells(Emphasis::Error, 1.0, shape.fault_cells.iter().copied()).scene();
    (if shape.fault.is_some() { "struck out" } else { "one way" }, scene)
}

fn supposition(Example { puzzle, position, .. }: &Example, branch: &Branch) -> (&'static str, Scene) {
    let mut followed = with(position, &branch.suppose);
    branch.chain.iter().for_each(|step| step.apply(&mut followed));
    let dead_end = branch.chain.iter().filter(|step| step.is_contradiction()).flat_map(|step| step.focus.clone());
    let board = Board::new(puzzle, &followed).notes(Notes::Limits).pencil(position);
    let board = board.sites(Emphasis::Premise, 1.0, branch.suppose.iter().map(|fact| fact.site));
    ("suppose", board.cells(Emphasis::Error, 1.0, dead_end).scene())
}

fn with(position: &Position, facts: &[Fact]) -> Position {
    let mut position = position.clone();
    facts.iter().for_each(|&fact| position.set(fact));
    position
}

#[test]
fn the_page_and_its_pictures_are_current() {
    for (path, text) in files() {
        let saved = fs::read_to_string(docs().join(&path)).unwrap_or_default().replace("\r\n", "\n");
        assert!(saved == text, "docs/{path} is out of date: run `cargo run -p shima-scene --example techniques`");
    }
}
