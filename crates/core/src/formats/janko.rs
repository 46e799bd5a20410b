//! The data blocks of janko.at: lines of `keyword value`, and rows under `problem`. Keywords may be in brackets.

use super::fields::{self, excerpt, syntax, unsupported};
use super::{Credit, Found, Request, grid, table, words};

/// What the keywords above a problem have said.
#[derive(Default)]
struct Setup<'a> {
    /// Whether a keyword has shown that this is no plain grid under the title `problem`.
    is_block: bool,
    game: Option<&'a str>,
    title: &'a str,
    author: &'a str,
    rows: Option<usize>,
    columns: Option<usize>,
}

/// A line's keyword, whether it is in brackets, and its value.
fn keyword(line: &str) -> Option<(&str, bool, &str)> {
    let (word, value) = line.split_once([' ', '\t']).unwrap_or((line, ""));
    let bare = word.strip_prefix('[').and_then(|word| word.strip_suffix(']'));
    let name = bare.unwrap_or(word);
    (name.len() > 1 && name.bytes().all(|byte| byte.is_ascii_alphabetic()))
        .then(|| (name, bare.is_some(), value.trim()))
}

pub fn find(text: &str, request: &Request) -> Vec<Found> {
    let (mut lines, mut setup, mut found) = (table::filled_lines(text), Setup::default(), Vec::new());
    while let Some((_, line)) = lines.next().filter(|_| found.len() < request.wanted) {
        let Some((name, bracketed, own)) = keyword(line) else { continue };
        let value = || if own.is_empty() && bracketed { lines.clone().next().unwrap_or_default().1 } else { own };
        setup.is_block |= bracketed || name == "begin";
        match name {
            "puzzle" => setup.game = Some(value()).filter(|name| name.starts_with(char::is_alphabetic)),
            "title" => setup.title = value(),
            "author" => setup.author = value(),
            "size" => [setup.rows, setup.columns] = [fields::whole(value()); 2],
            "rows" => setup.rows = fields::whole(value()),
            "cols" => setup.columns = fields::whole(value()),
            "problem" if own.is_empty() && (setup.is_block || setup.game.is_some()) => {
                let is_end = |line: &str| keyword(line).is_some_and(|(_, _, value)| !value.contains(" - "));
                let rows = lines.clone().take_while(|(_, line)| !is_end(line) && !line.starts_with(['<', '`']));
                found.push(read(&std::mem::take(&mut setup), rows, request));
            }
            _ => {}
        }
    }
    found
}

fn read<'a>(setup: &Setup, rows: impl Iterator<Item = (usize, &'a str)>, request: &Request) -> Found {
    let game = |name| fields::game_in_title(name).ok_or_else(|| unsupported(words::OtherGame { game: excerpt(name) }));
    let (named, rows) = (setup.game.map(game).transpose()?, grid::Rows::new(rows));
    let mut reading = fields::as_game(named.or(request.chosen), &|kind| rows.read(kind))?;
    let size = (reading.puzzle.width(), reading.puzzle.height());
    let (width, height) = (setup.columns.unwrap_or(size.0), setup.rows.unwrap_or(size.1));
    if (width, height) != size {
        return Err(syntax(words::SizeMisfit { width, height }));
    }
    reading.warnings.extend(setup.game.filter(|name| name.contains(',')).map(|_| words::VARIANT_IGNORED.into()));
    reading.credit = Credit::new(setup.title, setup.author);
    Ok(reading)
}
