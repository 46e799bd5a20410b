//! What Solve says and shows in the panel.

use shima_core::solve::Verdict;
use shima_core::{Cell, Kind, Phrase, Place, Puzzle};
use shima_scene::{Point, Rect, Scene};

use super::{Solution, cancel, show, start, words};
use crate::App;
use crate::mode::Tab;
use crate::ui::{Node, button, checkbox, el, icons, labelled_button, picture};

/// The most cells along the side of a thumbnail.
const THUMBNAIL: usize = 12;
/// The most bridges or cells of a solution that are read out.
const LONGEST_SPEECH: usize = 400;

pub fn status(app: &App, solution: &Solution) -> String {
    let time = duration(app, solution);
    match (solution.verdict(), solution.from_marks) {
        (None, _) if solution.solutions().is_empty() => app.fill(words::SOLVING),
        (None, _) => app.fill(words::CHECKING),
        (Some(Verdict::Unique), false) => app.fill(words::Unique { time }),
        (Some(Verdict::Unique), true) => app.fill(words::UniqueFromMarks { time }),
        (Some(Verdict::Multiple), false) => app.fill(words::Multiple { time }),
        (Some(Verdict::Multiple), true) => app.fill(words::MultipleFromMarks { time }),
        (Some(Verdict::None), false) => app.fill(words::None { time }),
        (Some(Verdict::None), true) => app.fill(words::NoneFromMarks { time }),
        (Some(Verdict::Solved | Verdict::Unknown), _) => app.fill(words::Unsettled { time }),
    }
}

fn duration(app: &App, solution: &Solution) -> String {
    let tenths = |value: u64| crate::words::Decimal { whole: value / 10, fraction: value % 10 };
    match solution.solved.as_ref().map_or(0, |solved| solved.micros) {
        // Browsers' clocks are too coarse to say more.
        ..1000 => app.say(&words::INSTANT).to_owned(),
        micros @ ..10_000 => app.fill(words::Milliseconds { count: tenths(micros / 100) }),
        micros @ ..1_000_000 => app.fill(words::Milliseconds { count: micros / 1000 }),
        micros => app.fill(words::Seconds { count: tenths(micros / 100_000) }),
    }
}

pub fn tools(app: &App, solution: &Solution) -> Node {
    match solution.job {
        Some(_) => labelled_button(icons::CLOSE, app.say(&crate::words::CANCEL)).on_click(cancel),
        None => labelled_button(icons::UNDO, app.say(&words::BACK)).on_click(App::close_solution),
    }
}

pub fn panel(app: &App, solution: &Solution) -> Node {
    let busy = el("div.busy.delayed").attr("aria-hidden", "true");
    let why = button(app.say(&words::WHY)).on_click(|app| app.switch_to(Tab::Watch));
    let from_marks = checkbox(app.say(&words::FROM_MARKS), solution.from_marks, start);
    el("div.stack.solution")
        .child(solution.job.map(|_| busy))
        .child((solution.solutions().len() == 2).then(|| both(app, solution)))
        .child((solution.verdict() == Some(Verdict::None) && !solution.from_marks).then(|| el("div.row").child(why)))
        .child(app.marks().map(|_| el("div").child(from_marks).child(el("p.note").text(app.say(&words::KEPT)))))
        .child(effort(app, solution))
}

/// Both solutions side by side. Either can be put on the board.
fn both(app: &App, solution: &Solution) -> Node {
    let (puzzle, palette) = (app.play.puzzle(), app.palette());
    let draw = |position| {
        let area = thumbnail_area(puzzle, solution.first_difference(puzzle).unwrap_or_default());
        let mut scene = Scene::new(area);
        scene.place(&solution.board(puzzle, position).window(area, f32::MAX).scene(), 1.0, Point::default());
        scene
    };
    let pictures = solution.thumbnails.get(palette, &|| solution.solutions().iter().map(draw).collect());
    let choices = pictures.into_iter().enumerate().map(|(index, svg)| {
        el("button")
            .attr("type", "button")
            .pressed(index == solution.shown)
            .child(picture(svg, None))
            .child(el("span").text(app.fill(words::Solution { number: index + 1 })))
            .on_click(move |app| show(app, index))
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

fn effort(app: &App, solution: &Solution) -> Option<Node> {
    let stats = solution.solved.as_ref()?.report.stats;
    let line = |name: &Phrase, value: String| el("div").child(el("dt").text(app.say(name))).child(el("dd").text(value));
    Some(
        el("dl.effort")
            .child(line(&crate::words::TIME, duration(app, solution)))
            .child(line(&crate::words::GUESSES, grouped(stats.decisions)))
            .child(line(&crate::words::DEAD_ENDS, grouped(stats.conflicts)))
            .child(line(&words::PROPAGATIONS, grouped(stats.propagations))),
    )
}

/// A number with commas between its thousands, as all three languages write it.
fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

/// The solution in words, for a screen reader.
pub fn spoken(app: &App, solution: &Solution) -> String {
    let (puzzle, Some(position)) = (app.play.puzzle(), solution.solutions().get(solution.shown)) else {
        return String::new();
    };
    let marked = position.sites().iter().enumerate().filter(|(_, bounds)| bounds.min > 0);
    let parts = marked.take(LONGEST_SPEECH).filter_map(|(site, bounds)| {
        Some(match puzzle.place(site)? {
            Place::Cell(cell) => app.fill(crate::words::Cell { row: cell.row + 1, column: cell.col + 1 }),
            Place::Link(from, to) => {
                let [from_row, from_column, to_row, to_column] = [from.row, from.col, to.row, to.col].map(|at| at + 1);
                app.fill(words::Link { from_row, from_column, to_row, to_column, bridges: bounds.min })
            }
        })
    });
    let heading = if puzzle.kind() == Kind::Hashi { &words::BRIDGES } else { &words::SHADED };
    parts.fold(app.say(heading).to_owned(), |text, part| text + " " + &part)
}
