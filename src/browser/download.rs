//! Fetches the data files that ship with the app.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Response};

use super::page;

pub async fn settled(promise: Promise) -> Option<JsValue> {
    JsFuture::from(promise).await.ok()
}

async fn fetch(path: &str) -> Option<Response> {
    Some(settled(page::window().fetch_with_str(&format!("{}{path}", page::folder("data")))).await?.unchecked_into())
}

pub async fn file(path: &str) -> Option<Blob> {
    Some(settled(fetch(path).await.filter(Response::ok)?.blob().ok()?).await?.unchecked_into())
}

/// A file that does not exist is empty; `None` is a failure to download.
pub async fn text(path: &str) -> Option<String> {
    match fetch(path).await? {
        response if response.ok() => settled(response.text().ok()?).await?.as_string(),
        response => (response.status() == 404).then(String::new),
    }
}
