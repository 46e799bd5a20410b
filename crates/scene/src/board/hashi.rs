//! Painting Hashi: faint guides, bridges and round islands.

use shima_core::{Cell, Place};

use super::{Board, Emphasis, Layer, Notes, pill, region};
use crate::{Color, Point, Rect, Scene, Style};

/// Half the distance between the two bridges of a pair.
const SPREAD: f32 = 0.11;
const BRIDGE: f32 = 0.065;

pub(super) fn paint(board: &Board<'_>, scene: &mut Scene) {
    let links = (0..board.puzzle.graph().links().len()).filter_map(|site| match board.puzzle.place(site)? {
        Place::Link(from, to) => Some(Span { site, from: Point::of(from), to: Point::of(to) }),
        Place::Cell(_) => None,
    });
    let mut spans: Vec<Span> = links.collect();
    // Islands side by side are drawn smaller, to leave room for their bridges.
    let radius = if spans.iter().any(|span| span.from.distance(span.to) < 1.5) { 0.35 } else { 0.44 };
    spans.retain(|span| Rect::between(span.from, span.to).meets(board.window));

    paint_guides(board, scene);
    board.layers.iter().for_each(|layer| paint_under(board, scene, layer, radius));
    spans.iter().for_each(|span| paint_bridges(board, scene, span, radius));
    if board.legible && board.notes >= Notes::Marks {
        spans.iter().for_each(|span| paint_note(board, scene, span));
    }
    let clues = board.clues();
    if board.legible {
        clues.iter().for_each(|&(cell, ..)| scene.circle(Point::of(cell), radius, Style::fill(Color::Paper)));
    }
    board.layers.iter().for_each(|layer| paint_islands(board, scene, layer, radius));
    for &(cell, _, color) in clues.iter().filter(|_| board.legible) {
        let width = if color == Color::Faint { 0.02 } else { 0.045 };
        scene.circle(Point::of(cell), radius, Style::stroke(color, width));
    }
    board.paint_clues(scene, &clues, radius * 1.14);
}

/// A link, between the centres of its islands.
struct Span {
    site: usize,
    from: Point,
    to: Point,
}

/// A point moved at right angles to an upright or level link.
fn aside(span: &Span, point: Point, by: f32) -> Point {
    if span.from.y == span.to.y { point.offset(0.0, by) } else { point.offset(by, 0.0) }
}

fn paint_guides(board: &Board<'_>, scene: &mut Scene) {
    if !board.legible {
        return;
    }
    let (columns, rows) = (board.puzzle.width(), board.puzzle.height());
    let style = Style::stroke(Color::Grid, 0.014).alpha(0.55);
    (0..columns).for_each(|col| scene.line(Point::of(Cell::new(0, col)), Point::of(Cell::new(rows - 1, col)), style));
    (0..rows).for_each(|row| scene.line(Point::of(Cell::new(row, 0)), Point::of(Cell::new(row, columns - 1)), style));
}

/// The emphasis that lies under the bridges: on links, on water, and the halos of islands.
fn paint_under(board: &Board<'_>, scene: &mut Scene, layer: &Layer, radius: f32) {
    let (Some(wash), outline) = region::styles(layer.emphasis) else { return };
    let (wash, outline) = (wash.alpha(layer.strength), outline.map(|style| style.alpha(layer.strength)));
    for place in &layer.places {
        let Place::Link(from, to) = *place else { continue };
        let (from, to) = (Point::of(from), Point::of(to));
        match (layer.emphasis, outline) {
            (Emphasis::Possible, Some(dashed)) => {
                scene.rect(Rect::between(from, to).grow(0.2), wash);
                if board.puzzle.site(*place).is_some_and(|site| board.site(site)[0].min == 0) {
                    scene.line(from, to, dashed);
                }
            }
            (Emphasis::Target | Emphasis::Error, Some(outline)) => {
                let band = Rect::between(from, to).grow(0.27);
                // A solid outline would look like two more bridges.
                let dash = if layer.emphasis == Emphasis::Error { 0.1 } else { 0.04 };
                scene.rounded(band, 0.2, wash);
                scene.rounded(band, 0.2, Style { width: 0.03, ..outline }.dashed(dash));
            }
            _ => scene.rect(Rect::between(from, to).grow(0.22), wash),
        }
    }
    let (islands, water): (Vec<Cell>, Vec<Cell>) =
        board.cells_of(layer).partition(|&cell| board.puzzle.clue(cell).is_some());
    region::paint(scene, board, &water, layer.emphasis, layer.strength);
    if let Some(outline) = outline {
        let outline = Style { width: outline.width.min(0.06), ..outline };
        let ring = if layer.emphasis == Emphasis::Error { outline.dashed(0.11) } else { outline };
        islands.iter().for_each(|&cell| scene.circle(Point::of(cell), radius + 0.12, wash));
        islands.iter().for_each(|&cell| scene.circle(Point::of(cell), radius + 0.12, ring));
    }
}

