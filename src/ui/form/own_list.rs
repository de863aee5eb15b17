//! The user's own list: pasted, opened, dropped or named by a link.

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, File, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Reading, Reporter, saved_lists::SavedLists, summary::Summary};
use crate::{
    browser::{
        client::{self, Task},
        files,
        list_store::Source,
        page, text,
    },
    engine::{self, List, ListSummary, Problem, ReadList},
    ui::widgets::{note, progress_bar},
    words::reader::{Layout, MAX_BYTES, ReadError},
};

/// A text area takes seconds to lay out more than this, so a longer paste is treated as a file.
const MOST_PASTED_CHARS: u32 = 100_000;
const TYPING_PAUSE_MS: u32 = 120;
const PASTED: &str = "Pasted words";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The list of the search in force.
    pub list: List,
    pub revision: u32,
    pub is_shown: bool,
    pub start_word: String,
    pub on_reading: Reporter,
}

pub enum Message {
    Typed,
    TypingPaused,
    Opened(Source, Option<String>),
    /// The source of the list that a link names.
    Found(String, Result<Source, Problem>),
    Layout(Layout),
    Progress(f32),
    Read(Result<ListSummary, Problem>),
    Cancel,
}

#[derive(Default)]
pub struct OwnList {
    text_area: NodeRef,
    source: Option<Source>,
    reading: Reading,
    by_user: bool,
    progress: Option<f32>,
    task: Option<Task>,
    typing: Option<Timeout>,
    _drop_listeners: Vec<EventListener>,
}

fn pasted(text: &JsValue) -> Source {
    Source { name: PASTED.into(), file: files::blob_of(text), layout: None }
}

fn opened(file: File) -> Message {
    Message::Opened(Source { name: file.name(), file: file.into(), layout: None }, None)
}

impl OwnList {
    fn set(&mut self, context: &Context<Self>, reading: Reading) {
        (self.task, self.typing, self.progress) = (None, None, None);
        self.reading = reading.clone();
        context.props().on_reading.report(reading, self.by_user);
    }

    fn read(&mut self, context: &Context<Self>, source: Source, known_as: Option<String>) {
        if source.file.size() > MAX_BYTES as f64 {
            return self.set(context, Reading::Failed(Problem::new(ReadError::TooLarge.to_string())));
        }
        self.set(context, Reading::Busy);
        let (on_progress, on_read) =
            (context.link().callback(Message::Progress), context.link().callback(Message::Read));
        self.task = Some(client::send(
            engine::encode(&ReadList { layout: source.layout.clone(), known_as }),
            Some(source.file.clone()),
            Box::new(move |fraction| on_progress.emit(fraction)),
            Box::new(move |reply| on_read.emit(client::output::<ReadList>(reply))),
        ));
        self.source = Some(source);
    }

    fn holds(&self, list: &List) -> bool {
        let Reading::Done(summary) = &self.reading else { return false };
        matches!(list, List::Own(digest) if *digest == summary.digest)
            || matches!(list, List::Words(words) if Some(words) == summary.words.as_ref())
    }

    fn follow_link(&mut self, context: &Context<Self>) {
        let list = &context.props().list;
        if !self.by_user && matches!(self.reading, Reading::Failed(_)) {
            self.set(context, Reading::Empty);
        }
        if self.holds(list) || matches!(list, List::Builtin(_)) {
            return;
        }
        self.by_user = false;
        if let List::Words(words) = list {
            let text = words.replace(',', " ");
            self.text_area.cast::<HtmlTextAreaElement>().inspect(|area| area.set_value(&text));
            self.read(context, Source { layout: Some(Layout::Separated), ..pasted(&text.into()) }, None);
        } else if let List::Own(digest) = list.clone() {
            self.set(context, Reading::Busy);
            let scope = context.link().clone();
            wasm_bindgen_futures::spawn_local(async move {
                let source = client::source_of(&digest).await;
                scope.send_message(Message::Found(digest, source));
            });
        }
    }
}

