//! The user's choices, and their stored form.

mod view;

use shima_core::Language;
pub use view::show;

use crate::words::settings as words;
use crate::{App, Host};

/// The version is part of the key, so another version's record is never overwritten.
const KEY: &str = "shima.settings.1";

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Language>,
    switches: [bool; SWITCHES.len()],
}

impl Settings {
    /// Reads lines of `name value`. What is missing or not understood keeps its default.
    pub fn load(host: &dyn Host) -> Self {
        let text = host.load(KEY).unwrap_or_default();
        let value = |name: &str| text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        Self {
            theme: THEMES.iter().find(|(_, name)| value("theme") == Some(name)).map_or(Theme::System, |found| found.0),
            language: value("language").and_then(Language::from_tag),
            switches: SWITCHES.map(|(name, default)| match value(name) {
                Some("on") => true,
                Some("off") => false,
                _ => default,
            }),
        }
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }
}

impl App {
    pub(crate) fn set_theme(&mut self, theme: Theme) {
        self.settings.theme = theme;
        self.store_setting("theme", THEMES[theme as usize].1);
    }

    pub(crate) fn set_language(&mut self, language: Option<Language>) {
        self.settings.language = language;
        self.store_setting("language", language.map_or("system", Language::code));
    }

    pub(crate) fn set_switch(&mut self, switch: Switch, on: bool) {
        self.settings.switches[switch as usize] = on;
        self.store_setting(SWITCHES[switch as usize].0, if on { "on" } else { "off" });
    }

    /// Changes one line of the record, and so keeps what another tab or a later Shima has written in the others.
    fn store_setting(&mut self, name: &str, value: &str) {
        let text = self.host.load(KEY).unwrap_or_default();
        let others = text.lines().filter(|line| line.split(' ').next() != Some(name));
        let text: String = others.flat_map(|line| [line, "\n"]).chain([name, " ", value, "\n"]).collect();
        self.store(KEY, &text);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Browser, Page};

    #[test]
    fn a_version_1_record_opens_and_keeps_lines_that_are_not_understood() {
        let browser = Browser::default();
        browser.save(KEY, "theme dark\nlanguage ja\ntimer off\ntint on\nsound loud\n").unwrap();
        let mut page = Page::open_in(&browser, "");
        let settings = &page.app.settings;
        assert_eq!((settings.theme, settings.language), (Theme::Dark, Some(Language::Japanese)));
        assert_eq!([Switch::Timer, Switch::Tint, Switch::Errors].map(|on| settings.is_on(on)), [false, true, true]);

        page.click("設定").click("English").click("Light");
        assert_eq!(browser.load(KEY).unwrap(), "timer off\ntint on\nsound loud\nlanguage en\ntheme light\n");
    }
}
