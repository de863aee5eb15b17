//! One file or folder for each browser API.

pub mod address;
pub mod canvas;
pub mod clipboard;
pub mod clock;
pub mod crash;
pub mod download;
pub mod editor;
pub mod files;
pub mod focus;
pub mod folders;
pub mod game_store;
pub mod late_files;
pub mod lists;
pub mod offline;
pub mod page;
pub mod sandbox;
pub mod translation;
pub mod web_storage;
pub mod worker;
