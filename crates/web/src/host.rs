//! The browser's clocks, storage and preferences.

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

/// Even asking for it throws when storage is blocked.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub struct Browser;

impl Host for Browser {
    fn now(&self) -> f64 {
        window().performance().map_or_else(Date::now, |performance| performance.now())
    }

    fn epoch(&self) -> u64 {
        (Date::now() / 1000.0) as u64
    }

    fn today(&self) -> (u32, u32, u32) {
        let date = Date::new_0();
        (date.get_full_year(), date.get_month() + 1, date.get_date())
    }

    fn random(&self) -> u32 {
        (Math::random() * f64::from(u32::MAX)) as u32
    }

    fn address(&self) -> String {
        let address = window().location().href().unwrap_or_default();
        address.split('#').next().unwrap_or_default().to_owned()
    }

    fn load(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn save(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage().ok_or(StorageError)?.set_item(key, text).map_err(|_| StorageError)
    }

    fn remove(&self, key: &str) {
        // Where nothing can be stored there is nothing to remove.
        let _ = storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        let keys = storage().map(|storage| Object::keys(&storage)).unwrap_or_default();
        keys.iter().filter_map(|key| key.as_string()).filter(|key| key.starts_with(prefix)).collect()
    }
}
