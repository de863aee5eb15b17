//! The user's lists in IndexedDB. docs/storage.md gives the format.
//!
//! It uses `web-sys` directly: these few calls cost less to download than a wrapper crate.

use js_sys::{Array, Date, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, IdbDatabase, IdbObjectStore, IdbOpenDbRequest, IdbRequest, IdbTransactionMode};

use super::{download::settled, page::window};
use crate::words::reader::Layout;

const DATABASE: &str = "word-ladder";
const STORE: &str = "lists";
const VERSION: f64 = 1.0;
/// Lists that were used but not named stay for a while, so that a reload and Back find them.
const UNNAMED_KEPT: usize = 3;

/// A list as the user gave it.
#[derive(Clone, PartialEq)]
pub struct Source {
    pub name: String,
    pub file: Blob,
    pub layout: Option<Layout>,
}

#[derive(Clone, PartialEq)]
pub struct Stored {
    pub digest: String,
    pub source: Source,
    /// The user named it, so it stays until they delete it.
    pub kept: bool,
    saved: f64,
}

impl Stored {
    /// `None` for a record that is damaged or from a later version, which is then left alone.
    fn decode(record: &JsValue) -> Option<Self> {
        let field = |name: &str| Reflect::get(record, &name.into()).ok();
        field("version").filter(|version| *version == VERSION)?;
        Some(Self {
            digest: field("digest")?.as_string()?,
            source: Source {
                name: field("name")?.as_string()?,
                file: field("file")?.dyn_into().ok()?,
                layout: Some(Layout::from_id(&field("layout")?.as_string()?)?),
            },
            kept: field("kept")?.as_bool()?,
            saved: field("saved")?.as_f64()?,
        })
    }
}

fn encode(digest: &str, source: &Source, kept: bool) -> Option<Object> {
    let record = Object::new();
    for (name, value) in [
        ("version", VERSION.into()),
        ("digest", digest.into()),
        ("name", source.name.as_str().into()),
        ("file", JsValue::from(source.file.clone())),
        ("layout", source.layout.as_ref()?.id().into()),
        ("kept", kept.into()),
        ("saved", Date::now().into()),
    ] {
        Reflect::set(&record, &name.into(), &value).ok()?;
    }
    Some(record)
}

async fn open() -> Option<IdbDatabase> {
    let request: IdbOpenDbRequest = window().indexed_db().ok()??.open(DATABASE).ok()?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        opening.result().and_then(|database| database.unchecked_into::<IdbDatabase>().create_object_store(STORE)).ok();
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    settled(Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    }))
    .await?;
    Some(request.result().ok()?.unchecked_into())
}

/// Waits for the whole transaction, because a full disk shows only when it commits.
async fn transact(
    mode: IdbTransactionMode,
    action: &dyn Fn(IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Option<JsValue> {
    let database = open().await?;
    let transaction = database.transaction_with_str_and_mode(STORE, mode).ok()?;
    database.close();
    let request = action(transaction.object_store(STORE).ok()?).ok()?;
    settled(Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    }))
    .await?;
    request.result().ok()
}

async fn record(digest: &str) -> Option<JsValue> {
    transact(IdbTransactionMode::Readonly, &|store| store.get(&digest.into())).await
}

pub async fn get(digest: &str) -> Option<Source> {
    Some(Stored::decode(&record(digest).await?)?.source)
}

/// `None` stands for a record that cannot be read.
pub async fn all() -> Vec<Option<Stored>> {
    let records = transact(IdbTransactionMode::Readonly, &|store| store.get_all()).await;
    let records = records.map(JsCast::unchecked_into::<Array>).unwrap_or_default();
    records.iter().map(|record| Stored::decode(&record)).collect()
}

pub async fn delete(digest: &str) -> Option<()> {
    transact(IdbTransactionMode::Readwrite, &|store| store.delete(&digest.into())).await.map(drop)
}

/// `None` when storage is full or blocked. Merely using a list never changes one that is stored already.
pub async fn put(digest: &str, source: &Source, kept: bool) -> Option<()> {
    let existing = record(digest).await?;
    if !existing.is_undefined() && (Stored::decode(&existing).is_none() || !kept) {
        return Stored::decode(&existing).map(drop);
    }
    let record = encode(digest, source, kept)?;
    transact(IdbTransactionMode::Readwrite, &|store| store.put_with_key(&record, &digest.into())).await?;
    let unnamed: Vec<Stored> = all().await.into_iter().flatten().filter(|list| !list.kept).collect();
    for list in
        unnamed.iter().filter(|list| unnamed.iter().filter(|other| other.saved > list.saved).count() >= UNNAMED_KEPT)
    {
        delete(&list.digest).await;
    }
    Some(())
}
