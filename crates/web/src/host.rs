//! The browser's clocks, storage and preferences.

use chrono::NaiveDate;
use js_sys::{Date, Math, Object};
use shima_app::{Host, StorageError, System};
use shima_core::Language;
use web_sys::{MediaQueryList, Storage};

use crate::browser::window;
use crate::transfer;

/// The media queries behind [`System`].
pub const QUERIES: [&str; 3] =
    ["(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)", "(pointer: coarse)"];

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn system() -> System {
    let [dark, reduced_motion, touch] = QUERIES.map(|query| media(query).is_some_and(|list| list.matches()));
    let language = window().navigator().languages().iter().find_map(|tag| Language::from_tag(&tag.as_string()?));
    System { language: language.unwrap_or_default(), dark, reduced_motion, touch, shares: transfer::has_share_sheet() }
}

pub struct Browser {
    /// What comes before each key, or nothing if nothing is stored.
    prefix: Option<&'static str>,
}

impl Browser {
    pub const PAGE: Self = Self { prefix: Some("") };
    /// Boards in other pages keep their games apart from those of an app on the same origin.
    pub const BOARDS: Self = Self { prefix: Some("shima-board.") };
    pub const FORGETFUL: Self = Self { prefix: None };

    /// The storage, and a key's name there. Even asking for it throws when storage is blocked.
    fn place(&self, key: &str) -> Option<(String, Storage)> {
        Some(([self.prefix?, key].concat(), window().local_storage().ok()??))
    }
}

impl Host for Browser {
    fn now(&self) -> f64 {
        window().performance().map_or_else(Date::now, |performance| performance.now())
    }

    fn epoch(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    fn date(&self, epoch: u64) -> NaiveDate {
        let date = Date::new(&(1000.0 * epoch as f64).into());
        NaiveDate::from_ymd_opt(date.get_full_year() as i32, date.get_month() + 1, date.get_date()).unwrap_or_default()
    }

    fn random(&self) -> u32 {
        (Math::random() * f64::from(u32::MAX)) as u32
    }

    fn address(&self) -> String {
        let address = window().location().href().unwrap_or_default();
        address.split('#').next().unwrap_or_default().to_owned()
    }

    fn load(&self, key: &str) -> Option<String> {
        self.place(key).and_then(|(key, storage)| storage.get_item(&key).ok()?)
    }

    fn save(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let is_saved = self.place(key).is_some_and(|(key, storage)| storage.set_item(&key, text).is_ok());
        if is_saved || self.prefix.is_none() { Ok(()) } else { Err(StorageError) }
    }

    fn remove(&self, key: &str) {
        // Where nothing can be stored there is nothing to remove.
        let _ = self.place(key).map(|(key, storage)| storage.remove_item(&key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some((start, storage)) = self.place(prefix) else { return Vec::new() };
        let keys = Object::keys(&storage);
        keys.iter().filter_map(|key| Some([prefix, key.as_string()?.strip_prefix(&start)?].concat())).collect()
    }
}
