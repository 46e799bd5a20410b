//! The loop: an event goes to the app, the document is patched at once, and the canvases are drawn in the next frame.

mod controls;
mod effects;

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;

use shima_app::{Effect, Event, Message, Program, Surface};
use shima_board::{Contact, Input, Motion};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::browser::{JsResult, document, listen, window};
use crate::canvas::Inks;
use crate::dom::Mounted;
use crate::reader::Reader;
use crate::screen::Screen;

/// What the shell's owner does once the view is up to date: the effects that reach beyond the shell's element.
pub type Owner = Box<dyn FnMut(&Shell, &dyn Program, Vec<Effect>)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manners {
    Page,
    /// The wheel and a finger scroll the page around it.
    Guest,
}

/// A handle on a program that runs inside an element. Listeners and timers hold none, so the last one frees it.
#[derive(Clone)]
pub struct Shell(Rc<Shared>);

struct Shared {
    root: Element,
    manners: Manners,
    running: RefCell<Running>,
    /// Events wait here if they are fired while another is in hand.
    queue: RefCell<VecDeque<Event>>,
    reader: RefCell<Reader>,
}

struct Running {
    app: Box<dyn Program>,
    /// The colours that the host has chosen.
    colors: Rc<[String]>,
    view: Option<Mounted>,
    owner: Owner,
    screens: [Option<Screen>; 2],
    frame_due: bool,
}

impl Shell {
    /// Nothing shows until the first event is sent.
    pub fn new(root: Element, app: Box<dyn Program>, manners: Manners, owner: Owner) -> JsResult<Self> {
        let running =
            Running { app, colors: Rc::default(), view: None, owner, screens: [None, None], frame_due: false };
        let (queue, reader) = Default::default();
        let shell = Self(Rc::new(Shared { root, manners, running: running.into(), queue, reader }));
        controls::listen(&shell)?;
        shell.on(shell.root(), "contextrestored", |shell, _| shell.repaint())?;
        Ok(shell)
    }

    pub fn root(&self) -> &Element {
        &self.0.root
    }

    pub fn manners(&self) -> Manners {
        self.0.manners
    }

    /// An action on this shell, which does nothing once the shell has gone.
    fn weakly<T>(&self, action: impl Fn(&Self, T) + 'static) -> impl Fn(T) + 'static {
        let shared = Rc::downgrade(&self.0);
        move |argument| _ = shared.upgrade().map(|shared| action(&Self(shared), argument))
    }

    pub fn sender(&self) -> impl Fn(Event) + 'static {
        self.weakly(|shell, event| _ = shell.send(event))
    }

    pub fn reader(&self) -> RefMut<'_, Reader> {
        self.0.reader.borrow_mut()
    }

    /// Listens to an event with this shell at hand.
    pub fn on(
        &self,
        target: &web_sys::EventTarget,
        name: &str,
        listener: impl Fn(&Self, web_sys::Event) + 'static,
    ) -> JsResult {
        listen(target, name, self.weakly(listener))
    }

    /// Gives an event to the app, and returns whether it was a key that the app used.
    pub fn send(&self, event: Event) -> bool {
        let next = || self.0.queue.borrow_mut().pop_front();
        self.0.queue.borrow_mut().push_back(event);
        let Ok(mut running) = self.0.running.try_borrow_mut() else { return false };
        std::iter::from_fn(next).fold(false, |used, event| running.handle(self, event).unwrap_throw() | used)
    }

    /// Draws the canvases afresh, as the browser may have wiped them.
    pub fn repaint(&self) {
        if let Ok(mut running) = self.0.running.try_borrow_mut() {
            running.screens.iter_mut().flatten().for_each(Screen::forget);
        }
        self.send(Event::Frame);
    }

    pub fn recolor(&self, colors: Vec<String>) {
        if let Ok(mut running) = self.0.running.try_borrow_mut() {
            running.colors = colors.into();
        }
        self.send(Event::Frame);
    }

    /// What the view says to an event on an element. It says nothing to one that patching the view has caused.
    pub fn message(&self, target: &Element, event: &str, value: &str) -> Option<Message> {
        Some(self.0.running.try_borrow().ok()?.view.as_ref()?.handler(target, event)?(value))
    }

    pub fn find(&self, selector: &str) -> Option<Element> {
        self.root().query_selector(selector).ok()?
    }

    pub fn canvas(&self, surface: Surface) -> Option<Element> {
        self.find(&format!("canvas[data-surface={}]", surface.name()))
    }
}

impl Running {
    fn handle(&mut self, shell: &Shell, event: Event) -> JsResult<bool> {
        let is_frame = matches!(event, Event::Frame);
        // These come faster than frames do.
        let can_wait =
            matches!(event, Event::Input(_, Input::Wheel(..) | Input::Contact(Contact { motion: Motion::Move, .. })));
        let mut effects = self.app.update(event);
        let used = effects.contains(&Effect::KeyUsed);
        if !can_wait {
            self.patch(shell)?;
        }
        for surface in Surface::ALL.into_iter().filter(|_| is_frame) {
            effects.extend(self.draw(shell, surface)?);
        }
        let beyond = effects.into_iter().filter_map(|effect| self.perform(shell, effect)).collect();
        (self.owner)(shell, &*self.app, beyond);
        if (!is_frame || self.app.is_animating()) && !std::mem::replace(&mut self.frame_due, true) {
            let frame = Closure::once_into_js(shell.weakly(|shell, _: f64| {
                shell.0.running.borrow_mut().frame_due = false;
                shell.send(Event::Frame);
            }));
            window().request_animation_frame(frame.unchecked_ref())?;
        }
        Ok(used)
    }

    fn patch(&mut self, shell: &Shell) -> JsResult {
        let Some(view) = &mut self.view else {
            shell.root().set_text_content(None);
            self.view = Some(Mounted::append(shell.root(), self.app.view())?);
            return Ok(());
        };
        let page = document();
        let focused = shell.find(":focus");
        view.patch(self.app.view())?;
        // If the focused control has gone, and no dialog has handed the focus back, the keyboard stays near.
        if focused.is_some_and(|old| !old.is_connected()) && page.active_element() == page.body().map(Into::into) {
            self.perform(shell, Effect::Focus("panel"));
        }
        Ok(())
    }

    fn draw(&mut self, shell: &Shell, surface: Surface) -> JsResult<Vec<Effect>> {
        let (screen, canvas) = (&mut self.screens[surface as usize], shell.canvas(surface));
        screen.take_if(|screen| Some(screen.canvas()) != canvas.as_ref());
        if let (None, Some(canvas)) = (&screen, canvas) {
            let send = shell.sender();
            *screen = Some(Screen::new(canvas, move || send(Event::Frame))?);
        }
        let Some(screen) = screen else { return Ok(Vec::new()) };
        let before = *self.app.viewport(surface);
        let effects = self.app.update(Event::Input(surface, screen.size()));
        let inks = Inks { palette: self.app.palette(), chosen: Rc::clone(&self.colors) };
        screen.show(self.app.picture(surface), self.app.viewport(surface), inks)?;
        // The view has the board's rulers.
        if before != *self.app.viewport(surface) {
            self.patch(shell)?;
        }
        Ok(effects)
    }
}
