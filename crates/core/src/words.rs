//! The catalogue in `words/`: a module for each file, but enums for `reason.ftl` and `fault.ftl`.
//! Its items are described in [`shima_words`].

shima_words::catalogue!();

impl From<crate::Clue> for shima_words::Value {
    fn from(clue: crate::Clue) -> Self {
        clue.number().map_or_else(|| clue.to_string().into(), Self::from)
    }
}
