//! The user's own lists: giving one, seeing how it was read, keeping it and managing those that are stored.

mod catalogue;
mod editor;
mod encoding;
mod incoming;
mod keep;
mod loaded;
mod manager;
mod name_form;
mod reading;
mod state;
mod stored_row;
mod summary;
mod table;
mod text_box;

pub use editor::OwnListEditor;
pub use incoming::Phase;
pub use loaded::{Origin, WordOrder};
pub use reading::use_list_work;
#[cfg(test)]
pub use state::LayoutChoice;
pub use state::{OwnListEffect, OwnListEvent, OwnListState};
pub use summary::{NO_AFFIXES, READING_CONTROLS, loss_sentence};
