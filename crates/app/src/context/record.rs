//! The form of all that the page stores.

use std::str::FromStr;

use shima_core::formats::Credit;

/// Lines of `name value`. A name may repeat, and a line that is not understood is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record(pub String);

impl Record {
    /// Every value of a name, in order.
    pub fn all<'a>(&'a self, name: &'a str) -> impl DoubleEndedIterator<Item = &'a str> {
        self.0.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(' '))
    }

    pub fn get<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.all(name).next()
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }

    /// Adds a line.
    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.0.extend([name, " ", &value.to_string().replace('\n', " "), "\n"]);
        self
    }

    /// Adds a line, if there is a value.
    pub fn with_any(self, name: &str, value: Option<impl ToString>) -> Self {
        value.into_iter().fold(self, |record, value| record.with(name, value))
    }

    pub fn credit(&self) -> Credit {
        Credit::new(self.get("title").unwrap_or_default(), self.get("author").unwrap_or_default())
    }

    /// Adds the lines of a title and an author, if there is either.
    pub fn with_credit(self, credit: &Credit) -> Self {
        if credit.is_empty() { self } else { self.with("title", credit.title()).with("author", credit.author()) }
    }

    /// Drops the lines of a name.
    pub fn without(&self, name: &str) -> Self {
        Self(self.0.lines().filter(|line| line.split(' ').next() != Some(name)).flat_map(|line| [line, "\n"]).collect())
    }
}
