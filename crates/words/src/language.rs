//! The list of languages.

macro_rules! languages {
    ($($(#[$attribute:meta])* $language:ident $code:literal $name:literal,)*) => {
        /// A language that Shima speaks.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Language {
            $(
                #[doc = concat!($name, ".")]
                #[cfg_attr(feature = "serde", serde(rename = $code))]
                $(#[$attribute])*
                $language,
            )*
        }

        impl Language {
            /// Every language.
            pub const ALL: &'static [Self] = &[$(Self::$language),*];

            /// The ISO 639-1 code.
            pub fn code(self) -> &'static str {
                match self {
                    $(Self::$language => $code,)*
                }
            }
        }
    };
}

// A new language goes last. Its code names its folder in each catalogue, and chooses its plural rules.
languages! {
    #[default]
    English "en" "English",
    Chinese "zh" "Simplified Chinese",
    Japanese "ja" "Japanese",
}

impl Language {
    /// The language of a tag such as `ja` or `zh-CN`, if Shima speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.iter().copied().find(|language| primary.eq_ignore_ascii_case(language.code()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_match_on_their_primary_language() {
        assert_eq!(Language::from_tag("ZH-Hans-CN"), Some(Language::Chinese));
        assert_eq!(Language::from_tag("jam"), None);
    }
}
