//! The page without a browser: tests click, type and drag as a user would, and a real runner does the jobs.

use crate::Program;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::{DateTime, NaiveDate};
use shima_board::{Button, Contact, Input, Key, Motion};
use shima_jobs::Runner;
use shima_scene::Point;

use crate::ui::{self, Content};
use crate::{Alarm, App, Effect, Entry, Event, Host, Message, StorageError, Surface, System, Travel};

pub type Node = ui::Node<Message>;

/// What the tabs of one browser share.
#[derive(Clone, Default)]
pub struct Browser {
    storage: Rc<RefCell<BTreeMap<String, String>>>,
    clock: Rc<Cell<f64>>,
    draws: Rc<Cell<u32>>,
    /// The time zone.
    pub hours_ahead: Rc<Cell<i64>>,
    pub storage_full: Rc<Cell<bool>>,
}

impl Host for Browser {
    fn now(&self) -> f64 {
        self.clock.get()
    }

    fn epoch(&self) -> u64 {
        1_800_000_000 + self.clock.get() as u64 / 1000
    }

    fn date(&self, epoch: u64) -> NaiveDate {
        DateTime::from_timestamp(epoch as i64 + 3600 * self.hours_ahead.get(), 0).unwrap_or_default().date_naive()
    }

    fn random(&self) -> u32 {
        self.draws.set(self.draws.get() + 1);
        self.draws.get().wrapping_mul(2_654_435_761)
    }

    fn address(&self) -> String {
        "https://example.org/shima/".into()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.storage.borrow().get(key).cloned()
    }

    fn save(&self, key: &str, text: &str) -> Result<(), StorageError> {
        if self.storage_full.get() {
            return Err(StorageError);
        }
        self.storage.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.storage.borrow_mut().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.storage.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }
}

/// One tab.
pub struct Page {
    pub app: App,
    pub browser: Browser,
    /// The tab's history up to the entry that it is at.
    pub history: Vec<Entry>,
    /// How often the app has changed it.
    pub travels: usize,
    /// The effects that this harness does not carry out.
    pub effects: Vec<Effect>,
    /// While this is set the worker does nothing. Otherwise its jobs run as far as they can after every event.
    pub worker_paused: bool,
    runner: Runner,
    from_worker: Vec<Vec<u8>>,
    wakes: Vec<(f64, Alarm)>,
}

impl Page {
    pub fn open(fragment: &str) -> Self {
        Self::open_in(&Browser::default(), fragment)
    }

    pub fn open_in(browser: &Browser, fragment: &str) -> Self {
        Self::load(browser, vec![Entry { fragment: fragment.into(), state: String::new() }])
    }

    pub fn reload(&mut self) -> &mut Self {
        self.send(Event::Visible(false));
        *self = Self::load(&self.browser, self.history.clone());
        self
    }

    /// What follows the `#` in the address bar.
    pub fn address(&self) -> &str {
        &self.history.last().unwrap().fragment
    }

    /// Follows a link within the tab.
    pub fn go(&mut self, fragment: &str) -> &mut Self {
        self.history.push(Entry { fragment: fragment.into(), state: String::new() });
        self.send(Event::Address(self.history.last().unwrap().clone()))
    }

    pub fn back(&mut self) -> &mut Self {
        self.history.pop();
        self.send(Event::Address(self.history.last().expect("Back has left the site").clone()))
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        Surface::ALL
            .into_iter()
            .fold(self, |page, surface| page.send(Event::Input(surface, Input::Resize(width, height))))
    }

    fn load(browser: &Browser, history: Vec<Entry>) -> Self {
        let mut page = Self {
            app: App::new(Box::new(browser.clone()), System::default(), history.last().unwrap().clone()),
            browser: browser.clone(),
            history,
            travels: 0,
            effects: Vec::new(),
            worker_paused: false,
            runner: Runner::default(),
            from_worker: Vec::new(),
            wakes: Vec::new(),
        };
        page.send(Event::Rest(true)).send(Event::Visible(true)).resize(600.0, 600.0);
        page
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.update(event);
        // The worker's clock runs a millisecond for each look at it, so time limits pass the same on any machine.
        let clock = Cell::new(0.0);
        while !self.worker_paused && (self.runner.is_busy() || !self.from_worker.is_empty()) {
            self.from_worker.extend(self.runner.slice(&|| clock.replace(clock.get() + 1.0)));
            std::mem::take(&mut self.from_worker).into_iter().for_each(|message| self.update(Event::Worker(message)));
        }
        self
    }

    fn update(&mut self, event: Event) {
        for effect in self.app.update(event) {
            match effect {
                Effect::History(travel) => {
                    self.travels += 1;
                    match travel {
                        Travel::Push(entry) => self.history.push(entry),
                        Travel::Replace(entry) => *self.history.last_mut().unwrap() = entry,
                        Travel::Back(_) => _ = self.back(),
                    }
                }
                Effect::Wake(alarm, millis) => self.wakes.push((self.browser.now() + f64::from(millis), alarm)),
                Effect::StartWorker => {
                    (self.runner, self.from_worker) = (Runner::default(), vec![Runner::greeting().into()])
                }
                Effect::Post(message) => self.runner.receive(&message),
                other => self.effects.push(other),
            }
        }
    }

