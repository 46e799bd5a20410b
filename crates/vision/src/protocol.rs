//! The bytes between the page and the reader's worker. `docs/pictures.md` has the messages that carry them.

use crate::{Options, Pixels, Reading, Refusal};

/// The page's side: the options of a request.
pub fn encode_options(options: &Options) -> Vec<u8> {
    // Only a sequence of unknown length fails to encode, and no message has one.
    postcard::to_allocvec(options).unwrap_or_default()
}

/// The worker's side: the answer to a request.
pub fn answer(pixels: Pixels, options: &[u8]) -> Vec<u8> {
    let options = postcard::from_bytes(options).unwrap_or_default();
    postcard::to_allocvec(&crate::read(pixels, &options)).unwrap_or_default()
}

/// The page's side: the worker's answer, or nothing if the bytes are not one.
pub fn decode_answer(bytes: &[u8]) -> Option<Result<Reading, Refusal>> {
    postcard::from_bytes(bytes).ok()
}
