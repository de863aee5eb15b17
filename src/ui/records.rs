//! Small records in local storage, such as progress in the lesson. docs/storage.md gives their formats.
//!
//! Each chapter and each exercise has its own key, so two tabs cannot undo each other's work on others.

use crate::{browser::web_storage::WebStorage, ui::route::Parameters};

const VERSION: &str = "1";

fn key_of(name: &str) -> String {
    format!("word-ladder/{name}")
}

fn stored(name: &str) -> Option<Parameters> {
    Some(Parameters::parse(&WebStorage::Local.get(&key_of(name)).ok()??))
}

fn is_readable(record: &Parameters) -> bool {
    record.get("version") == Some(VERSION)
}

pub fn load(name: &str) -> Option<Parameters> {
    stored(name).filter(is_readable)
}

/// A record of another version is left as it is. Without storage the page works, and only forgets.
pub fn save(name: &str, fields: &Parameters) {
    if stored(name).as_ref().is_none_or(is_readable) {
        WebStorage::Local.set(&key_of(name), &format!("version={VERSION}&{}", fields.encode())).ok();
    }
}