    /// Lets time pass, with its timers, and then draws a frame.
    pub fn wait(&mut self, millis: u32) -> &mut Self {
        let end = self.browser.now() + f64::from(millis);
        loop {
            self.wakes.sort_by(|a, b| b.0.total_cmp(&a.0));
            let Some((due, alarm)) = self.wakes.pop_if(|wake| wake.0 <= end) else { break };
            self.browser.clock.set(due.max(self.browser.now()));
            self.send(Event::Wake(alarm));
        }
        self.browser.clock.set(end);
        self.send(Event::Frame)
    }

    /// Every element that passes a test. If a dialog is open, only its own count.
    pub fn all(&self, test: impl Fn(&Node) -> bool) -> Vec<Node> {
        let mut nodes = Vec::new();
        collect(
            &self.app.dialog.as_ref().map_or_else(|| self.app.view(), |dialog| dialog.view(&self.app.context)),
            &mut nodes,
        );
        nodes.retain(test);
        nodes
    }

    /// Whether a control with this name is there and enabled.
    pub fn offers(&self, name: &str) -> bool {
        !self.all(|node| is_named(node, name) && node.handler("click").is_some()).is_empty()
    }

    /// Clicks the button or the checkbox with this name.
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.fire(name, &["click", "change"], "")
    }

    /// Clicks the button that has this among its lines of text.
    pub fn click_line(&mut self, line: &str) -> &mut Self {
        let has_line = |button: &Node| {
            let mut parts = Vec::new();
            collect(button, &mut parts);
            parts.iter().any(|part| is_named(part, line))
        };
        let name = self.all(|node| node.tag == "button" && has_line(node)).first().map(text_of);
        self.click(name.as_deref().unwrap_or(line))
    }

    /// Types into, or slides, the control with this name.
    pub fn enter(&mut self, name: &str, value: &str) -> &mut Self {
        self.fire(name, &["input", "change"], value)
    }

    fn fire(&mut self, name: &str, events: &[&str], value: &str) -> &mut Self {
        let mut controls = Vec::new();
        for node in self.all(|node| is_named(node, name)) {
            if node.tag == "label" { collect(&node, &mut controls) } else { controls.push(node) }
        }
        let handler = controls.iter().find_map(|node| events.iter().find_map(|event| node.handler(event)));
        let handler = handler.unwrap_or_else(|| panic!("no enabled control is named {name:?} in: {}", self.text()));
        self.send(Event::Control(handler(value)))
    }

    /// Presses keys, separated by spaces: `"ArrowUp Space Shift+ArrowLeft Control+z"`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            let name = key.replace("Shift+", "").replace("Control+", "").replace("Space", " ");
            self.send(Event::Key(Key { name, shift: key.contains("Shift+"), command: key.contains("Control+") }));
        }
        self
    }

    /// One report of a pointer, at a row and a column whose whole numbers are the centres of cells. Pointer 0 is the
    /// mouse, and the others are fingers.
    pub fn contact(&mut self, id: i32, motion: Motion, button: Button, (row, col): (f32, f32)) -> &mut Self {
        let at = self.app.viewport(Surface::Board).to_pixel(Point::new(col + 0.5, row + 0.5));
        self.send(Event::Input(
            Surface::Board,
            Input::Contact(Contact { id, motion, at, button, touch: id != 0, ..Contact::default() }),
        ))
    }

    /// Presses the mouse at the first point, moves through the rest, and lets go. One point is a click.
    pub fn drag(&mut self, button: Button, path: &[(f32, f32)]) -> &mut Self {
        self.contact(0, Motion::Down, button, path[0]);
        path[1..].iter().for_each(|&point| _ = self.contact(0, Motion::Move, button, point));
        self.contact(0, Motion::Up, button, path[path.len() - 1])
    }

    pub fn tap(&mut self, row: u8, col: u8) -> &mut Self {
        self.drag(Button::Primary, &[(row.into(), col.into())])
    }

    /// All the words on show.
    pub fn text(&self) -> String {
        let is_name = |node: &Node| node.get("class") == Some("named");
        let is_text = |node: &Node| match &node.content {
            Content::Children(children) => children.iter().any(is_name),
            content => matches!(content, Content::Text(_)),
        };
        self.all(is_text).iter().map(text_of).collect::<Vec<_>>().join(" | ")
    }

    /// The fragment of the link in the Share dialog, which it then closes.
    pub fn shared_link(&mut self) -> String {
        let link = self.all(|node| node.get("id") == Some("share-link"))[0].get("value").unwrap().to_owned();
        self.click("Close");
        link.split_once('#').unwrap().1.to_owned()
    }

    pub fn status(&self) -> String {
        self.app.parts().status
    }

    pub fn alert(&self) -> Option<String> {
        self.all(|node| node.get("role") == Some("alert")).first().map(text_of)
    }
}

fn collect(node: &Node, nodes: &mut Vec<Node>) {
    nodes.push(node.clone());
    if let Content::Children(children) = &node.content {
        children.iter().for_each(|child| collect(child, nodes));
    }
}

fn is_named(node: &Node, name: &str) -> bool {
    node.get("aria-label").map_or_else(|| text_of(node) == name, |label| label == name)
}

fn text_of(node: &Node) -> String {
    match &node.content {
        Content::Children(children) => children.iter().map(text_of).collect(),
        Content::Text(text) => text.to_string(),
        Content::Svg(_) => String::new(),
    }
}
