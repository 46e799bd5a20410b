//! The formats that fit on one line, and which of them a link is.

use std::borrow::Cow;

use super::fields::{self, starts_like};
use super::{Credit, Found, Reading, Request, applet, kanpen, penpa, puzzlink, share, tatham, tidy};

struct LinkFormat {
    /// Whether a text that is nothing but a link is of this format.
    recognises: fn(&str) -> bool,
    /// Whether a word among other words is meant as such a link.
    stands_out: fn(&str) -> bool,
    read: fn(&str, &Request) -> Found,
}

/// In the order in which they are asked.
const LINK_FORMATS: [LinkFormat; 6] = [
    LinkFormat {
        recognises: share::recognises,
        stands_out: |word| share::recognises(word) && fields::unescape(word).matches('/').count() >= 3,
        read: |link, _| share::read(link),
    },
    LinkFormat {
        recognises: penpa::recognises,
        stands_out: |word| penpa::recognises(word) && word.contains("p="),
        read: penpa::read,
    },
    LinkFormat { recognises: tatham::recognises, stands_out: tatham::stands_out, read: |link, _| tatham::read(link) },
    LinkFormat {
        recognises: kanpen::recognises,
        stands_out: kanpen::recognises,
        read: |link, _| kanpen::read_url(link),
    },
    LinkFormat { recognises: applet::recognises, stands_out: applet::recognises, read: |link, _| applet::read(link) },
    LinkFormat {
        recognises: fields::has_slash,
        stands_out: puzzlink::recognises,
        read: |link, _| puzzlink::read(link),
    },
];

/// Reads a line, if it looks like a link or a game id.
pub fn read(line: &str, request: &Request) -> Option<Found> {
    let line = undisguise(line);
    let link = unframe(&line);
    let format = LINK_FORMATS.iter().find(|format| (format.recognises)(link))?;
    Some((format.read)(link, request).map(|reading| match reading.credit.is_empty() {
        true => Reading { credit: Credit::of_link(link), ..reading },
        false => reading,
    }))
}

/// Whether a word of a message is a puzzle's link, sound or damaged.
pub fn stands_out(word: &str) -> bool {
    if !word.contains(['/', '%', ':', '#']) {
        return false;
    }
    let word = undisguise(word);
    LINK_FORMATS.iter().any(|format| (format.stands_out)(unframe(&word)))
}

/// The last resort, which mostly says why an address gives no puzzle: the text's first address, or its only line.
pub fn find_alone(text: &str, request: &Request) -> Vec<Found> {
    let address = super::message::words(text).find(|word| fields::is_address(word));
    let line = Some(text.trim()).filter(|line| !line.contains('\n'));
    address.or(line).and_then(|link| read(link, request)).into_iter().collect()
}

/// A link without chat escapes, and without the address that a search engine or a mail filter redirects it through.
fn undisguise(link: &str) -> Cow<'_, str> {
    let link = tidy::drop_chat_escapes(link);
    let is_escaped = |text: &str| starts_like(text, "http%3a") || starts_like(text, "https%3a");
    if is_escaped(&link) {
        return fields::unescape(&link).into_owned().into();
    }
    let parameters = link.split(['?', '&']).skip(1).filter_map(|part| part.split_once('='));
    let mut targets =
        parameters.filter(|&(name, value)| matches!(name, "q" | "u" | "url") && starts_like(value, "http"));
    let target = targets.next().map(|(_, value)| fields::unescape(value).into_owned());
    target.filter(|target| target.contains(['?', '#'])).map_or(link, Cow::Owned)
}

/// Any link may follow the `#` of the app's address.
fn unframe(link: &str) -> &str {
    share::fragment(link).filter(|inner| fields::has_slash(inner) || tatham::recognises(inner)).unwrap_or(link)
}
