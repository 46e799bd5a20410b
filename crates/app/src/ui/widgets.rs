//! Controls that look and behave the same everywhere. Their styles are in `www/controls.css`.

use std::borrow::Cow;
use std::rc::Rc;

use shima_core::formats::Credit;
use shima_core::{Position, Puzzle};
use shima_scene::{Board, Notes, Scene};

use super::icons::Icon;
use super::{Node, el};
use crate::Surface;

/// The side of a thumbnail, in pixels.
const THUMBNAIL: f32 = 88.0;

/// A button with words. Add the class `primary` or `quiet` for more or less weight.
pub fn button<M: 'static>(label: impl Into<Cow<'static, str>>) -> Node<M> {
    el("button").attr("type", "button").text(label)
}

/// A button with an icon and words.
pub fn labelled_button<M: 'static>(picture: Icon, label: &'static str) -> Node<M> {
    el("button").attr("type", "button").child(icon(picture)).child(el("span.label").text(label))
}

/// A button with an icon alone. Its name is a tooltip.
pub fn icon_button<M: 'static>(picture: Icon, name: &'static str) -> Node<M> {
    el("button.quiet.square").attr("type", "button").attr("aria-label", name).attr("title", name).child(icon(picture))
}

pub fn icon<M: 'static>(Icon(path): Icon) -> Node<M> {
    el("span.icon").attr("aria-hidden", "true").svg(format!(r#"<svg viewBox="0 0 24 24"><path d="{path}"/></svg>"#))
}

/// A picture from [`Scene::svg`], as wide as its box. With no `name` it is decoration.
pub fn picture<M: 'static>(svg: impl Into<Rc<str>>, name: Option<String>) -> Node<M> {
    let picture = el("span.picture").svg(svg);
    match name {
        Some(name) => picture.attr("role", "img").attr("aria-label", name),
        None => picture.attr("aria-hidden", "true"),
    }
}

/// A small picture of a board, for a list.
pub fn thumbnail(puzzle: &Puzzle, position: &Position) -> Scene {
    let bounds = Board::bounds(puzzle);
    let board = Board::new(puzzle, position).notes(Notes::None);
    board.window(bounds, 1.5 * THUMBNAIL / bounds.width.max(bounds.height)).scene()
}

/// The canvas of a surface. It fills its parent, which must have a size and `position: relative`.
pub fn canvas<M: 'static>(surface: Surface) -> Node<M> {
    el("canvas").key(surface.name()).attr("data-surface", surface.name())
}

/// A labelled switch.
pub fn checkbox<M: 'static>(
    label: impl Into<Cow<'static, str>>,
    checked: bool,
    set: impl Fn(bool) -> M + 'static,
) -> Node<M> {
    let input = el("input").attr("type", "checkbox").flag("checked", checked);
    el("label.check").child(input.on("change", move |_| set(!checked))).child(el("span").text(label))
}

/// A row of buttons, one of which is chosen.
pub fn choice<T: Copy + PartialEq, M: Clone + 'static>(
    name: &'static str,
    options: impl IntoIterator<Item = (T, impl Into<Cow<'static, str>>)>,
    chosen: T,
    choose: fn(T) -> M,
) -> Node<M> {
    let buttons =
        options.into_iter().map(|(value, label)| button(label).pressed(value == chosen).on_click(choose(value)));
    el("div.choice").group(name).children(buttons)
}

/// Keys, separated by spaces, and what they do, as the items of a `dl`.
pub fn shortcut<M: 'static>(keys: &'static str, action: &'static str) -> [Node<M>; 2] {
    [el("dt").children(keys.split(' ').map(|key| el("kbd").text(key))), el("dd").text(action)]
}

/// A control under its caption.
pub fn field<M: 'static>(caption: &'static str, control: Node<M>) -> Node<M> {
    el("div.field").child(el("span.caption").text(caption)).child(control)
}

/// A part of a panel that folds away. The browser remembers whether it is open.
pub fn fold<M: 'static>(title: impl Into<Cow<'static, str>>, open: bool, body: Node<M>) -> Node<M> {
    el("details.fold").flag("open", open).child(el("summary").text(title)).child(body)
}

/// A box for a whole number from 1 up.
pub fn number_field<M: 'static>(name: &'static str, value: String, max: usize) -> Node<M> {
    let input = el("input").attr("type", "number").attr("inputmode", "numeric").attr("min", "1");
    input.attr("max", max.to_string()).attr("aria-label", name).attr("title", name).attr("value", value)
}

/// A box for one line of text.
pub fn text_field<M: 'static>(value: &str, typed: impl Fn(String) -> M + 'static) -> Node<M> {
    let input = el("input").attr("type", "text").attr("maxlength", Credit::LONGEST.to_string());
    input.attr("value", value.to_owned()).on("input", move |text| typed(text.into()))
}

/// Two boxes side by side, for a title and an author.
pub fn credit_fields<M: 'static>(
    captions: [&'static str; 2],
    names: &[String; 2],
    typed: fn(usize, String) -> M,
) -> Node<M> {
    let field = |which: usize| {
        let input = text_field(&names[which], move |text| typed(which, text));
        el("label.field").child(el("span.caption").text(captions[which])).child(input)
    };
    el("div.share-names").children([field(0), field(1)])
}

/// How far a long job has come, and the button that ends it.
pub fn progress<M: 'static>(doing: &'static str, percent: usize, cancel: Node<M>) -> Node<M> {
    let bar = el("progress").attr("max", "100").attr("value", percent.to_string());
    el("div.row").key("making").child(el("label.making").text(doing).child(bar)).child(cancel)
}
