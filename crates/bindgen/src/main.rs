//! The `wasm-bindgen` command, as Trunk and `./x` call it.
//!
//! The official one is the same library with a test runner, whose web server and TLS take minutes to compile.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut bindgen, mut folder) = (Bindgen::new(), String::from("."));
    bindgen.typescript(true).omit_default_module_path(false);
    for argument in std::env::args().skip(1) {
        match argument.split_once('=').unwrap_or((&argument, "")) {
            ("--version", _) => {
                println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
                return Ok(());
            }
            ("--target", "web") => _ = bindgen.web(true)?,
            ("--target", "no-modules") => _ = bindgen.no_modules(true)?,
            ("--out-dir", path) => folder = path.into(),
            ("--out-name", name) => _ = bindgen.out_name(name),
            ("--no-typescript", _) => _ = bindgen.typescript(false),
            ("--omit-default-module-path", _) => _ = bindgen.omit_default_module_path(true),
            (option, _) if option.starts_with('-') => return Err(format!("{argument} is not supported").into()),
            _ => _ = bindgen.input_path(&argument),
        }
    }
    Ok(bindgen.generate(folder)?)
}
