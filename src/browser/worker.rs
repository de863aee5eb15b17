//! The page's side of the channel to the worker. Unlike `gloo-worker`, it can stop the worker and hears it die.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_events::EventListener;
use js_sys::{Array, Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageEvent, Worker};

use super::page;

pub enum Failure {
    Died,
    UnreadableFile,
    Cancelled,
}

/// Follows a request, and can call it off.
pub struct Watch {
    on_progress: Box<dyn Fn(f32)>,
    cancelled: Cell<bool>,
}

impl Watch {
    pub fn new(on_progress: Box<dyn Fn(f32)>) -> Rc<Self> {
        Rc::new(Self { on_progress, cancelled: Cell::new(false) })
    }

    /// A short job is left to finish unheard. A long one stops, with the worker, at its next report of progress.
    pub fn cancel(&self) {
        self.cancelled.set(true);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.get()
    }
}

struct Call {
    id: u32,
    message: Array,
    watch: Rc<Watch>,
    resolve: Function,
}

#[derive(Default)]
struct Channel {
    worker: Option<(Worker, [EventListener; 2])>,
    /// Messages sent before the worker is ready would be lost.
    is_ready: bool,
    calls: Vec<Call>,
    next_id: u32,
}

thread_local! {
    static CHANNEL: RefCell<Channel> = RefCell::default();
}

impl Channel {
    fn post(&self, message: &Array) {
        if let Some((worker, _)) = self.worker.as_ref().filter(|_| self.is_ready) {
            worker.post_message(message).unwrap_throw();
        }
    }

    fn start(&mut self) {
        let Ok(worker) = Worker::new(&format!("{}worker.js", page::folder("code"))) else {
            return self.stop(|_| true);
        };
        let listeners = [
            EventListener::new(&worker, "message", |event| receive(event.unchecked_ref::<MessageEvent>().data())),
            EventListener::new_with_options(&worker, "error", page::CANCELLABLE, |event| {
                event.prevent_default();
                CHANNEL.with_borrow_mut(|channel| channel.stop(|_| true));
            }),
        ];
        self.worker = Some((worker, listeners));
    }

    /// Ends the calls that `gives_up` picks. The others are sent again to a new worker.
    fn stop(&mut self, gives_up: fn(&Call) -> bool) {
        if let Some((worker, _)) = self.worker.take() {
            worker.terminate();
        }
        self.is_ready = false;
        for call in self.calls.extract_if(.., |call| gives_up(call)) {
            call.resolve.call0(&JsValue::NULL).ok();
        }
        if !self.calls.is_empty() {
            self.start();
        }
    }
}

fn receive(data: JsValue) {
    let progress = CHANNEL.with_borrow_mut(|channel| {
        let Ok(message) = data.dyn_into::<Array>() else {
            channel.is_ready = true;
            channel.calls.iter().for_each(|call| channel.post(&call.message));
            return None;
        };
        let index = channel.calls.iter().position(|call| message.get(0) == call.id)?;
        match message.get(1).as_f64() {
            Some(_) if channel.calls[index].watch.is_cancelled() => channel.stop(|call| call.watch.is_cancelled()),
            Some(fraction) => return Some((Rc::clone(&channel.calls[index].watch), fraction as f32)),
            None => drop(channel.calls.remove(index).resolve.call1(&JsValue::NULL, &message.get(1))),
        }
        None
    });
    if let Some((watch, fraction)) = progress {
        (watch.on_progress)(fraction);
    }
}

/// Starts the worker if there is none.
pub async fn call(request: &[u8], file: Option<&Blob>, watch: &Rc<Watch>) -> Result<Vec<u8>, Failure> {
    if watch.is_cancelled() {
        return Err(Failure::Cancelled);
    }
    let reply = Promise::new(&mut |resolve, _| {
        CHANNEL.with_borrow_mut(|channel| {
            channel.next_id += 1;
            let message = Array::of3(&channel.next_id.into(), &Uint8Array::from(request), &file.cloned().into());
            channel.post(&message);
            channel.calls.push(Call { id: channel.next_id, message, watch: Rc::clone(watch), resolve });
            if channel.worker.is_none() {
                channel.start();
            }
        });
    });
    match JsFuture::from(reply).await.unwrap_or_default().dyn_into::<Uint8Array>() {
        _ if watch.is_cancelled() => Err(Failure::Cancelled),
        Ok(bytes) => Ok(bytes.to_vec()),
        Err(other) if other.is_null() => Err(Failure::UnreadableFile),
        Err(_) => Err(Failure::Died),
    }
}
