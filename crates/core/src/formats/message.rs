//! Links among other words: in a chat message, a mail, Markdown, HTML or a shortcut file.
//!
//! Where a link ends cannot be seen from its characters, since `.` is also a clue and mail breaks long lines. But a
//! link says how many cells it has. So each likely end is tried, and the one that leaves the least doubt is taken.

use super::fields::{self, is_address};
use super::{Found, MAX_PUZZLES, Request, grid, is_readable, link, penpa, tatham, tidy};

/// Mail does not break a line that is shorter than this.
const SHORTEST_BROKEN_LINE: usize = 60;
/// How many one-word lines, such as a greeting and a name, may follow a link.
const SIGNATURE_LINES: usize = 4;

pub fn find(text: &str, request: &Request) -> Vec<Found> {
    let mut found: Vec<Found> = Vec::new();
    for item in (Links { rest: text, previous: "", request }).take(2 * MAX_PUZZLES) {
        if item.is_err() || !found.contains(&item) {
            found.push(item);
        }
        if found.iter().filter(|item| is_readable(item)).count() >= request.wanted {
            return readable_first(found);
        }
    }
    let line = text.trim();
    if found.is_empty() {
        let is_lone = !line.contains(char::is_whitespace) && (fields::has_slash(line) || tatham::recognises(line));
        return if is_lone && !line.contains(['[', '"']) { link::find_alone(line, request) } else { found };
    }
    // A link may only name the source of a grid that stands beside it.
    let grids = if line.contains('\n') { grid::find(text, request) } else { Vec::new() };
    let is_board = |grid: &Found| grid.as_ref().map_or(is_readable(grid), |reading| reading.puzzle.height() > 1);
    for grid in grids.into_iter().filter(is_board) {
        let puzzle = grid.as_ref().ok().map(|reading| &reading.puzzle);
        let has_linked = found.iter().any(Result::is_ok);
        match found.iter_mut().flatten().find(|linked| Some(&linked.puzzle) == puzzle) {
            Some(linked) => linked.progress = linked.progress.take().or(grid.ok().and_then(|grid| grid.progress)),
            None if grid.is_err() && has_linked => {}
            None => found.push(grid),
        }
    }
    readable_first(found)
}

fn readable_first(mut found: Vec<Found>) -> Vec<Found> {
    found.sort_by_key(|item| !is_readable(item));
    found
}

/// Whether a character cannot be in a link.
fn is_boundary(character: char) -> bool {
    let is_foreign = !character.is_ascii() && !tidy::is_invisible(character);
    is_foreign || character.is_whitespace() || "\"'`<>()[]{}|".contains(character)
}

/// The first word of a text, without a label such as `URL=` or `**`, and what follows it.
fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = &text[text.find(|character| !is_boundary(character))?..];
    // A list may have nothing but commas between its addresses.
    let is_end =
        |&(at, next): &(usize, char)| is_boundary(next) || (text[..at].ends_with(',') && is_address(&text[at..]));
    let (word, rest) = text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at));
    // What stands before the first slash is a scheme, a host or a game's name, perhaps after a label.
    let head = &word[..word.find(['/', '%']).unwrap_or(0)];
    let scheme = head.rfind("http").filter(|&at| head.len() - at <= "https:".len() && !head.contains("p="));
    let label = head
        .rfind([':', '=', ',', ';'])
        .filter(|&at| fields::game(&head[at + 1..]).is_ok() || head[at + 1..].contains('.'));
    let start = match (scheme, label) {
        (Some(at), _) => at,
        (None, Some(at)) if !penpa::recognises(head) && !head.contains('?') => at + 1,
        _ => word.len() - word.trim_start_matches(['*', '_', '~']).len(),
    };
    Some((&word[start..], rest))
}

pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || first_word(text).inspect(|(_, rest)| text = rest).map(|(word, _)| word))
}

/// A place where a link may end.
struct End<'a> {
    /// The link's length up to here.
    length: usize,
    /// The text after it.
    rest: &'a str,
    /// Whether it counts only if the link then reads without any doubt.
    needs_proof: bool,
}

struct Links<'a> {
    rest: &'a str,
    previous: &'a str,
    request: &'a Request,
}

impl Iterator for Links<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        loop {
            let (word, rest) = first_word(self.rest)?;
            self.rest = rest;
            let is_link = link::stands_out(word);
            if !(is_link || is_address(word)) || self.is_label(word) {
                continue;
            }
            let (joined, ends) = unwrap_lines(word, rest, is_link);
            if is_link || link::stands_out(&joined) {
                self.previous = word;
                let found = self.read_with_spaces(word).or_else(|| self.read_to_best_end(&joined, &ends));
                if found.is_some() {
                    return found;
                }
            }
        }
    }
}

