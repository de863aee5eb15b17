//! The box in which a list is typed, pasted and edited.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::state::OwnListEvent;
use crate::{
    browser::{
        clipboard::Paste,
        lists::{ListContent, ListSource},
    },
    engine::fits_in_text_box,
    ui::widgets::Button,
};

const FEWEST_ROWS: usize = 2;
const MOST_ROWS: usize = 4;
/// A longer paste never enters this module's memory. It is read as a file is.
const MOST_COPIED_CHARS: u32 = 200_000;
/// The browser's own pasting takes time that grows with the square of the lines.
const MOST_LINES_PASTED_BY_BROWSER: usize = 300;

#[derive(PartialEq, Properties)]
pub struct WordsBoxProps {
    pub text: Rc<str>,
    /// Otherwise `text` is only the top of the list, and a paste replaces it all.
    pub is_editable: bool,
    pub send: Callback<OwnListEvent>,
}

#[component]
pub fn WordsBox(props: &WordsBoxProps) -> Html {
    let node = use_node_ref();
    // By the time of the input event the selection has gone, so it is looked at just before.
    let replaces_all = use_mut_ref(|| false);
    use_effect_with(node.clone(), {
        let replaces_all = replaces_all.clone();
        move |node| {
            let listener = node.cast::<HtmlTextAreaElement>().map(|area| {
                EventListener::new(&area.clone(), "beforeinput", move |_| {
                    replaces_all.replace(is_all_selected(&area));
                })
            });
            move || drop(listener)
        }
    });
    let oninput = props.send.reform(move |event: InputEvent| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        OwnListEvent::Typed { text: area.value(), replaces_all: replaces_all.take() }
    });
    let onpaste = {
        let send = props.send.clone();
        move |event: Event| {
            if let Some(pasted) = take_over_paste(event.unchecked_ref()) {
                event.prevent_default();
                send.emit(pasted);
            }
        }
    };
    let clear = props.send.reform(|()| OwnListEvent::Typed { text: String::new(), replaces_all: true });
    html! {
        <div class="own-words">
            <label for="own-words">{"Your words"}</label>
            <textarea
                id="own-words"
                ref={node}
                value={AttrValue::Rc(props.text.clone())}
                readonly={!props.is_editable}
                rows={props.text.lines().count().clamp(FEWEST_ROWS, MOST_ROWS).to_string()}
                placeholder="hot dot dog lot log"
                translate="no"
                spellcheck="false"
                autocapitalize="none"
                {oninput}
                {onpaste}
            />
            if !props.is_editable {
                <div class="row">
                    <p class="note">{"Too long to show in full."}</p>
                    <Button class="small" text="Type a new list" on_click={clear} />
                </div>
            }
        </div>
    }
}

fn is_all_selected(area: &HtmlTextAreaElement) -> bool {
    area.selection_start() == Ok(Some(0)) && area.selection_end() == Ok(Some(area.text_length()))
}

/// `None` leaves the paste to the browser, which can then undo it.
fn take_over_paste(event: &ClipboardEvent) -> Option<OwnListEvent> {
    let area: HtmlTextAreaElement = event.target()?.unchecked_into();
    let paste = Paste::of(event)?;
    let Some(text) = paste.text(MOST_COPIED_CHARS).filter(|text| fits_in_text_box(text)) else {
        return Some(OwnListEvent::Opened(vec![ListSource::new(ListContent::Bytes(paste.into_blob()))]));
    };
    if area.read_only() {
        return Some(OwnListEvent::Typed { text, replaces_all: true });
    }
    if text.matches(['\n', '\r']).count() <= MOST_LINES_PASTED_BY_BROWSER {
        return None;
    }
    let replaces_all = is_all_selected(&area);
    let start = area.selection_start().ok()??;
    let end = area.selection_end().ok()??;
    area.set_range_text_with_start_and_end_and_mode(&text, start, end, "end").ok()?;
    Some(OwnListEvent::Typed { text: area.value(), replaces_all })
}
