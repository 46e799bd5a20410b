//! The canvas beside the board, which shows the search's tree or an event's implication graph.

use std::cell::RefCell;

use shima_board::{Contacts, Gesture, Input, Phase, Viewport};
use shima_core::Language;
use shima_jobs::job::search::Event;
use shima_scene::{Point, Rect, Scene};

use super::graph::{self, Layout};
use super::moment::Moment;
use super::{Camera, SearchView, drawing, words};
use crate::Surface;
use crate::context::Context;
use crate::ui::icons::{self, Icon};
use crate::ui::{button, canvas, choice, el, icon_button};
use crate::watch::film::Film;
use crate::watch::{Message, Node};

const PREVIOUS: Icon = Icon("M12 20V10M8 14l4-4 4 4M10 5.5a2 2 0 104 0 2 2 0 10-4 0");
const NEXT: Icon = Icon("M12 4v10M8 10l4 4 4-4M10 18.5a2 2 0 104 0 2 2 0 10-4 0");
const FOLLOW: Icon = Icon("M6 12a6 6 0 1012 0 6 6 0 10-12 0M12 3v5M12 16v5M3 12h5M16 12h5");
/// The zoom of one press of a button.
const ZOOM: f32 = 1.8;

/// Which picture the viewer wants.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Wish {
    /// The graph where a clause is learnt or a question is asked, and otherwise the tree.
    #[default]
    Either,
    Graph,
    /// The tree, for as long as this moment shows.
    Tree(u64),
}

/// Its picture is in pixels, so its camera moves and its viewport does not.
#[derive(Default)]
pub struct Side {
    pub viewport: Viewport,
    contacts: Contacts,
    pub camera: Camera,
    wish: Wish,
    /// The last graph that was painted. On a large board it costs more than a frame, and it seldom changes.
    painted: RefCell<Option<(Sight, Scene)>>,
    /// Whether it stands in for the board, on a screen with no room for both.
    pub is_in_front: bool,
}

/// All that a graph's picture depends on: the moment, the first and the last question, the size and the language.
type Sight = (u64, Option<u64>, u64, Point, Language);

/// A node that was tapped, as its moment.
pub enum Picked {
    InTree(u64),
    InGraph(u64),
}

impl SearchView {
    fn first_asked(&self) -> Option<u64> {
        self.question.as_ref()?.chain().first().copied()
    }

    /// Runs something on the moment whose graph belongs beside the board: the present's, while questions stay within it.
    fn with_graph<T>(&self, action: impl FnOnce(Moment<'_>) -> T) -> Option<T> {
        let present = self.present();
        let is_dead_end =
            graph::goal(present).is_some_and(|goal| matches!(self.log.event(goal), Some(Event::Conflict(_))));
        match self.first_asked().filter(|_| !is_dead_end) {
            Some(number) => {
                let moment = Moment { search: self, number, trail: &self.log.trail(number) };
                graph::goal(moment).map(|_| action(moment))
            }
            None => graph::goal(present).map(|_| action(present)),
        }
    }
}

impl Side {
    /// Gets ready for another search.
    pub fn clear(&mut self) {
        (self.camera, self.painted) = Default::default();
    }

    pub fn choose(&mut self, graph: bool, search: &SearchView) {
        self.wish = if graph { Wish::Graph } else { Wish::Tree(search.moment) };
    }

    /// While moments race by, a graph would only flicker.
    fn shows_graph(&self, search: &SearchView, is_racing: bool) -> bool {
        let is_due = matches!(search.present().event(), Some(Event::Learn(_))) || search.part() > 0;
        let is_wanted = self.wish == Wish::Graph || (is_due && self.wish != Wish::Tree(search.moment));
        is_wanted && !is_racing && search.with_graph(|_| ()).is_some()
    }

    fn layout(&self, search: &SearchView, is_racing: bool, size: Point, language: Language) -> Option<Layout> {
        self.shows_graph(search, is_racing)
            .then(|| search.with_graph(|moment| Layout::of(moment, size, language)))??
    }

    pub fn paint(&self, search: &SearchView, is_racing: bool, language: Language) -> Scene {
        if !self.shows_graph(search, is_racing) {
            return drawing::paint(search, &self.camera, language);
        }
        let (size, shown) = (self.viewport.size(), search.shown().number);
        let sight = (search.moment, search.first_asked(), shown, size, language);
        let painted = self.painted.take().filter(|painted| painted.0 == sight).map(|painted| painted.1);
        let scene = painted.or_else(|| Some(self.layout(search, is_racing, size, language)?.paint(shown)));
        self.painted.replace(scene.clone().map(|scene| (sight, scene)));
        scene.unwrap_or_default()
    }

