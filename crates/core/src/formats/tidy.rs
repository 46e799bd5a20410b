//! Undoing what editors, keyboards, mail and chat programs do to a text on its way here.

use std::borrow::Cow;

/// The text with no byte order mark, LF line ends, and ASCII for full-width forms and wide or fixed spaces.
pub fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
    let plain = |character| match character {
        '\r' => '\n',
        '\u{3000}' | '\u{a0}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        other => other,
    };
    Cow::Owned(text.chars().map(plain).collect())
}

/// Whether a character is one of the invisible marks that let a long word break, or set its direction.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2060}')
}

/// Drops HTML's `&amp;`, Markdown's backslashes, and invisible marks.
pub fn drop_chat_escapes(link: &str) -> Cow<'_, str> {
    if link.is_ascii() && !link.contains(['\\', '&']) {
        return link.into();
    }
    let mut plain = String::with_capacity(link.len());
    for character in link.replace("&amp;", "&").chars().filter(|&character| !is_invisible(character)) {
        if character.is_ascii_punctuation() && plain.ends_with('\\') {
            plain.pop();
        }
        plain.push(character);
    }
    plain.into()
}
