//! The app as a whole page: it has the window's keys, paste, history, title and storage events.

use js_sys::Uint8Array;
use shima_app::{App, Document, Effect, Entry, Event, Program, ReaderNews, Travel};
use wasm_bindgen::prelude::*;

use crate::browser::{JsResult, document, window};
use crate::shell::{Manners, Shell};
use crate::worker::Worker;
use crate::{host, transfer};

pub fn start() -> JsResult {
    let root = document().get_element_by_id("app").ok_or("the page has no #app")?;
    let app = App::new(Box::new(host::Browser::PAGE), host::system(), entry());
    let (mut shown, mut worker) = (Document::default(), None);
    let owner = move |shell: &Shell, app: &dyn Program, effects: Vec<Effect>| {
        let results = effects.into_iter().map(|effect| perform(shell, &mut worker, effect));
        // The page goes on without whatever the browser refuses.
        for refusal in results.chain([show_document(&mut shown, app.document())]).filter_map(Result::err) {
            web_sys::console::warn_1(&refusal);
        }
    };
    let shell = Shell::new(root, Box::new(app), Manners::Page, Box::new(owner))?;
    shell.send(Event::Visible(!document().hidden()));
    shell.send(Event::Frame);
    transfer::listen(&shell)?;
    listen(&shell)?;
    // It lives as long as the page.
    std::mem::forget(shell);
    Ok(())
}

pub fn starts_in_play() -> bool {
    App::starts_in_play(&entry())
}

fn listen(shell: &Shell) -> JsResult {
    let window = window();
    let forward = |name, event: fn() -> Event| shell.on(&window, name, move |shell, _| _ = shell.send(event()));
    forward("popstate", || Event::Address(entry()))?;
    forward("storage", || Event::Stored)?;
    forward("resize", || Event::Frame)?;
    // www/start.js fires these two, and www/offline.js the next.
    forward("restloaded", || Event::Rest(true))?;
    forward("restmissing", || Event::Rest(false))?;
    forward("updateready", || Event::UpdateReady)?;
    forward("pagehide", || Event::Visible(false))?;
    forward("languagechange", || Event::System(host::system()))?;
    for list in host::QUERIES.into_iter().filter_map(host::media) {
        shell.on(&list, "change", |shell, _| _ = shell.send(Event::System(host::system())))?;
    }
    for name in ["pageshow", "visibilitychange"] {
        shell.on(&window, name, |shell, _| {
            shell.send(Event::Visible(!document().hidden()));
            shell.repaint();
        })?;
    }
    shell.on(&window, "keydown", |shell, event| _ = event.dyn_ref().map(|key| shell.key(key)))
}

/// The entry of the history that the page is at.
fn entry() -> Entry {
    let hash = window().location().hash().unwrap_or_default();
    let state = window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    Entry { fragment: hash.strip_prefix('#').unwrap_or(&hash).to_owned(), state: state.unwrap_or_default() }
}

fn perform(shell: &Shell, worker: &mut Option<Worker>, effect: Effect) -> JsResult {
    let address = |entry: &Entry| format!("#{}", entry.fragment);
    match effect {
        Effect::History(Travel::Push(new)) => {
            window().history()?.push_state_with_url(&new.state.as_str().into(), "", Some(&address(&new)))
        }
        Effect::History(Travel::Replace(new)) => {
            window().history()?.replace_state_with_url(&new.state.as_str().into(), "", Some(&address(&new)))
        }
        Effect::History(Travel::Back(from)) if entry().state == from.state => window().history()?.back(),
        // The browser has refused that entry, and going back would leave the page.
        Effect::History(Travel::Back(_)) => Ok(_ = shell.send(Event::Address(entry()))),
        Effect::Send(outgoing) => transfer::send(shell, outgoing),
        Effect::StartWorker => {
            let send = shell.sender();
            let hear = move |message: Option<JsValue>| {
                let bytes = message.and_then(|message| message.dyn_into::<Uint8Array>().ok());
                send(bytes.map_or(Event::WorkerFailed, |bytes| Event::Worker(bytes.to_vec())));
            };
            *worker = Worker::start("worker_loader.js", hear).ok();
            Ok(_ = worker.is_none().then(|| shell.send(Event::WorkerFailed)))
        }
        Effect::Post(message) => worker.as_ref().map_or(Ok(()), |worker| worker.post(&Uint8Array::from(&message[..]))),
        Effect::Reader(task) => {
            let started = shell.reader().run(shell, task);
            Ok(_ = started.is_err().then(|| shell.send(Event::Reader(ReaderNews::Failed))))
        }
        Effect::Reload => window().location().reload(),
        _ => Ok(()),
    }
}

fn show_document(shown: &mut Document, new: Document) -> JsResult {
    if let Some(root) = document().document_element().filter(|_| new != *shown) {
        document().set_title(&new.title);
        root.set_attribute("lang", new.language)?;
        root.set_attribute("data-theme", if new.dark { "dark" } else { "light" })?;
        *shown = new;
    }
    Ok(())
}
