//! Puzzles on their way in and out: the clipboard, files, the share sheet and the printer.

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use shima_app::{BOX_LIMIT, Event, Incoming, Outgoing, Picker};
use shima_core::formats::check_length;
use shima_scene::{Palette, Point, Rect, Scene};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, ClipboardEvent, DataTransfer, DragEvent, File, HtmlCanvasElement,
    HtmlElement, HtmlInputElement, Url,
};

use crate::browser::{JsResult, after, document, target, window};
use crate::canvas::{self, Inks, Placement};
use crate::shell::Shell;
use crate::{host, reader};

/// The pixels of a cell in a PNG, and of its longer side at most: a phone allows no larger canvas.
const PNG_CELL: f32 = 96.0;
const PNG_SIDE: f32 = 4000.0;

/// How long a download has to start before its data is freed, in milliseconds.
const DOWNLOAD_GRACE: u32 = 60_000;

pub fn listen(shell: &Shell) -> JsResult {
    let window = window();
    shell.on(&window, "paste", |shell, event| {
        _ = take(shell, &event, event.unchecked_ref::<ClipboardEvent>().clipboard_data())
    })?;
    shell.on(&window, "drop", |shell, event| {
        show_drag(false);
        take(shell, &event, event.unchecked_ref::<DragEvent>().data_transfer());
    })?;
    shell.on(&window, "dragover", |_, event| {
        event.prevent_default();
        show_drag(true);
    })?;
    shell.on(&window, "dragleave", |_, _| show_drag(false))?;
    // Words or a link dragged from within the page are not meant to be opened.
    shell.on(&window, "dragstart", |_, event| event.prevent_default())?;
    shell.on(&window, "change", |shell, event| _ = pick(shell, &event))?;
    // www/start.js fires this with what another app has shared.
    shell.on(&window, "shared", |shell, event| {
        Reflect::get(&event, &"detail".into()).iter().for_each(|file| read(shell, file.unchecked_ref()));
    })?;
    shell.on(&window, "beforeprint", |shell, _| _ = shell.send(Event::BeforePrint))
}

fn show_drag(over: bool) {
    let _ = document().document_element().map(|root| root.toggle_attribute_with_force("data-dragging", over));
}

/// Takes pasted or dropped data, but leaves text that is put into a field to that field.
fn take(shell: &Shell, event: &web_sys::Event, data: Option<DataTransfer>) -> Option<()> {
    let data = data?;
    let text = data.get_data("text/plain").unwrap_or_default();
    let file = data.files().and_then(|files| files.get(0));
    // A spreadsheet's cells come as text with a picture of it, and a picture may come with its name or address.
    let is_caption = |file: &File| event.type_() == "drop" || text.trim().is_empty() || text.contains(&file.name());
    let file = file.filter(|file| is_caption(file) || !file.type_().starts_with("image/"));
    let fields = "textarea:read-write, input:read-write";
    let in_field = target(event).is_some_and(|target| target.matches(fields).unwrap_or(false));
    if file.is_none() && in_field && text.len() <= BOX_LIMIT {
        return None;
    }
    event.prevent_default();
    match file {
        Some(file) => read(shell, &file),
        None if text.trim().is_empty() => {}
        None => _ = shell.send(Event::Incoming(Incoming::Text(text))),
    }
    Some(())
}

fn pick(shell: &Shell, event: &web_sys::Event) -> Option<()> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    let file = input.files()?.get(0)?;
    read(shell, &file);
    // So that the same file can be picked again once it is mended.
    input.set_value("");
    Some(())
}

fn read(shell: &Shell, file: &Blob) {
    if file.type_().starts_with("image/") {
        _ = reader::receive(shell, file);
        return;
    }
    let (shell, bytes) = (shell.clone(), file.size() as u64);
    let receive = move |text: Option<JsValue>| {
        let text = text.and_then(|text| text.as_string());
        shell.send(Event::Incoming(text.map_or(Incoming::Unread(bytes), Incoming::Text)));
    };
    if check_length(bytes).is_ok() { settle(Ok(file.text().into()), Box::new(receive)) } else { receive(None) }
}

/// Calls `then` with a promise's value, or with nothing if the call that made it threw or the promise is rejected.
fn settle(promise: JsResult<JsValue>, then: Box<dyn Fn(Option<JsValue>)>) {
    let Ok(promise) = promise else { return then(None) };
    let outcomes = Promise::all_settled(&Array::of1(&promise));
    let settled = Closure::once_into_js(move |outcomes: Array| {
        let outcome = outcomes.get(0);
        let field = |name: &str| Reflect::get(&outcome, &name.into()).ok();
        then(field("value").filter(|_| field("status").is_some_and(|status| status == "fulfilled")));
    });
    let _ = call(&outcomes, "then", &settled);
}

