//! The one place where stored lists are managed.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::stored_row::StoredListRow;
use crate::{
    browser::lists::{self, Catalogue, DeletedList, ListRecord, MOST_RECENT_LISTS},
    ui::{
        hooks::Shared,
        problem::Problem,
        widgets::{Button, Disclosure},
    },
    wording::counted,
    words::fold_case,
};

#[derive(PartialEq, Properties)]
pub struct YourListsProps {
    pub catalogue: Shared<Catalogue>,
    /// The key of the list in the form.
    pub in_use: Option<String>,
    pub starts_open: bool,
    /// Hears a list's digest.
    pub on_pick: Callback<String>,
}

/// The lists deleted here, which can be brought back until the page is left, and the last thing that went wrong.
#[derive(Clone, Default)]
struct Deletions {
    lists: Vec<DeletedList>,
    problem: Option<Problem>,
}

enum DeletionAction {
    Deleted(Option<DeletedList>),
    Restored { digest: String },
    Failed(Problem),
}

impl Reducible for Deletions {
    type Action = DeletionAction;

    fn reduce(self: Rc<Self>, action: DeletionAction) -> Rc<Self> {
        let mut next = Self { lists: self.lists.clone(), problem: None };
        match action {
            DeletionAction::Deleted(list) => next.lists.extend(list),
            DeletionAction::Restored { digest } => next.lists.retain(|list| list.record.digest != digest),
            DeletionAction::Failed(problem) => next.problem = Some(problem),
        }
        Rc::new(next)
    }
}

#[component]
pub fn YourLists(props: &YourListsProps) -> Html {
    let catalogue = &props.catalogue;
    let deletions = use_reducer(Deletions::default);
    let dispatcher = deletions.dispatcher();
    let on_delete = Callback::from(move |digest| delete(digest, dispatcher.clone()));

    // A deleted list keeps its row, so that no other moves under the pointer.
    let mut records: Vec<&ListRecord> = catalogue.records.iter().collect();
    let deleted = deletions.lists.iter().map(|list| &list.record);
    records.extend(deleted.filter(|record| catalogue.get(&record.digest).is_none()));
    records.sort_by_cached_key(|record| order_of(record));
    records.dedup_by_key(|record| &record.digest);

    let row = |record: &ListRecord| {
        let key = record.digest.clone();
        let deleted = deletions.lists.iter().rfind(|list| list.record.digest == key);
        match deleted {
            Some(deleted) if catalogue.get(&key).is_none() => {
                let deleted = deleted.clone();
                let dispatcher = deletions.dispatcher();
                let on_click = move |()| restore(deleted.clone(), dispatcher.clone());
                let name = format!("Undo deleting {}", record.name);
                html! {
                    <li {key} class="deleted">
                        <span role="status">{format!("Deleted “{}”.", record.name)}</span>
                        <Button class="small" text="Undo" {name} ignores_double_click=true {on_click} />
                    </li>
                }
            }
            _ => html! {
                <StoredListRow
                    {key}
                    record={record.clone()}
                    is_in_use={props.in_use.as_ref() == Some(&record.digest)}
                    on_pick={props.on_pick.clone()}
                    on_delete={on_delete.clone()}
                />
            },
        }
    };
    html! {
        <div class="your-lists">
            if !records.is_empty() {
                <Disclosure title={format!("Your lists ({})", catalogue.records.len())} starts_open={props.starts_open}>
                    <ul>{for records.iter().map(|record| row(record))}</ul>
                    <p class="note">
                        {"A kept list stays until you delete it. "}
                        {format!("Of the others, the last {MOST_RECENT_LISTS} stay.")}
                    </p>
                </Disclosure>
            }
            <div role="status">
                if let Some(problem) = &deletions.problem {
                    <p class="loss">{problem.to_string()}</p>
                }
                if !catalogue.unreadable.is_empty() {
                    <p class="note">
                        {counted(catalogue.unreadable.len(), "kept list")}
                        {" cannot be read by this version. Nothing has been changed."}
                    </p>
                }
            </div>
        </div>
    }
}

/// Kept lists come first, by name, and then the others, newest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum RowOrder {
    Kept { name: String },
    Recent { age: i64 },
}

fn order_of(record: &ListRecord) -> RowOrder {
    if record.is_kept {
        RowOrder::Kept { name: fold_case(&record.name) }
    } else {
        RowOrder::Recent { age: -record.saved as i64 }
    }
}

fn delete(digest: String, deletions: UseReducerDispatcher<Deletions>) {
    spawn_local(async move {
        deletions.dispatch(match lists::delete(digest).await {
            Ok(list) => DeletionAction::Deleted(list),
            Err(error) => DeletionAction::Failed(error.into()),
        });
    });
}

fn restore(list: DeletedList, deletions: UseReducerDispatcher<Deletions>) {
    spawn_local(async move {
        let digest = list.record.digest.clone();
        deletions.dispatch(match lists::restore(list).await {
            Ok(()) => DeletionAction::Restored { digest },
            Err(error) => DeletionAction::Failed(error.into()),
        });
    });
}
