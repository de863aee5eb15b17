//! `localStorage` and `sessionStorage`, as plain text.
//!
//! Gloo's `get` and `set` would wrap each record in JSON, and so change what users have stored.

use gloo::{
    storage::{LocalStorage, SessionStorage, Storage},
    utils::window,
};

/// Storage is full, or the browser's settings forbid it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

#[derive(Clone, Copy)]
pub enum WebStorage {
    /// Shared by all tabs, and lasting.
    Local,
    /// One tab's own. It outlasts a reload.
    Session,
}

impl WebStorage {
    fn open(self) -> Result<web_sys::Storage, Unavailable> {
        // Gloo throws where storage is forbidden, so that is asked first.
        match self {
            Self::Local if matches!(window().local_storage(), Ok(Some(_))) => Ok(LocalStorage::raw()),
            Self::Session if matches!(window().session_storage(), Ok(Some(_))) => Ok(SessionStorage::raw()),
            _ => Err(Unavailable),
        }
    }

    pub fn get(self, key: &str) -> Result<Option<String>, Unavailable> {
        self.open()?.get_item(key).map_err(|_| Unavailable)
    }

    pub fn set(self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.open()?.set_item(key, text).map_err(|_| Unavailable)
    }

    pub fn remove(self, key: &str) -> Result<(), Unavailable> {
        self.open()?.remove_item(key).map_err(|_| Unavailable)
    }

    pub fn keys(self) -> Vec<String> {
        let Ok(storage) = self.open() else { return Vec::new() };
        let count = storage.length().unwrap_or(0);
        (0..count).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
