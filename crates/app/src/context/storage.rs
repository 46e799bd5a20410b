//! The browser's storage, made to look as if it never failed.
//!
//! A record that cannot be written is kept for as long as the tab lives, read back like any other, and tried again.

use super::{Context, Record, Topic, settings};
use crate::words;

struct Unsaved {
    key: String,
    record: Record,
    /// What the browser held under its key when this tab last saw it there.
    replaces: Option<String>,
}

#[derive(Default)]
pub struct Storage {
    unsaved: Vec<Unsaved>,
    failing: bool,
}

impl Storage {
    fn take(&mut self, key: &str) -> Option<Unsaved> {
        self.unsaved.extract_if(.., |unsaved| unsaved.key == key).next()
    }
}

impl Context {
    pub fn load(&self, key: &str) -> Option<Record> {
        let unsaved = self.storage.unsaved.iter().find(|unsaved| unsaved.key == key);
        unsaved.map(|unsaved| unsaved.record.clone()).or_else(|| self.host.load(key).map(Record))
    }

    /// The records whose keys start with a prefix.
    pub fn load_all(&self, prefix: &str) -> Vec<(String, Record)> {
        let mut keys = self.host.keys(prefix);
        keys.extend(
            self.storage.unsaved.iter().map(|unsaved| unsaved.key.clone()).filter(|key| key.starts_with(prefix)),
        );
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().filter_map(|key| self.load(&key).map(|record| (key, record))).collect()
    }

    pub fn store(&mut self, key: &str, record: Record) {
        let replaces = self.storage.take(key).map_or_else(|| self.host.load(key), |older| older.replaces);
        self.storage.unsaved.push(Unsaved { key: key.to_owned(), record, replaces });
        self.write_unsaved();
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.take(key);
        self.host.remove(key);
        self.write_unsaved();
    }

    /// Whether something would be lost with this tab.
    pub fn has_unsaved(&self) -> bool {
        self.storage.failing
    }

    pub fn write_unsaved(&mut self) {
        for Unsaved { mut key, record, mut replaces } in std::mem::take(&mut self.storage.unsaved) {
            // Another tab could not see this work, and has gone on without it. Neither may overwrite the other.
            if key != settings::KEY && self.host.load(&key).is_some_and(|text| Some(text) != replaces) {
                (key, replaces) = (format!("{key}-{}", self.host.random()), None);
                self.alerts.add(Topic::Copy, words::KEPT_AS_COPY);
            }
            if self.host.save(&key, &record.0).is_err() {
                self.storage.unsaved.push(Unsaved { key, record, replaces });
            }
        }
        // Once is enough: every move would say it again.
        match (std::mem::replace(&mut self.storage.failing, !self.storage.unsaved.is_empty()), self.storage.failing) {
            (false, true) => self.alerts.add(Topic::Storage, words::STORAGE_FAILED),
            (true, false) => self.alerts.dismiss(Topic::Storage),
            _ => {}
        }
    }
}
