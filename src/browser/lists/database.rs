//! The IndexedDB database. Records and bytes are in two stores, so that listing the lists reads none of them.

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::ArrayBuffer;
use wasm_bindgen::prelude::*;

use super::record::ListRecord;

const NAME: &str = "word-ladder";
const SCHEMA: u32 = 2;
const RECORDS: &str = "lists";
const CONTENTS: &str = "contents";

/// Storage is full, or the browser's settings forbid it.
pub struct DatabaseError;

impl From<idb::Error> for DatabaseError {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

pub enum Change {
    PutRecord(ListRecord),
    PutBytes { digest: String, bytes: ArrayBuffer },
    Delete { digest: String },
}

/// A record as it stands, which this version may not understand.
pub struct RawRecord {
    pub key: Option<String>,
    pub value: JsValue,
}

pub async fn records() -> Result<Vec<RawRecord>, DatabaseError> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(RECORDS)?;
    let keys = store.get_all_keys(None, None)?.await?;
    let values = store.get_all(None, None)?.await?;
    Ok(keys.iter().zip(values).map(|(key, value)| RawRecord { key: key.as_string(), value }).collect())
}

pub async fn bytes(digest: &str) -> Result<Option<ArrayBuffer>, DatabaseError> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(CONTENTS)?;
    let value = store.get(JsValue::from(digest))?.await?;
    Ok(value.and_then(|value| value.dyn_into().ok()))
}

/// Makes all of the changes, or none.
pub async fn commit(changes: Vec<Change>) -> Result<(), DatabaseError> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    if let Err(error) = request(&transaction, changes).await {
        transaction.abort().ok();
        return Err(error.into());
    }
    // A full disk may show only now.
    if transaction.await?.is_committed() { Ok(()) } else { Err(DatabaseError) }
}

async fn request(transaction: &Transaction, changes: Vec<Change>) -> Result<(), idb::Error> {
    let records = transaction.object_store(RECORDS)?;
    let contents = transaction.object_store(CONTENTS)?;
    for change in changes {
        match change {
            Change::PutRecord(record) => {
                records.put(&record.encode(), Some(&record.digest.into()))?.await?;
            }
            Change::PutBytes { digest, bytes } => {
                contents.put(&bytes, Some(&digest.into()))?.await?;
            }
            Change::Delete { digest } => {
                records.delete(JsValue::from(&digest))?.await?;
                contents.delete(JsValue::from(&digest))?.await?;
            }
        }
    }
    Ok(())
}

async fn begin(mode: TransactionMode) -> Result<Transaction, idb::Error> {
    let mut opening = Factory::new()?.open(NAME, Some(SCHEMA))?;
    opening.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            create_missing_stores(&database);
        }
    });
    let database = opening.await?;
    let transaction = database.transaction(&[RECORDS, CONTENTS], mode);
    // It closes once the transaction ends. Left open, it would block a later version in another tab.
    database.close();
    transaction
}

fn create_missing_stores(database: &Database) {
    for store in [RECORDS, CONTENTS] {
        if !database.store_names().iter().any(|name| name == store) {
            database.create_object_store(store, ObjectStoreParams::new()).ok();
        }
    }
}
