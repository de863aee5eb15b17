//! The clipboard.

use gloo::{file::Blob, utils::window};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ClipboardEvent;

/// Whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    // Insecure origins have none.
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

#[wasm_bindgen]
extern "C" {
    /// A `DataTransfer` whose text stays in the browser's memory, where `web-sys` would copy it into ours.
    type PastedData;

    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &PastedData, format: &str) -> JsString;
}

/// The text of a paste, which may be many megabytes.
pub struct Paste(JsString);

impl Paste {
    pub fn of(event: &ClipboardEvent) -> Option<Self> {
        let data: PastedData = event.clipboard_data()?.unchecked_into();
        Some(Self(data.get_data("text/plain")))
    }

    /// `None` if it is longer than `most_chars`.
    pub fn text(&self, most_chars: u32) -> Option<String> {
        (self.0.length() <= most_chars).then(|| String::from(&self.0))
    }

    pub fn into_blob(self) -> Blob {
        Blob::new(self.0)
    }
}
