//! The browser's side of the app: events in; the view, pictures and effects out. It knows nothing of the games.
//!
//! A [`shell::Shell`] runs one app inside one element. Only [`page`] listens to the window.

mod browser;
mod canvas;
mod dom;
mod host;
mod page;
mod pointers;
mod presses;
mod reader;
mod screen;
mod shell;
mod transfer;
mod worker;

fn main() {
    console_error_panic_hook::set_once();
    if let Err(error) = page::start() {
        wasm_bindgen::throw_val(error);
    }
}
