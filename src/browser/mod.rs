//! One file or folder for each browser API.

pub mod address;
pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod download;
pub mod files;
pub mod focus;
pub mod game_store;
pub mod lists;
pub mod offline;
pub mod page;
pub mod web_storage;
pub mod worker;
