//! Small records in local storage, such as progress in the lesson. docs/storage.md gives their formats.
//!
//! Each chapter and each exercise has its own key, so two tabs cannot undo each other's work on others.

use crate::{
    browser::{
        page,
        web_storage::{Unavailable, WebStorage},
    },
    ui::route::Parameters,
};

const PREFIX: &str = "word-ladder/";
const VERSION: u32 = 1;

fn key_of(name: &str) -> String {
    format!("{PREFIX}{name}")
}

fn stored(name: &str) -> Option<Parameters> {
    Some(Parameters::parse(&WebStorage::Local.get(&key_of(name)).ok()??))
}

pub fn version_of(record: &Parameters) -> Option<u32> {
    record.get("version")?.parse().ok()
}

pub fn is_readable(record: &Parameters) -> bool {
    version_of(record) == Some(VERSION)
}

/// Any other record that cannot be read is damaged.
pub fn is_from_later_version(name: &str) -> bool {
    stored(name).as_ref().and_then(version_of).is_some_and(|version| version > VERSION)
}

pub fn load(name: &str) -> Option<Parameters> {
    stored(name).filter(is_readable)
}

/// The name of each record in a folder such as `learn/`.
pub fn names_in(folder: &str) -> Vec<String> {
    let keys = WebStorage::Local.keys();
    let names = keys.iter().filter_map(|key| key.strip_prefix(PREFIX));
    names.filter(|name| name.starts_with(folder)).map(str::to_owned).collect()
}

/// A record of a later version is left as it is.
pub fn try_to_save(name: &str, fields: &Parameters) -> Result<(), Unavailable> {
    if is_from_later_version(name) {
        return Ok(());
    }
    WebStorage::Local.set(&key_of(name), &encode(fields))
}

pub fn encode(fields: &Parameters) -> String {
    format!("version={VERSION}&{}", fields.without("version").encode())
}

/// For a setting. Without storage the page works, and only forgets.
pub fn save(name: &str, fields: &Parameters) {
    try_to_save(name, fields).ok();
}

/// For what the user would be sorry to lose.
pub fn save_progress(name: &str, fields: &Parameters) {
    page::ask_to_persist();
    save(name, fields);
}

pub fn remove(name: &str) {
    WebStorage::Local.remove(&key_of(name)).ok();
}
