//! A picture that the shell holds, and what passes between the app and the picture reader's worker.

use shima_vision::{MAX_PIXELS, Options, Reading, Refusal};

/// The most pixels that the reader is given. More would only cost time.
const READ_PIXELS: f32 = 4e6;

/// A screenshot or a photo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    /// Its `blob:` address.
    pub address: String,
    pub width: u32,
    pub height: u32,
}

impl Photo {
    /// The same picture at the size that the reader is given, unless it is past the limit.
    pub(crate) fn reduced(self) -> Result<Self, Refusal> {
        let area = u64::from(self.width) * u64::from(self.height);
        let scale = match area {
            0 => return Err(Refusal::Damaged),
            1..=MAX_PIXELS => (READ_PIXELS / area as f32).sqrt().min(1.0),
            _ => return Err(Refusal::TooLarge),
        };
        let [width, height] = [self.width, self.height].map(|side| ((side as f32 * scale).round() as u32).max(1));
        Ok(Self { width, height, ..self })
    }
}

/// A picture to scale to its stated size, and read.
#[derive(Clone, Debug, PartialEq)]
pub struct ReaderTask {
    pub photo: Photo,
    pub options: Options,
}

/// News of the [`ReaderTask`] in hand.
pub enum ReaderNews {
    /// So many hundredths of the reader itself have been fetched.
    Fetched(u8),
    /// The board, and the address of its straightened picture.
    Read(Box<Reading>, String),
    Refused(Refusal),
    /// The reader could not be fetched, or has stopped.
    Failed,
}
