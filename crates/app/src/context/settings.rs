//! The user's choices, and their stored form.

use shima_core::Language;

use super::Context;

/// The version is part of the key, so another version's record is never overwritten.
pub const KEY: &str = "shima.settings.1";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

const THEMES: [(Theme, &str); 3] = [(Theme::System, "system"), (Theme::Light, "light"), (Theme::Dark, "dark")];

/// A choice that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Errors,
    Dim,
    Tint,
    Counts,
    Possible,
    Timer,
}

/// Each switch's stored name and its default, in the order of [`Switch`].
const SWITCHES: [(&str, bool); 6] =
    [("errors", true), ("dim", true), ("tint", false), ("counts", true), ("possible", true), ("timer", true)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Language>,
    switches: [bool; SWITCHES.len()],
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }
}

impl Context {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// What is missing or not understood keeps its default.
    pub fn read_settings(&mut self) {
        let record = self.load(KEY).unwrap_or_default();
        let theme = THEMES.iter().find(|(_, name)| record.get("theme") == Some(name));
        self.settings = Settings {
            theme: theme.map_or(Theme::System, |found| found.0),
            language: record.get("language").and_then(Language::from_tag),
            switches: SWITCHES.map(|(name, default)| match record.get(name) {
                Some("on") => true,
                Some("off") => false,
                _ => default,
            }),
        };
    }

    pub fn set_theme(&mut self, theme: Theme) {
        self.set("theme", THEMES[theme as usize].1);
    }

    pub fn set_language(&mut self, language: Option<Language>) {
        self.set("language", language.map_or("system", Language::code));
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        self.set(SWITCHES[switch as usize].0, if on { "on" } else { "off" });
    }

    /// Whether something is to be said: it is the first time, and now it has been.
    pub fn is_first_time(&mut self, name: &str) -> bool {
        let is_first = self.load(KEY).unwrap_or_default().get(name).is_none();
        if is_first {
            self.set(name, "said");
        }
        is_first
    }

    /// Changes one line of the record, and so keeps what a later Shima has written in the others.
    fn set(&mut self, name: &str, value: &str) {
        self.store(KEY, self.load(KEY).unwrap_or_default().without(name).with(name, value));
        self.read_settings();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Host;
    use crate::testing::{Browser, Page};

    #[test]
    fn a_version_1_record_opens_and_keeps_lines_that_are_not_understood() {
        let browser = Browser::default();
        browser.save(KEY, "theme dark\nlanguage ja\ntimer off\ntint on\nsound loud\n").unwrap();
        let mut page = Page::open_in(&browser, "");
        let settings = page.app.context.settings();
        assert_eq!((settings.theme, settings.language), (Theme::Dark, Some(Language::Japanese)));
        assert_eq!([Switch::Timer, Switch::Tint, Switch::Errors].map(|on| settings.is_on(on)), [false, true, true]);

        page.click("設定").click("English").click("Light");
        assert_eq!(browser.load(KEY).unwrap(), "timer off\ntint on\nsound loud\nlanguage en\ntheme light\n");
    }
}
