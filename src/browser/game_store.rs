//! Games in local storage, one key for each, so that two tabs cannot undo each other's other games.

use web_sys::Storage;

use super::page::window;
use crate::puzzle::record::Record;

const PREFIX: &str = "word-ladder/game/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    Unavailable,
}

fn storage() -> Result<Storage, Fault> {
    window().local_storage().ok().flatten().ok_or(Fault::Unavailable)
}

/// `puzzle` is the parameters of the game's link.
pub fn load(puzzle: &str) -> Result<Record, Fault> {
    match storage()?.get_item(&format!("{PREFIX}{puzzle}")).map_err(|_| Fault::Unavailable)? {
        Some(text) => Record::decode(&text).ok_or(Fault::Unreadable),
        None => Ok(Record::default()),
    }
}

/// Never overwrites a record that cannot be read.
pub fn save(puzzle: &str, record: &Record) -> Result<(), Fault> {
    load(puzzle)?;
    storage()?.set_item(&format!("{PREFIX}{puzzle}"), &record.encode()).map_err(|_| Fault::Unavailable)
}

pub fn all() -> Vec<(String, Result<Record, Fault>)> {
    let Ok(storage) = storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(PREFIX).map(|puzzle| (puzzle.to_owned(), load(puzzle)))).collect()
}
