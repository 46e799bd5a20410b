//! Controls that look and behave the same everywhere. Their styles are in `www/controls.css`.

use std::borrow::Cow;
use std::rc::Rc;

use shima_core::{Position, Puzzle};
use shima_scene::{Board, Notes, Palette};

use super::icons::Icon;
use super::{Node, el};
use crate::{App, Surface};

/// The side of a thumbnail, in pixels.
const THUMBNAIL: f32 = 88.0;

/// A button with words. Add the class `primary` or `quiet` for more or less weight.
pub fn button(label: impl Into<Cow<'static, str>>) -> Node {
    el("button").attr("type", "button").text(label)
}

/// A button with an icon and words.
pub fn labelled_button(picture: Icon, label: &'static str) -> Node {
    el("button").attr("type", "button").child(icon(picture)).child(el("span.label").text(label))
}

/// A button with an icon alone. Its name is a tooltip.
pub fn icon_button(picture: Icon, name: &'static str) -> Node {
    el("button.quiet.square").attr("type", "button").attr("aria-label", name).attr("title", name).child(icon(picture))
}

pub fn icon(Icon(path): Icon) -> Node {
    el("span.icon").attr("aria-hidden", "true").svg(format!(r#"<svg viewBox="0 0 24 24"><path d="{path}"/></svg>"#))
}

/// A picture from [`Scene::svg`](shima_scene::Scene::svg), as wide as its box. With no `name` it is decoration.
pub fn picture(svg: impl Into<Rc<str>>, name: Option<String>) -> Node {
    let picture = el("span.picture").svg(svg);
    match name {
        Some(name) => picture.attr("role", "img").attr("aria-label", name),
        None => picture.attr("aria-hidden", "true"),
    }
}

/// A small picture of a board, for a list.
pub fn thumbnail(puzzle: &Puzzle, position: &Position, palette: &Palette) -> Rc<str> {
    let bounds = Board::bounds(puzzle);
    let board = Board::new(puzzle, position).notes(Notes::None);
    board.window(bounds, 1.5 * THUMBNAIL / bounds.width.max(bounds.height)).scene().svg(palette).into()
}

/// The canvas of a surface. It fills its parent, which must have a size and `position: relative`.
pub fn canvas(surface: Surface) -> Node {
    el("canvas").key(surface.name()).attr("data-surface", surface.name())
}

/// A labelled switch.
pub fn checkbox(label: impl Into<Cow<'static, str>>, checked: bool, set: impl Fn(&mut App, bool) + 'static) -> Node {
    let input = el("input").attr("type", "checkbox").flag("checked", checked);
    el("label.check").child(input.on("change", move |app, _| set(app, !checked))).child(el("span").text(label))
}

/// A row of buttons, one of which is chosen.
pub fn choice<T: Copy + PartialEq + 'static>(
    name: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<Cow<'static, str>>)>,
    chosen: T,
    choose: fn(&mut App, T),
) -> Node {
    let options = options.into_iter();
    let buttons =
        options.map(|(value, label)| button(label).pressed(value == chosen).on_click(move |app| choose(app, value)));
    el("div.choice").group(name).children(buttons)
}

/// A control under its caption.
pub fn field(caption: &'static str, control: Node) -> Node {
    el("div.field").child(el("span.caption").text(caption)).child(control)
}

/// A part of a panel that folds away. The browser remembers whether it is open.
pub fn fold(title: impl Into<Cow<'static, str>>, open: bool, body: Node) -> Node {
    el("details.fold").flag("open", open).child(el("summary").text(title)).child(body)
}
