//! A book on paper: a title page, the puzzles, and their solutions. Every measure is in millimetres.
//!
//! Boards keep their order. A page takes as many as leave every cell large enough, so one book can mix sizes.

use shima_core::solve::Verdict;
use shima_core::{Position, Puzzle};
use shima_jobs::job::qr::Code;
use shima_scene::{Board, Color, Palette, Point, Style};

use super::study::{Facts, Study};
use super::words;
use crate::books::{Entry, Paper, Volume};
use crate::context::Context;
use crate::outcome::Outcome;
use crate::profile;
use crate::ui::{self, el, picture};
use crate::words::{board_name, byline, game};

type Node = ui::Node<Outcome>;

/// The heights of a leaf's footer and of its heading, as `www/book.css` has them.
const FOOTER: f32 = 8.0;
const HEADING: f32 = 10.0;
/// The side of a QR code's module, and the least and greatest side of a code. A larger one is left out.
const MODULE: f32 = 0.4;
const CODE: [f32; 2] = [16.0, 42.0];

/// How one part of the book is laid out.
struct Part {
    /// The columns and rows that a page can have, the fullest first.
    grids: &'static [(usize, usize)],
    /// The side of a cell: at least this while there is a grid with fewer boards, and at most that.
    cell: [f32; 2],
    gap: f32,
    is_solved: bool,
}

const PUZZLES: Part = Part { grids: &[(2, 3), (2, 2), (1, 2), (1, 1)], cell: [6.5, 13.0], gap: 8.0, is_solved: false };
const SOLUTIONS: Part =
    Part { grids: &[(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)], cell: [3.8, 7.0], gap: 5.0, is_solved: true };

/// A puzzle with its number, and what is known of it.
struct Item<'a> {
    number: usize,
    entry: &'a Entry,
    facts: &'a Facts,
}

/// The paper within its margins, less a little for rounding.
fn room(paper: Paper) -> Point {
    match paper {
        Paper::A4 => Point::new(181.0, 267.0),
        Paper::Letter => Point::new(187.0, 249.0),
        Paper::A5 => Point::new(125.0, 186.0),
    }
}

fn mm(length: f32) -> String {
    let hundredths = (100.0 * length) as u32;
    format!("{}.{:02}mm", hundredths / 100, hundredths % 100)
}

pub fn print(volume: &Volume, study: &Study, context: &Context) -> Node {
    let items: Vec<Item> = (1..)
        .zip(&volume.entries)
        .filter_map(|(number, entry)| Some(Item { number, entry, facts: study.of(&entry.puzzle)? }))
        .collect();
    let (room, title) = (room(volume.paper), title(volume.credit.title(), context));
    let solved: Vec<&Item> = items.iter().filter(|item| item.solution().is_some()).collect();
    let leaves = [PUZZLES.leaves(&Vec::from_iter(&items), room, context), SOLUTIONS.leaves(&solved, room, context)];
    let footer =
        |page: usize| el("footer").child(el("bdi").text(title.clone())).child(el("span").text(page.to_string()));
    let leaves = leaves.into_iter().flatten().zip(2..).map(|(leaf, page)| leaf.child(footer(page)));
    el("div.paper")
        .class(&volume.paper.name().to_ascii_lowercase())
        .attr("--width", mm(room.x))
        .attr("--height", mm(room.y))
        .child(cover(volume, context))
        .children(leaves)
}

pub fn title(own: &str, context: &Context) -> String {
    if own.is_empty() { context.fill(words::UNTITLED) } else { own.into() }
}

fn cover(volume: &Volume, context: &Context) -> Node {
    let kinds =
        profile::KINDS.into_iter().filter(|&kind| volume.entries.iter().any(|entry| entry.puzzle.kind() == kind));
    let rules = kinds.map(|kind| {
        let rules = shima_board::game::of(kind).rules().map(|rule| el("li").text(context.say(&rule.text)));
        el("section").child(el("h3").text(context.say(&game(kind)))).child(el("ol").children(rules))
    });
    el("section.leaf.cover")
        .child(el("h1").text(title(volume.credit.title(), context)))
        .child(el("p").text(byline(&volume.credit, context.language())))
        .child(el("p").text(context.fill(words::Count { count: volume.entries.len() })))
        .child(el("div").children(rules).child(el("p").text(context.say(&words::SCAN))))
}

