//! Hooks that tie a component to the answer of the worker.

use std::{any::Any, ops::Deref, rc::Rc};

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{
    browser::client::{self, Reply},
    engine::{self, Job, Numbered, Problem},
};

/// A shared value that is compared by identity. `Rc` compares content, and a trace can be huge.
pub struct Shared<T>(pub Rc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

pub struct Load<T> {
    /// The answer to the job as it is now.
    pub value: Option<Shared<T>>,
    /// The last answer, which may be to an earlier job.
    pub latest: Option<Shared<T>>,
    pub problem: Option<Problem>,
    /// Only a long job reports it.
    pub progress: Option<f32>,
}

type Key = Rc<(Option<Vec<u8>>, u32)>;
type Decoder = fn(Reply) -> Result<Rc<dyn Any>, Problem>;

#[derive(Default)]
struct Slot {
    key: Key,
    latest: Option<Rc<dyn Any>>,
    outcome: Option<Result<(), Problem>>,
    progress: Option<f32>,
    task: Option<client::Task>,
}

/// Runs `job` whenever it or `attempt` changes, and cancels the one before.
pub fn use_job<J: Numbered + 'static>(job: Option<J>, attempt: u32) -> impl Hook<Output = Load<J::Output>> {
    struct Typed<J>(Key, std::marker::PhantomData<J>);

    impl<J: Job + 'static> Hook for Typed<J> {
        type Output = Load<J::Output>;

        fn run(self, context: &mut HookContext) -> Self::Output {
            let decode: Decoder = |reply| Ok(Rc::new(client::output::<J>(reply)?));
            let (latest, outcome, progress) = use_slot(self.0, decode).run(context);
            let latest = latest.and_then(|value| value.downcast().ok()).map(Shared);
            Load {
                value: latest.clone().filter(|_| outcome == Some(Ok(()))),
                latest,
                problem: outcome.and_then(Result::err),
                progress,
            }
        }
    }

    Typed::<J>(Rc::new((job.map(|job| engine::encode(&job)), attempt)), std::marker::PhantomData)
}

type Snapshot = (Option<Rc<dyn Any>>, Option<Result<(), Problem>>, Option<f32>);

/// It is not generic, so that there is one copy of it in the download.
#[hook]
fn use_slot(key: Key, decode: Decoder) -> Snapshot {
    let (shared, redraw) = (use_mut_ref(Slot::default), use_force_update());
    let mut slot = shared.borrow_mut();
    if slot.key != key {
        let (weak, asked) = (Rc::downgrade(&shared), Rc::clone(&key));
        let change = Rc::new(move |change: &mut dyn FnMut(&mut Slot)| {
            if let Some(slot) = weak.upgrade().filter(|slot| slot.borrow().key == asked) {
                change(&mut slot.borrow_mut());
                redraw.force_update();
            }
        });
        let report = Rc::clone(&change);
        let on_progress = Box::new(move |fraction| report(&mut |slot| slot.progress = Some(fraction)));
        let on_reply = Box::new(move |reply| {
            let output = decode(reply);
            let store = move |slot: &mut Slot| {
                (slot.outcome, slot.progress) = (Some(output.clone().map(|value| slot.latest = Some(value))), None);
            };
            // Decoding a large answer and drawing it are a task each, so that the page breathes in between.
            Timeout::new(0, move || change(&mut &store)).forget();
        });
        let task = key.0.clone().map(|request| client::send(request, None, on_progress, on_reply));
        (slot.key, slot.task, slot.outcome, slot.progress) = (key, task, None, None);
    }
    (slot.latest.clone(), slot.outcome.clone(), slot.progress)
}
