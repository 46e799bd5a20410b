//! Painting a board: what the two games share.

mod hashi;
mod nurikabe;
mod region;
#[cfg(test)]
mod tests;

use shima_core::{Bounds, Cell, Clue, Kind, Place, Position, Puzzle};

use crate::{Color, Point, Rect, Scene, Style};

/// The paper around a board, in cells.
const MARGIN: f32 = 0.3;
/// With fewer pixels than this to a cell, digits and dots cannot be read and are left out.
const LEGIBLE: f32 = 6.0;
/// A label grows beyond its usual size to keep this many pixels.
const LABEL_PIXELS: f32 = 10.0;

/// A way to draw attention to part of a board. Each differs from the others in form as well as colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Emphasis {
    /// A reason, or where to look: an outline in highlighter pen.
    Premise,
    /// A conclusion, or a difference: a bold outline in the accent colour.
    Target,
    /// What is still open or possible: a dashed outline or line.
    Possible,
    /// What is wrong: hatched or dashed, in the error colour.
    Error,
    /// A plain wash of colour, for groups and heat maps.
    Wash(Color),
    /// A clue that needs no more attention.
    Done,
    /// An island that the player has locked.
    #[doc(hidden)] // Part of the page's controls.
    Locked,
    /// The keyboard's place: four corners.
    #[doc(hidden)] // Part of the page's controls.
    Cursor,
}

/// Which of the marks that are not part of an answer to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Notes {
    /// Only bridges and shading.
    None,
    /// Also dots, and crosses for "no bridge".
    Marks,
    /// Also "at most one bridge" and "exactly one".
    Limits,
}

struct Layer {
    emphasis: Emphasis,
    strength: f32,
    places: Vec<Place>,
}

/// What to show of a puzzle. Set the options, then call [`scene`](Self::scene).
#[must_use]
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    position: &'a Position,
    firm: &'a Position,
    before: &'a Position,
    progress: f32,
    notes: Notes,
    layers: Vec<Layer>,
    labels: Vec<(Place, String)>,
    window: Rect,
    /// The pixels to a cell.
    pixels: f32,
    legible: bool,
}

impl<'a> Board<'a> {
    /// A position of a puzzle. Dots and crosses show until every site is decided.
    pub fn new(puzzle: &'a Puzzle, position: &'a Position) -> Self {
        Self {
            puzzle,
            position,
            firm: position,
            before: position,
            progress: 1.0,
            notes: if position.is_decided() { Notes::None } else { Notes::Marks },
            layers: Vec::new(),
            labels: Vec::new(),
            window: Self::bounds(puzzle),
            pixels: f32::MAX,
            legible: true,
        }
    }

    /// The area of a puzzle's scene: its cells and a margin.
    pub fn bounds(puzzle: &Puzzle) -> Rect {
        Rect::new(0.0, 0.0, puzzle.width() as f32, puzzle.height() as f32).grow(MARGIN)
    }

    /// Chooses which notes to show.
    pub fn notes(self, notes: Notes) -> Self {
        Self { notes, ..self }
    }

    /// Draws in pencil whatever the position has beyond `firm`: guesses, trials and what-ifs.
    pub fn pencil(self, firm: &'a Position) -> Self {
        Self { firm, ..self }
    }

    /// Draws whatever the position has beyond `before` partly grown, from `progress` 0 to 1.
    #[doc(hidden)] // For the page's animations.
    pub fn growing(self, before: &'a Position, progress: f32) -> Self {
        Self { before, progress: progress.clamp(0.0, 1.0), ..self }
    }

    /// Emphasises cells, which in Hashi are islands or water. `strength` fades the emphasis, from 1 to 0.
    pub fn cells(self, emphasis: Emphasis, strength: f32, cells: impl IntoIterator<Item = Cell>) -> Self {
        let puzzle = self.puzzle;
        let places = cells.into_iter().filter(|&cell| puzzle.index(cell).is_some()).map(Place::Cell).collect();
        self.layer(Layer { emphasis, strength, places })
    }

    /// Emphasises sites: Nurikabe cells, or Hashi links.
    pub fn sites(self, emphasis: Emphasis, strength: f32, sites: impl IntoIterator<Item = usize>) -> Self {
        let places = sites.into_iter().filter_map(|site| self.puzzle.place(site)).collect();
        self.layer(Layer { emphasis, strength, places })
    }

    /// Pins a few characters, such as `3 of 5`, to the foot of a cell.
    pub fn label(mut self, cell: Cell, text: impl Into<String>) -> Self {
        self.labels.push((Place::Cell(cell), text.into()));
        self
    }

