//! The worker's side of the channel to the page.
//!
//! The page sends `[id, request, file?]`. The worker sends `null` once it is ready, `[id, fraction]` as a long job
//! goes on, and `[id, reply]` when it is done, or `[id, null]` when the file could not be read.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Array, Date, JsString, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, DedicatedWorkerGlobalScope, FileReader, MessageEvent};

use crate::{engine::Engine, words::lend_respell};

const PROGRESS_INTERVAL_MS: f64 = 100.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(id: &JsValue, content: &JsValue) {
    scope().post_message(&Array::of2(id, content)).unwrap_throw();
}

pub fn start_worker() {
    lend_respell(|text| JsString::from(text).to_lower_case().normalize("NFC").into());
    let engine = Rc::new(RefCell::new(Engine::default()));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let message: Array = event.data().unchecked_into();
        let (id, request) = (message.get(0), message.get(1).unchecked_into::<Uint8Array>().to_vec());
        let Ok(file) = message.get(2).dyn_into::<Blob>() else { return answer(&engine, &id, &request, "") };
        let reader = FileReader::new().unwrap_throw();
        let (engine, source) = (Rc::clone(&engine), reader.clone());
        let on_read = Closure::once_into_js(move || match source.result().ok().and_then(|text| text.as_string()) {
            Some(text) => answer(&engine, &id, &request, &text),
            None => post(&id, &JsValue::NULL),
        });
        reader.set_onloadend(Some(on_read.unchecked_ref()));
        reader.read_as_text(&file).unwrap_throw();
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::NULL).unwrap_throw();
}

fn answer(engine: &RefCell<Engine>, id: &JsValue, request: &[u8], attachment: &str) {
    let mut last_report = Date::now();
    let reply = engine.borrow_mut().answer(request, attachment, &mut |fraction| {
        if Date::now() - last_report > PROGRESS_INTERVAL_MS {
            last_report = Date::now();
            post(id, &fraction.into());
        }
    });
    // Handing the buffer over spares the page a copy.
    let bytes = Uint8Array::from(&reply[..]);
    scope().post_message_with_transfer(&Array::of2(id, &bytes), &Array::of1(&bytes.buffer())).unwrap_throw();
}