/// The emphasis on the faces of islands.
fn paint_islands(board: &Board<'_>, scene: &mut Scene, layer: &Layer, radius: f32) {
    let islands = || board.cells_of(layer).filter(|&cell| board.puzzle.clue(cell).is_some()).map(Point::of);
    if layer.emphasis == Emphasis::Locked {
        islands().for_each(|centre| scene.circle(centre, radius, Style::fill(Color::Grid).alpha(0.35)));
        islands().for_each(|centre| scene.circle(centre, radius + 0.075, Style::stroke(Color::Faint, 0.05)));
    } else if let (Some(wash), _) = region::styles(layer.emphasis)
        // Its ring is enough. On a dark ground, a yellow wash is olive.
        && layer.emphasis != Emphasis::Premise
    {
        islands().for_each(|centre| scene.circle(centre, radius, wash.alpha(0.7 * layer.strength)));
    }
}

fn paint_bridges(board: &Board<'_>, scene: &mut Scene, span: &Span, radius: f32) {
    let [now, firm, before] = board.site(span.site).map(|bounds| bounds.min.min(2));
    let inset = (radius - 0.05) / span.from.distance(span.to);
    let (from, to) = (span.from.towards(span.to, inset), span.to.towards(span.from, inset));
    for bridge in 0..now {
        // A first bridge slides aside as the second one grows.
        let spread = if now == 2 && before == 1 && bridge == 0 { SPREAD * board.progress } else { SPREAD };
        let by = if now == 1 { 0.0 } else { spread * (2.0 * f32::from(bridge) - 1.0) };
        let (from, to) = (aside(span, from, by), aside(span, to, by));
        let style = if bridge < firm {
            Style::stroke(Color::Ink, BRIDGE)
        } else {
            Style::stroke(Color::Pencil, BRIDGE).dashed(0.13)
        };
        if bridge >= before && board.progress < 1.0 {
            scene.line(from, from.towards(to, board.progress / 2.0), style);
            scene.line(to, to.towards(from, board.progress / 2.0), style);
        } else {
            scene.line(from, to, style);
        }
    }
}

/// A cross for "no bridge", "≤1" or "=1". None is needed where a bridge is in the way.
fn paint_note(board: &Board<'_>, scene: &mut Scene, span: &Span) {
    let [now, firm, before] = board.site(span.site);
    let is_blocked = || board.puzzle.graph().crossings(span.site).any(|other| board.site(other)[0].min > 0);
    if now.max > 1 || (now.max == 1 && board.notes < Notes::Limits) || (now.min == 0 && is_blocked()) {
        return;
    }
    let color = if now == firm { Color::Faint } else { Color::Pencil };
    let size = if now == before { 1.0 } else { board.progress };
    if now.max == 0 {
        let (centre, arm) = (note_spot(board, span), 0.1 * size);
        let style = Style::stroke(color, if now == firm { 0.045 } else { 0.025 });
        scene.line(centre.offset(-arm, -arm), centre.offset(arm, arm), style);
        scene.line(centre.offset(-arm, arm), centre.offset(arm, -arm), style);
    } else if now.min == 0 {
        // The dots show which link is meant.
        scene.line(span.from, span.to, Style::stroke(color, 0.03).dashed(0.04));
        pill(scene, note_spot(board, span), board.label_size().min(0.32), "≤1", color);
    } else if is_limit_news(board, span.site) {
        pill(scene, note_spot(board, span), board.label_size().min(0.32), "=1", color);
    }
}

/// Whether it needs saying that a single bridge stays single. At an island with all its bridges that is plain, unless
/// it is the very point.
fn is_limit_news(board: &Board<'_>, link: usize) -> bool {
    let graph = board.puzzle.graph();
    let is_full = |end: usize| {
        let island = &graph.islands()[end];
        island.clue().number() == Some(island.links().map(|link| usize::from(board.site(link)[0].min)).sum())
    };
    let mut targets = board.layers.iter().filter(|layer| layer.emphasis == Emphasis::Target);
    let is_target = |place| targets.any(|layer| layer.places.contains(&place));
    !graph.links()[link].ends().into_iter().any(is_full) || board.puzzle.place(link).is_some_and(is_target)
}

/// The point nearest to a link's middle where no other link crosses it, so that a note there is clearly its own.
fn note_spot(board: &Board<'_>, span: &Span) -> Point {
    let (graph, length) = (board.puzzle.graph(), span.from.distance(span.to));
    let along = |link: usize| {
        let end = Point::of(graph.islands()[graph.links()[link].ends()[0]].cell());
        if span.from.y == span.to.y { end.x - span.from.x } else { end.y - span.from.y }
    };
    let crossed: Vec<f32> = graph.crossings(span.site).map(along).collect();
    let is_clear = |at: &f32| crossed.iter().all(|other| (other - at).abs() >= 1.0);
    let spots = (1..length as usize).map(|at| at as f32).chain([length / 2.0]).filter(is_clear);
    let nearest = spots.min_by(|one, other| (one - length / 2.0).abs().total_cmp(&(other - length / 2.0).abs()));
    // With every cell crossed, the note keeps to its first island.
    span.from.towards(span.to, nearest.unwrap_or(0.64) / length)
}

/// Where a label goes: beside the link's note.
pub(super) fn label_spot(board: &Board<'_>, from: Cell, to: Cell) -> Point {
    let site = board.puzzle.site(Place::Link(from, to)).unwrap_or_default();
    let span = Span { site, from: Point::of(from), to: Point::of(to) };
    aside(&span, note_spot(board, &span), 0.18 + 0.6 * board.label_size())
}
