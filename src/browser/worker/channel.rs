//! The page's side of the channel to the worker; `src/worker.rs` gives the messages.
//!
//! `gloo-worker` is not used, because it can neither end a worker nor hear it die.

use std::{cell::RefCell, rc::Rc};

use futures::channel::oneshot;
use gloo::{events::EventListener, file::Blob};
use js_sys::{Array, Date, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use crate::browser::page;

/// A worker that has work and says nothing for this long has probably closed or hung.
pub const SILENCE_MS: u32 = 10_000;

pub enum ChannelError {
    Stopped,
    UnreadableFile,
}

pub struct Attachment<'a> {
    pub file: Blob,
    pub encoding: &'a str,
}

struct Call {
    id: u32,
    message: Array,
    on_progress: Rc<dyn Fn(f32)>,
    reply: oneshot::Sender<JsValue>,
}

struct RunningWorker {
    worker: Worker,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct Channel {
    running: Option<RunningWorker>,
    /// The calls that the worker has not answered yet, whether or not anyone still waits for them.
    calls: Vec<Call>,
    last_id: u32,
    /// When the worker last spoke, or was given work while it had none.
    silent_since: f64,
}

thread_local! {
    static CHANNEL: RefCell<Channel> = RefCell::default();
}

/// Starts the worker if there is none. If the future is dropped, a short job is left to finish unheard, and a long
/// one ends, with the worker, at its next report of progress.
pub async fn call(
    request: &[u8],
    attachment: Option<Attachment<'_>>,
    on_progress: Rc<dyn Fn(f32)>,
) -> Result<Vec<u8>, ChannelError> {
    let (sender, receiver) = oneshot::channel();
    CHANNEL.with_borrow_mut(|channel| {
        channel.last_id += 1;
        let message = Array::of2(&channel.last_id.into(), &Uint8Array::from(request));
        if let Some(Attachment { file, encoding }) = attachment {
            message.push(&file.into());
            message.push(&encoding.into());
        }
        channel.send(Call { id: channel.last_id, message, on_progress, reply: sender });
    });
    let reply = receiver.await.map_err(|_| ChannelError::Stopped)?;
    let bytes: Uint8Array = reply.dyn_into().map_err(|_| ChannelError::UnreadableFile)?;
    Ok(bytes.to_vec())
}

impl Channel {
    fn send(&mut self, call: Call) {
        if self.calls.is_empty() {
            self.silent_since = Date::now();
        }
        let has_hung = Date::now() - self.silent_since >= f64::from(SILENCE_MS);
        self.calls.push(call);
        match &self.running {
            Some(running) if !has_hung => running.post(&self.calls[self.calls.len() - 1..]),
            _ => self.restart(),
        }
    }

    /// Ends the worker. The calls that someone still waits for go to a new one.
    fn restart(&mut self) {
        self.running = None;
        self.calls.retain(|call| !call.reply.is_canceled());
        if !self.calls.is_empty() {
            self.silent_since = Date::now();
            self.running = RunningWorker::start();
        }
        match &self.running {
            Some(running) => running.post(&self.calls),
            None => self.give_up(),
        }
    }

    /// Dropping a call tells its caller that the worker has stopped.
    fn give_up(&mut self) {
        self.running = None;
        self.calls.clear();
    }

    /// Returns whoever should hear of the progress.
    fn note_progress(&mut self, id: &JsValue) -> Option<Rc<dyn Fn(f32)>> {
        let call = self.calls.iter().find(|call| *id == call.id)?;
        if call.reply.is_canceled() {
            self.restart();
            return None;
        }
        Some(Rc::clone(&call.on_progress))
    }

    fn finish(&mut self, id: &JsValue, reply: JsValue) {
        if let Some(index) = self.calls.iter().position(|call| *id == call.id) {
            self.calls.remove(index).reply.send(reply).ok();
        }
    }
}

impl RunningWorker {
    fn start() -> Option<Self> {
        let address = format!("{}worker.js", page::folder("code"));
        let worker = page::take_started_early("worker").or_else(|| Worker::new(&address).ok())?;
        let on_message = EventListener::new(&worker, "message", |event| {
            receive(&event.unchecked_ref::<MessageEvent>().data().unchecked_into());
        });
        let on_error = EventListener::new_with_options(&worker, "error", page::CANCELLABLE, |event| {
            event.prevent_default();
            CHANNEL.with_borrow_mut(Channel::give_up);
        });
        Some(Self { worker, _listeners: [on_message, on_error] })
    }

    fn post(&self, calls: &[Call]) {
        for call in calls {
            self.worker.post_message(&call.message).unwrap_throw();
        }
    }
}

impl Drop for RunningWorker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn receive(message: &Array) {
    CHANNEL.with_borrow_mut(|channel| channel.silent_since = Date::now());
    let id = message.get(0);
    let content = message.get(1);
    let Some(fraction) = content.as_f64() else {
        return CHANNEL.with_borrow_mut(|channel| channel.finish(&id, content));
    };
    // The channel is let go first, since whoever hears this may make a call.
    if let Some(on_progress) = CHANNEL.with_borrow_mut(|channel| channel.note_progress(&id)) {
        on_progress(fraction as f32);
    }
}
