//! Text in every supported language. A phrase that lacks a translation does not compile.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// A language that Shima speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
    /// Japanese.
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: &'static [Self] = &[Self::English, Self::Chinese, Self::Japanese];

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
            Self::Japanese => "ja",
        }
    }

    /// The language of a tag such as `ja` or `zh-CN`, if Shima speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|language| primary.eq_ignore_ascii_case(language.code()))
    }
}

/// One piece of text in every language, such as a rule's title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase([&'static str; 3]);

impl Phrase {
    /// A phrase with blanks `{0}` to `{9}`. Declare it as a `const` or a `static`.
    ///
    /// # Panics
    /// At compile time, in a constant, if a translation is empty or has other blanks than the English.
    #[doc(hidden)] // For Shima's own words: each new language adds a parameter.
    pub const fn new(english: &'static str, chinese: &'static str, japanese: &'static str) -> Self {
        assert!(!english.is_empty() && !chinese.is_empty() && !japanese.is_empty(), "a translation is missing");
        assert!(blanks(english) == blanks(chinese) && blanks(english) == blanks(japanese), "the blanks differ");
        Self([english, chinese, japanese])
    }

    /// The text in one language.
    pub fn text(&self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// The text, with blank `{n}` replaced by `values[n]`.
    #[doc(hidden)] // For Shima's own words: no public phrase has blanks.
    pub fn fill(&self, language: Language, values: &[&dyn Display]) -> String {
        let mut rest = self.text(language);
        let mut filled = String::new();
        while let Some(start) = rest.find('{') {
            filled += &rest[..start];
            match blank_at(rest.as_bytes(), start).and_then(|blank| values.get(blank)) {
                Some(value) => {
                    filled += &value.to_string();
                    rest = &rest[start + 3..];
                }
                None => {
                    filled.push('{');
                    rest = &rest[start + 1..];
                }
            }
        }
        filled + rest
    }

    /// Keeps the values, so that the language can be chosen later.
    pub(crate) fn with(&self, values: &[&dyn Display]) -> Message {
        Message { phrase: *self, values: values.iter().map(ToString::to_string).collect() }
    }
}

/// A sentence about one case, such as an error's cause, that can be put into any language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    phrase: Phrase,
    values: Vec<String>,
}

impl Message {
    /// The message in one language.
    pub fn text(&self, language: Language) -> String {
        let values: Vec<&dyn Display> = self.values.iter().map(|value| value as &dyn Display).collect();
        self.phrase.fill(language, &values)
    }
}

const fn blank_at(text: &[u8], at: usize) -> Option<usize> {
    if at + 2 < text.len() && text[at] == b'{' && text[at + 1].is_ascii_digit() && text[at + 2] == b'}' {
        Some((text[at + 1] - b'0') as usize)
    } else {
        None
    }
}

/// The blanks that a text uses, as a bit set.
const fn blanks(text: &str) -> u16 {
    let (mut used, mut at) = (0, 0);
    while at < text.len() {
        if let Some(blank) = blank_at(text.as_bytes(), at) {
            used |= 1 << blank;
        }
        at += 1;
    }
    used
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHARE: Phrase = Phrase::new("{0} of {1}", "{1} 中的 {0}", "{1} のうち {0}");

    #[test]
    fn blanks_follow_each_language_and_values_stay_text() {
        assert_eq!(SHARE.fill(Language::English, &[&"{1}", &5]), "{1} of 5");
        assert_eq!(SHARE.with(&[&3, &5]).text(Language::Japanese), "5 のうち 3");
    }

    #[test]
    fn tags_match_on_their_primary_language() {
        assert_eq!(Language::from_tag("ZH-Hans-CN"), Some(Language::Chinese));
        assert_eq!(Language::from_tag("jam"), None);
    }
}
