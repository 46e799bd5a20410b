//! One file that holds all that is stored, and merging such a file in. `docs/playing.md` describes it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shima_core::Message;

use crate::context::{Context, Record, SETTINGS_KEY};
use crate::words::settings as words;
use crate::{drafts, games, results};

/// What every key starts with.
const PREFIX: &str = "shima.";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Backup {
    #[serde(rename = "shima-backup")]
    version: u32,
    /// Of the records, so that damage inside one is noticed too.
    checksum: u32,
    records: BTreeMap<String, String>,
}

fn checksum<'a>(texts: impl IntoIterator<Item = &'a String>) -> u32 {
    let mut sum = adler2::Adler32::new();
    texts.into_iter().for_each(|text| sum.write_slice(text.as_bytes()));
    sum.checksum()
}

fn checksum_of(records: &BTreeMap<String, String>) -> u32 {
    checksum(records.iter().flat_map(|(key, text)| [key, text]))
}

pub fn write(context: &Context) -> String {
    let records = context.load_all(PREFIX).into_iter().map(|(key, record)| (key, record.0)).collect();
    serde_json::to_string_pretty(&Backup { version: VERSION, checksum: checksum_of(&records), records })
        .unwrap_or_default()
}

/// Whether a text is meant as a backup, whole or not.
pub fn is_backup(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains("\"shima-backup\"")
}

