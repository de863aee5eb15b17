//! One file for each browser API.

#[cfg(feature = "web")]
pub mod address;
#[cfg(feature = "web")]
pub mod canvas;
#[cfg(feature = "web")]
pub mod client;
#[cfg(feature = "web")]
pub mod clock;
#[cfg(feature = "web")]
pub mod download;
#[cfg(feature = "web")]
pub mod files;
#[cfg(feature = "web")]
pub mod focus;
#[cfg(feature = "web")]
pub mod game_store;
#[cfg(feature = "web")]
pub mod list_store;
#[cfg(feature = "web")]
pub mod offline;
#[cfg(feature = "web")]
pub mod page;
#[cfg(feature = "web")]
pub mod text;
#[cfg(feature = "web")]
mod worker;
mod worker_host;

pub use worker_host::start_worker;
