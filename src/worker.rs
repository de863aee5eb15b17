//! The worker's entry point: its side of the channel to the page.
//!
//! The page sends `[id, request]`, or `[id, request, file, encoding]`. The worker sends `[id, fraction]` as a long
//! job goes on, and `[id, reply]` when it is done, or `[id, null]` when the file could not be read.

use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use crate::engine::Engine;

const PROGRESS_INTERVAL_MS: f64 = 100.0;

pub fn start_worker() {
    let mut engine = Engine::default();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        answer(&mut engine, &event.data().unchecked_into());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

fn answer(engine: &mut Engine, message: &Array) {
    let id = message.get(0);
    let request = message.get(1).unchecked_into::<Uint8Array>().to_vec();
    let Ok(attachment) = attached_text(message) else { return post(&id, &JsValue::NULL) };

    let mut last_report = Date::now();
    let mut report_progress = |fraction: f32| {
        if Date::now() - last_report > PROGRESS_INTERVAL_MS {
            last_report = Date::now();
            post(&id, &fraction.into());
        }
    };
    let reply = engine.answer(&request, &attachment, &mut report_progress).unwrap_or_default();

    // Handing the buffer over spares the page a copy.
    let bytes = Uint8Array::from(reply.as_slice());
    scope().post_message_with_transfer(&Array::of2(&id, &bytes), &Array::of1(&bytes.buffer())).unwrap_throw();
}

fn attached_text(message: &Array) -> Result<String, JsValue> {
    let Ok(file) = message.get(2).dyn_into::<Blob>() else { return Ok(String::new()) };
    let encoding = message.get(3).as_string().unwrap_or_default();
    // `gloo-file` cannot be told an encoding.
    FileReaderSync::new()?.read_as_text_with_encoding(&file, &encoding)
}

fn post(id: &JsValue, content: &JsValue) {
    scope().post_message(&Array::of2(id, content)).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
