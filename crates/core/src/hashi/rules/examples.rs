//! A small puzzle for each technique, whose explanation uses it.

use crate::explain::Rule;
use crate::{Position, Puzzle};

const EXAMPLES: &[(Rule, &str)] = &[
    (Rule::IslandFull, "hashi/5/3/3i3k1i1"),
    (Rule::NoCrossing, "hashi/5/5/3g4g3k2i1m1h"),
    (Rule::OnlyNeighbour, "hashi/5/3/2i3o1"),
    (Rule::JustEnough, "hashi/5/3/4i3k2i1"),
    (Rule::OneEach, "hashi/5/3/2i3k2g2g3"),
    (Rule::Leftover, "hashi/5/3/1i1k2i2"),
    (Rule::SmallNeighbour, "hashi/5/3/1i1k2i2"),
    (Rule::LonelyOnes, "hashi/5/3/1i1k2i2"),
    (Rule::LonelyTwos, "hashi/5/3/2i2k2i2"),
    (Rule::ClosedGroup, "hashi/5/3/1g2g1k1g3g2"),
    (Rule::OnlyExit, "hashi/7/7/j2g3m3g4i4m3i1g2m3g3j"),
    (Rule::Bottleneck, "hashi/7/5/3g3g2q2i22i1j2i3"),
    (Rule::IslandPlacements, "hashi/5/5/1g2g1m3g2k2g3h"),
    (Rule::BlockingBridge, "hashi/7/7/g2g3g2g1k2g2i1j4h5n3g4i2k3"),
    (Rule::PairPlacements, "hashi/5/5/3g2g1m4g3k2g4g3"),
    (Rule::Parity, "hashi/7/5/3g5g4g4o2i42i1j2i3"),
    (Rule::WhatIf, "hashi/6/5/3g3h2l3h2g4l2g4h3"),
    (Rule::EitherWay, "hashi/7/5/2g3g2g2m3g5g5g4m2g3g2g1"),
];

pub(crate) fn example(rule: Rule) -> Option<(Puzzle, Position)> {
    let (_, link) = EXAMPLES.iter().find(|&&(own, _)| own == rule)?;
    let puzzle: Puzzle = link.parse().ok()?;
    let position = Position::start(&puzzle);
    Some((puzzle, position))
}
