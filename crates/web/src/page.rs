//! The app as a whole page: it has the window's keys, paste, history, title and storage events.

use shima_app::{App, Document, Effect, Entry, Event, Travel};
use wasm_bindgen::prelude::*;

use crate::browser::{JsResult, document, window};
use crate::shell::Shell;
use crate::{host, transfer};

pub fn start() -> JsResult {
    let root = document().get_element_by_id("app").ok_or("the page has no #app")?;
    let app = App::new(Box::new(host::Browser), host::system(), entry());
    let mut shown = Document::default();
    let owner = move |shell: &Shell, app: &App, effects: Vec<Effect>| {
        let results = effects.into_iter().map(|effect| perform(shell, effect));
        // The page goes on without whatever the browser refuses.
        for refusal in results.chain([show_document(&mut shown, app.document())]).filter_map(Result::err) {
            web_sys::console::warn_1(&refusal);
        }
    };
    let shell = Shell::new(root, app, Box::new(owner))?;
    shell.send(Event::Visible(!document().hidden()));
    shell.send(Event::Frame);
    transfer::listen(&shell)?;
    listen(&shell)
}

fn listen(shell: &Shell) -> JsResult {
    let window = window();
    let forward = |name, event: fn() -> Event| shell.on(&window, name, move |shell, _| _ = shell.send(event()));
    forward("popstate", || Event::Address(entry()))?;
    forward("storage", || Event::Stored)?;
    forward("resize", || Event::Frame)?;
    // www/offline.js fires this.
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

fn perform(shell: &Shell, effect: Effect) -> JsResult {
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
