//! The box that holds the program.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use crate::{
    browser::editor::{self, Editor},
    judge::Language,
    ui::{
        hooks::{Shared, use_task_for},
        widgets::Button,
    },
};

/// It holds the editor for as long as that is on the page.
pub type EditorHandle = Shared<RefCell<Option<Editor>>>;

#[derive(Clone, Default, PartialEq)]
pub struct LitLines {
    /// It took the word of the step on show.
    pub current: Option<u32>,
    pub faulty: Option<u32>,
    /// Each line's share of the work, in hundredths, from the first line on.
    pub shares: Rc<[u8]>,
}

#[derive(Clone, PartialEq, Properties)]
pub struct EditorBoxProps {
    pub handle: EditorHandle,
    pub language: Language,
    pub text: Rc<str>,
    pub lines: LitLines,
    /// Only the first one given is ever called. With none, the text is only for reading.
    #[prop_or_default]
    pub on_edit: Option<Callback<String>>,
}

#[component]
pub fn EditorBox(props: &EditorBoxProps) -> Html {
    let script = use_task_for(Some(()), |(), _| async { Ok(editor::load().await.is_ok()) });
    let is_loaded = script.value().map(|is_loaded| *is_loaded);
    if is_loaded == Some(true) {
        return html! { <LoadedEditor ..props.clone() /> };
    }
    html! {
        <div class="editor waiting">
            if is_loaded == Some(false) || script.problem().is_some() {
                <p class="alert" role="alert">{"The editor did not download. Check your connection."}</p>
                <Button text="Try again" on_click={script.clearer()} />
            } else {
                <p class="note">{"Loading the editor…"}</p>
            }
        </div>
    }
}

#[component]
fn LoadedEditor(props: &EditorBoxProps) -> Html {
    let host = use_node_ref();
    let editor = props.handle.clone();
    use_effect_with(host.clone(), {
        let editor = editor.clone();
        let on_edit = props.on_edit.clone();
        move |host| {
            editor.replace(
                host.cast().map(|host| Editor::new(&host, on_edit.map(|on_edit| move |text| on_edit.emit(text)))),
            );
            move || drop(editor.take())
        }
    });
    use_effect_with((props.language, props.text.clone(), props.lines.clone()), move |(language, text, lines)| {
        if let Some(editor) = &*editor.borrow() {
            editor.show(*language, text);
            editor.light(lines.current, lines.faulty, &lines.shares);
        }
    });
    html! { <div id="editor" class="editor" translate="no" ref={host} /> }
}
