//! How each finished game went. A result stays when its game is deleted or restarted.

use shima_core::Kind;
use shima_core::explain::Rule;

use crate::context::{Context, Record};

/// The game's id follows. The version is part of the key, so another version's record is never overwritten.
pub const PREFIX: &str = "shima.result.1.";
/// Practice is suggested from this many of the latest results.
const RECENT: usize = 20;
const SUGGESTIONS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub link: String,
    /// In seconds since 1970.
    pub finished: u64,
    pub seconds: u32,
    pub level: Option<u8>,
    /// Unknown for a game that began before they were counted.
    pub hints: Option<usize>,
    /// Unknown for a puzzle with several solutions.
    pub mistakes: Option<usize>,
    /// Whether Solve or Watch was opened, and whether it began from someone's marks.
    pub looked: bool,
    pub shared: bool,
    /// The technique of each hint, and of each long pause.
    pub trouble: Vec<Rule>,
}

impl Tally {
    pub fn load(id: &str, context: &Context) -> Option<Self> {
        Self::read(&context.load(&[PREFIX, id].concat())?)
    }

    fn read(record: &Record) -> Option<Self> {
        let aided = |how| record.all("aid").any(|own| own == how);
        Some(Self {
            link: record.get("puzzle")?.into(),
            finished: record.parse("finished")?,
            seconds: record.parse("seconds")?,
            level: record.parse("level"),
            hints: record.parse("hints"),
            mistakes: record.parse("mistakes"),
            looked: aided("solver"),
            shared: aided("marks"),
            trouble: record.get("trouble").unwrap_or_default().split(' ').filter_map(Rule::from_name).collect(),
        })
    }

    pub fn store(&self, id: &str, context: &mut Context) {
        let record =
            Record::default().with("puzzle", &self.link).with("finished", self.finished).with("seconds", self.seconds);
        let counts = [("level", self.level.map(usize::from)), ("hints", self.hints), ("mistakes", self.mistakes)];
        let mut record = counts.into_iter().fold(record, |record, (name, count)| record.with_any(name, count));
        record =
            record.with_any("aid", self.looked.then_some("solver")).with_any("aid", self.shared.then_some("marks"));
        let names: Vec<&str> = self.trouble.iter().map(|rule| rule.name()).collect();
        context.store(&[PREFIX, id].concat(), record.with_any("trouble", (!names.is_empty()).then(|| names.join(" "))));
    }

    /// Whether its time can be a best one.
    pub fn is_unaided(&self) -> bool {
        self.hints == Some(0) && !self.looked && !self.shared
    }

    /// The game and the size.
    fn board(&self) -> &str {
        self.link.rsplit_once('/').map_or("", |(board, _)| board)
    }
}

/// Every result that can be read, the latest first.
pub fn list(context: &Context) -> Vec<Tally> {
    let mut all: Vec<Tally> = context.load_all(PREFIX).iter().filter_map(|(_, record)| Tally::read(record)).collect();
    all.sort_by_cached_key(|tally| std::cmp::Reverse(tally.finished));
    all
}

/// The least time without help at a result's size and level. A puzzle that she had finished before does not count.
pub fn best(all: &[Tally], like: &Tally) -> Option<u32> {
    let alike = |tally: &&Tally| tally.board() == like.board() && tally.level == like.level && like.level.is_some();
    let mut alike: Vec<&Tally> = all.iter().filter(alike).collect();
    alike.sort_by_cached_key(|tally| (tally.link.clone(), tally.finished));
    alike.dedup_by_key(|tally| tally.link.clone());
    alike.into_iter().filter(|tally| tally.is_unaided()).map(|tally| tally.seconds).min()
}

/// The techniques that she has lately been stuck on most. A harder one weighs more, since hints for the easiest are
/// mostly asked for in passing.
pub fn suggestions(all: &[Tally], kind: Kind) -> Vec<Rule> {
    let recent = || all.iter().filter(|tally| tally.link.starts_with(kind.name())).take(RECENT);
    let weight = |rule: Rule| {
        recent().flat_map(|tally| &tally.trouble).filter(|&&own| own == rule).count() * usize::from(rule.tier()).pow(2)
    };
    let mut rules: Vec<Rule> = Rule::of(kind).filter(|&rule| rule.tier() <= 4 && weight(rule) > 0).collect();
    rules.sort_by_cached_key(|&rule| std::cmp::Reverse(weight(rule)));
    rules.truncate(SUGGESTIONS);
    rules
}
