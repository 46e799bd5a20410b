//! What Solve says and shows in the panel.

use shima_core::solve::Verdict;
use shima_core::{Cell, Phrase, Place, Puzzle};
use shima_scene::{Point, Rect, Scene};

use super::{Message, Solution, words};
use crate::context::Context;
use crate::mode::Parts;
use crate::outcome::Outcome;
use crate::profile;
use crate::ui::{self, button, checkbox, el, icons, labelled_button, picture};
use crate::words::count;

type Node = ui::Node<Message>;

/// The most cells along the side of a thumbnail.
const THUMBNAIL: usize = 12;
/// The most bridges or cells of a solution that are read out.
const LONGEST_SPEECH: usize = 400;

impl Solution {
    pub fn view(&self, context: &Context) -> Parts<Message> {
        let (status, instructions) = (status(context, self), spoken(context, self));
        Parts {
            status,
            stepper: None,
            panel: panel(context, self),
            tools: tools(context, self),
            side: None,
            instructions,
        }
    }
}

fn status(context: &Context, solution: &Solution) -> String {
    let time = duration(context, solution);
    match (solution.verdict(), solution.from_marks) {
        (None, _) if solution.solutions().is_empty() => context.fill(words::SOLVING),
        (None, _) => context.fill(words::CHECKING),
        (Some(Verdict::Unique), false) => context.fill(words::Unique { time }),
        (Some(Verdict::Unique), true) => context.fill(words::UniqueFromMarks { time }),
        (Some(Verdict::Multiple), false) => context.fill(words::Multiple { time }),
        (Some(Verdict::Multiple), true) => context.fill(words::MultipleFromMarks { time }),
        (Some(Verdict::None), false) => context.fill(words::None { time }),
        (Some(Verdict::None), true) => context.fill(words::NoneFromMarks { time }),
        (Some(Verdict::Solved | Verdict::Unknown), _) => context.fill(words::Unsettled { time }),
    }
}

fn duration(context: &Context, solution: &Solution) -> String {
    let tenths = |value: u64| crate::words::Decimal { whole: value / 10, fraction: value % 10 };
    match solution.solved.as_ref().map_or(0, |solved| solved.micros) {
        // Browsers' clocks are too coarse to say more.
        ..1000 => context.say(&words::INSTANT).to_owned(),
        micros @ ..10_000 => context.fill(words::Milliseconds { count: tenths(micros / 100) }),
        micros @ ..1_000_000 => context.fill(words::Milliseconds { count: micros / 1000 }),
        micros => context.fill(words::Seconds { count: tenths(micros / 100_000) }),
    }
}

fn tools(context: &Context, solution: &Solution) -> Node {
    match solution.job {
        Some(_) => labelled_button(icons::CLOSE, context.say(&crate::words::CANCEL)).on_click(Message::Cancel),
        None => labelled_button(icons::UNDO, context.say(&words::BACK)).on_click(Message::Ask(Outcome::Resume(None))),
    }
}

fn panel(context: &Context, solution: &Solution) -> Node {
    let busy = el("div.busy.delayed").attr("aria-hidden", "true");
    let why = button(context.say(&words::WHY)).on_click(Message::Ask(Outcome::Watch));
    let from_marks = checkbox(context.say(&words::FROM_MARKS), solution.from_marks, Message::FromMarks);
    el("div.stack.solution")
        .child(solution.job.as_ref().map(|_| busy))
        .child((solution.solutions().len() == 2).then(|| both(context, solution)))
        .child((solution.verdict() == Some(Verdict::None) && !solution.from_marks).then(|| el("div.row").child(why)))
        .child(
            solution
                .marks
                .as_ref()
                .map(|_| el("div").child(from_marks).child(el("p.note").text(context.say(&words::KEPT)))),
        )
        .child(effort(context, solution))
}

/// Both solutions side by side. Either can be put on the board.
fn both(context: &Context, solution: &Solution) -> Node {
    let (puzzle, palette) = (&solution.puzzle, context.palette());
    let draw = |position| {
        let area = thumbnail_area(puzzle, solution.first_difference().unwrap_or_default());
        let mut scene = Scene::new(area);
        scene.place(&solution.board(position).window(area, f32::MAX).scene(), 1.0, Point::default());
        scene
    };
    let pictures = solution.thumbnails.get(palette, &|| solution.solutions().iter().map(draw).collect());
    let choices = pictures.into_iter().enumerate().map(|(index, svg)| {
        el("button")
            .attr("type", "button")
            .pressed(index == solution.shown)
            .child(picture(svg, None))
            .child(el("span").text(context.fill(words::Solution { number: index + 1 })))
            .on_click(Message::Show(index))
    });
    el("div.both").children(choices)
}

/// All of a small board, or the part of a large one around a cell.
fn thumbnail_area(puzzle: &Puzzle, cell: Cell) -> Rect {
    let span = |at: usize, side: usize| {
        let length = side.min(THUMBNAIL);
        (at.saturating_sub(length / 3).min(side - length) as f32, length as f32)
    };
    let ((x, width), (y, height)) = (span(cell.col, puzzle.width()), span(cell.row, puzzle.height()));
    Rect::new(x, y, width, height).grow(0.2)
}

fn effort(context: &Context, solution: &Solution) -> Option<Node> {
    let stats = solution.solved.as_ref()?.report.stats;
    let line =
        |name: &Phrase, value: String| el("div").child(el("dt").text(context.say(name))).child(el("dd").text(value));
    Some(
        el("dl.effort")
            .child(line(&crate::words::TIME, duration(context, solution)))
            .child(line(&crate::words::GUESSES, count(stats.decisions, context.language())))
            .child(line(&crate::words::DEAD_ENDS, count(stats.conflicts, context.language())))
            .child(line(&words::PROPAGATIONS, count(stats.propagations, context.language()))),
    )
}

/// The solution in words, for a screen reader.
fn spoken(context: &Context, solution: &Solution) -> String {
    let (puzzle, Some(position)) = (&solution.puzzle, solution.solutions().get(solution.shown)) else {
        return String::new();
    };
    let marked = position.sites().iter().enumerate().filter(|(_, bounds)| bounds.min > 0);
    let parts = marked.take(LONGEST_SPEECH).filter_map(|(site, bounds)| {
        Some(match puzzle.place(site)? {
            Place::Cell(cell) => context.fill(crate::words::Cell { row: cell.row + 1, column: cell.col + 1 }),
            Place::Link(from, to) => {
                let [from_row, from_column, to_row, to_column] = [from.row, from.col, to.row, to.col].map(|at| at + 1);
                context.fill(words::Link { from_row, from_column, to_row, to_column, bridges: bounds.min })
            }
        })
    });
    parts.fold(context.fill(profile::of(puzzle.kind()).answer), |text, part| text + " " + &part)
}