/// Adds what the file has and this browser lacks, all or nothing, and returns how many records that was.
pub fn restore(text: &str, context: &mut Context) -> Result<usize, Message> {
    is_backup(text).then_some(()).ok_or(words::NOT_A_BACKUP)?;
    #[derive(Deserialize)]
    struct Version {
        #[serde(rename = "shima-backup")]
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    if serde_json::from_str(text).is_ok_and(|Version { version }| version > VERSION) {
        return Err(words::LATER_BACKUP.into());
    }
    let is_whole = |backup: &Backup| {
        backup.checksum == checksum_of(&backup.records) && backup.records.keys().all(|key| key.starts_with(PREFIX))
    };
    let backup = serde_json::from_str(text).ok().filter(is_whole).ok_or(words::DAMAGED_BACKUP)?;

    let additions: Vec<_> =
        backup.records.into_iter().filter_map(|(key, text)| addition(key, Record(text), context)).collect();
    let before: Vec<_> = additions.iter().map(|(key, _)| context.host.load(key)).collect();
    let written = additions.iter().take_while(|(key, record)| context.host.save(key, &record.0).is_ok()).count();
    if written < additions.len() {
        for ((key, _), old) in additions.iter().zip(before).take(written) {
            context.host.remove(key);
            // What fitted before fits again.
            old.inspect(|old| _ = context.host.save(key, old));
        }
        return Err(words::NO_ROOM.into());
    }
    context.read_settings();
    Ok(written)
}

/// What to store for one of a backup's records. Nothing of the browser's own is overwritten: where both have gone their
/// own ways, the backup's is kept as a copy.
fn addition(key: String, theirs: Record, context: &Context) -> Option<(String, Record)> {
    let Some(own) = context.load(&key) else { return Some((key, theirs)) };
    if key == SETTINGS_KEY {
        let missing =
            theirs.0.lines().filter_map(|line| line.split_once(' ')).filter(|(name, _)| own.get(name).is_none());
        let merged = missing.fold(own.clone(), |merged, (name, value)| merged.with(name, value));
        return (merged != own).then_some((key, merged));
    }
    let is_superseded = if key.starts_with(games::PREFIX) {
        let moves = |record: &Record| format!("{} ", record.get("moves").unwrap_or_default());
        own.get("puzzle") == theirs.get("puzzle") && moves(&own).starts_with(&moves(&theirs))
    } else if key.starts_with(drafts::PREFIX) {
        own.all("undo").chain(own.get("puzzle")).any(|version| Some(version) == theirs.get("puzzle"))
    } else {
        // A book is the same whenever it was saved, and a result is that of one finish. Any other is a mere preference.
        key.starts_with(results::PREFIX)
            || own.without("saved") == theirs.without("saved")
            || theirs.get("puzzle").is_none()
    };
    let copy = format!("{key}-{:x}", checksum([&theirs.0]));
    (!is_superseded && context.load(&copy).is_none()).then_some((copy, theirs))
}

#[cfg(test)]
mod tests {
    use crate::testing::{Browser, Page};
    use crate::{Effect, Event, Host, Incoming, Outgoing};

    const CROSS: &str = "nurikabe/3/3/1g1i1g1";

    fn everything(browser: &Browser) -> Vec<(String, String)> {
        browser.keys("").into_iter().map(|key| (key.clone(), browser.load(&key).unwrap())).collect()
    }

    fn back_up(page: &mut Page) -> String {
        page.click("Settings").click("Save a backup");
        let Some(Effect::Send(Outgoing::File { text, .. })) = page.effects.pop() else { panic!() };
        page.click("Close");
        text
    }

    fn restore(page: &mut Page, text: &str) -> String {
        let said =
            page.click("Settings").click("Restore a backup").send(Event::Incoming(Incoming::Text(text.into()))).text();
        page.click("Close");
        said
    }

    fn well_used() -> Page {
        let mut page = Page::open(CROSS);
        page.finish_the_cross().click("Book").click("This puzzle").click("Close").click("Edit").keys("2").click("Play");
        page.click("Today").tap(0, 0).tap(0, 1).click("Settings").click("Dark").click("Show the timer").click("Close");
        page
    }

    #[test]
    fn a_backup_merges_into_another_profile_without_overwriting_and_only_once() {
        let mut source = well_used();
        let (text, mut other) = (back_up(&mut source), Page::open("hashi/3/1/2g2"));
        other.wait(9000).go("hashi/3/1/1g1").tap(0, 1).click("Settings").click("Light").click("Close");
        let own = everything(&other.browser);
        assert!(restore(&mut other, &format!("\u{feff}{}", text.replace('\n', "\r\n"))).contains("Restored"));
        let after = everything(&other.browser);
        let is_settings = |(key, _): &&(String, String)| key.contains("settings");
        assert!(
            own.iter()
                .chain(&everything(&source.browser))
                .filter(|record| !is_settings(record))
                .all(|record| after.contains(record))
        );
        assert_eq!(after.iter().find(is_settings).unwrap().1, "theme light\ntimer off\n");
        assert!(restore(&mut other, &text).contains("nothing that is not here") && everything(&other.browser) == after);
    }

    #[test]
    fn an_older_state_of_a_game_is_left_out_and_one_that_went_another_way_is_a_copy() {
        let mut page = Page::open(CROSS);
        let text = back_up(page.tap(0, 1).tap(1, 0));
        assert!(restore(page.tap(1, 1), &text).contains("nothing"));
        restore(page.keys("z z").tap(2, 1), &text);
        assert_eq!((page.browser.keys("shima.game.").len(), page.marks().as_str()), (2, ".#. ... .#."));
    }

    #[test]
    fn a_damaged_backup_or_one_that_does_not_fit_is_refused_and_changes_nothing() {
        let (text, mut other) = (back_up(&mut well_used()), Page::open("hashi/3/1/1g1"));
        let own = everything(&other.tap(0, 1).browser);
        for (damaged, cause) in [
            (text[..text.len() / 2].to_owned(), "damaged"),
            (text.replacen("4:1", "5:1", 1), "damaged"),
            (text.replace("backup\": 1", "backup\": 2"), "later version"),
            (CROSS.into(), "not a backup"),
        ] {
            assert!(restore(&mut other, &damaged).contains(cause) && everything(&other.browser) == own, "{cause}");
        }
        other.browser.storage_full.set(true);
        assert!(restore(&mut other, &text).contains("no room") && everything(&other.browser) == own);
    }
}
