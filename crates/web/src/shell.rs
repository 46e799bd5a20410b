//! The loop: an event goes to the app, the document is patched at once, and the canvases are drawn in the next frame.

use std::cell::RefCell;
use std::collections::VecDeque;

use shima_app::ui::Handler;
use shima_app::{App, Contact, Document, Effect, Event, Motion, Surface};
use shima_scene::{Palette, Point, Scene};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use crate::browser::{Outcome, callback, document, window};
use crate::canvas::{self, Placement};
use crate::dom::Mounted;
use crate::effects::{Effects, focus};
use crate::{host, input};

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    /// Events wait here if they are fired while another is in hand.
    static QUEUE: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

/// What a canvas shows, so that it is not drawn again for nothing.
#[derive(PartialEq)]
struct Drawn(HtmlCanvasElement, Placement, &'static Palette, Scene);

struct Shell {
    app: App,
    view: Mounted,
    document: Document,
    effects: Effects,
    drawn: [Option<Drawn>; 2],
    resizes: ResizeObserver,
    frame: js_sys::Function,
    frame_due: bool,
}

pub fn start() -> Outcome {
    let mut app = App::new(Box::new(host::Browser), host::system());
    let first = app.update(input::address());
    let root = document().get_element_by_id("app").ok_or("the page has no #app")?;
    root.set_text_content(None);
    let mut shell = Shell {
        view: Mounted::append(&root, app.view())?,
        app,
        document: Document::default(),
        effects: Effects::new(),
        drawn: [None, None],
        resizes: ResizeObserver::new(&callback(|| _ = send(Event::Frame)))?,
        frame: callback(|| {
            SHELL.with_borrow_mut(|shell| shell.iter_mut().for_each(|shell| shell.frame_due = false));
            send(Event::Frame);
        }),
        frame_due: false,
    };
    shell.perform(first);
    SHELL.set(Some(shell));
    send(Event::Visible(!document().hidden()));
    send(Event::Frame);
    input::listen_to(&root)
}

/// Gives an event to the app, and returns whether it was a key that the app used.
pub fn send(event: Event) -> bool {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
    SHELL.with(|shell| {
        let mut used = false;
        if let Ok(Some(shell)) = shell.try_borrow_mut().as_deref_mut() {
            while let Some(event) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
                used |= shell.handle(event).unwrap_throw();
            }
        }
        used
    })
}

/// The view's handler of an event on an element. There is none for an event that patching the view has caused.
pub fn handler(target: &Element, event: &str) -> Option<Handler> {
    SHELL.with(|shell| shell.try_borrow().ok()?.as_ref()?.view.handler(target, event))
}

impl Shell {
    fn handle(&mut self, event: Event) -> Outcome<bool> {
        let is_frame = matches!(event, Event::Frame);
        // These come faster than frames do.
        let can_wait = matches!(event, Event::Wheel(..) | Event::Pointer(_, Contact { motion: Motion::Move, .. }));
        let effects = self.app.update(event);
        let used = effects.contains(&Effect::KeyUsed);
        if !can_wait {
            self.patch()?;
        }
        self.perform(effects);
        if is_frame {
            Surface::ALL.into_iter().try_for_each(|surface| self.draw(surface))?;
        }
        if (!is_frame || self.app.is_animating()) && !std::mem::replace(&mut self.frame_due, true) {
            window().request_animation_frame(&self.frame)?;
        }
        Ok(used)
    }

    /// A browser may refuse an effect, as it does too many changes of address. The page goes on without it.
    fn perform(&mut self, effects: Vec<Effect>) {
        for refusal in effects.into_iter().filter_map(|effect| self.effects.perform(effect).err()) {
            web_sys::console::warn_1(&refusal);
        }
    }

    fn patch(&mut self) -> Outcome {
        let page = document();
        let focused = page.active_element();
        self.view.patch(self.app.view())?;
        // If the focused control has gone, and no dialog has handed the focus back, the keyboard stays near.
        if focused.is_some_and(|old| !old.is_connected()) && page.active_element() == page.body().map(Into::into) {
            focus("panel")?;
        }
        let new = self.app.document();
        if let Some(root) = page.document_element().filter(|_| new != self.document) {
            page.set_title(&new.title);
            root.set_attribute("lang", new.language)?;
            root.set_attribute("data-theme", if new.dark { "dark" } else { "light" })?;
            self.document = new;
        }
        Ok(())
    }

    fn draw(&mut self, surface: Surface) -> Outcome {
        let found = document().query_selector(&format!("canvas[data-surface={}]", surface.name()))?;
        let old = self.drawn[surface as usize].take();
        if old.as_ref().map(|drawn| &**drawn.0) != found.as_ref() {
            old.iter().for_each(|drawn| self.resizes.unobserve(&drawn.0));
            found.iter().for_each(|canvas| self.resizes.observe(canvas));
        }
        let Some(element) = found else { return Ok(()) };
        let (size, ratio) = (element.get_bounding_client_rect(), window().device_pixel_ratio());
        let effects = self.app.update(Event::Resize(surface, size.width() as f32, size.height() as f32));
        self.perform(effects);

        let viewport = self.app.viewport(surface);
        let [width, height] = [size.width(), size.height()].map(|side| (side * ratio).round() as u32);
        let (origin, ratio) = (viewport.to_pixel(Point::default()), ratio as f32);
        let origin = Point::new(origin.x * ratio, origin.y * ratio);
        let placement = Placement { width, height, scale: viewport.scale() * ratio, origin };
        let new = Drawn(element.unchecked_into(), placement, self.app.palette(), self.app.picture(surface));
        if old.as_ref() != Some(&new) {
            let same_view = old.filter(|old| (&old.0, old.1, old.2) == (&new.0, new.1, new.2));
            let area = same_view.and_then(|old| shima_app::damage(&old.3, &new.3));
            canvas::draw(&new.0, &new.3, new.2, placement, area)?;
        }
        self.drawn[surface as usize] = Some(new);
        Ok(())
    }
}
