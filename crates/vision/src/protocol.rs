//! The bytes between the page and the reader's worker, `www/reader.js`. They are no part of the public interface.

use crate::{Options, Reading, Refusal};

/// The options of a request.
pub fn encode_options(options: &Options) -> Vec<u8> {
    // Only a sequence of unknown length fails to encode, and no message has one.
    postcard::to_allocvec(options).unwrap_or_default()
}

/// The options of a request, or none if the bytes are not that.
pub fn decode_options(bytes: &[u8]) -> Options {
    postcard::from_bytes(bytes).unwrap_or_default()
}

/// The worker's answer.
pub fn encode_answer(answer: &Result<Reading, Refusal>) -> Vec<u8> {
    postcard::to_allocvec(answer).unwrap_or_default()
}

/// The worker's answer, or nothing if the bytes are not one.
pub fn decode_answer(bytes: &[u8]) -> Option<Result<Reading, Refusal>> {
    postcard::from_bytes(bytes).ok()
}
