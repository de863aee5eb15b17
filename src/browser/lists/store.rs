//! The operations on stored lists. Each reads the catalogue, decides, and commits its changes together.

use gloo::file::{Blob, futures::read_as_array_buffer};
use js_sys::{ArrayBuffer, Date, Uint8Array};

use super::{
    catalogue::{Catalogue, UnreadableList},
    database::{self, Change, DatabaseError},
    record::ListRecord,
    source::{ListContent, ListSource},
};
use crate::words::reader::ListLayout;

#[derive(Clone, Debug, PartialEq)]
pub enum ListStoreError {
    /// Storage is full, or the browser's settings forbid it.
    Unavailable,
    /// The user's file has been moved or changed since it was opened.
    FileChanged,
    NameTaken(String),
    /// The same words are kept under this name.
    AlreadyKept(String),
    /// A record that this version cannot read holds its place.
    Unreadable,
    /// This browser does not have it, or no longer does.
    Gone,
}

impl From<DatabaseError> for ListStoreError {
    fn from(_: DatabaseError) -> Self {
        Self::Unavailable
    }
}

/// A list that has been read, and is to be stored.
#[derive(Clone, PartialEq)]
pub struct NewList {
    pub digest: String,
    pub name: String,
    pub source: ListSource,
    pub typing_id: Option<u32>,
    /// The key that it had before it was edited.
    pub edited_from: Option<String>,
    /// Otherwise it only came back with a link or a form.
    pub is_given_now: bool,
}

/// All that is needed to undo a deletion.
#[derive(Clone, PartialEq)]
pub struct DeletedList {
    pub record: ListRecord,
    bytes: Option<ArrayBuffer>,
}

/// A list as it travels in a backup.
#[derive(Debug, PartialEq)]
pub struct ListCopy {
    pub record: ListRecord,
    pub bytes: Vec<u8>,
}

impl NewList {
    fn record(&self) -> ListRecord {
        ListRecord {
            digest: self.digest.clone(),
            name: self.name.clone(),
            file_name: self.source.file_name.clone(),
            bytes: self.source.content.size(),
            layout: self.source.layout.clone().unwrap_or(ListLayout::Separated),
            encoding: self.source.encoding.clone(),
            is_kept: false,
            saved: Date::now(),
            typing_id: self.typing_id,
            edit_of: None,
            version_1_file: None,
        }
    }
}

pub async fn catalogue() -> Result<Catalogue, ListStoreError> {
    let mut catalogue = Catalogue::default();
    for raw in database::records().await? {
        match ListRecord::decode(&raw.value) {
            Some(record) => catalogue.records.push(migrated(&record).await.unwrap_or(record)),
            None => catalogue.unreadable.push(UnreadableList {
                digest: raw.key.unwrap_or_default(),
                is_from_later_version: ListRecord::is_from_later_version(&raw.value),
            }),
        }
    }
    Ok(catalogue)
}

/// Version 1 stored the `File`, which breaks if it changes on disk. A record that cannot be copied stays as it is.
async fn migrated(record: &ListRecord) -> Option<ListRecord> {
    let bytes = copy_of_bytes(&record.digest, record.version_1_file.as_ref()?).await.ok()?;
    let migrated = ListRecord { version_1_file: None, ..record.clone() };
    database::commit(vec![bytes, Change::PutRecord(migrated.clone())]).await.ok()?;
    Some(migrated)
}

async fn copy_of_bytes(digest: &str, file: &Blob) -> Result<Change, ListStoreError> {
    let bytes = read_as_array_buffer(file).await.map_err(|_| ListStoreError::FileChanged)?;
    Ok(Change::PutBytes { digest: digest.to_owned(), bytes })
}

pub async fn open(digest: String) -> Result<ListSource, ListStoreError> {
    let record = catalogue().await?.get(&digest).cloned().ok_or(ListStoreError::Gone)?;
    let file = match record.version_1_file {
        Some(file) => file,
        None => Blob::new(database::bytes(&digest).await?.ok_or(ListStoreError::Gone)?),
    };
    Ok(ListSource {
        content: ListContent::Bytes(file),
        file_name: record.file_name,
        layout: Some(record.layout),
        encoding: record.encoding,
        stored_as: Some(digest),
    })
}

pub async fn remember(list: NewList) -> Result<(), ListStoreError> {
    // Copying a large file is slow, so it is done before the catalogue is read. Other tabs may change that meanwhile.
    let is_from_storage = list.source.stored_as.as_ref() == Some(&list.digest);
    let content = list.source.content.to_blob();
    let bytes = if is_from_storage { None } else { Some(copy_of_bytes(&list.digest, &content).await?) };
    let catalogue = writable_catalogue(&list.digest).await?;

    let mut record = list.record();
    let mut changes = Vec::new();
    match (catalogue.get(&list.digest), bytes) {
        // Another tab has just deleted it.
        (None, None) => return Ok(()),
        (None, Some(bytes)) => changes.push(bytes),
        (Some(stored), Some(bytes)) if !stored.is_kept || stored.version_1_file.is_some() => {
            changes.push(bytes);
            take_over(&mut record, stored);
        }
        (Some(stored), _) => record = ListRecord { saved: record.saved, ..stored.clone() },
    }
    if !record.is_kept {
        let original = list.edited_from.as_ref().and_then(|key| catalogue.original_of(key));
        let original = original.or_else(|| catalogue.original_of(&list.digest));
        record.edit_of = original.map(|original| original.digest.clone());
    }
    for old in catalogue.evicted_by(&ListRecord { typing_id: list.typing_id, ..record.clone() }) {
        changes.push(Change::Delete { digest: old.digest.clone() });
    }
    changes.push(Change::PutRecord(record));
    Ok(database::commit(changes).await?)
}