impl<'a> Links<'a> {
    /// Whether a word is the visible text of a link in Markdown, HTML or Slack, which is often shortened.
    fn is_label(&self, word: &str) -> bool {
        let is_shortened = word.ends_with("...") || self.rest.starts_with(['…', '<', '>']);
        let shown = without_scheme(word).trim_end_matches('.');
        self.rest.trim_start_matches('…').starts_with("](http")
            || (is_shortened && without_scheme(self.previous).starts_with(shown))
    }

    /// Reads a link in which spaces are data: a state URL, or Penpa+'s after its `+` signs were decoded.
    fn read_with_spaces(&mut self, word: &str) -> Option<Found> {
        if !(word.contains("pzprv3") || penpa::recognises(word)) || !self.rest.starts_with(' ') {
            return None;
        }
        let in_link = |piece: &&str| !piece.contains("://") && !piece.contains("pzprv3") && !penpa::recognises(piece);
        let mut length = 0;
        for piece in self.rest.split_inclusive(is_boundary).take_while(in_link) {
            length += piece.len();
            if !piece.ends_with(' ') {
                break;
            }
        }
        let tail = self.rest[..length].trim_end_matches(is_boundary);
        let found = self.attempt(&[word, tail].concat(), true).filter(is_readable)?;
        self.rest = &self.rest[tail.len()..];
        Some(found)
    }

    fn read_to_best_end(&mut self, joined: &str, ends: &[End<'a>]) -> Option<Found> {
        let mut best: Option<(Found, &str, &End)> = None;
        for end in ends.iter().rev() {
            for link in without_punctuation(&joined[..end.length]) {
                let Some(found) = self.attempt(link, false) else { continue };
                let is_better = best.as_ref().is_none_or(|(other, ..)| doubt(&found) < doubt(other));
                if is_better && (!end.needs_proof || doubt(&found) == 0) {
                    best = Some((found, link, end));
                }
            }
            if best.as_ref().is_some_and(|(found, ..)| doubt(found) == 0) {
                break;
            }
        }
        let (_, link, end) = best?;
        self.rest = end.rest;
        link::read(link, self.request)
    }

    /// Reads a link. Only one that is `kept` counts against what the text may inflate to.
    fn attempt(&self, link: &str, kept: bool) -> Option<Found> {
        let inflatable = self.request.inflatable.get();
        let found = link::read(link, self.request);
        if !kept {
            self.request.inflatable.set(inflatable);
        }
        found
    }
}

fn without_scheme(word: &str) -> &str {
    if is_address(word) { word.split_once("//").map_or(word, |(_, rest)| rest) } else { word }
}

/// How little a reading is to be trusted. A board without clues may be a link that was cut after its size.
fn doubt(found: &Found) -> usize {
    match found {
        Ok(reading) => reading.warnings.len() + usize::from(reading.puzzle.clues().next().is_none()),
        Err(_) if is_readable(found) => 0,
        Err(_) => usize::MAX,
    }
}

/// A link joined to the first words of the lines that may continue it, and its likely ends, the earliest first.
fn unwrap_lines<'a>(word: &str, mut rest: &'a str, mut is_link: bool) -> (String, Vec<End<'a>>) {
    let mut joined = word.to_owned();
    let mut ends = Vec::new();
    // Words may follow a comma with no space, but so may the rest of a damaged link.
    ends.extend(word.find([',', '!']).map(|length| End { length, rest, needs_proof: true }));
    ends.push(End { length: word.len(), rest, needs_proof: false });
    let (own, mut line_length) = (ends.len(), word.len());
    while let Some(line) = rest.trim_start_matches(' ').strip_prefix('\n') {
        let line = line.trim_start_matches(['>', ' ', '\t', '\n']);
        let (piece, after) = line.split_at(line.find(is_boundary).unwrap_or(line.len()));
        let stands_out = link::stands_out(piece);
        if piece.is_empty() || is_address(piece) || (is_link && stands_out) {
            break;
        }
        let is_plain_word = piece.trim_end_matches(['.', ',', '!', '?']).bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_prose = is_plain_word && line_length < SHORTEST_BROKEN_LINE;
        if is_prose && after.strip_prefix(' ').is_some_and(|next| next.starts_with(char::is_alphabetic)) && is_link {
            break;
        }
        joined += piece;
        if ends.len() > own + SIGNATURE_LINES {
            ends.remove(own);
        }
        ends.push(End { length: joined.len(), rest: after, needs_proof: is_prose && is_link });
        (rest, line_length, is_link) = (after, piece.len(), is_link || stands_out);
    }
    (joined, ends)
}

/// A word without the punctuation that ends it, longest first: up to three full stops may be prose or `?` clues.
fn without_punctuation(word: &str) -> impl Iterator<Item = &str> {
    let bare = word.trim_end_matches(['.', ',', ';', ':', '!', '?', '*', '_', '~', '\\']);
    let stops = word[bare.len()..].bytes().take_while(|&byte| byte == b'.').count();
    (stops.saturating_sub(3)..=stops).rev().map(move |kept| &word[..bare.len() + kept])
}
