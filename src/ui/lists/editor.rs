//! The part of the form in which the user gives a list of their own.

use yew::prelude::*;

use super::{
    encoding::EncodingSelect,
    keep::KeepList,
    loaded::{LoadedList, Origin},
    manager::YourLists,
    reading::{use_catalogue, use_dropped_files, use_reading, use_remembering},
    state::{Activity, OwnListAction, OwnListState},
    summary::ReadingSummary,
    text_box::WordsBox,
};
use crate::{
    browser::{
        files,
        lists::{Catalogue, ListContent, ListSource},
    },
    ui::{
        problem::{Problem, ProblemAlert},
        widgets::{Button, ProgressBar},
    },
};

const INVITATION: &str =
    "Paste any word list or a LeetCode test case, or drop a file on the page. It stays on this device.";
/// A smaller list is read before a progress bar could be seen.
const SLOW_BYTES: u64 = 1_000_000;

#[derive(PartialEq, Properties)]
pub struct OwnListEditorProps {
    pub state: OwnListState,
    pub dispatch: Callback<OwnListAction>,
    /// Even while it is hidden it takes dropped files, and finishes its reading.
    pub is_shown: bool,
    pub start_word: String,
}

#[component]
pub fn OwnListEditor(props: &OwnListEditorProps) -> Html {
    let OwnListEditorProps { state, dispatch, .. } = props;
    let reading = use_reading(&state.activity, state.attempts, dispatch);
    let storage_problem = use_remembering(state.current.clone());
    let catalogue = use_catalogue(props.is_shown);
    use_dropped_files(dispatch.reform(OwnListAction::Open));

    let send = |action: fn() -> OwnListAction| dispatch.reform(move |()| action());
    let name_of = |list: &LoadedList| name_in(&catalogue, list).unwrap_or_else(|| list.default_name());
    let original = state.edited_from.as_ref().and_then(|key| catalogue.kept(key));
    let edited_name = original.map(|record| format!("{} (edited)", record.name));
    let is_stalled = reading.problem() == Some(Problem::Stalled);
    let status = match (&state.activity, &state.current) {
        (Activity::Reading(source), _) if is_stalled || source.content.size() > SLOW_BYTES => html! {
            <ProgressBar
                label="Reading the list"
                fraction={reading.fraction()}
                on_cancel={send(|| OwnListAction::GoBack)}
            />
        },
        // What is wrong with half-typed text is no cause for an alert.
        (Activity::Failed { problem, .. }, _) if state.origin == Origin::Typed => {
            html! { <p class="note" role="status">{problem.to_string()}</p> }
        }
        (Activity::Failed { .. }, Some(earlier)) => html! {
            <Button text={format!("Go back to “{}”", name_of(earlier))} on_click={send(|| OwnListAction::GoBack)} />
        },
        (_, Some(list)) if shows_current(state, list) => html! {
            <ReadingSummary
                list={list.clone()}
                pending_layout={state.pending_layout()}
                kept_name={name_in(&catalogue, list).or(edited_name)}
                start_word={props.start_word.clone()}
                on_layout={dispatch.reform(OwnListAction::SetLayout)}
            />
        },
        (Activity::Fetching(_) | Activity::Reading(_), _) => html! { <p class="note">{"Reading…"}</p> },
        _ => html! { <p class="note">{INVITATION}</p> },
    };
    let on_open = dispatch.reform(OwnListAction::Open);
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()) {
            on_open.emit(ListSource::opened(file));
        }
    };
    let ready = state.current.clone().filter(|_| state.loaded().is_ok());
    html! {
        <div class="own-list" hidden={!props.is_shown}>
            <WordsBox text={state.text.clone()} is_editable={state.is_editable()} dispatch={dispatch.clone()} />
            <div class="own-status">
                {status}
                if let Some(source) = source_with_encoding(state) {
                    <EncodingSelect
                        encoding={source.encoding().to_owned()}
                        on_pick={dispatch.reform(OwnListAction::SetEncoding)}
                    />
                }
                if let Some(displaced) = &state.displaced {
                    <Button
                        class="small"
                        text={format!("Bring back “{}”", name_of(displaced))}
                        on_click={send(|| OwnListAction::BringBackDisplaced)}
                    />
                }
            </div>
            <div class="own-actions">
                <input type="file" id="own-file" class="unseen" {onchange} />
                <label for="own-file" class="button">{"Open a file"}</label>
                <KeepList
                    list={ready.clone()}
                    edited_from={state.edited_from.clone()}
                    catalogue={catalogue.clone()}
                    on_kept={send(|| OwnListAction::Kept)}
                />
            </div>
            <div class="storage-note" role="status">
                if let Some(problem) = storage_problem {
                    <p class="note">{problem.to_string()}</p>
                }
            </div>
            if is_stalled {
                <ProblemAlert problem={Problem::Stalled} on_retry={send(|| OwnListAction::Retry)} />
            }
            <YourLists
                {catalogue}
                in_use={ready.map(|list| list.key().to_owned())}
                starts_open={state.text.is_empty() && state.activity == Activity::Idle}
                on_pick={dispatch.reform(|digest| OwnListAction::Pick { digest })}
            />
        </div>
    }
}

fn name_in(catalogue: &Catalogue, list: &LoadedList) -> Option<String> {
    catalogue.kept(list.key()).map(|record| record.name.clone())
}

/// The summary stays while the same list is edited or read another way, so that it does not flicker.
fn shows_current(state: &OwnListState, current: &LoadedList) -> bool {
    match &state.activity {
        Activity::Idle => true,
        Activity::Fetching(_) => state.origin == Origin::Link,
        Activity::Reading(source) => state.origin != Origin::Opened || source.content == current.source.content,
        Activity::Failed { .. } => false,
    }
}

/// The file whose encoding is in question: it failed as UTF-8, or the user has chosen another.
fn source_with_encoding(state: &OwnListState) -> Option<&ListSource> {
    let source = state.source().filter(|source| matches!(source.content, ListContent::Bytes(_)))?;
    let has_failed = state.loaded().is_err_and(|problem| problem.is_wrong_encoding());
    (has_failed || source.encoding.is_some()).then_some(source)
}
