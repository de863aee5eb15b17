//! The files that only the Code page needs. They are fetched, and kept for offline use, once they are wanted.

use gloo::{net::http::Request, utils::window};
use js_sys::{Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, RequestCache, ServiceWorkerRegistration};

use super::{
    download::{AbortOnDrop, DownloadError},
    page,
};

#[wasm_bindgen]
extern "C" {
    type ByteStream;
    #[wasm_bindgen(method, js_name = getReader)]
    fn reader(this: &ByteStream) -> ByteReader;

    type ByteReader;
    #[wasm_bindgen(method)]
    fn read(this: &ByteReader) -> Promise;

    type BytePiece;
    /// There are none once the stream has ended.
    #[wasm_bindgen(method, getter, js_name = value)]
    fn bytes(this: &BytePiece) -> Option<Uint8Array>;
}

/// scripts/lay-out-site makes a folder for each.
#[derive(Clone, Copy)]
pub enum LateFolder {
    /// The editor, the sandbox, and all that JavaScript needs.
    Editor,
    Python,
}

pub struct LateFile {
    pub name: String,
    pub bytes: u32,
    address: String,
}

impl LateFolder {
    fn id(self) -> &'static str {
        match self {
            Self::Editor => "editor",
            Self::Python => "python",
        }
    }

    pub fn address_of(self, name: &str) -> String {
        format!("{}{name}", page::folder(self.id()))
    }

    /// The page lists them as `NAME=BYTES` pairs.
    pub fn files(self) -> Vec<LateFile> {
        let sizes = page::meta(&format!("{}-sizes", self.id())).unwrap_or_default();
        let file = |pair: &str| {
            let (name, bytes) = pair.split_once('=')?;
            Some(LateFile { name: name.to_owned(), bytes: bytes.parse().ok()?, address: self.address_of(name) })
        };
        sizes.split_ascii_whitespace().filter_map(file).collect()
    }

    /// The service worker may not have seen the files go by, since a first visit begins without one.
    pub fn keep_for_offline_use(self) {
        spawn_local(async move {
            let navigator = window().navigator();
            if Reflect::has(&navigator, &"serviceWorker".into()) == Ok(true)
                && let Ok(ready) = navigator.service_worker().ready()
                && let Ok(registration) = JsFuture::from(ready).await
                && let Some(worker) = registration.unchecked_into::<ServiceWorkerRegistration>().active()
            {
                worker.post_message(&format!("keep-{}", self.id()).into()).ok();
            }
        });
    }
}

impl LateFile {
    /// `on_progress` hears how many bytes have arrived. The size is checked rather than a hash, because a fetch that
    /// checks a hash says nothing until it has the whole file.
    pub async fn download(&self, on_progress: &dyn Fn(u32)) -> Result<Uint8Array, DownloadError> {
        match self.fetch(RequestCache::Default, on_progress).await {
            Some(content) => Ok(content),
            // The browser's cache may be what holds the damaged copy.
            None => self.fetch(RequestCache::Reload, on_progress).await.ok_or(DownloadError),
        }
    }

    async fn fetch(&self, cache: RequestCache, on_progress: &dyn Fn(u32)) -> Option<Uint8Array> {
        let abort = AbortOnDrop(AbortController::new().ok()?);
        let request = Request::get(&self.address).cache(cache).abort_signal(Some(&abort.0.signal()));
        let response = request.send().await.ok().filter(|response| response.ok())?;
        let reader = response.body()?.unchecked_into::<ByteStream>().reader();
        let content = Uint8Array::new_with_length(self.bytes);
        let mut arrived = 0;
        while let Some(piece) = JsFuture::from(reader.read()).await.ok()?.unchecked_into::<BytePiece>().bytes() {
            if piece.length() > self.bytes - arrived {
                return None;
            }
            content.set(&piece, arrived);
            arrived += piece.length();
            on_progress(arrived);
        }
        (arrived == self.bytes).then_some(content)
    }
}