/// New text for the same words must not make a list any easier to lose.
fn take_over(record: &mut ListRecord, stored: &ListRecord) {
    if stored.typing_id != record.typing_id {
        record.typing_id = None;
    }
    if stored.is_kept {
        record.is_kept = true;
        record.name = stored.name.clone();
    }
}

pub async fn keep(list: NewList, replaces: Option<String>) -> Result<(), ListStoreError> {
    let catalogue = writable_catalogue(&list.digest).await?;
    let is_replaced = |record: &ListRecord| Some(&record.digest) == replaces.as_ref();
    if let Some(same_words) = catalogue.kept(&list.digest).filter(|record| !is_replaced(record)) {
        return Err(ListStoreError::AlreadyKept(same_words.name.clone()));
    }
    if replaces.is_none() && catalogue.kept_called(&list.name).next().is_some() {
        return Err(ListStoreError::NameTaken(list.name));
    }
    let mut changes = Vec::new();
    if let Some(old) = catalogue.records.iter().find(|record| is_replaced(record)) {
        let name = format!("{} (before the change)", old.name);
        changes.push(Change::PutRecord(ListRecord { name, is_kept: false, saved: Date::now(), ..old.clone() }));
    }
    let record = match copy_of_bytes(&list.digest, &list.source.content.to_blob()).await {
        Ok(bytes) => {
            changes.push(bytes);
            list.record()
        }
        // The file has changed since it was opened, but it was stored among the recent lists at that time.
        Err(error) => ListRecord { name: list.name, ..catalogue.get(&list.digest).cloned().ok_or(error)? },
    };
    changes.push(Change::PutRecord(ListRecord { is_kept: true, typing_id: None, edit_of: None, ..record }));
    Ok(database::commit(changes).await?)
}

pub async fn rename(digest: String, name: String) -> Result<(), ListStoreError> {
    let catalogue = catalogue().await?;
    let record = catalogue.get(&digest).ok_or(ListStoreError::Gone)?;
    if catalogue.kept_called(&name).any(|other| other.digest != digest) {
        return Err(ListStoreError::NameTaken(name));
    }
    let renamed = ListRecord { name, is_kept: true, typing_id: None, edit_of: None, ..record.clone() };
    Ok(database::commit(vec![Change::PutRecord(renamed)]).await?)
}

pub async fn delete(digest: String) -> Result<Option<DeletedList>, ListStoreError> {
    let Some(record) = catalogue().await?.get(&digest).cloned() else { return Ok(None) };
    let bytes = database::bytes(&digest).await?;
    database::commit(vec![Change::Delete { digest }]).await?;
    Ok(Some(DeletedList { record, bytes }))
}

pub async fn restore(deleted: DeletedList) -> Result<(), ListStoreError> {
    let catalogue = writable_catalogue(&deleted.record.digest).await?;
    if let Some(same_words) = catalogue.kept(&deleted.record.digest) {
        return Err(ListStoreError::AlreadyKept(same_words.name.clone()));
    }
    put(&catalogue, deleted.record, deleted.bytes).await
}

async fn put(catalogue: &Catalogue, mut record: ListRecord, bytes: Option<ArrayBuffer>) -> Result<(), ListStoreError> {
    // Another list may have taken its name since.
    while record.is_kept && catalogue.kept_called(&record.name).any(|other| other.digest != record.digest) {
        record.name += " (restored)";
    }
    let mut changes = Vec::new();
    if let Some(bytes) = bytes {
        changes.push(Change::PutBytes { digest: record.digest.clone(), bytes });
    }
    changes.push(Change::PutRecord(record));
    Ok(database::commit(changes).await?)
}

pub async fn copy_of(record: ListRecord) -> Result<Option<ListCopy>, ListStoreError> {
    let bytes = database::bytes(&record.digest).await?;
    Ok(bytes.map(|bytes| ListCopy { record, bytes: Uint8Array::new(&bytes).to_vec() }))
}

/// The same words stay as they are here, unless only the copy has a name, or what is here is damaged.
pub async fn add_copy(copy: ListCopy) -> Result<bool, ListStoreError> {
    let ListCopy { record, bytes } = copy;
    let catalogue = catalogue().await?;
    if catalogue.unreadable(&record.digest).is_some_and(|ours| ours.is_from_later_version) {
        return Err(ListStoreError::Unreadable);
    }
    let is_as_good = catalogue.get(&record.digest).is_some_and(|ours| ours.is_kept || !record.is_kept);
    let stored_bytes = database::bytes(&record.digest).await?.map(|bytes| u64::from(bytes.byte_length()));
    if is_as_good && stored_bytes == catalogue.get(&record.digest).map(|ours| ours.bytes) {
        return Ok(false);
    }
    let record = match catalogue.kept(&record.digest) {
        Some(ours) => ListRecord { name: ours.name.clone(), is_kept: true, ..record },
        None => record,
    };
    put(&catalogue, record, Some(Uint8Array::from(bytes.as_slice()).buffer())).await?;
    Ok(true)
}

/// Only a good copy from a backup is written over a record that cannot be read.
async fn writable_catalogue(digest: &str) -> Result<Catalogue, ListStoreError> {
    let catalogue = catalogue().await?;
    if catalogue.unreadable(digest).is_some() { Err(ListStoreError::Unreadable) } else { Ok(catalogue) }
}
