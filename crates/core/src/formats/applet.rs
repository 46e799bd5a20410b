//! Addresses of the applets that came before puzz.link: `…/GAME/sa/q.html?/W/H/BODY`.

use super::fields::{self, before};
use super::{Found, puzzlink};

/// The game's name and the query.
fn split(link: &str) -> Option<(&str, &str)> {
    let (path, query) = link.split_once('?')?;
    let (folder, _) = path.split_once("/sa/").or_else(|| path.split_once("/sc/"))?;
    (query.contains('/') && !puzzlink::recognises(query)).then_some((fields::page(folder), query))
}

pub fn recognises(link: &str) -> bool {
    split(link).is_some()
}

pub fn read(link: &str) -> Found {
    let (name, query) = split(link).unwrap_or_default();
    let path = puzzlink::clean_path(before(query, '&'));
    puzzlink::read_fields(fields::game(name)?, path.strip_prefix('/').unwrap_or(&path))
}
