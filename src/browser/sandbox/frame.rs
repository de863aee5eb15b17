//! A hidden frame that holds one worker for learners' programs. static/sandbox/frame.js gives the messages.

use std::cell::Cell;

use futures::{StreamExt, channel::mpsc, channel::oneshot};
use gloo::{
    events::EventListener,
    utils::{body, document, window},
};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, MessageEvent, Window};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type FrameElement;
    #[wasm_bindgen(method, getter, js_name = contentWindow)]
    fn content_window(this: &FrameElement) -> Option<Window>;
    #[wasm_bindgen(method, getter, js_name = contentDocument)]
    fn content_document(this: &FrameElement) -> Option<Document>;
}

pub struct SandboxFrame {
    element: FrameElement,
    last_id: Cell<u32>,
}

impl SandboxFrame {
    /// `None` when the frame's page did not arrive.
    pub async fn open(address: &str) -> Option<Self> {
        let element: FrameElement = document().create_element("iframe").ok()?.unchecked_into();
        element.set_attribute("hidden", "").ok()?;
        element.set_attribute("src", address).ok()?;
        let frame = Self { element, last_id: Cell::new(0) };
        let (sender, loaded) = oneshot::channel();
        let _listener = EventListener::once(&frame.element, "load", move |_| sender.send(()).unwrap_or(()));
        body().append_child(&frame.element).ok()?;
        loaded.await.ok()?;
        // A page that says "not found" loads too.
        frame.element.content_document()?.query_selector("[data-listening]").ok()??;
        Some(frame)
    }

    /// Returns the id that the reply will have.
    pub fn tell(&self, command: &str, arguments: &[JsValue]) -> u32 {
        let id = self.last_id.get() + 1;
        self.last_id.set(id);
        let message = Array::of3(&id.into(), &command.into(), &arguments.iter().collect::<Array>());
        if let Some(frame) = self.element.content_window() {
            // "/" stands for this page's own origin.
            frame.post_message(&message, "/").ok();
        }
        id
    }

    /// `None` when the frame could not do it.
    pub async fn ask(&self, command: &str, arguments: &[JsValue]) -> Option<JsValue> {
        let frame: JsValue = self.element.content_window()?.into();
        let id = self.tell(command, arguments);
        let (sender, mut replies) = mpsc::unbounded();
        let _listener = EventListener::new(&window(), "message", move |event| {
            let event: &MessageEvent = event.unchecked_ref();
            if event.source().is_some_and(|source| JsValue::from(source) == frame)
                && let Ok(message) = event.data().dyn_into::<Array>()
                && message.get(0) == id
            {
                sender.unbounded_send(message.get(1)).ok();
            }
        });
        replies.next().await.filter(|reply| !reply.is_null())
    }
}

impl Drop for SandboxFrame {
    fn drop(&mut self) {
        self.element.remove();
    }
}