impl Component for OwnList {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let listeners = ["dragover", "drop"].map(|kind| {
            let scope = context.link().clone();
            EventListener::new_with_options(&page::window(), kind, page::CANCELLABLE, move |event| {
                let carried = event.unchecked_ref::<DragEvent>().data_transfer();
                let Some(carried) = carried.filter(|carried| carried.types().includes(&"Files".into(), 0)) else {
                    return;
                };
                event.prevent_default();
                if let Some(file) = carried.files().and_then(|files| files.get(0)).filter(|_| kind == "drop") {
                    scope.send_message(opened(file));
                }
            })
        });
        Self { _drop_listeners: listeners.into(), ..Self::default() }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if (&context.props().list, context.props().revision) != (&old.list, old.revision) {
            self.follow_link(context);
        }
        true
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.follow_link(context);
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.by_user |= matches!(message, Message::Typed | Message::Opened(..) | Message::Layout(_) | Message::Cancel);
        match message {
            Message::Typed => {
                self.set(context, Reading::Busy);
                let scope = context.link().clone();
                self.typing = Some(Timeout::new(TYPING_PAUSE_MS, move || scope.send_message(Message::TypingPaused)));
            }
            Message::TypingPaused => {
                // The text goes from the field to the worker without being copied into this module.
                let text =
                    self.text_area.get().and_then(|area| Reflect::get(&area, &"value".into()).ok()).unwrap_or_default();
                if text.unchecked_ref::<JsString>().trim().length() == 0 {
                    self.set(context, Reading::Empty);
                } else {
                    self.read(context, pasted(&text), None);
                }
            }
            Message::Opened(source, known_as) => self.read(context, source, known_as),
            Message::Found(digest, _) if self.by_user || context.props().list != List::Own(digest.clone()) => {}
            Message::Found(digest, Ok(source)) => self.read(context, source, Some(digest)),
            Message::Layout(layout) => {
                if let Some(source) = self.source.take() {
                    self.read(context, Source { layout: Some(layout), ..source }, None);
                }
            }
            Message::Progress(fraction) => self.progress = Some(fraction),
            Message::Read(Ok(summary)) => {
                if let Some(source) = &mut self.source {
                    source.layout = Some(summary.layout.clone());
                    client::hold(summary.digest.clone(), source.clone());
                }
                self.set(context, Reading::Done(Rc::new(summary)));
            }
            Message::Read(Err(problem)) | Message::Found(_, Err(problem)) => {
                self.set(context, Reading::Failed(problem))
            }
            Message::Cancel => self.set(
                context,
                Reading::Failed(Problem::new("Reading was cancelled. Open a file or paste some words to go on.")),
            ),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let onpaste = link.batch_callback(|event: Event| {
            let text = text::pasted_text(event.unchecked_ref::<ClipboardEvent>())
                .filter(|text| text.length() > MOST_PASTED_CHARS)?;
            event.prevent_default();
            Some(Message::Opened(Source { name: "Long paste (not shown)".into(), ..pasted(&text) }, None))
        });
        let onchange = link.batch_callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let file = input.files()?.get(0);
            // Otherwise opening the same file again would not count as a change.
            input.set_value("");
            file.map(opened)
        });
        let is_long = self.typing.is_none() && self.source.as_ref().is_some_and(|source| source.file.size() > 1e6);
        let is_from_file = self.typing.is_none() && self.source.as_ref().is_some_and(|source| source.name != PASTED);
        let current = match (&self.reading, &self.source) {
            (Reading::Done(summary), Some(source)) => Some((Rc::clone(summary), source.clone())),
            _ => None,
        };
        let status = match (&current, &self.reading) {
            (Some((summary, source)), _) => html! {
                <Summary summary={Rc::clone(summary)} name={source.name.clone()} start_word={props.start_word.clone()} on_layout={link.callback(Message::Layout)} />
            },
            (_, Reading::Busy) if is_long => {
                progress_bar("Reading the list", self.progress, link.callback(|()| Message::Cancel))
            }
            (_, Reading::Busy) => note("Reading…"),
            _ => note(
                "Paste any word list or a LeetCode test case, or drop a file on the page. It stays on this device.",
            ),
        };
        html! {
            <div class="own-list" hidden={!props.is_shown}>
                <div class={classes!("own-words", is_from_file.then_some("not-in-use"))}>
                    <label for="own-words">{"Your words"}</label>
                    <textarea id="own-words" ref={&self.text_area} rows="2" placeholder="hot dot dog lot log" spellcheck="false"
                        autocapitalize="none" oninput={link.callback(|_| Message::Typed)} {onpaste} />
                </div>
                <div class="own-status">{status}</div>
                <div class="own-actions">
                    <input type="file" id="own-file" class="unseen" {onchange} />
                    <label for="own-file" class="button">{"Open a file"}</label>
                    <SavedLists is_in_use={matches!(props.list, List::Own(_)) && self.holds(&props.list)} is_shown={props.is_shown}
                        current={current.map(|(summary, source)| (summary.digest.clone(), source))}
                        on_pick={link.callback(|(digest, source)| Message::Opened(source, Some(digest)))} />
                </div>
            </div>
        }
    }
}
