//! The named rules, and sets of them. How each is tried is in its game's `rules/table.rs`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::words::rules as words;
use crate::{Kind, Phrase};

const HASHI: Option<Kind> = Some(Kind::Hashi);
const NURIKABE: Option<Kind> = Some(Kind::Nurikabe);
const BOTH: Option<Kind> = None;

#[derive(PartialEq)]
enum Role {
    Technique,
    Contradiction,
}

macro_rules! rules {
    ($($rule:ident $name:literal $kind:ident $tier:literal $role:ident,)*) => {
        /// A solving technique, or a kind of contradiction. In JSON it is its [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $(#[doc = concat!("`", $name, "`, of tier ", $tier, ".")] $rule,)*
        }

        impl Rule {
            /// Every rule. Those of one game come in the order in which they are tried.
            pub const ALL: &'static [Self] = &[$(Self::$rule),*];
        }

        static TABLE: &[(&str, Option<Kind>, u8, Role)] = &[$(($name, $kind, $tier, Role::$role)),*];
        // Apart, so that a binary that never shows them does not link them.
        static WORDS: &[(Phrase, Phrase)] = &[$((words::$rule::TITLE, words::$rule::DESCRIPTION)),*];
    };
}

rules! {
    Clash "clash" BOTH 1 Contradiction,

    Crossing "crossing" HASHI 1 Contradiction,
    Overfull "overfull" HASHI 1 Contradiction,
    Starved "starved" HASHI 1 Contradiction,
    IslandFull "island-full" HASHI 1 Technique,
    NoCrossing "no-crossing" HASHI 1 Technique,
    OnlyNeighbour "only-neighbour" HASHI 1 Technique,
    JustEnough "just-enough" HASHI 1 Technique,
    OneEach "one-each" HASHI 1 Technique,
    Leftover "leftover" HASHI 1 Technique,
    SmallNeighbour "small-neighbour" HASHI 1 Technique,
    CutOff "cut-off" HASHI 2 Contradiction,
    LonelyOnes "lonely-ones" HASHI 2 Technique,
    LonelyTwos "lonely-twos" HASHI 2 Technique,
    ClosedGroup "closed-group" HASHI 2 Technique,
    OnlyExit "only-exit" HASHI 2 Technique,
    Bottleneck "bottleneck" HASHI 2 Technique,
    OddTotal "odd-total" HASHI 3 Contradiction,
    TooFew "too-few" HASHI 3 Contradiction,
    Unbalanced "unbalanced" HASHI 3 Contradiction,
    NoPlacement "no-placement" HASHI 3 Contradiction,
    IslandPlacements "island-placements" HASHI 3 Technique,
    BlockingBridge "blocking-bridge" HASHI 3 Technique,
    PairPlacements "pair-placements" HASHI 3 Technique,
    Parity "parity" HASHI 3 Technique,

    Pool "pool" NURIKABE 1 Contradiction,
    JoinedClues "joined-clues" NURIKABE 1 Contradiction,
    Oversized "oversized" NURIKABE 1 Contradiction,
    WalledIn "walled-in" NURIKABE 1 Contradiction,
    IslandOfOne "island-of-one" NURIKABE 1 Technique,
    BetweenClues "between-clues" NURIKABE 1 Technique,
    IslandComplete "island-complete" NURIKABE 1 Technique,
    BetweenIslands "between-islands" NURIKABE 1 Technique,
    NoPool "no-pool" NURIKABE 1 Technique,
    EnclosedCell "enclosed-cell" NURIKABE 1 Technique,
    IslandExit "island-exit" NURIKABE 1 Technique,
    StrayExit "stray-exit" NURIKABE 1 Technique,
    SeaExit "sea-exit" NURIKABE 1 Technique,
    SplitSea "split-sea" NURIKABE 2 Contradiction,
    LostStray "lost-stray" NURIKABE 2 Contradiction,
    LostBlock "lost-block" NURIKABE 2 Contradiction,
    NoRoom "no-room" NURIKABE 2 Contradiction,
    CornerChoice "corner-choice" NURIKABE 2 Technique,
    TooBig "too-big" NURIKABE 2 Technique,
    OutOfReach "out-of-reach" NURIKABE 2 Technique,
    ExactFit "exact-fit" NURIKABE 2 Technique,
    SeaBottleneck "sea-bottleneck" NURIKABE 2 Technique,
    DryPocket "dry-pocket" NURIKABE 2 Technique,
    IslandBottleneck "island-bottleneck" NURIKABE 2 Technique,
    StrayBottleneck "stray-bottleneck" NURIKABE 2 Technique,
    SeaMustGrow "sea-must-grow" NURIKABE 2 Technique,
    WrongTotal "wrong-total" NURIKABE 3 Contradiction,
    NoShape "no-shape" NURIKABE 3 Contradiction,
    OnlyOwner "only-owner" NURIKABE 3 Technique,
    PoolRescue "pool-rescue" NURIKABE 3 Technique,
    StretchedIsland "stretched-island" NURIKABE 3 Technique,
    CommonCells "common-cells" NURIKABE 3 Technique,
    CommonBorder "common-border" NURIKABE 3 Technique,
    NoShapeCovers "no-shape-covers" NURIKABE 3 Technique,
    NoGoodShape "no-good-shape" NURIKABE 3 Contradiction,
    BadShapes "bad-shapes" NURIKABE 3 Technique,
    NoRoomForBoth "no-room-for-both" NURIKABE 3 Contradiction,
    IslandPair "island-pair" NURIKABE 3 Technique,
    SeaCount "sea-count" NURIKABE 3 Technique,

    WhatIf "what-if" BOTH 4 Technique,
    EitherWay "either-way" BOTH 4 Technique,
    Search "search" BOTH 5 Technique,
}

