//! The user's lists in this browser. Each is stored under the digest of its words.

mod catalogue;
mod database;
mod record;
mod source;
mod store;

use std::cell::RefCell;

use futures::channel::oneshot;
use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::BroadcastChannel;

pub use catalogue::{Catalogue, MOST_RECENT_LISTS};
pub use record::ListRecord;
pub use source::{DEFAULT_ENCODING, ListContent, ListSource};
pub use store::{ListCopy, ListStoreError, NewList};

use super::page::ask_to_persist;
use store::DeletedList;

const CHANGES_CHANNEL: &str = "word-ladder/lists";
const HELD_LISTS: usize = 4;

thread_local! {
    /// The lists read lately, newest first, so that their links work even when storage does not.
    static HELD: RefCell<Vec<ListSource>> = RefCell::default();
    static DELETED: RefCell<Vec<DeletedList>> = RefCell::default();
    /// Resolves once the work that was asked for last has ended.
    static LAST_IN_LINE: RefCell<Option<oneshot::Receiver<()>>> = RefCell::default();
}

pub async fn catalogue() -> Result<Catalogue, ListStoreError> {
    in_turn(store::catalogue()).await
}

pub async fn open(digest: &str) -> Result<ListSource, ListStoreError> {
    let stored = in_turn(store::open(digest.to_owned())).await;
    let is_wanted = |source: &&ListSource| source.stored_as.as_deref() == Some(digest);
    stored.or_else(|error| HELD.with_borrow(|held| held.iter().find(is_wanted).cloned()).ok_or(error))
}

/// Stores a list among the recent ones. Merely using a list never changes one that is kept.
pub fn remember(list: NewList) -> impl Future<Output = Result<(), ListStoreError>> {
    let source = ListSource { stored_as: Some(list.digest.clone()), ..list.source.clone() };
    HELD.with_borrow_mut(|held| {
        held.retain(|other| other.stored_as != source.stored_as);
        held.insert(0, source);
        held.truncate(HELD_LISTS);
    });
    change(async move {
        // A list that was deleted while it was in the form must not come back by itself.
        let is_deleted = deleted().iter().any(|record| record.digest == list.digest);
        if is_deleted && !list.is_given_now { Ok(()) } else { store::remember(list).await }
    })
}

/// Keeps a list until it is deleted. The kept list that it `replaces` becomes a recent one.
pub fn keep(list: NewList, replaces: Option<String>) -> impl Future<Output = Result<(), ListStoreError>> {
    ask_to_persist();
    change(store::keep(list, replaces))
}

/// Naming a recent list keeps it.
pub fn rename(digest: String, name: String) -> impl Future<Output = Result<(), ListStoreError>> {
    ask_to_persist();
    change(store::rename(digest, name))
}

pub fn delete(digest: String) -> impl Future<Output = Result<(), ListStoreError>> {
    HELD.with_borrow_mut(|held| held.retain(|source| source.stored_as.as_ref() != Some(&digest)));
    change(async move {
        if let Some(list) = store::delete(digest).await? {
            DELETED.with_borrow_mut(|deleted| deleted.push(list));
        }
        Ok(())
    })
}

/// The lists deleted in this tab. They can be restored until it is closed or reloaded.
pub fn deleted() -> Vec<ListRecord> {
    DELETED.with_borrow(|deleted| deleted.iter().map(|list| list.record.clone()).collect())
}

pub fn restore(digest: String) -> impl Future<Output = Result<(), ListStoreError>> {
    change(async move {
        let is_wanted = |list: &DeletedList| list.record.digest == digest;
        if let Some(list) = DELETED.with_borrow(|deleted| deleted.iter().rfind(|list| is_wanted(list)).cloned()) {
            store::restore(list).await?;
            DELETED.with_borrow_mut(|deleted| deleted.retain(|list| !is_wanted(list)));
        }
        Ok(())
    })
}

/// `None` if its bytes are gone.
pub async fn copy_of(record: ListRecord) -> Result<Option<ListCopy>, ListStoreError> {
    in_turn(store::copy_of(record)).await
}

/// Says whether the list was new here.
pub fn add_copy(copy: ListCopy) -> impl Future<Output = Result<bool, ListStoreError>> {
    change(store::add_copy(copy))
}

/// Hears of changes from any tab, this one included, until it is dropped.
pub struct ChangeListener {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl ChangeListener {
    pub fn new(hear: impl Fn() + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new(CHANGES_CHANNEL).ok()?;
        let listener = EventListener::new(&channel, "message", move |_| hear());
        Some(Self { channel, _listener: listener })
    }
}

impl Drop for ChangeListener {
    fn drop(&mut self) {
        self.channel.close();
    }
}

fn change<T: 'static>(
    work: impl Future<Output = Result<T, ListStoreError>> + 'static,
) -> impl Future<Output = Result<T, ListStoreError>> {
    in_turn(async {
        let outcome = work.await?;
        if let Ok(channel) = BroadcastChannel::new(CHANGES_CHANNEL) {
            channel.post_message(&JsValue::NULL).ok();
            channel.close();
        }
        Ok(outcome)
    })
}

/// Starts `work` after all that was asked for before it. It runs to its end even if nobody waits for the outcome.
fn in_turn<T: 'static>(
    work: impl Future<Output = Result<T, ListStoreError>> + 'static,
) -> impl Future<Output = Result<T, ListStoreError>> {
    let (sender, receiver) = oneshot::channel();
    let (done, when_done) = oneshot::channel();
    let ahead = LAST_IN_LINE.replace(Some(when_done));
    spawn_local(async move {
        if let Some(ahead) = ahead {
            ahead.await.ok();
        }
        sender.send(work.await).ok();
        done.send(()).ok();
    });
    async { receiver.await.unwrap_or(Err(ListStoreError::Unavailable)) }
}
