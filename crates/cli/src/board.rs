//! A board drawn in text.

use shima_core::{Bounds, Cell, Kind, Place, Position, Puzzle};

/// The widest Hashi board that fits 80 columns at four to a cell.
const ROOMY_WIDTH: usize = 20;

pub fn title(puzzle: &Puzzle) -> String {
    let game = match puzzle.kind() {
        Kind::Hashi => "Hashi",
        Kind::Nurikabe => "Nurikabe",
    };
    format!("{game} {}×{}", puzzle.width(), puzzle.height())
}

/// A place as people write it, counting from 1: `r2c5`, or `r2c5–r2c8` for a link.
pub fn name(place: Place) -> String {
    let cell = |cell: Cell| format!("R{}C{}", cell.row + 1, cell.col + 1);
    match place {
        Place::Cell(only) => cell(only),
        Place::Link(from, to) => format!("{}–{}", cell(from), cell(to)),
    }
}

/// The clues and the marks, in a frame.
pub fn draw(puzzle: &Puzzle, position: &Position) -> String {
    let rows = match puzzle.kind() {
        Kind::Hashi => hashi(puzzle, position),
        Kind::Nurikabe => nurikabe(puzzle, position),
    };
    let edge = "─".repeat(rows.first().map_or(0, |row| row.chars().count()));
    let body: String = rows.iter().flat_map(|row| ["│", row, "│\n"]).collect();
    format!("╭{edge}╮\n{body}╰{edge}╯\n")
}

fn nurikabe(puzzle: &Puzzle, position: &Position) -> Vec<String> {
    let width = puzzle.clues().map(|(_, clue)| clue.to_string().len()).fold(2, usize::max);
    let open_mark = if position.is_decided() { " " } else { "·" };
    let cell = |(index, &bounds): (usize, &Bounds)| match puzzle.clue(puzzle.cell(index)) {
        Some(clue) => format!("{clue:>width$}"),
        None if bounds == Bounds::SEA => "█".repeat(width),
        None if bounds == Bounds::LAND && !position.is_decided() => format!("{:>width$}", "•"),
        None => format!("{open_mark:>width$}"),
    };
    let cells: Vec<String> = position.sites().iter().enumerate().map(cell).collect();
    cells.chunks(puzzle.width()).map(<[String]>::concat).collect()
}

fn hashi(puzzle: &Puzzle, position: &Position) -> Vec<String> {
    let stacked = puzzle.clues().any(|(cell, _)| puzzle.clue(Cell::new(cell.row + 1, cell.col)).is_some());
    let (across, down) = if puzzle.width() <= ROOMY_WIDTH { (4, 2) } else { (2, 1 + usize::from(stacked)) };
    let at = |cell: Cell| (cell.row * down, cell.col * across + 1);
    let mut rows = vec![vec![' '; (puzzle.width() - 1) * across + 3]; (puzzle.height() - 1) * down + 1];
    for (site, bounds) in position.sites().iter().enumerate().filter(|(_, bounds)| bounds.min > 0) {
        let Some(Place::Link(from, to)) = puzzle.place(site) else { continue };
        let ((top, left), (bottom, right)) = (at(from), at(to));
        let [single, double] = if top == bottom { ['─', '═'] } else { ['│', '║'] };
        rows[top..=bottom]
            .iter_mut()
            .for_each(|row| row[left..=right].fill(if bounds.min == 1 { single } else { double }));
    }
    for (cell, clue) in puzzle.clues() {
        let (row, col) = at(cell);
        rows[row][col] = clue.to_string().chars().next().unwrap_or('?');
        if across == 4 {
            (rows[row][col - 1], rows[row][col + 1]) = ('(', ')');
        }
    }
    rows.into_iter().map(String::from_iter).collect()
}
