//! The files that only the Code page needs. The page fetches them once they are wanted.

use std::pin::pin;

use futures::future::{Either, select};
use gloo::{net::http::Request, timers::future::TimeoutFuture, utils::window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, RequestCache};

use super::{
    download::{AbortOnDrop, DownloadError},
    offline, page,
};
use crate::judge::Language;

/// A download that gives nothing for this long is begun again.
const STALL_MS: u32 = 15_000;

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
    /// The editor, the sandbox and the runners.
    Editor,
    /// What a language needs beside its runner.
    Runtime(Language),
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
            Self::Runtime(language) => language.id(),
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

    pub async fn is_kept(self) -> bool {
        let Some(caches) = offline::container().and_then(|_| window().caches().ok()) else { return false };
        for file in self.files() {
            if !JsFuture::from(caches.match_with_str(&file.address)).await.is_ok_and(|kept| kept.is_object()) {
                return false;
            }
        }
        true
    }

    pub fn keep_for_offline_use(self) {
        offline::keep_late_files(self.id());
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
        let response = unless_stalled(request.send()).await?.ok().filter(|response| response.ok())?;
        let reader = response.body()?.unchecked_into::<ByteStream>().reader();
        let content = Uint8Array::new_with_length(self.bytes);
        let mut arrived = 0;
        while let Some(piece) = next_piece(&reader).await?.bytes() {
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

async fn next_piece(reader: &ByteReader) -> Option<BytePiece> {
    Some(unless_stalled(JsFuture::from(reader.read())).await?.ok()?.unchecked_into())
}

pub(super) async fn unless_stalled<T>(work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(STALL_MS)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}