impl Item<'_> {
    fn puzzle(&self) -> &Puzzle {
        &self.entry.puzzle
    }

    fn solution(&self) -> Option<&Position> {
        self.facts.appraisal.as_ref()?.solution.as_ref()
    }

    /// Its code and that code's side.
    fn code(&self) -> Option<(&Code, f32)> {
        let code = self.facts.code.as_ref()?.as_ref()?;
        Some((code, (MODULE * f32::from(code.side)).max(CODE[0]))).filter(|&(_, side)| side <= CODE[1])
    }
}

impl Part {
    fn leaves(&self, mut items: &[&Item], room: Point, context: &Context) -> Vec<Node> {
        let (room, mut leaves) = (room.offset(0.0, -FOOTER - if self.is_solved { HEADING } else { 0.0 }), Vec::new());
        while !items.is_empty() {
            let share = |length: f32, parts: usize| (length + self.gap) / parts as f32 - self.gap;
            let plan = |&(columns, rows): &(usize, usize)| {
                let (slot, own) = (
                    Point::new(share(room.x, columns), share(room.y, rows)),
                    &items[..items.len().min(columns * rows)],
                );
                let caption = own.iter().map(|item| self.caption_height(item)).fold(0.0, f32::max);
                let fit = |item: &&Item| {
                    let board = Board::bounds(item.puzzle());
                    (slot.x / board.width).min((slot.y - caption) / board.height).min(self.cell[1])
                };
                (columns, rows, caption, own.iter().map(fit).collect::<Vec<f32>>())
            };
            let is_roomy = |(columns, rows, _, cells): &(usize, usize, f32, Vec<f32>)| {
                columns * rows == 1 || cells.iter().all(|&cell| cell >= self.cell[0])
            };
            let Some((columns, rows, caption, cells)) = self.grids.iter().map(plan).find(is_roomy) else { break };
            let slots = el("div.slots")
                .class_if("answers", self.is_solved)
                .attr("--columns", columns.to_string())
                .attr("--rows", rows.to_string())
                .attr("--gap", mm(self.gap))
                .attr("--caption", mm(caption))
                .children(items.iter().zip(&cells).map(|(item, &cell)| self.figure(item, cell, context)));
            let heading = self.is_solved.then(|| el("h2").text(context.say(&words::SOLUTIONS)));
            leaves.push(el("section.leaf").child(heading).child(slots));
            items = &items[cells.len()..];
        }
        leaves
    }

    fn caption_height(&self, item: &Item) -> f32 {
        if self.is_solved { 6.0 } else { item.code().map_or(CODE[0], |(_, side)| side) }
    }

    fn figure(&self, item: &Item, cell: f32, context: &Context) -> Node {
        let (puzzle, credit, language) = (item.puzzle(), &item.entry.credit, context.language());
        let start = Position::start(puzzle);
        let mut scene = Board::new(puzzle, item.solution().filter(|_| self.is_solved).unwrap_or(&start)).scene();
        // With no border, the islands of two boards would look like neighbours.
        if !profile::of(puzzle.kind()).fills_cells {
            scene.rounded(scene.bounds().grow(-0.2), 0.2, Style::stroke(Color::Faint, 0.025));
        }
        let line = |tag, parts: [String; 2]| {
            let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
            (!parts.is_empty()).then(|| el(tag).text(parts.join(" · ")))
        };
        let mut caption = el("figcaption").child(el("b").text(item.number.to_string()));
        if self.is_solved {
            let is_one_of_several = item.facts.appraisal.as_ref().is_some_and(|own| own.verdict == Verdict::Multiple);
            let remark = if is_one_of_several { context.fill(words::ONE_OF_SEVERAL) } else { String::new() };
            caption = caption.child(line("bdi", [remark, credit.title().into()]));
        } else {
            let name = if credit.title().is_empty() { board_name(puzzle, language) } else { credit.title().into() };
            let game = if credit.title().is_empty() { String::new() } else { context.fill(game(puzzle.kind())) };
            let lines = el("span.named-lines")
                .child(el("bdi").text(name))
                .child(line("small", [game, item.facts.standing(context)]))
                .child(line("small", [byline(credit, language), String::new()]));
            let code = item.code().map(|(code, side)| picture(code.svg.clone(), None).attr("--code", mm(side)));
            caption = caption.child(lines).child(code);
        }
        el("figure")
            .attr("--across", mm(cell * scene.bounds().width))
            .attr("--down", mm(cell * scene.bounds().height))
            .child(caption)
            .child(picture(scene.svg(&Palette::PRINT), None))
    }
}
