//! Fetches the data files that ship with the app, and checks each against the hash that the build gave it.

use gloo::net::http::{Request, Response};
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache};

use super::page;

/// Holds the hashes of the definitions, which are too many for the page itself.
const DEFINITION_HASHES: &str = "definitions/checks.txt";

/// The file did not arrive, or is not the one that this build shipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DownloadError;

/// A word list, the clues, or the table of daily puzzles.
pub async fn data_file(path: &str) -> Result<String, DownloadError> {
    let hashes = page::meta("data-checks").unwrap_or_default();
    fetch_checked(path, hash_of(path, &hashes).ok_or(DownloadError)?).await
}

/// `None` when the build has no such file.
pub async fn definitions(path: &str) -> Result<Option<String>, DownloadError> {
    let hashes = data_file(DEFINITION_HASHES).await?;
    match hash_of(path, &hashes) {
        Some(hash) => fetch_checked(path, hash).await.map(Some),
        None => Ok(None),
    }
}

/// `hashes` holds `PATH=HASH` pairs between white space.
fn hash_of<'a>(path: &str, hashes: &'a str) -> Option<&'a str> {
    hashes.split_ascii_whitespace().find_map(|pair| pair.strip_prefix(path)?.strip_prefix('='))
}

async fn fetch_checked(path: &str, hash: &str) -> Result<String, DownloadError> {
    let address = format!("{}{path}", page::folder("data"));
    let first_try = match page::take_started_early(path) {
        Some(started) => finish(started).await,
        None => fetch(&address, hash, RequestCache::Default).await,
    };
    match first_try {
        Ok(text) => Ok(text),
        // The browser's cache may be what holds the damaged copy.
        Err(DownloadError) => fetch(&address, hash, RequestCache::Reload).await,
    }
}

/// `started` holds the fetch's controller and the promise of its response.
async fn finish(started: Array) -> Result<String, DownloadError> {
    let _abort = AbortOnDrop(started.get(0).unchecked_into());
    let response = JsFuture::from(started.get(1).unchecked_into::<Promise>()).await.map_err(|_| DownloadError)?;
    text_of(response.unchecked_into::<web_sys::Response>().into()).await
}

async fn fetch(address: &str, hash: &str, cache: RequestCache) -> Result<String, DownloadError> {
    let abort = AbortOnDrop(AbortController::new().map_err(|_| DownloadError)?);
    let request = Request::get(address).integrity(hash).cache(cache).abort_signal(Some(&abort.0.signal()));
    text_of(request.send().await.map_err(|_| DownloadError)?).await
}

async fn text_of(response: Response) -> Result<String, DownloadError> {
    if !response.ok() {
        return Err(DownloadError);
    }
    response.text().await.map_err(|_| DownloadError)
}

/// A stalled download that nobody waits for must end, or the next try would queue behind it.
pub(super) struct AbortOnDrop(pub AbortController);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}
