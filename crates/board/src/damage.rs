//! The part of a canvas that must be drawn again, so that a step on a large board costs what it changes.

use shima_scene::{Figure, Point, Rect, Scene, Shape};

/// A scene with fewer shapes than this is quick to draw whole.
const MANY: usize = 1_000;
/// How many shapes ahead to look for the place where two scenes agree again.
const LOOKAHEAD: usize = 48;

/// An area outside which two scenes look the same, unless it is better to draw the new one whole.
pub fn damage(old: &Scene, new: &Scene) -> Option<Rect> {
    let (mut old, mut new) = (old.shapes(), new.shapes());
    if new.len() < MANY {
        return None;
    }
    // The shapes that are passed over are the same, in the same order, so only the others can change a pixel.
    let mut changed: Vec<&Shape> = Vec::new();
    while let (Some(was), Some(now)) = (old.first(), new.first()) {
        if was == now {
            (old, new) = (&old[1..], &new[1..]);
            continue;
        }
        let find = |shapes: &[Shape], wanted| shapes.iter().take(LOOKAHEAD).position(|shape| shape == wanted);
        let (gone, added) = match (find(old, now), find(new, was)) {
            (Some(gone), _) => (gone, 0),
            (None, Some(added)) => (0, added),
            (None, None) => (1, 1),
        };
        changed.extend(old[..gone].iter().chain(&new[..added]));
        (old, new) = (&old[gone..], &new[added..]);
        if changed.len() > MANY / 2 {
            return None;
        }
    }
    changed.into_iter().chain(old).chain(new).map(extent).reduce(|one, other| {
        let corner = Point::new(one.x.min(other.x), one.y.min(other.y));
        let (right, bottom) =
            ((one.x + one.width).max(other.x + other.width), (one.y + one.height).max(other.y + other.height));
        Rect::between(corner, Point::new(right, bottom))
    })
}

/// A rectangle that holds all of a shape.
pub fn extent(shape: &Shape) -> Rect {
    let outline = match shape.figure {
        Figure::Rect(rect, _) => rect,
        Figure::Circle(centre, radius) => Rect::between(centre, centre).grow(radius),
        Figure::Line(from, to) => Rect::between(from, to),
        // No character is wider than the font's size, and a wide one takes three bytes.
        Figure::Text(anchor, size, ref text) => {
            let half = size * text.len() as f32 / 2.0;
            Rect::between(anchor.offset(-half, -size), anchor.offset(half, size / 2.0))
        }
        _ => Rect::new(-1e6, -1e6, 2e6, 2e6),
    };
    outline.grow(shape.style.width)
}

#[cfg(test)]
mod tests {
    use shima_core::{Bounds, Cell, Clue, Fact, Kind, Position, Puzzle};
    use shima_scene::{Board, Emphasis};

    use super::*;

    #[test]
    fn a_new_bridge_damages_little_and_nothing_differs_outside_it() {
        let clues = (0..625).map(|island| (Cell::new(island / 25 * 2, island % 25 * 2), Clue::Any));
        let puzzle = Puzzle::new(Kind::Hashi, 50, 50, clues).unwrap();
        let mut position = Position::start(&puzzle);
        for site in (0..1_200).step_by(37) {
            let old = Board::new(&puzzle, &position).scene();
            position.set(Fact { site, bounds: Bounds::exactly(2) });
            let new = Board::new(&puzzle, &position).sites(Emphasis::Target, 1.0, [site]).scene();
            let area = damage(&old, &new).unwrap();
            assert!(area.width < 4.0 && area.height < 4.0, "{area:?}");
            let outside = |scene: &Scene| {
                scene.shapes().iter().filter(|shape| !extent(shape).meets(area)).cloned().collect::<Vec<_>>()
            };
            assert!(outside(&old) == outside(&new));
        }
    }
}
