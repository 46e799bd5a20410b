//! Puzzles to a setter's design, and mending the answer that he has painted.

use serde::{Deserialize, Serialize};
use shima_core::generate::{self, Generator};
use shima_core::{Cell, Language, Position, Puzzle};

use super::appraise::{Appraisal, appraise};
use crate::channel::BUDGET;
use crate::{Channel, Output};

/// The most puzzles that are offered.
const OFFERS: usize = 4;
/// Once there is one, the search for more goes on for this many milliseconds.
const MORE: u32 = 1_000;
/// The time allowed for finding an offer's level.
const GRADING: u32 = 500;

/// Answers [`Output::Design`], as progress and at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub design: generate::Design,
    /// How long to keep to the design exactly, in milliseconds. After that it may bend, for as long again.
    pub limit: u32,
    /// The language of a refusal.
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Designed {
    /// The share of the time that is spent, from 0 to 99.
    Percent(usize),
    /// Puzzles with one solution, and whether the design had to bend for them.
    Offers(Vec<Appraisal>, bool),
    /// None was found. These are the cells that stayed undecided; see [`Generator::trouble`].
    Stuck(Vec<Cell>),
    /// Why there can be none.
    Refused(String),
}

impl Design {
    pub async fn run(self, channel: &Channel) -> Designed {
        let exact = self.search(false, channel).await;
        if matches!(exact, Designed::Offers(..)) {
            return exact;
        }
        match self.search(true, channel).await {
            bent @ Designed::Offers(..) => bent,
            _ => exact,
        }
    }

    async fn search(&self, bends: bool, channel: &Channel) -> Designed {
        let design = if bends { self.design.clone().bending() } else { self.design.clone() };
        let refused = |error: shima_core::Error| Designed::Refused(error.message().text(self.language));
        let mut generator = match Generator::designing(design.tireless()) {
            Ok(generator) => generator,
            Err(error) => return refused(error),
        };
        let (mut offers, mut end) = (Vec::new(), (channel.millis() as u32).saturating_add(self.limit));
        while offers.len() < OFFERS && !channel.is_past(Some(end)) {
            match generator.run(BUDGET) {
                Ok(None) => {}
                Ok(Some(puzzle)) => {
                    offers.push(appraise(puzzle, GRADING, channel).await);
                    end = end.min(channel.millis() as u32 + MORE);
                }
                Err(error) if offers.is_empty() => return refused(error),
                Err(_) => break,
            }
            let percent = 50.0 * channel.millis() / f64::from(self.limit.max(1));
            channel.progress(|| Output::Design(Designed::Percent((percent as usize).min(99))));
            channel.pause().await;
        }
        if offers.is_empty() { Designed::Stuck(generator.trouble()) } else { Designed::Offers(offers, bends) }
    }
}

/// Answers [`Output::Mend`] with the mended answer, if one is found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mend {
    pub easel: Puzzle,
    pub answer: Position,
}

impl Mend {
    pub async fn run(self, channel: &Channel) -> Option<Position> {
        let mut task = generate::Design::mend(&self.easel, &self.answer);
        channel.run(&mut task, None).await;
        task.answer().clone()
    }
}
