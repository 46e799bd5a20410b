//! A board in another page, as `www/element/element.js` sees it.

use js_sys::{Array, Object, Reflect};
use shima_app::{Controls, Document, Effect, Event, Guest, Order, Program, Setup, Standing, System};
use shima_core::json::Marks;
use shima_core::{Cell, Language};
use wasm_bindgen::prelude::*;
use web_sys::{Element, KeyboardEvent};

use crate::browser::JsResult;
use crate::host::{self, Browser};
use crate::shell::{Manners, Shell};

#[wasm_bindgen]
extern "C" {
    /// What the element asks for, and how it is answered.
    pub type Request;

    #[wasm_bindgen(method, getter)]
    fn root(this: &Request) -> Element;
    #[wasm_bindgen(method, getter)]
    fn link(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn mode(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn step(this: &Request) -> Option<u32>;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Request) -> String;
    #[wasm_bindgen(method, getter)]
    fn remember(this: &Request) -> bool;
    #[wasm_bindgen(method, getter)]
    fn serial(this: &Request) -> u32;

    #[wasm_bindgen(method)]
    fn report(this: &Request, turn: f64, standing: Object);
    #[wasm_bindgen(method, js_name = startWorker)]
    fn start_worker(this: &Request);
    #[wasm_bindgen(method)]
    fn post(this: &Request, message: Vec<u8>);
}

/// Freeing it frees all that the board holds.
#[wasm_bindgen]
pub struct Embedded(Shell);

impl Embedded {
    pub fn new(request: Request, make: fn(Setup) -> Result<Guest, String>) -> JsResult<Self> {
        let (root, host) = (request.root(), if request.remember() { Browser::BOARDS } else { Browser::FORGETFUL });
        let guest = make(Setup {
            link: request.link(),
            mode: request.mode(),
            step: request.step().map(|step| step as usize),
            serial: request.serial(),
            host: Box::new(host),
            system: system(&request.language(), false),
        })?;
        let mut shown = Document::default();
        let owner = move |shell: &Shell, guest: &dyn Program, effects: Vec<Effect>| {
            if std::mem::replace(&mut shown, guest.document()) != shown {
                // Neither name can be refused.
                _ = shell.root().set_attribute("lang", shown.language);
                _ = shell.root().set_attribute("data-theme", if shown.dark { "dark" } else { "light" });
            }
            for effect in effects {
                match effect {
                    Effect::Report(standing) => request.report(standing.turn as f64, describe(*standing)),
                    Effect::StartWorker => request.start_worker(),
                    Effect::Post(message) => request.post(message),
                    _ => {}
                }
            }
        };
        let shell = Shell::new(root, Box::new(guest), Manners::Guest, Box::new(owner))?;
        shell.on(shell.root(), "keydown", |shell, event| {
            event.dyn_ref::<KeyboardEvent>().inspect(|key| shell.key(key));
            // Slides, for one, turn on the arrow keys.
            event.default_prevented().then(|| event.stop_propagation());
        })?;
        Ok(Self(shell))
    }
}

#[wasm_bindgen]
impl Embedded {
    /// Nothing shows until this is first called. `colors` are in the order of [`crate::canvas::ROLES`], or empty.
    pub fn configure(&self, language: &str, dark: bool, controls: &str, colors: Vec<String>) {
        self.0.send(Event::System(system(language, dark)));
        self.0.send(Event::Order(Order::Controls(Controls::new(controls))));
        self.0.recolor(colors);
    }

    pub fn order(&self, name: &str, number: u32) {
        self.0.send(match name {
            "undo" => Event::Order(Order::Undo),
            "redo" => Event::Order(Order::Redo),
            "restart" => Event::Order(Order::Restart),
            "hint" => Event::Order(Order::Hint),
            "show" => Event::Order(Order::Show(number.into())),
            "leave" => Event::Order(Order::Leave),
            _ => Event::Stored,
        });
    }

    /// A message from the worker, or nothing if it has failed.
    pub fn hear(&self, message: Option<Vec<u8>>) {
        self.0.send(message.map_or(Event::WorkerFailed, Event::Worker));
    }
}

/// The browser's preferences, with the element's in place of two.
fn system(language: &str, dark: bool) -> System {
    let own = host::system();
    System { language: Language::from_tag(language).unwrap_or(own.language), dark, ..own }
}

fn describe(Standing { link, marks, is_solved, can_undo, can_redo, step, .. }: Standing) -> Object {
    let cell = |cell: Cell| JsValue::from(Array::of2(&cell.row.into(), &cell.col.into()));
    let cells = |cells: Vec<Cell>| JsValue::from(Array::from_iter(cells.into_iter().map(cell)));
    let progress = match marks {
        Marks::Hashi { bridges, .. } => {
            let bridges = bridges
                .iter()
                .map(|it| object(&[("from", cell(it.from)), ("to", cell(it.to)), ("count", it.count.into())]));
            object(&[("bridges", Array::from_iter(bridges).into())])
        }
        Marks::Nurikabe { shaded, dots, .. } => {
            object(&[("shaded", cells(shaded)), ("dots", cells(dots.unwrap_or_default()))])
        }
    };
    object(&[
        ("link", link.into()),
        ("progress", progress.into()),
        ("solved", is_solved.into()),
        ("canUndo", can_undo.into()),
        ("canRedo", can_redo.into()),
        ("step", (step as f64).into()),
    ])
}

fn object(fields: &[(&str, JsValue)]) -> Object {
    let object = Object::new();
    // A new object takes any property.
    fields.iter().for_each(|(name, value)| _ = Reflect::set(&object, &(*name).into(), value));
    object
}
