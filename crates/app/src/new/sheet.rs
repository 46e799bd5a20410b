//! Several puzzles laid out for paper, with their solutions on the last page.

use shima_core::{Language, Position};
use shima_jobs::job::generate::Answered;
use shima_scene::{Board, Color, Point, Rect, Scene, Style};

use super::words;
use crate::print::Sheet;
use crate::words::{board_name, level};

/// The room for boards on A4 or Letter paper, in millimetres.
const ROOM: Point = Point::new(178.0, 212.0);
/// Boards share a page only while a cell keeps at least this many millimetres.
const ROOMY: f32 = 5.5;
const MOST_ON_A_PAGE: usize = 6;
/// The space between boards, which holds their numbers, as a share of the board's longer side.
const GAP: f32 = 0.12;

/// `made` holds puzzles of one game and size.
pub fn pages(made: &[Answered], number: u8, language: Language) -> Vec<Sheet> {
    let Some(Answered { puzzle: first, .. }) = made.first() else { return Vec::new() };
    let board = Board::bounds(first);
    let per_page = (1..=MOST_ON_A_PAGE.min(made.len()))
        .rfind(|&count| made.len().is_multiple_of(count) && Grid::new(board, count).millimetres() >= ROOMY)
        .unwrap_or(1);
    let title =
        words::Heading { board: board_name(first, language), level: number, name: level(number).text(language) }
            .text(language);
    let mut pages = Vec::new();
    for (page, puzzles) in made.chunks(per_page).enumerate() {
        let scene = Grid::new(board, per_page).scene(puzzles, page * per_page, false);
        pages.push(Sheet::of_puzzle(first, &Default::default(), &scene, language).headed(title.clone()));
    }
    let solutions = Grid::new(board, made.len()).scene(made, 0, true);
    pages.push(Sheet::new(words::SOLUTIONS.text(language).into(), &solutions));
    pages
}

/// Boards of one size in rows and columns.
struct Grid {
    gap: f32,
    /// From one board to the next.
    pitch: Point,
    columns: usize,
    count: usize,
}

impl Grid {
    /// The arrangement that prints largest.
    fn new(board: Rect, count: usize) -> Self {
        let gap = GAP * board.width.max(board.height);
        let pitch = Point::new(board.width + gap, board.height + gap);
        let grid = |columns| Self { gap, pitch, columns, count };
        (2..=count)
            .map(grid)
            .fold(grid(1), |best, next| if next.millimetres() > best.millimetres() { next } else { best })
    }

    fn bounds(&self) -> Rect {
        let (columns, rows) = (self.columns as f32, self.count.div_ceil(self.columns) as f32);
        Rect::new(0.0, 0.0, columns * self.pitch.x - self.gap, rows * self.pitch.y)
    }

    /// The side of a cell on paper.
    fn millimetres(&self) -> f32 {
        (ROOM.x / self.bounds().width).min(ROOM.y / self.bounds().height)
    }

    /// The boards, numbered on from `before`.
    fn scene(&self, made: &[Answered], before: usize, solved: bool) -> Scene {
        let mut scene = Scene::new(self.bounds().grow(0.05));
        let size = (4.5 / self.millimetres()).min(0.6 * self.gap);
        for (place, Answered { puzzle, solution }) in made.iter().enumerate() {
            let (column, row) = ((place % self.columns) as f32, (place / self.columns) as f32);
            let corner = Point::new(column * self.pitch.x, row * self.pitch.y + self.gap);
            let start = Position::start(puzzle);
            let board = Board::new(puzzle, if solved { solution } else { &start }).scene();
            let origin = corner.offset(-board.bounds().x, -board.bounds().y);
            scene.place(&board, 1.0, origin);
            // With no border, the islands of two boards would look like neighbours.
            if !crate::profile::of(puzzle.kind()).fills_cells {
                let frame = Rect { x: corner.x, y: corner.y, ..board.bounds() };
                scene.rounded(frame, 0.3, Style::stroke(Color::Faint, 0.03));
            }
            let label = Point::new(origin.x + 0.5 * size, corner.y - 0.6 * size);
            scene.text(label, size, (before + place + 1).to_string(), Color::Ink);
        }
        scene
    }
}
