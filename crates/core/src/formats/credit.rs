//! A puzzle's title and author, and how links and files hold them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::fields::{self, starts_like};
use super::tidy;

/// What a link escapes: all that a chat program could take for its end. A space becomes `+` afterwards.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ');

/// A puzzle's title and author. Each is one line of plain text, and may be empty.
///
/// ```
/// use shima_core::formats::{self, Credit};
///
/// let reading = formats::read("hashi/3/1/1g1&title=Two+islands&author=Ren%C3%A9e", None)?;
/// assert_eq!(reading.credit, Credit::new("Two islands", "Renée"));
/// # Ok::<(), shima_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    title: String,
    author: String,
}

impl Credit {
    /// The most characters that are kept of a title, and of an author.
    pub const LONGEST: usize = 100;

    /// Control characters and those that change the direction of text become spaces, and runs of spaces become one.
    pub fn new(title: &str, author: &str) -> Self {
        Self { title: plain(title), author: plain(author) }
    }

    /// The title.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The author.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// Whether there is neither.
    pub fn is_empty(&self) -> bool {
        self.fields().next().is_none()
    }

    /// The lines that go above [`write_text`](super::write_text)'s grid.
    pub fn above_grid(&self) -> String {
        self.fields().flat_map(|(name, text)| ["# ", name, ": ", text, "\n"]).collect()
    }

    /// The lines that go below [`write_pzprv3`](super::write_pzprv3)'s file. Other programs read only the author.
    pub fn below_pzprv3(&self) -> String {
        // Plain text has nothing else that JSON escapes.
        let member =
            |(name, text): (_, &str)| format!(r#""{name}":"{}""#, text.replace('\\', r"\\").replace('"', r#"\""#));
        let members: Vec<String> = self.fields().map(member).collect();
        if members.is_empty() { String::new() } else { format!("info:{{\"metadata\":{{{}}}}}\n", members.join(",")) }
    }

    fn fields(&self) -> impl Iterator<Item = (&'static str, &str)> {
        [("title", self.title()), ("author", self.author())].into_iter().filter(|(_, text)| !text.is_empty())
    }

    /// From whatever a format gives for the names `title` and `author`.
    pub(super) fn find<T: AsRef<str>>(value: impl Fn(&str) -> Option<T>) -> Self {
        let [title, author] = ["title", "author"].map(|name| value(name).map(|text| plain(text.as_ref())));
        Self { title: title.unwrap_or_default(), author: author.unwrap_or_default() }
    }

    /// What follows a link.
    pub(super) fn as_parameters(&self) -> String {
        let parameter = |(name, text)| format!("&{name}={}", utf8_percent_encode(text, ESCAPED)).replace(' ', "+");
        self.fields().map(parameter).collect()
    }

    pub(super) fn of_link(link: &str) -> Self {
        Self::find(|name| {
            let value = link.split('&').skip(1).find_map(|part| part.strip_prefix(name)?.strip_prefix('='))?;
            Some(fields::unescape(&value.replace('+', " ")).into_owned())
        })
    }

    /// From lines such as `Title: …` and `# author: …`.
    pub(super) fn of_lines<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Self {
        Self::find(|name| lines.clone().find_map(|line| labelled(line, name)))
    }

    /// Whether a line is one that [`of_lines`](Self::of_lines) reads.
    pub(super) fn is_line(line: &str) -> bool {
        labelled(line, "title").or(labelled(line, "author")).is_some()
    }
}

fn labelled<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let line = Some(line.trim_start_matches(['#', '/', ' '])).filter(|line| starts_like(line, name))?;
    line.get(name.len()..)?.strip_prefix(':')
}

fn plain(text: &str) -> String {
    // A joiner is part of some scripts' spelling, and of many emoji.
    let is_gap = |letter: char| {
        let is_hidden = tidy::is_invisible(letter) && !matches!(letter, '\u{200c}' | '\u{200d}');
        is_hidden
            || letter.is_whitespace()
            || letter.is_control()
            || matches!(letter, '\u{202d}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    let line: String =
        words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1).take(Credit::LONGEST).collect();
    line.trim_end().to_owned()
}
