//! The part of the form in which the user gives a list of their own.

use gloo::file::File;
use yew::prelude::*;

use super::{
    catalogue::use_catalogue,
    encoding::EncodingSelect,
    incoming::Phase,
    keep::KeepList,
    loaded::{LoadedList, Origin},
    manager::YourLists,
    reading::WorkReport,
    state::{OwnListEvent, OwnListState},
    summary::ReadingSummary,
    text_box::WordsBox,
};
use crate::{
    browser::{
        files,
        lists::{Catalogue, ListContent, ListSource},
    },
    ui::{
        hooks::use_dropped_files,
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
    pub work: WorkReport,
    pub send: Callback<OwnListEvent>,
    /// Even while it is hidden it takes dropped files.
    pub is_shown: bool,
    pub start_word: String,
}

#[component]
pub fn OwnListEditor(props: &OwnListEditorProps) -> Html {
    let OwnListEditorProps { state, work, send, .. } = props;
    let catalogue = use_catalogue(props.is_shown);
    let on_open =
        send.reform(|files: Vec<File>| OwnListEvent::Opened(files.into_iter().map(ListSource::opened).collect()));
    use_dropped_files(on_open.clone());

    let go_back = send.reform(|()| OwnListEvent::WentBack);
    let name_of = |list: &LoadedList| name_in(&catalogue, list).unwrap_or_else(|| list.default_name());
    let original = state.edited_from().and_then(|key| catalogue.original_of(&key));
    let original = original.or_else(|| state.current.as_ref()?.original_in(&catalogue));
    let edited_name = original.map(|record| format!("{} (edited)", record.name));
    let status = match (state.phase(), &state.current) {
        (Some(Phase::Reading(source)), _) if work.is_stalled || source.content.size() > SLOW_BYTES => html! {
            <ProgressBar
                label="Reading the list"
                fraction={work.fraction_read}
                on_cancel={go_back}
            />
        },
        // What is wrong with half-typed text is no cause for an alert.
        (Some(Phase::Failed { problem, .. }), _) if state.origin() == Some(Origin::Typed) => {
            html! { <p class="note" role="status">{problem.to_string()}</p> }
        }
        (Some(Phase::Failed { .. }), Some(earlier)) => html! {
            <Button text={format!("Go back to “{}”", name_of(earlier))} on_click={go_back} />
        },
        (_, Some(list)) if shows_current(state, list) => html! {
            <ReadingSummary
                list={list.clone()}
                pending_layout={state.pending_layout()}
                kept_name={name_in(&catalogue, list).or(edited_name)}
                start_word={props.start_word.clone()}
                on_layout={send.reform(OwnListEvent::LayoutChosen)}
            />
        },
        (Some(Phase::Fetching(_) | Phase::Reading(_)), _) => html! { <p class="note">{"Reading…"}</p> },
        _ => html! { <p class="note">{INVITATION}</p> },
    };
    let onchange = move |event: Event| {
        let files = files::take_chosen(&event.target_unchecked_into());
        if !files.is_empty() {
            on_open.emit(files);
        }
    };
    let ready = state.current.clone().filter(|_| state.loaded().is_ok());
    html! {
        <div class="own-list" hidden={!props.is_shown}>
            <WordsBox text={state.text.clone()} is_editable={state.is_editable()} send={send.clone()} />
            <div class="own-status">
                {status}
                if let Some(source) = source_with_encoding(state) {
                    <EncodingSelect
                        encoding={source.encoding().to_owned()}
                        on_pick={send.reform(OwnListEvent::EncodingChosen)}
                    />
                }
                if let Some(displaced) = &state.displaced {
                    <Button
                        class="small"
                        text={format!("Bring back “{}”", name_of(displaced))}
                        on_click={send.reform(|()| OwnListEvent::BroughtBackDisplaced)}
                    />
                }
            </div>
            <div class="own-actions">
                <input type="file" id="own-file" class="unseen" multiple=true {onchange} />
                <label for="own-file" class="button">{"Open a file"}</label>
                <KeepList
                    list={ready.clone()}
                    catalogue={catalogue.clone()}
                    on_kept={send.reform(OwnListEvent::Kept)}
                />
            </div>
            <div class="storage-note" role="status">
                if let Some(problem) = &work.storage_problem {
                    <p class="note">{problem.to_string()}</p>
                }
            </div>
            if work.is_stalled {
                <ProblemAlert problem={Problem::Stalled} on_retry={send.reform(|()| OwnListEvent::Retried)} />
            }
            <YourLists
                {catalogue}
                in_use={ready.map(|list| list.key().to_owned())}
                starts_open={state.text.is_empty() && state.incoming.is_none()}
                on_pick={send.reform(|digest| OwnListEvent::Picked { digest })}
            />
        </div>
    }
}

fn name_in(catalogue: &Catalogue, list: &LoadedList) -> Option<String> {
    catalogue.kept(list.key()).map(|record| record.name.clone())
}

/// The summary stays while the same list is edited or read another way, so that it does not flicker.
fn shows_current(state: &OwnListState, current: &LoadedList) -> bool {
    let Some(incoming) = &state.incoming else { return true };
    match &incoming.phase {
        Phase::Fetching(_) => incoming.origin == Origin::Link,
        Phase::Reading(source) => incoming.origin != Origin::Opened || source.content == current.source.content,
        Phase::Failed { .. } => false,
    }
}

/// The file whose encoding is in question: it failed as UTF-8, or the user has chosen another.
fn source_with_encoding(state: &OwnListState) -> Option<&ListSource> {
    let source = state.source().filter(|source| matches!(source.content, ListContent::Bytes(_)))?;
    let has_failed = state.loaded().is_err_and(|problem| problem.is_wrong_encoding());
    (has_failed || source.encoding.is_some()).then_some(source)
}
