//! A scene as SVG. Coordinates are whole hundredths of a unit, which keeps files short and the same on every platform.

use std::fmt::{self, Write};

use crate::{FONT, Figure, Palette, Scene, Shape, Style};

/// The natural size of a unit, in CSS pixels.
const UNIT: f32 = 36.0;

impl Scene {
    /// The scene as an SVG document, which can also stand inside HTML.
    pub fn svg(&self, palette: &Palette) -> String {
        let mut svg = String::new();
        // Writing to a string cannot fail.
        let _ = write_scene(&mut svg, self, palette);
        svg
    }
}

/// In hundredths, and small enough that sums of two cannot overflow.
fn whole(length: f32) -> i32 {
    ((length * 100.0).round() as i32).clamp(-1 << 29, 1 << 29)
}

fn write_scene(svg: &mut String, scene: &Scene, palette: &Palette) -> fmt::Result {
    let bounds = scene.bounds();
    let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(whole);
    let [across, down] = [bounds.width, bounds.height].map(|side| (side * UNIT).round() as i32);
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" "#)?;
    writeln!(
        svg,
        r#"viewBox="{x} {y} {width} {height}" font-family="{FONT}" font-weight="600" text-anchor="middle">"#
    )?;
    // One path for each run of a style: neighbouring cells then show no seam.
    let is_text = |shape: &Shape| matches!(shape.figure, Figure::Text(..));
    for run in scene.shapes().chunk_by(|one, next| one.style == next.style && is_text(one) == is_text(next)) {
        let (open, start, end) = if is_text(&run[0]) { ("<g", ">", "</g>\n") } else { ("<path", " d=\"", "\"/>\n") };
        *svg += open;
        write_style(svg, run[0].style, palette)?;
        *svg += start;
        run.iter().try_for_each(|shape| write_figure(svg, &shape.figure))?;
        *svg += end;
    }
    writeln!(svg, "</svg>")
}

fn write_style(svg: &mut String, style: Style, palette: &Palette) -> fmt::Result {
    let color = palette.css(style.color);
    if style.width == 0.0 {
        write!(svg, r#" fill="{color}""#)?;
    } else {
        write!(svg, r#" fill="none" stroke="{color}" stroke-width="{}""#, whole(style.width).max(1))?;
    }
    if style.dash > 0.0 {
        write!(svg, r#" stroke-dasharray="{}""#, whole(style.dash))?;
    }
    if whole(style.alpha) < 100 {
        write!(svg, r#" opacity="0.{:02}""#, whole(style.alpha))?;
    }
    Ok(())
}

fn write_figure(svg: &mut String, figure: &Figure) -> fmt::Result {
    match figure {
        Figure::Rect(rect, radius) => {
            let [x, y, right, bottom, r] =
                [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height, *radius].map(whole);
            if r == 0 {
                return write!(svg, "M{x} {y}H{right}V{bottom}H{x}z");
            }
            let arc = format!("a{r} {r} 0 0 1");
            write!(svg, "M{} {y}H{}{arc} {r} {r}V{}{arc} -{r} {r}", x + r, right - r, bottom - r)?;
            write!(svg, "H{}{arc} -{r} -{r}V{}{arc} {r} -{r}z", x + r, y + r)
        }
        Figure::Circle(centre, radius) => {
            let [x, y, r] = [centre.x, centre.y, *radius].map(whole);
            write!(svg, "M{} {y}a{r} {r} 0 0 1 {across} 0a{r} {r} 0 0 1 -{across} 0z", x - r, across = 2 * r)
        }
        Figure::Line(from, to) => write!(svg, "M{} {}L{} {}", whole(from.x), whole(from.y), whole(to.x), whole(to.y)),
        Figure::Text(anchor, size, text) => {
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            let text = text.replace(char::is_control, " ");
            write!(
                svg,
                r#"<text x="{}" y="{}" font-size="{}">{text}</text>"#,
                whole(anchor.x),
                whole(anchor.y),
                whole(*size)
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Color, Palette, Point, Rect, Scene, Style};

    #[test]
    fn text_stays_text() {
        let mut scene = Scene::new(Rect::new(0.0, 0.0, 1.0, 1.0));
        scene.text(Point::new(0.5, 0.5), 0.5, "<b>&\u{1b}", Color::Ink);
        assert!(scene.svg(&Palette::PRINT).contains(">&lt;b&gt;&amp; </text>"));
    }

    #[test]
    fn any_coordinate_can_be_written() {
        let mut scene = Scene::default();
        for far in [f32::INFINITY, f32::MIN, f32::NAN] {
            scene.circle(Point::new(-far, far), far, Style::fill(Color::Ink));
            scene.rounded(Rect::new(far, far, far, far), far, Style::fill(Color::Ink));
        }
        assert_eq!(scene.svg(&Palette::PRINT).matches('z').count(), 6);
    }

    #[test]
    fn a_run_of_one_style_is_one_path() {
        let mut scene = Scene::new(Rect::new(0.0, 0.0, 2.0, 1.0));
        for x in [0.0, 1.0] {
            scene.rect(Rect::new(x, 0.0, 1.0, 1.0), Style::fill(Color::Ink).alpha(0.05));
        }
        let path = r##"<path fill="#000000" opacity="0.05" d="M0 0H100V100H0zM100 0H200V100H100z"/>"##;
        assert!(scene.svg(&Palette::PRINT).contains(path));
    }
}
