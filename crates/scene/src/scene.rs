//! A picture as a list of shapes.

use crate::{Color, Point, Rect};

/// The CSS font family of all text in a scene.
pub const FONT: &str = "-apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

/// The outline of a [`Shape`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figure {
    /// A rectangle, and the radius of its corners.
    Rect(Rect, f32),
    /// A centre and a radius.
    Circle(Point, f32),
    /// A line with square ends, which shows only with a stroke.
    Line(Point, Point),
    /// One line of text: the middle of its baseline, its font size, and the text.
    Text(Point, f32, String),
}

/// How a figure is painted: filled, or stroked.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Style {
    /// The colour.
    pub color: Color,
    /// The opacity, from 0 to 1.
    pub alpha: f32,
    /// The width of the stroke, or 0 for a fill.
    pub width: f32,
    /// The length of the stroke's dashes and of the gaps between them, or 0 for a solid stroke.
    pub dash: f32,
}

impl Style {
    /// An opaque fill.
    pub const fn fill(color: Color) -> Self {
        Self::stroke(color, 0.0)
    }

    /// An opaque, solid stroke.
    pub const fn stroke(color: Color, width: f32) -> Self {
        Self { color, alpha: 1.0, width, dash: 0.0 }
    }

    /// This style, with its opacity multiplied.
    pub const fn alpha(self, alpha: f32) -> Self {
        Self { alpha: self.alpha * alpha, ..self }
    }

    /// This stroke, dashed.
    pub const fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }
}

/// A figure and its style.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// What to paint.
    pub figure: Figure,
    /// How to paint it.
    pub style: Style,
}

/// Shapes, from back to front. Runs of shapes in one style are the quickest to draw.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    bounds: Rect,
    shapes: Vec<Shape>,
}

impl Scene {
    /// An empty picture of this area.
    pub fn new(bounds: Rect) -> Self {
        Self { bounds, shapes: Vec::new() }
    }

    /// The area of the picture.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The shapes, from back to front.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// Adds a rectangle.
    pub fn rect(&mut self, rect: Rect, style: Style) {
        self.rounded(rect, 0.0, style);
    }

    /// Adds a rectangle with round corners.
    pub fn rounded(&mut self, rect: Rect, radius: f32, style: Style) {
        self.add(Figure::Rect(rect, radius), style);
    }

    /// Adds a circle.
    pub fn circle(&mut self, centre: Point, radius: f32, style: Style) {
        self.add(Figure::Circle(centre, radius), style);
    }

    /// Adds a line.
    pub fn line(&mut self, from: Point, to: Point, style: Style) {
        self.add(Figure::Line(from, to), style);
    }

    /// Adds text, centred on a point.
    pub fn text(&mut self, centre: Point, size: f32, text: impl Into<String>, color: Color) {
        // Digits are about 0.72 of the font size tall in every common face.
        self.add(Figure::Text(centre.offset(0.0, 0.36 * size), size, text.into()), Style::fill(color));
    }

    /// Adds the shapes of another scene, scaled and then moved. The bounds stay as they are.
    pub fn place(&mut self, other: &Self, scale: f32, origin: Point) {
        let at = |point: Point| origin.offset(point.x * scale, point.y * scale);
        for Shape { figure, style } in &other.shapes {
            let figure = match figure {
                Figure::Rect(rect, radius) => {
                    let corner = at(Point::new(rect.x, rect.y));
                    Figure::Rect(Rect::new(corner.x, corner.y, rect.width * scale, rect.height * scale), radius * scale)
                }
                Figure::Circle(centre, radius) => Figure::Circle(at(*centre), radius * scale),
                Figure::Line(from, to) => Figure::Line(at(*from), at(*to)),
                Figure::Text(anchor, size, text) => Figure::Text(at(*anchor), size * scale, text.clone()),
            };
            self.add(figure, Style { width: style.width * scale, dash: style.dash * scale, ..*style });
        }
    }

    /// The picture on a larger sheet, under a title and an author. Either may be empty.
    #[must_use]
    pub fn titled(&self, title: &str, author: &str) -> Self {
        let Rect { x, y, width, height } = self.bounds;
        let usual = (width / 16.0).max(0.4);
        let lines = [(title, usual, Color::Ink), (author, 0.7 * usual, Color::Faint)];
        let lines: Vec<_> = lines.into_iter().filter(|line| !line.0.is_empty()).collect();
        if lines.is_empty() {
            return self.clone();
        }
        // A long line shrinks to half its size, and then the sheet widens.
        let ems =
            |text: &str| text.chars().map(|letter| if letter >= '\u{2e80}' { 1.0 } else { 0.68 }).sum::<f32>() + 1.0;
        let across = lines.iter().map(|&(text, size, _)| 0.5 * size * ems(text)).fold(width, f32::max);
        let band: f32 = 0.4 * usual + lines.iter().map(|line| 1.4 * line.1).sum::<f32>();
        let mut sheet = Self::new(Rect::new(x - (across - width) / 2.0, y - band, across, height + band));
        sheet.rect(sheet.bounds, Style::fill(Color::Paper));
        let mut top = y - band + 0.4 * usual;
        for (text, size, color) in lines {
            sheet.text(Point::new(x + width / 2.0, top + 0.7 * size), size.min(across / ems(text)), text, color);
            top += 1.4 * size;
        }
        sheet.place(self, 1.0, Point::default());
        sheet
    }

    fn add(&mut self, figure: Figure, style: Style) {
        if style.alpha > 0.0 {
            self.shapes.push(Shape { figure, style });
        }
    }
}
