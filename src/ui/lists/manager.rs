//! The one place where stored lists are managed.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::stored_row::StoredListRow;
use crate::{
    browser::lists::{self, Catalogue, ListRecord, ListStoreError, MOST_RECENT_LISTS},
    ui::{
        hooks::Shared,
        problem::Problem,
        widgets::{Button, Disclosure, with_quotes},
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

#[component]
pub fn YourLists(props: &YourListsProps) -> Html {
    let catalogue = &props.catalogue;
    let problem = use_state_eq(|| None::<Problem>);
    let setter = problem.setter();
    let on_delete = Callback::from(move |digest| report(lists::delete(digest), setter.clone()));

    // A deleted list keeps its row, so that no other moves under the pointer.
    let mut records = catalogue.records.clone();
    for deleted in lists::deleted().into_iter().rev() {
        // The same words may have been given again since, but without their name.
        if records.iter().all(|record| record.digest != deleted.digest || (deleted.is_kept && !record.is_kept)) {
            records.push(deleted);
        }
    }
    records.sort_by_cached_key(order_of);

    let row = |record: &ListRecord| {
        let digest = record.digest.clone();
        if catalogue.get(&digest) != Some(record) {
            return deleted_row(record, problem.setter());
        }
        html! {
            <StoredListRow
                key={digest}
                record={record.clone()}
                is_in_use={props.in_use.as_ref() == Some(&record.digest)}
                on_pick={props.on_pick.clone()}
                on_delete={on_delete.clone()}
            />
        }
    };
    html! {
        <div class="your-lists">
            if !records.is_empty() {
                <Disclosure title={format!("Your lists ({})", catalogue.records.len())} starts_open={props.starts_open}>
                    <ul>{for records.iter().map(row)}</ul>
                    <p class="note">
                        {"A kept list stays until you delete it. "}
                        {format!("Of the others, the last {MOST_RECENT_LISTS} long and {MOST_RECENT_LISTS} short ones stay.")}
                    </p>
                </Disclosure>
            }
            <div role="status">
                if let Some(problem) = &*problem {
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

fn deleted_row(record: &ListRecord, problem: UseStateSetter<Option<Problem>>) -> Html {
    let digest = record.digest.clone();
    let key = format!("deleted {digest}");
    let on_click = move |()| report(lists::restore(digest.clone()), problem.clone());
    let name = format!("Undo deleting {}", record.name);
    html! {
        <li {key} class="deleted">
            <span role="status">{with_quotes(&format!("Deleted “{}”.", record.name))}</span>
            <Button class="small" text="Undo" {name} ignores_double_click=true {on_click} />
        </li>
    }
}

/// Success shows in the catalogue, so only a failure needs saying.
fn report(
    change: impl Future<Output = Result<(), ListStoreError>> + 'static,
    problem: UseStateSetter<Option<Problem>>,
) {
    spawn_local(async move { problem.set(change.await.err().map(Problem::from)) });
}