    /// The picture at another size, with all of the tree in view.
    pub fn exhibit(&self, search: &SearchView, size: Point, language: Language) -> Scene {
        match self.layout(search, false, size, language) {
            Some(layout) => layout.paint(search.moment),
            None => drawing::paint(search, &Camera::whole(search, size), language),
        }
    }

    /// Takes in an input. The canvas has a size even while there is no search to show.
    pub fn input(
        &mut self,
        search: Option<&SearchView>,
        is_racing: bool,
        input: Input,
        context: &Context,
    ) -> Option<Picked> {
        if let Input::Resize(width, height) = input {
            self.viewport.resize(width, height);
            self.viewport.frame(Rect::new(0.0, 0.0, width.max(1.0), height.max(1.0)));
        }
        let (gestures, search) = (self.contacts.sort(input, context.now, &|_| false), search?);
        let shows_graph = self.shows_graph(search, is_racing);
        for gesture in gestures {
            match gesture {
                Gesture::Point(Phase::Tap, contact, _) if shows_graph => {
                    let layout = self.layout(search, is_racing, self.viewport.size(), context.language())?;
                    return layout.pick(contact.at).map(Picked::InGraph);
                }
                _ if shows_graph => {}
                Gesture::Pan(right, down) => self.camera.pan(search, right, down),
                Gesture::Zoom(factor, at) => self.camera.zoom(search, at, factor),
                Gesture::Point(Phase::Tap, contact, _) => {
                    return self.camera.pick(search, contact.at).map(Picked::InTree);
                }
                Gesture::Point(..) => {}
            }
        }
        None
    }

    /// The button that swaps it with the board, on a screen with no room for both.
    pub fn swap(&self, search: &SearchView, is_racing: bool, context: &Context) -> Node {
        let name = if self.shows_graph(search, is_racing) { &words::GRAPH_TAB } else { &words::TREE_TAB };
        let name = if self.is_in_front { &words::BOARD_TAB } else { name };
        button(context.say(name)).class("swap").on_click(Message::SideInFront(!self.is_in_front))
    }

    /// The canvas, with its key and its buttons.
    pub fn view(&self, search: &SearchView, is_racing: bool, context: &Context) -> Node {
        let (counts, shows_graph) = (search.trail.counts, self.shows_graph(search, is_racing));
        let tree =
            words::Tree { guesses: counts.guesses, dead_ends: counts.dead_ends, depth: search.trail.guesses().len() };
        let name = if shows_graph { context.fill(words::GRAPH) } else { context.fill(tree) };
        let picture = canvas(Surface::Side).id("tree").attr("role", "img").attr("aria-label", name);
        let tabs = [(false, context.say(&words::TREE_TAB)), (true, context.say(&words::GRAPH_TAB))];
        let tabs = choice(context.say(&words::SIDE), tabs, shows_graph || self.wish == Wish::Graph, Message::Graph);
        let key =
            [("guess", &words::KEY_GUESS), ("dead-end", &words::KEY_DEAD_END), ("solution", &words::KEY_SOLUTION)];
        let key = el("ul.legend")
            .attr("aria-hidden", "true")
            .children(key.map(|(kind, name)| el("li").class(kind).text(context.say(name))));
        let foot =
            if shows_graph { el("p.note").text(context.say(&words::GRAPH_KEY)) } else { self.buttons(search, context) };
        el("div.tree")
            .class_if("in-front", self.is_in_front)
            .child(el("div.tree-head").child(tabs).child((!shows_graph).then_some(key)))
            .child(el("div.tree-canvas").child(picture))
            .child(el("div.tree-bar").child(foot))
    }

    fn buttons(&self, search: &SearchView, context: &Context) -> Node {
        let leap = |icon, name, forward, action| {
            let button = icon_button(icon, context.say(name)).enabled(search.landmark(forward).is_some());
            button.on_click(Message::Drive(action)).repeats()
        };
        let aim = |icon, name, action: fn(&mut Camera, &SearchView)| {
            icon_button(icon, context.say(name)).on_click(Message::Aim(action)).repeats()
        };
        el("div.watch-buttons")
            .child(leap(PREVIOUS, &words::PREVIOUS_NODE, false, |transport, film| transport.leap(film, false)))
            .child(leap(NEXT, &words::NEXT_NODE, true, |transport, film| transport.leap(film, true)))
            .child(aim(icons::ZOOM_OUT, &words::ZOOM_OUT, |camera, search| camera.magnify(search, 1.0 / ZOOM)))
            .child(aim(icons::ZOOM_IN, &words::ZOOM_IN, |camera, search| camera.magnify(search, ZOOM)))
            .child(aim(icons::FIT, &words::WHOLE, |camera, search| camera.zoom(search, Point::default(), 0.0)))
            .child(aim(FOLLOW, &words::FOLLOW, |camera, _| camera.follow()).enabled(!self.camera.is_following()))
    }
}
