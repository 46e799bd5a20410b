//! Drawing a scene on a canvas. Upright edges land on whole device pixels, so the board is sharp at any pixel ratio.

use std::f64::consts::TAU;
use std::rc::Rc;

use js_sys::Array;
use shima_scene::{Color, FONT, Figure, Palette, Point, Rect, Scene, Shape, Style};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::JsResult;

/// How far rounding and smoothing can take a shape beyond its outline, in device pixels.
const SPILL: f32 = 3.0;

/// The colours that the host of a board may choose, in the order of `www/element/element-colors.js`.
pub const ROLES: [Color; 9] = [
    Color::Paper,
    Color::Ink,
    Color::Sea,
    Color::Grid,
    Color::Faint,
    Color::Pencil,
    Color::Accent,
    Color::Glow,
    Color::Error,
];

#[derive(PartialEq)]
pub struct Inks {
    pub palette: &'static Palette,
    /// For each of [`ROLES`], a colour in place of the palette's, unless it is empty.
    pub chosen: Rc<[String]>,
}

impl Inks {
    fn css(&self, color: Color) -> &str {
        let chosen = ROLES.iter().zip(&*self.chosen).find(|(role, css)| **role == color && !css.is_empty());
        chosen.map_or(self.palette.css(color), |(_, css)| css)
    }
}

/// Where a scene goes on a canvas, in device pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Placement {
    pub width: u32,
    pub height: u32,
    /// Pixels to a unit of the scene.
    pub scale: f32,
    /// The pixel of the scene's origin.
    pub origin: Point,
}

/// With an `area`, the canvas is taken to be right already everywhere else.
pub fn draw(
    canvas: &HtmlCanvasElement,
    scene: &Scene,
    inks: &Inks,
    placement: Placement,
    area: Option<Rect>,
) -> JsResult {
    if (canvas.width(), canvas.height()) != (placement.width, placement.height) {
        canvas.set_width(placement.width);
        canvas.set_height(placement.height);
    }
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    let mut pen = Pen { context, placement, font: 0 };
    let spill = SPILL / placement.scale;
    pen.context.save();
    area.inspect(|area| pen.clip(area.grow(spill)));
    pen.context.clear_rect(0.0, 0.0, placement.width.into(), placement.height.into());
    pen.context.set_text_align("center");
    let shows = |shape: &&Shape| area.is_none_or(|area| shima_board::extent(shape).meets(area.grow(3.0 * spill)));
    let shapes: Vec<&Shape> = scene.shapes().iter().filter(shows).collect();
    for run in shapes.chunk_by(|one, next| one.style == next.style) {
        pen.dip(run[0].style, inks)?;
        run.iter().try_for_each(|shape| pen.draw(&shape.figure, shape.style))?;
    }
    pen.context.restore();
    Ok(())
}

struct Pen {
    context: CanvasRenderingContext2d,
    placement: Placement,
    font: u32,
}

impl Pen {
    fn length(&self, length: f32) -> f64 {
        f64::from(length * self.placement.scale)
    }

    fn pixel(&self, point: Point) -> (f64, f64) {
        let origin = self.placement.origin;
        (f64::from(origin.x) + self.length(point.x), f64::from(origin.y) + self.length(point.y))
    }

    fn clip(&self, area: Rect) {
        let (left, top) = self.pixel(Point::new(area.x, area.y));
        self.context.begin_path();
        self.context.rect(left.floor(), top.floor(), self.length(area.width).ceil(), self.length(area.height).ceil());
        self.context.clip();
    }

    fn thickness(&self, style: Style) -> f64 {
        self.length(style.width).round().max(1.0)
    }

    fn dip(&self, style: Style, inks: &Inks) -> JsResult {
        let (context, color) = (&self.context, inks.css(style.color));
        context.set_global_alpha(style.alpha.into());
        context.set_fill_style_str(color);
        if style.width == 0.0 {
            return Ok(());
        }
        context.set_stroke_style_str(color);
        context.set_line_width(self.thickness(style));
        let dash = self.length(style.dash).max(2.0);
        let dashes = if style.dash > 0.0 { Array::of1(&dash.into()) } else { Array::new() };
        context.set_line_dash(&dashes)
    }

    fn draw(&mut self, figure: &Figure, style: Style) -> JsResult {
        match *figure {
            Figure::Rect(rect, radius) => self.rect(rect, radius, style),
            Figure::Circle(centre, radius) => {
                let (x, y) = self.pixel(centre);
                self.context.begin_path();
                self.context.arc(x, y, self.length(radius).max(0.0), 0.0, TAU)?;
                self.finish(style);
                Ok(())
            }
            Figure::Line(from, to) => {
                self.line(from, to, style);
                Ok(())
            }
            Figure::Text(anchor, size, ref text) => {
                let (size, (x, y)) = (self.length(size).round().max(1.0) as u32, self.pixel(anchor));
                if std::mem::replace(&mut self.font, size) != size {
                    self.context.set_font(&format!("600 {size}px {FONT}"));
                }
                self.context.fill_text(text, x, y.round())
            }
            _ => Ok(()),
        }
    }

    fn finish(&self, style: Style) {
        if style.width == 0.0 { self.context.fill() } else { self.context.stroke() }
    }

    /// The nearest place where the middle of a stroke, or the edge of a fill, covers whole pixels.
    fn snap(&self, at: f64, style: Style) -> f64 {
        let half = if style.width == 0.0 { 0.0 } else { self.thickness(style) / 2.0 };
        (at - half).round() + half
    }

    fn rect(&self, rect: Rect, radius: f32, style: Style) -> JsResult {
        let (left, top) = self.pixel(Point::new(rect.x, rect.y));
        let (right, bottom) = self.pixel(Point::new(rect.x + rect.width, rect.y + rect.height));
        let [left, top, right, bottom] = [left, top, right, bottom].map(|at| self.snap(at, style));
        if radius <= 0.0 && style.width == 0.0 {
            self.context.fill_rect(left, top, (right - left).max(1.0), (bottom - top).max(1.0));
        } else {
            self.context.begin_path();
            self.context.round_rect_with_f64(left, top, right - left, bottom - top, self.length(radius).max(0.0))?;
            self.finish(style);
        }
        Ok(())
    }

    fn line(&self, from: Point, to: Point, style: Style) {
        let ((mut x0, mut y0), (mut x1, mut y1)) = (self.pixel(from), self.pixel(to));
        let (width, solid) = (self.thickness(style), style.dash == 0.0);
        // A solid upright or level line is quickest as a rectangle.
        if from.x == to.x {
            (x0, x1) = (self.snap(x0, style), self.snap(x1, style));
            if solid {
                return self.context.fill_rect(x0 - width / 2.0, y0.round(), width, y1.round() - y0.round());
            }
        } else if from.y == to.y {
            (y0, y1) = (self.snap(y0, style), self.snap(y1, style));
            if solid {
                return self.context.fill_rect(x0.round(), y0 - width / 2.0, x1.round() - x0.round(), width);
            }
        }
        self.context.begin_path();
        self.context.move_to(x0, y0);
        self.context.line_to(x1, y1);
        self.context.stroke();
    }
}
