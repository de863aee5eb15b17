//! CodeMirror, through static/editor/editor.js.

use futures::{channel::mpsc, prelude::*};
use gloo::{
    events::EventListener,
    utils::{document, head, window},
};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{download::DownloadError, late_files::LateFolder};
use crate::judge::{Language, indent_of};

const SCRIPT: &str = "editor.js";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = wordLadderEditor)]
    type ProgramEditor;
    #[wasm_bindgen(constructor, js_namespace = wordLadderEditor)]
    fn new(host: &Element, on_edit: Option<&Function>) -> ProgramEditor;
    #[wasm_bindgen(method)]
    fn show(this: &ProgramEditor, language: &str, text: &str, indent: &str);
    #[wasm_bindgen(method)]
    fn light(this: &ProgramEditor, current: Option<u32>, faulty: Option<u32>, shades: Vec<u8>);
    #[wasm_bindgen(method)]
    fn destroy(this: &ProgramEditor);
}

/// It must have succeeded before an [`Editor`] is made.
pub async fn load() -> Result<(), DownloadError> {
    if !is_loaded() {
        run_script().await;
    }
    if !is_loaded() {
        // This replaces a damaged copy in the browser's cache.
        let script = LateFolder::Editor.files().into_iter().find(|file| file.name == SCRIPT).ok_or(DownloadError)?;
        script.download(&|_| {}).await?;
        run_script().await;
    }
    if is_loaded() { Ok(()) } else { Err(DownloadError) }
}

fn is_loaded() -> bool {
    Reflect::get(&window(), &"wordLadderEditor".into()).is_ok_and(|exports| exports.is_object())
}

async fn run_script() {
    let script = document().create_element("script").unwrap_throw();
    script.set_attribute("src", &LateFolder::Editor.address_of(SCRIPT)).unwrap_throw();
    let (sender, mut endings) = mpsc::unbounded();
    let _listeners = ["load", "error"].map(|kind| {
        let sender = sender.clone();
        EventListener::once(&script, kind, move |_| drop(sender.unbounded_send(())))
    });
    head().append_child(&script).unwrap_throw();
    endings.next().await;
    script.remove();
}

pub struct Editor {
    view: ProgramEditor,
    _on_edit: Option<Closure<dyn Fn(String)>>,
}

impl Editor {
    /// `on_edit` hears the whole text after each change that the user makes. With none, the text is only for reading.
    pub fn new(host: &Element, on_edit: Option<impl Fn(String) + 'static>) -> Self {
        let on_edit = on_edit.map(Closure::<dyn Fn(String)>::new);
        Self {
            view: ProgramEditor::new(host, on_edit.as_ref().map(|each| each.as_ref().unchecked_ref())),
            _on_edit: on_edit,
        }
    }

    pub fn show(&self, language: Language, text: &str) {
        self.view.show(language.id(), text, &indent_of(text, language));
    }

    /// Marks the line of the step on show, and the line at fault. Lines count from 1. `shades` has each line's share of
    /// the work, in hundredths, from the first line on.
    pub fn light(&self, current: Option<u32>, faulty: Option<u32>, shades: &[u8]) {
        self.view.light(current, faulty, shades.to_vec());
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        self.view.destroy();
    }
}