impl Rule {
    /// The rules of one game, contradictions included, easiest first.
    pub fn of(kind: Kind) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |rule| rule.kind().is_none_or(|own| own == kind))
    }

    /// The rule with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// The name that JSON uses, such as `island-complete`.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// The game that it belongs to, or `None` if it serves both.
    pub fn kind(self) -> Option<Kind> {
        TABLE[self as usize].1
    }

    /// How hard it is: 1 counting, 2 connection, 3 all placements, 4 what-if, 5 search.
    pub fn tier(self) -> u8 {
        TABLE[self as usize].2
    }

    /// Whether it names a dead end rather than a deduction. These cannot be switched off.
    pub fn is_contradiction(self) -> bool {
        TABLE[self as usize].3 == Role::Contradiction
    }

    /// Its name for people.
    pub fn title(self) -> Phrase {
        WORDS[self as usize].0
    }

    /// What it says in general, with no board in mind.
    pub fn description(self) -> Phrase {
        WORDS[self as usize].1
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Rule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_name(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("unknown rule"))
    }
}

/// The techniques that an explanation may use: by default, all. In JSON it is the list of those switched off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Rule>", into = "Vec<Rule>")]
pub struct RuleSet {
    off: u128,
}

const _: () = assert!(Rule::ALL.len() <= u128::BITS as usize, "a set has one bit for each rule");

impl RuleSet {
    /// Every technique.
    pub const ALL: Self = Self { off: 0 };

    /// This set with one technique switched on or off.
    pub fn with(self, rule: Rule, on: bool) -> Self {
        let bit = 1 << rule as u32;
        Self { off: if on || rule.is_contradiction() { self.off & !bit } else { self.off | bit } }
    }

    /// This set without the techniques above a tier.
    pub fn up_to(self, tier: u8) -> Self {
        Rule::ALL.iter().filter(|rule| rule.tier() > tier).fold(self, |set, &rule| set.with(rule, false))
    }

    /// Whether a rule is on.
    pub fn contains(self, rule: Rule) -> bool {
        self.off >> rule as u32 & 1 == 0
    }
}

impl From<Vec<Rule>> for RuleSet {
    fn from(off: Vec<Rule>) -> Self {
        off.into_iter().fold(Self::ALL, |set, rule| set.with(rule, false))
    }
}

impl From<RuleSet> for Vec<Rule> {
    fn from(set: RuleSet) -> Self {
        Rule::ALL.iter().copied().filter(|&rule| !set.contains(rule)).collect()
    }
}