/// Calls a method that this browser, or a page served without HTTPS, may lack.
fn call(object: &JsValue, method: &str, argument: &JsValue) -> JsResult<JsValue> {
    Reflect::get(object, &method.into())?.dyn_into::<Function>()?.call1(object, argument)
}

pub fn has_share_sheet() -> bool {
    Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

pub fn send(shell: &Shell, outgoing: Outgoing) -> JsResult {
    let navigator = window().navigator();
    match outgoing {
        Outgoing::Copy(text) => {
            let clipboard = Reflect::get(&navigator, &"clipboard".into())?;
            let shell = shell.clone();
            let answer = move |written: Option<JsValue>| _ = shell.send(Event::Copied(written.is_some()));
            settle(call(&clipboard, "writeText", &text.into()), Box::new(answer));
        }
        Outgoing::Select(id) => {
            let field = shell.find(&format!("#{id}")).ok_or(id)?;
            field.unchecked_ref::<HtmlElement>().focus()?;
            call(&field, "select", &JsValue::UNDEFINED)?;
        }
        Outgoing::ShareSheet { title, link } => {
            let data = Object::new();
            Reflect::set(&data, &"title".into(), &title.into())?;
            Reflect::set(&data, &"url".into(), &link.into())?;
            // It is rejected when the user closes the sheet, which needs no remark.
            settle(call(&navigator, "share", &data), Box::new(drop));
        }
        Outgoing::ShareText(text) => {
            let data = Object::new();
            Reflect::set(&data, &"text".into(), &text.into())?;
            settle(call(&navigator, "share", &data), Box::new(drop));
        }
        Outgoing::Persist => {
            let (shell, field) = (shell.clone(), |name: &str| Reflect::get(&navigator, &name.into()));
            // WebKit clears a site that goes unused for a week, unless it is installed or has been granted this.
            let is_installed = field("standalone")?.is_truthy()
                || host::media("(display-mode: standalone)").is_some_and(|list| list.matches());
            let clears =
                field("vendor")?.as_string().is_some_and(|vendor| vendor.starts_with("Apple")) && !is_installed;
            let answer = move |granted: Option<JsValue>| {
                if clears && !granted.is_some_and(|granted| granted.is_truthy()) {
                    shell.send(Event::Evictable);
                }
            };
            settle(call(&field("storage")?, "persist", &JsValue::UNDEFINED), Box::new(answer));
        }
        Outgoing::File { name, mime, text } => {
            let options = BlobPropertyBag::new();
            options.set_type(mime);
            download(&name, &Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?)?;
        }
        Outgoing::Png { name, scene } => {
            let save = Closure::once_into_js(move |blob: Blob| download(&name, &blob));
            let Rect { width, height, .. } = scene.bounds();
            paint(&scene, PNG_CELL.min(PNG_SIDE / width.max(height)).floor())?.to_blob(save.unchecked_ref())?;
        }
        Outgoing::Pixels(scene) => {
            let (canvas, shell) = (paint(&scene, 1.0)?, shell.clone());
            let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
            let pixels = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())?.data().0;
            after(0, move || _ = shell.send(Event::Pixels(pixels)))?;
        }
        Outgoing::Gif { name, bytes } => {
            let options = BlobPropertyBag::new();
            options.set_type("image/gif");
            let parts = Array::of1(&Uint8Array::from(&bytes[..]));
            download(&name, &Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
        }
        Outgoing::Print => window().print()?,
        Outgoing::Pick(picker) => {
            let input: HtmlInputElement = shell.find("input[type=file]").ok_or("no file input")?.unchecked_into();
            input.set_accept(if picker == Picker::File { "" } else { "image/*" });
            match picker {
                Picker::Camera => input.set_attribute("capture", "environment")?,
                Picker::Photos | Picker::File => input.remove_attribute("capture")?,
            }
            input.click();
        }
    }
    Ok(())
}

fn paint(scene: &Scene, scale: f32) -> JsResult<HtmlCanvasElement> {
    let bounds = scene.bounds();
    let [width, height] = [bounds.width, bounds.height].map(|side| (side * scale).round() as u32);
    let origin = Point::new(-bounds.x * scale, -bounds.y * scale);
    let canvas = document().create_element("canvas")?.unchecked_into();
    canvas::draw(
        &canvas,
        scene,
        &Inks { palette: &Palette::PRINT, chosen: Default::default() },
        Placement { width, height, scale, origin },
        None,
    )?;
    Ok(canvas)
}

fn download(name: &str, blob: &Blob) -> JsResult {
    let address = Url::create_object_url_with_blob(blob)?;
    let anchor = document().create_element("a")?;
    anchor.set_attribute("href", &address)?;
    anchor.set_attribute("download", name)?;
    anchor.unchecked_ref::<HtmlElement>().click();
    after(DOWNLOAD_GRACE, move || _ = Url::revoke_object_url(&address))
}
