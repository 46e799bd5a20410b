//! Undoing what editors, keyboards, mail and chat programs do to a text on its way here.

use std::borrow::Cow;

use super::fields::{has_slash, is_address, starts_like, unescape};

/// Opening and closing marks that people and programs put round a link.
const WRAPPERS: [(char, char); 16] = [
    ('<', '>'),
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('"', '"'),
    ('\'', '\''),
    ('`', '`'),
    ('*', '*'),
    ('|', '|'),
    ('“', '”'),
    ('‘', '’'),
    ('«', '»'),
    ('「', '」'),
    ('『', '』'),
    ('【', '】'),
    ('《', '》'),
];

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

/// The link in a trimmed text, without brackets, quotes, line breaks and chat escapes. Other text stays as it is.
pub fn unwrap_link(text: &str) -> Cow<'_, str> {
    let inner = bracketed_address(text).unwrap_or_else(|| strip_wrappers(text));
    let mut link = Cow::from(inner);
    if starts_like(inner, "http%3a") || starts_like(inner, "https%3a") {
        link = unescape(inner);
    }
    if is_address(&link) && link.contains('\n') {
        link = link.replace('\n', "").into();
    }
    if link.contains('\n') || !(has_slash(&link) || link.contains([':', '#'])) {
        return text.into();
    }
    if !link.is_ascii() || link.contains(['\\', '&']) {
        link = drop_chat_escapes(&link).into();
    }
    link
}

/// An address that stands in brackets or quotes within a line of prose, Markdown or Slack's `<address|label>`.
fn bracketed_address(text: &str) -> Option<&str> {
    let start = text.find("](http").map(|at| at + 2).or_else(|| text.find("http"))?;
    let (lead, rest) = text.split_at(start);
    let &(_, close) = WRAPPERS.iter().find(|(open, _)| lead.ends_with(*open))?;
    let (address, tail) = rest.split_at(rest.find([close, '|'])?);
    let is_prose = !lead.contains('\n') && !tail.contains('\n') && (lead.ends_with("](") || !lead.contains('/'));
    (is_address(address) && is_prose).then(|| address.trim_end())
}

/// The text inside any pairs of marks that enclose it, with the punctuation that may follow them.
fn strip_wrappers(mut text: &str) -> &str {
    while let Some(inner) = WRAPPERS.iter().find_map(|&(open, close)| {
        text.strip_prefix(open)?.trim_end_matches(['.', ',', '!', '?', ';', '。', '、']).strip_suffix(close)
    }) {
        text = inner.trim();
    }
    text
}

/// Drops HTML's `&amp;`, Markdown's backslashes, and the invisible marks that let a long word break.
fn drop_chat_escapes(link: &str) -> String {
    let mut plain = String::with_capacity(link.len());
    for character in link.replace("&amp;", "&").chars() {
        if matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2060}') {
            continue;
        }
        if character.is_ascii_punctuation() && plain.ends_with('\\') {
            plain.pop();
        }
        plain.push(character);
    }
    plain
}
