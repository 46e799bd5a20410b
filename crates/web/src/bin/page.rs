//! The whole app. A board in another page loads it too, if it is to show Logic or Search.

use shima_app::Guest;
use shima_web::{Embedded, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start() -> Result<(), JsValue> {
    shima_web::start_page()
}

/// Whether [`start`] can do without the rest of the code.
#[wasm_bindgen]
pub fn starts_in_play() -> bool {
    shima_web::starts_in_play()
}

#[wasm_bindgen]
pub fn embed(request: Request) -> Result<Embedded, JsValue> {
    Embedded::new(request, Guest::playing_or_watching)
}

fn main() {
    console_error_panic_hook::set_once();
}
