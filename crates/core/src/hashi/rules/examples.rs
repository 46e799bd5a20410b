//! A small puzzle for each technique, whose explanation uses it.

use crate::explain::Rule;
use crate::{Position, Puzzle};

pub(crate) fn example(rule: Rule) -> Option<(Puzzle, Position)> {
    let link = match rule {
        Rule::JustEnough => "hashi/3/3/4g2i2h",
        _ => return None,
    };
    let puzzle: Puzzle = link.parse().ok()?;
    let position = Position::start(&puzzle);
    Some((puzzle, position))
}
