//! Games in local storage, one key for each, so that two tabs cannot undo each other's other games.

use super::web_storage::{Unavailable, WebStorage};
use crate::puzzle::record::Record;

const PREFIX: &str = "word-ladder/game/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStoreError {
    /// The record is damaged, or from a later version.
    Unreadable,
    Unavailable,
}

impl From<Unavailable> for GameStoreError {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}

pub struct StoredGame {
    /// The parameters of the game's link.
    pub puzzle: String,
    pub record: Result<Record, GameStoreError>,
}

/// `puzzle` is the parameters of the game's link.
pub fn key_of(puzzle: &str) -> String {
    format!("{PREFIX}{puzzle}")
}

pub fn load(puzzle: &str) -> Result<Record, GameStoreError> {
    match WebStorage::Local.get(&key_of(puzzle))? {
        Some(text) => Record::decode(&text).ok_or(GameStoreError::Unreadable),
        None => Ok(Record::default()),
    }
}

pub fn is_from_later_version(puzzle: &str) -> bool {
    matches!(WebStorage::Local.get(&key_of(puzzle)), Ok(Some(text)) if Record::is_from_later_version(&text))
}

/// Never overwrites a record that cannot be read.
pub fn save(puzzle: &str, record: &Record) -> Result<(), GameStoreError> {
    load(puzzle)?;
    save_over_any(puzzle, record)
}

pub fn save_over_any(puzzle: &str, record: &Record) -> Result<(), GameStoreError> {
    Ok(WebStorage::Local.set(&key_of(puzzle), &record.encode())?)
}

pub fn all() -> Vec<StoredGame> {
    let keys = WebStorage::Local.keys();
    let puzzles = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
    puzzles.map(|puzzle| StoredGame { puzzle: puzzle.to_owned(), record: load(puzzle) }).collect()
}
