//! The maze or the graph as text, which stays in step with its picture.

use gloo::file::{File, futures::read_as_text};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{editor::Edit, state::NetworkEvent, work::Work};
use crate::{
    browser::{clipboard::Paste, files, focus, worker::WorkerError},
    engine::fits_in_text_box,
    network::{MOST_TEXT_BYTES, Network, NetworkError, NetworkKind},
    search::Field,
    ui::{
        hooks::{Shared, use_dropped_files, use_task},
        network_work,
        problem::{Problem, ProblemAlert},
        widgets::{Button, Checkbox, Form, TextField, with_quotes},
    },
    wording::{clipped, counted},
};

const PREVIEW_CHARS: usize = 300;
/// The browser's own pasting takes time that grows with the square of the lines.
const MOST_LINES_PASTED_BY_BROWSER: usize = 300;
const UNSTORED: &str = "This browser’s storage has no room for it, so it may be gone when you leave.";

#[derive(PartialEq, Properties)]
pub struct TextFormProps {
    pub work: Shared<Work>,
    /// It is said quietly, since the user may still be typing.
    pub fault: Option<Problem>,
    pub alert: Option<Problem>,
    pub is_stored: bool,
    pub send: Callback<NetworkEvent>,
}

#[component]
pub fn TextForm(props: &TextFormProps) -> Html {
    let TextFormProps { work, send, .. } = props;
    let draft = &work.draft;
    let on_edit = send.reform(NetworkEvent::Edited);
    let on_files = use_files(send.clone());
    let (label, placeholder) = match draft.kind {
        NetworkKind::Maze => ("Maze as text", "S..#\n.#..\n...E"),
        NetworkKind::Graph => ("Edges", "A B\nA C\nB D"),
    };
    let invalid = props.alert.as_ref().and_then(Problem::field);
    let on_submit = send.reform(|()| {
        focus::put_keyboard_away();
        NetworkEvent::Submitted
    });
    html! {
        <Form class="card stack text-form" {on_submit}>
            <div class="row">
                <label for="network-text">{label}</label>
                <input
                    type="file"
                    id="network-file"
                    class="unseen"
                    onchange={move |event: Event| on_files.emit(files::take_chosen(&event.target_unchecked_into()))}
                />
                <label for="network-file" class="button small">{"Open a file"}</label>
            </div>
            <textarea
                id="network-text"
                class={draft.kind.id()}
                value={if work.fits_in_box { AttrValue::Rc(draft.text.clone()) } else { clipped(&draft.text, PREVIEW_CHARS).into() }}
                readonly={!work.fits_in_box}
                {placeholder}
                wrap="off"
                translate="no"
                spellcheck="false"
                autocapitalize="none"
                autocorrect="off"
                oninput={on_edit.reform(|event: InputEvent| Edit::Text(event.target_unchecked_into::<HtmlTextAreaElement>().value()))}
                onpaste={take_over_long_paste(send.clone())}
            />
            if !work.fits_in_box {
                <div class="row">
                    <p class="note">{"Too long to show in full."}</p>
                    <Button class="small" text="Type a new one" on_click={on_edit.reform(|()| Edit::Text(String::new()))} />
                </div>
            }
            <p class={classes!("note", props.fault.is_some().then_some("at-fault"))} role="status">
                {with_quotes(&props.fault.as_ref().map_or_else(|| size_of(work), ToString::to_string))}
            </p>
            <ProblemAlert problem={props.alert.clone()} on_retry={send.reform(|()| NetworkEvent::Submitted)} />
            if !props.is_stored {
                <p class="loss">{UNSTORED}</p>
            } else if !network_work::can_last(draft) {
                <p class="note">{"At this size it is kept only until this tab is closed."}</p>
            }
            if draft.kind == NetworkKind::Graph {
                <div class="row ends">
                    <TextField
                        id="start-node"
                        label="Start"
                        shows_label=true
                        value={draft.from.clone()}
                        is_invalid={invalid == Some(Field::Start)}
                        on_input={on_edit.reform(Edit::Start)}
                    />
                    <TextField
                        id="end-node"
                        label="End"
                        shows_label=true
                        value={draft.to.clone()}
                        is_invalid={invalid == Some(Field::End)}
                        on_input={on_edit.reform(Edit::End)}
                    />
                </div>
            }
            <div class="row">
                if draft.kind == NetworkKind::Graph {
                    <Checkbox id="directed" label="Directed" is_checked={draft.is_directed} on_toggle={on_edit.reform(Edit::Directed)} />
                }
                <button type="submit" class="primary">{"Find path"}</button>
            </div>
        </Form>
    }
}

fn size_of(work: &Work) -> String {
    match work.network() {
        Some(Network::Maze(maze)) => format!("{}, {}", counted(maze.rows(), "row"), counted(maze.columns(), "column")),
        Some(Network::Graph(graph)) => {
            let edge = if graph.is_directed() { "one-way edge" } else { "two-way edge" };
            format!("{}, {}", counted(graph.names().len(), "node"), counted(graph.edges().count(), edge))
        }
        None => String::new(),
    }
}

/// A short paste is left to the browser, which can then undo it.
fn take_over_long_paste(send: Callback<NetworkEvent>) -> Callback<Event> {
    Callback::from(move |event: Event| {
        let Some(paste) = Paste::of(event.unchecked_ref()) else { return };
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let taken = match paste.text(MOST_TEXT_BYTES as u32) {
            None => NetworkEvent::Refused(NetworkError::TooLarge.into()),
            Some(text) if area.read_only() || !fits_in_text_box(&text) => NetworkEvent::Edited(Edit::WholeText(text)),
            Some(text) if text.lines().count() <= MOST_LINES_PASTED_BY_BROWSER => return,
            Some(text) => {
                area.set_range_text(&text).ok();
                NetworkEvent::Edited(Edit::Text(area.value()))
            }
        };
        event.prevent_default();
        send.emit(taken);
    })
}

/// Hears the files that are chosen, and takes those that are dropped on the page by itself.
#[hook]
fn use_files(send: Callback<NetworkEvent>) -> Callback<Vec<File>> {
    let reading = use_task();
    let on_files =
        Callback::from(move |files: Vec<File>| {
            let Some(file) = files.into_iter().next() else { return };
            let send = send.clone();
            reading.start(
                |_| text_of(file),
                move |text| {
                    send.emit(text.map_or_else(NetworkEvent::Refused, |text| {
                        NetworkEvent::Edited(Edit::WholeText((*text).clone()))
                    }))
                },
            );
        });
    use_dropped_files(on_files.clone());
    on_files
}

async fn text_of(file: File) -> Result<String, Problem> {
    if file.size() > MOST_TEXT_BYTES as u64 {
        return Err(NetworkError::TooLarge.into());
    }
    let text = read_as_text(&file).await.map_err(|_| WorkerError::UnreadableFile)?;
    // A file that is no text at all must not take the place of the user's work.
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) { Err(NetworkError::NotUtf8.into()) } else { Ok(text) }
}
