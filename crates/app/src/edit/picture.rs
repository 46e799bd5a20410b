//! What the editor's board shows, as shapes and in words.

use shima_board::Viewport;
use shima_core::draft::{Assessment, Cause, Grade};
use shima_core::{Bounds, Cell, Clue, Place, Position, Puzzle};
use shima_scene::{Board, Color, Emphasis, Notes, Point, Rect, Scene, Style};

use super::{Editor, Shown, words};
use crate::clues::Drag;
use crate::context::Context;
use crate::profile;

/// More clues than this are not a small set. If there is a region to show instead, they are not marked.
const FEW_CLUES: usize = 12;
/// The number of shades in the heat map.
const SHADES: usize = 8;
/// The pixels to a cell from which the heat map has its step numbers.
const NUMBERED: f32 = 22.0;

/// The clues to mark as the cause of having no solution.
pub fn blamed(cause: &Cause) -> &[Cell] {
    cause.clues.as_deref().filter(|clues| clues.len() <= FEW_CLUES || cause.region().is_empty()).unwrap_or_default()
}

/// A cell's content in one or a few characters.
pub fn symbol(clue: Option<Clue>) -> String {
    clue.map_or_else(|| "–".into(), |clue| clue.to_string())
}

/// The marks on show, if the board has more than its clues.
fn marks(editor: &Editor) -> Option<&Position> {
    match (editor.assessment(), editor.shown()) {
        (Assessment::Unknown, _) | (_, Shown::Clues) => None,
        (Assessment::Unique(grade), _) => Some(&grade.solution),
        (Assessment::Multiple(found), Shown::OneOf(one)) => found.solutions.get(one),
        (Assessment::Multiple(found), _) => Some(&found.forced),
        (Assessment::None(cause), _) => cause.contradiction.is_some().then_some(&cause.position),
    }
}

pub fn scene(editor: &Editor, context: &Context) -> Scene {
    // What is known of the draft is not true of a board with a clue moved, so that shows only clues.
    let (mut scene, locked) = if let Some(Drag { from, to: Some(to) }) = editor.board.drag()
        && let (Some(moved), locked) = editor.board.moved(from, to)
    {
        let start = Position::start(&moved);
        let board = Board::new(&moved, &start).cells(Emphasis::Possible, 1.0, [from]);
        (editor.board.pane.paint(board.cells(Emphasis::Cursor, 1.0, [to])), locked)
    } else {
        let painting = || editor.painting.as_ref().map(|painting| painting.scene(editor.trouble(), context));
        (
            editor.proposal_scene().or_else(painting).unwrap_or_else(|| findings(editor)),
            editor.board.draft().locked().to_vec(),
        )
    };
    locked.into_iter().for_each(|cell| paint_lock(&mut scene, cell));
    scene
}

/// A padlock in a cell's top right corner.
fn paint_lock(scene: &mut Scene, cell: Cell) {
    let centre = Point::of(cell).offset(0.33, -0.3);
    scene.circle(centre, 0.16, Style::fill(Color::Paper));
    scene.circle(centre.offset(0.0, -0.04), 0.055, Style::stroke(Color::Accent, 0.03));
    scene.rounded(Rect::new(centre.x - 0.09, centre.y - 0.03, 0.18, 0.14), 0.02, Style::fill(Color::Accent));
}

/// The draft, with what is known of its solutions.
fn findings(editor: &Editor) -> Scene {
    let (draft, fills_cells) = (editor.board.puzzle(), profile::of(editor.board.puzzle().kind()).fills_cells);
    let paint = |board: Board<'_>, cursor: Cell| editor.board.pane.paint(board.cells(Emphasis::Cursor, 1.0, [cursor]));
    let start = Position::start(draft);
    let board = Board::new(draft, marks(editor).unwrap_or(&start));
    let board = match editor.assessment() {
        _ if !editor.trouble().is_empty() => Board::new(draft, &start)
            .cells(Emphasis::Possible, 1.0, editor.trouble().iter().copied())
            .cells(Emphasis::Target, 1.0, [editor.trouble()[0]]),
        Assessment::Unique(grade) if editor.shown() == Shown::Order && grade.summary.is_some() => {
            let bare = if fills_cells { Board::new(draft, &start) } else { board };
            let mut scene = paint(bare, editor.board.cursor());
            paint_order(&mut scene, draft, grade, &editor.board.pane.viewport);
            return scene;
        }
        Assessment::Multiple(found) if matches!(editor.shown(), Shown::OneOf(_)) => {
            let [one, other] = &found.solutions;
            board.sites(Emphasis::Target, 1.0, one.changes_from(other).map(|fact| fact.site))
        }
        Assessment::Multiple(found) => {
            let (notes, tint) = if fills_cells { (Notes::Marks, 0.5) } else { (Notes::None, 1.0) };
            // On a link, the dashes alone would be hidden by a forced bridge.
            let open = || found.open.iter().copied();
            board.notes(notes).sites(Emphasis::Wash(Color::Accent), tint, open()).sites(Emphasis::Possible, 1.0, open())
        }
        // Most drafts pass through having no solution, so it is shown as quietly as having several.
        Assessment::None(cause) => {
            let (clues, region) = (blamed(cause).iter().copied(), cause.region().iter().copied());
            board.pencil(&start).cells(Emphasis::Possible, 1.0, region).cells(Emphasis::Premise, 1.0, clues)
        }
        _ => board,
    };
    paint(board, editor.board.cursor())
}

