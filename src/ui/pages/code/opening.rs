//! Reads a program from the user's file.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    file::{File, futures::read_as_text},
    utils::window,
};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::languages;
use crate::{browser::files, ui::route::CodeLanguage};

pub const MOST_BYTES: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct OpenedProgram {
    /// `None` when the file's name does not say.
    pub language: Option<CodeLanguage>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OpeningError {
    #[error("That file is over 1 MB, which is too long for a program. Open the one file that has your function.")]
    TooLong,
    #[error("That file could not be read as text. Open a .py, a .java or a .js file.")]
    NotText,
    #[error("Only Python, Java and JavaScript run here. For that program, use the tests or the printed words below.")]
    OtherLanguage,
}

pub async fn read(file: &File) -> Result<OpenedProgram, OpeningError> {
    let language = languages::by_file_name(&file.name());
    if language == Some(CodeLanguage::Other) {
        return Err(OpeningError::OtherLanguage);
    }
    if file.size() > MOST_BYTES {
        return Err(OpeningError::TooLong);
    }
    let text = read_as_text(file).await.map_err(|_| OpeningError::NotText)?;
    if text.contains('\0') {
        return Err(OpeningError::NotText);
    }
    // The editor counts lines in this way, and its numbers must be those that the judge names.
    Ok(OpenedProgram { language, text: text.replace("\r\n", "\n").replace('\r', "\n") })
}

/// A program can be dropped anywhere on the page. Any other file goes on to the form, as a word list.
#[hook]
pub fn use_dropped_programs(on_drop: Callback<File>) {
    use_effect_with((), move |()| {
        let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), "drop", first, move |event| {
            if let Some(file) = files::dropped(event.unchecked_ref()).into_iter().next()
                && languages::by_file_name(&file.name()).is_some()
            {
                event.prevent_default();
                event.stop_propagation();
                on_drop.emit(file);
            }
        });
        move || drop(listener)
    });
}
