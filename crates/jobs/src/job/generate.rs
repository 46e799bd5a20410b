//! Make one puzzle, or several for a book.

use serde::{Deserialize, Serialize};
use shima_core::generate::{Generator, Request};
use shima_core::{Error, Language, Puzzle};

use crate::channel::BUDGET;
use crate::{Channel, Output};

/// The request. It answers [`Output::Generate`], as progress and at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generate {
    pub request: Request,
    /// How many different puzzles to make.
    pub count: usize,
    /// The language of a refusal.
    pub language: Language,
}

/// How far the job has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Made {
    /// An estimate for the whole job, from 0 to 99.
    Percent(usize),
    /// Every puzzle.
    Puzzles(Vec<Puzzle>),
    /// Why the request cannot be met.
    Refused(String),
}

impl Generate {
    pub async fn run(self, channel: &Channel) -> Made {
        self.make(channel).await.map_or_else(|error| Made::Refused(error.message().text(self.language)), Made::Puzzles)
    }

    async fn make(&self, channel: &Channel) -> Result<Vec<Puzzle>, Error> {
        let mut generator = Generator::new(self.request)?;
        let mut made = Vec::new();
        while made.len() < self.count {
            made.extend(generator.run(BUDGET)?);
            let percent = (100 * made.len() + usize::from(generator.progress().percent)) / self.count;
            channel.progress(|| Output::Generate(Made::Percent(percent.min(99))));
            channel.pause().await;
        }
        Ok(made)
    }
}