/// The heat map: the later a site is decided, the deeper its colour. Sea is square and land is round.
fn paint_order(scene: &mut Scene, puzzle: &Puzzle, grade: &Grade, viewport: &Viewport) {
    let steps = grade.summary.as_ref().map_or(0, |summary| summary.steps).max(1);
    let window = viewport.window().grow(1.0);
    for (site, (&step, value)) in grade.order.iter().zip(grade.solution.sites()).enumerate() {
        let (area, radius) = match puzzle.place(site) {
            Some(Place::Cell(cell)) if step > 0 && *value == Bounds::SEA => (Rect::of(cell), 0.0),
            Some(Place::Cell(cell)) if step > 0 => (Rect::of(cell).grow(-0.14), 0.36),
            Some(Place::Link(from, to)) if value.min > 0 => {
                let (from, to) = (Point::of(from), Point::of(to));
                let inset = (0.72 / from.distance(to)).min(0.5);
                (Rect::between(from.towards(to, inset), to.towards(from, inset)).grow(0.27), 0.2)
            }
            _ => continue,
        };
        if area.meets(window) {
            let shade = ((step.max(1) - 1) * SHADES / steps) as f32 / (SHADES - 1) as f32;
            if matches!(puzzle.place(site), Some(Place::Link(..))) && viewport.scale() >= NUMBERED {
                scene.circle(area.centre(), 0.25, Style::fill(Color::Paper));
            }
            scene.rounded(area, radius, Style::fill(Color::Accent).alpha(0.07 + 0.48 * shade));
            if viewport.scale() >= NUMBERED {
                scene.text(area.centre(), 0.27, step.to_string(), Color::Ink);
            }
        }
    }
}

/// The cell at the cursor, for a screen reader.
pub fn describe(editor: &Editor, context: &Context) -> String {
    let (puzzle, cell) = (editor.board.puzzle(), editor.board.cursor());
    let own = puzzle.site(Place::Cell(cell));
    let links = || puzzle.graph().island_at(cell).into_iter().flat_map(|at| puzzle.graph().islands()[at].links());
    let sites: Vec<usize> = own.map_or_else(|| links().collect(), |site| vec![site]);
    let mark = marks(editor).zip(own).map(|(marks, site)| marks.sites()[site]);
    let content = match (puzzle.clue(cell), mark) {
        (None, Some(Bounds::SEA)) => context.say(&words::EMPTY_SEA).into(),
        (None, Some(Bounds::LAND)) => context.say(&words::EMPTY_LAND).into(),
        (Some(_), _) if editor.board.draft().locked().contains(&cell) => {
            context.fill(words::Locked { content: editor.board.content(cell, context) })
        }
        _ => editor.board.content(cell, context),
    };
    let remark = match editor.assessment() {
        Assessment::Multiple(found) if sites.iter().any(|site| found.open.contains(site)) => {
            context.say(&words::IS_OPEN).into()
        }
        Assessment::None(cause) if blamed(cause).contains(&cell) || cause.region().contains(&cell) => {
            context.say(&words::IS_CAUSE).into()
        }
        Assessment::Unique(grade) if editor.shown() == Shown::Order => {
            let last = sites.iter().filter_map(|&site| grade.order.get(site)).max().filter(|&&step| step > 0);
            last.map(|step| context.fill(words::DecidedAt { step: *step })).unwrap_or_default()
        }
        _ => String::new(),
    };
    context.fill(crate::words::clues::Cell { row: cell.row + 1, column: cell.col + 1, content, remark })
}
