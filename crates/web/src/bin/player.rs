//! Only what a board in another page needs to be played.

use shima_app::Guest;
use shima_web::{Embedded, Request};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn embed(request: Request) -> Result<Embedded, JsValue> {
    Embedded::new(request, Guest::playing)
}

fn main() {
    console_error_panic_hook::set_once();
}