    /// Pins a few characters to a site, after any that it has already.
    #[doc(hidden)] // For numbering the links of a chain.
    pub fn label_site(mut self, site: usize, text: &str) -> Self {
        let Some(place) = self.puzzle.place(site) else { return self };
        match self.labels.iter_mut().find(|label| label.0 == place) {
            Some((_, earlier)) => earlier.extend([",", text]),
            None => self.labels.push((place, text.into())),
        }
        self
    }

    /// Leaves out what lies outside `window`, and what is too small to see with this many pixels to a cell.
    pub fn window(self, window: Rect, pixels: f32) -> Self {
        Self { window: window.grow(1.0), pixels, legible: pixels >= LEGIBLE, ..self }
    }

    /// Paints the board.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(Self::bounds(self.puzzle));
        scene.rounded(scene.bounds(), 0.12, Style::fill(Color::Paper));
        match self.puzzle.kind() {
            Kind::Hashi => hashi::paint(self, &mut scene),
            Kind::Nurikabe => nurikabe::paint(self, &mut scene),
        }
        self.paint_labels(&mut scene);
        for layer in self.layers.iter().filter(|layer| layer.emphasis == Emphasis::Cursor) {
            self.cells_of(layer).for_each(|cell| region::corners(&mut scene, cell, layer.strength));
        }
        scene
    }

    fn layer(mut self, layer: Layer) -> Self {
        if layer.strength > 0.0 && !layer.places.is_empty() {
            self.layers.push(Layer { strength: layer.strength.min(1.0), ..layer });
        }
        self
    }

    /// A site's bounds now, in ink, and before the move that is growing.
    fn site(&self, site: usize) -> [Bounds; 3] {
        [self.position, self.firm, self.before].map(|of| of.sites().get(site).copied().unwrap_or(Bounds::OPEN))
    }

    fn shows(&self, cell: Cell) -> bool {
        self.window.contains(Point::of(cell))
    }

    fn cells_of<'b>(&'b self, layer: &'b Layer) -> impl Iterator<Item = Cell> + 'b {
        layer.places.iter().filter_map(|place| match *place {
            Place::Cell(cell) => self.shows(cell).then_some(cell),
            Place::Link(..) => None,
        })
    }

    /// The visible clues, each with the colour of its ink, in runs of one colour.
    fn clues(&self) -> Vec<(Cell, Clue, Color)> {
        let inks = [(Emphasis::Done, Color::Faint), (Emphasis::Locked, Color::Faint), (Emphasis::Error, Color::Error)];
        let mut colors = vec![Color::Ink; self.puzzle.area()];
        for (emphasis, color) in inks {
            let layers = self.layers.iter().filter(|layer| layer.emphasis == emphasis);
            for index in layers.flat_map(|layer| self.cells_of(layer)).filter_map(|cell| self.puzzle.index(cell)) {
                colors[index] = color;
            }
        }
        let mut clues = Vec::new();
        let visible: Vec<(Cell, Clue)> = self.puzzle.clues().filter(|&(cell, _)| self.shows(cell)).collect();
        for color in [Color::Ink, Color::Faint, Color::Error] {
            let inked = |&&(cell, _): &&(Cell, Clue)| self.puzzle.index(cell).is_some_and(|at| colors[at] == color);
            clues.extend(visible.iter().filter(inked).map(|&(cell, clue)| (cell, clue, color)));
        }
        clues
    }

    fn paint_clues(&self, scene: &mut Scene, clues: &[(Cell, Clue, Color)], size: f32) {
        for &(cell, clue, color) in clues {
            if self.legible {
                let text = clue.to_string();
                scene.text(Point::of(cell), size.min(1.3 / text.len() as f32), text, color);
            } else {
                scene.rect(Rect::of(cell).grow(-0.3), Style::fill(color));
            }
        }
    }

    fn paint_labels(&self, scene: &mut Scene) {
        for (place, text) in self.labels.iter().filter(|_| self.legible) {
            let size = self.label_size();
            let centre = match *place {
                Place::Cell(cell) => Point::of(cell).offset(0.0, 0.66 - 0.9 * size),
                Place::Link(from, to) => hashi::label_spot(self, from, to),
            };
            if self.window.contains(centre) {
                pill(scene, centre, size, text, Color::Accent);
            }
        }
    }

    fn label_size(&self) -> f32 {
        (LABEL_PIXELS / self.pixels).clamp(0.25, 0.5)
    }
}

/// A few characters on a ground of paper.
fn pill(scene: &mut Scene, centre: Point, size: f32, text: &str, color: Color) {
    let (width, height) = (size * (0.7 + 0.5 * text.chars().count() as f32), 1.28 * size);
    let ground = Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height);
    scene.rounded(ground, 0.56 * size, Style::fill(Color::Paper));
    scene.rounded(ground, 0.56 * size, Style::stroke(color, 0.02));
    scene.text(centre, size, text, color);
}
