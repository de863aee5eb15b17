//! Hands text and pictures to the user: as a download, or on the clipboard.

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, Url};

use super::{download::settled, page};

/// Long enough for any browser to have started the download.
const URL_LIFETIME_MS: u32 = 60_000;

pub fn blob_of(text: &JsValue) -> Blob {
    Blob::new_with_str_sequence(&Array::of1(text)).unwrap_throw()
}

pub fn save(name: &str, file: &Blob) {
    let url = Url::create_object_url_with_blob(file).unwrap_throw();
    let link: HtmlAnchorElement = page::document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&url))).forget();
}

/// Whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    let clipboard = page::window().navigator().clipboard();
    !clipboard.is_undefined() && settled(clipboard.write_text(text)).await.is_some()
}
