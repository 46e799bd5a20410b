//! The page's shell: browser events in, the app's view, pictures and effects out. It knows nothing of the games.

mod browser;
mod canvas;
mod dom;
mod effects;
mod host;
mod input;
mod shell;
mod transfer;
mod worker;

fn main() {
    console_error_panic_hook::set_once();
    if let Err(error) = shell::start() {
        wasm_bindgen::throw_val(error);
    }
}
