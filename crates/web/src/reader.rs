//! The pictures that the page has been given, and the handle of the worker that reads one. `www/reader.js` is its other end.

use js_sys::{Object, Reflect, Uint8Array};
use shima_app::{Event, Incoming, Photo, ReaderNews, ReaderTask};
use shima_vision::{Refusal, protocol};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlImageElement, Url};

use crate::browser::{JsResult, listen, window};
use crate::shell::Shell;
use crate::worker::Worker;

#[derive(Default)]
pub struct Reader {
    /// Each picture that has an address: those that she gave, and those that the reader straightened.
    pictures: Vec<(String, Blob)>,
    /// The address of the last one that was read.
    original: String,
    worker: Option<Worker>,
}

/// Tells the app of a picture. The browser finds its size from its header, and decodes none of it yet.
pub fn receive(shell: &Shell, file: &Blob) -> JsResult {
    let (address, image) = (shell.reader().keep(file)?, HtmlImageElement::new()?);
    for name in ["load", "error"] {
        let (shell, address) = (shell.clone(), address.clone());
        listen(&image, name, move |event| {
            let image = event.target().filter(|_| name == "load").map(JsCast::unchecked_into::<HtmlImageElement>);
            let size = image.map(|image| (image.natural_width(), image.natural_height()));
            let photo = size.map(|(width, height)| Photo { address: address.clone(), width, height });
            shell.send(Event::Incoming(Incoming::Picture(photo)));
        })?;
    }
    image.set_src(&address);
    Ok(())
}

impl Reader {
    /// Ends the worker, which frees its memory, and starts another if there is a task.
    pub fn run(&mut self, shell: &Shell, task: Option<ReaderTask>) -> JsResult {
        self.worker = None;
        let Some(ReaderTask { photo, options }) = task else { return Ok(()) };
        if std::mem::replace(&mut self.original, photo.address.clone()) != photo.address {
            for (address, _) in self.pictures.extract_if(.., |(address, _)| *address != photo.address) {
                Url::revoke_object_url(&address)?;
            }
        }
        let (_, file) = self.pictures.iter().find(|(address, _)| *address == photo.address).ok_or("no such picture")?;
        let (request, options) = (Object::new(), Uint8Array::from(&protocol::encode_options(&options)[..]));
        let fields: [(_, JsValue); 4] = [
            ("file", file.into()),
            ("width", photo.width.into()),
            ("height", photo.height.into()),
            ("options", options.into()),
        ];
        fields.iter().try_for_each(|(name, value)| Reflect::set(&request, &(*name).into(), value).map(drop))?;
        let shell = shell.clone();
        let hear = move |message: Option<JsValue>| {
            let news = message.and_then(|message| news(&shell, &message));
            shell.send(Event::Reader(news.unwrap_or(ReaderNews::Failed)));
        };
        self.worker.insert(Worker::start("reader.js", hear)?).post(&request)
    }

    fn keep(&mut self, picture: &Blob) -> JsResult<String> {
        let address = Url::create_object_url_with_blob(picture)?;
        self.pictures.push((address.clone(), picture.clone()));
        Ok(address)
    }
}

fn news(shell: &Shell, message: &JsValue) -> Option<ReaderNews> {
    let field = |name: &str| Reflect::get(message, &name.into()).ok().filter(|value| !value.is_undefined());
    if let Some(share) = field("fetched").and_then(|share| share.as_f64()) {
        if share >= 1.0 {
            // www/offline.js now keeps the reader.
            window().dispatch_event(&web_sys::Event::new("readerfetched").ok()?).ok()?;
        }
        return Some(ReaderNews::Fetched((100.0 * share) as u8));
    }
    let Some(answer) = field("answer") else { return Some(ReaderNews::Refused(Refusal::Damaged)) };
    Some(match protocol::decode_answer(&answer.dyn_into::<Uint8Array>().ok()?.to_vec())? {
        Ok(reading) => {
            ReaderNews::Read(Box::new(reading), shell.reader().keep(field("straightened")?.unchecked_ref()).ok()?)
        }
        Err(refusal) => ReaderNews::Refused(refusal),
    })
}
