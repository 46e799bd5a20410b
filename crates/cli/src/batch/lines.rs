//! The puzzles of a batch, read as they are needed.

use std::io::{self, BufRead, BufReader, Read};

use shima_core::formats::MAX_INPUT;

pub struct Line {
    /// The line's own id, or else its number.
    pub id: String,
    pub link: String,
    /// The bytes that the line had. Those past the reader's limit are not kept.
    pub length: u64,
}

/// The lines that hold a puzzle. They end at LF, CRLF or CR, and nothing follows an error.
pub struct Lines {
    input: Option<BufReader<Box<dyn Read + Send>>>,
    number: usize,
    after_cr: bool,
}

impl Lines {
    pub fn new(input: Box<dyn Read + Send>) -> Self {
        Self { input: Some(BufReader::new(input)), number: 0, after_cr: false }
    }

    /// The next line's bytes and its full length.
    fn read_line(&mut self) -> io::Result<Option<(Vec<u8>, u64)>> {
        let Some(mut input) = self.input.take() else { return Ok(None) };
        let (mut line, mut length) = (Vec::new(), 0);
        loop {
            let buffer = input.fill_buf()?;
            if buffer.is_empty() {
                return Ok(Some((line, length)));
            }
            let start = usize::from(std::mem::take(&mut self.after_cr) && buffer[0] == b'\n');
            let end = buffer[start..].iter().position(|byte| b"\r\n".contains(byte)).map(|end| start + end);
            let part = &buffer[start..end.unwrap_or(buffer.len())];
            length += part.len() as u64;
            if line.len() <= MAX_INPUT {
                line.extend(part);
            }
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.after_cr = buffer[used - 1] == b'\r';
            input.consume(used);
            if end.is_some() {
                self.input = Some(input);
                return Ok(Some((line, length)));
            }
        }
    }
}

impl Iterator for Lines {
    type Item = io::Result<Line>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (bytes, length) = match self.read_line().transpose()? {
                Ok(line) => line,
                Err(error) => return Some(Err(error)),
            };
            self.number += 1;
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}').trim_end();
            if text.is_empty() || text.trim_start().starts_with('#') {
                continue;
            }
            let mut fields = text.split('\t').map(|field| unquote(field.trim()));
            let (id, link) = match (fields.next().unwrap_or_default(), fields.next()) {
                (link, None) | ("", Some(link)) => (self.number.to_string(), link),
                (id, Some(link)) => (id.to_owned(), link),
            };
            return Some(Ok(Line { id, link: link.to_owned(), length }));
        }
    }
}

/// A field without the quotes that a spreadsheet may have put round it.
fn unquote(field: &str) -> &str {
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field)
}
