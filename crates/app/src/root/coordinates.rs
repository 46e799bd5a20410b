//! Whatever a sentence names can be found on the board at once: the board gets rulers while any place is named, and a
//! name lights its cell up when it is hovered or tapped.

use shima_board::{Contact, Input, Motion, Viewport};
use shima_core::{Cell, Puzzle};
use shima_scene::{Color, Point, Scene, Style};

use super::event::Command;
use super::{Event, Message};
use crate::places;
use crate::ui::{self, el};

type Node = ui::Node<Message>;

/// The room that a ruler's number needs, in pixels.
const PITCH: f32 = 14.0;

/// The cells whose names are pointed at.
#[derive(Clone, Copy, Default)]
pub struct Lit {
    hovered: Option<Cell>,
    tapped: Option<Cell>,
}

impl Lit {
    fn cell(self) -> Option<Cell> {
        self.hovered.or(self.tapped)
    }

    /// A name's light goes out with the next thing that is done, as the name may well go too.
    pub fn follow(&mut self, event: &Event) {
        match *event {
            Event::Control(Message::Page(Command::Hover(cell))) => self.hovered = cell,
            Event::Control(Message::Page(Command::Light(cell))) => *self = Self { hovered: None, tapped: Some(cell) },
            Event::Control(_) | Event::Key(_) | Event::Address(_) | Event::Order(_) => *self = Self::default(),
            Event::Input(_, Input::Contact(Contact { motion: Motion::Down, .. })) => self.tapped = None,
            _ => {}
        }
    }

    /// Rings the cell. Nothing else on a board is a ring of that size.
    pub fn paint(self, scene: &mut Scene) {
        for (color, width) in [(Color::Paper, 0.22), (Color::Ink, 0.1)] {
            self.cell().into_iter().for_each(|cell| scene.circle(Point::of(cell), 0.8, Style::stroke(color, width)));
        }
    }
}

/// Makes each name of a place in an element's words light up its cell. Returns whether there was one.
pub fn link_names(node: &mut Node, in_button: bool) -> bool {
    let in_button = in_button || node.tag == "button";
    let text = match node.content_mut() {
        ui::Content::Children(children) => {
            return children.iter_mut().fold(false, |any, child| link_names(child, in_button) | any);
        }
        ui::Content::Text(text) if places::find(text).next().is_some() => std::mem::take(text),
        _ => return false,
    };
    let (mut pieces, mut done) = (Vec::new(), 0);
    for (range, cell) in places::find(&text) {
        pieces.push(el("span").text(text[done..range.start].to_owned()));
        done = range.end;
        let name = (el("span.named").text(text[range].to_owned()))
            .on("pointerover", move |_| Message::Page(Command::Hover(Some(cell))))
            .on("pointerout", |_| Message::Page(Command::Hover(None)));
        // A click within a button is the button's.
        pieces.push(if in_button { name } else { name.on_click(Message::Page(Command::Light(cell))) });
    }
    pieces.push(el("span").text(text[done..].to_owned()));
    *node.content_mut() = ui::Content::Children(pieces);
    true
}

/// The numbers of the columns and rows in view, above the board and to its left.
pub fn rulers(puzzle: &Puzzle, viewport: &Viewport, lit: Lit) -> Node {
    let (corner, size, scale) = (viewport.to_pixel(Point::default()), viewport.size(), viewport.scale());
    let every = [1, 2, 5, 10, 20].into_iter().find(|&every| every as f32 * scale >= PITCH).unwrap_or(50);
    let ruler = |class, letter, count: usize, (start, length): (f32, f32), across: f32, lit: Option<usize>| {
        let spots = (0..count).map(|index| (index, start + (index as f32 + 0.5) * scale));
        let spots = spots.filter(|&(index, at)| (0.0..length).contains(&at) && (index + 1) % every == 0);
        let numbers = spots.enumerate().map(|(place, (index, at))| {
            let text = format!("{}{}", if place == 0 { letter } else { "" }, index + 1);
            el("span").class_if("lit", lit == Some(index)).attr("--at", format!("{}px", at.round() as i32)).text(text)
        });
        el(class).attr("--edge-at", format!("{}px", across.max(0.0).round() as i32)).children(numbers)
    };
    el("div.rulers")
        .attr("aria-hidden", "true")
        .child(ruler("div.columns", "C", puzzle.width(), (corner.x, size.x), corner.y, lit.cell().map(|cell| cell.col)))
        .child(ruler("div.rows", "R", puzzle.height(), (corner.y, size.y), corner.x, lit.cell().map(|cell| cell.row)))
}
