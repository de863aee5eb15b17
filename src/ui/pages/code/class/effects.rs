//! Ties the rules of checking a class to files, the sandbox and the judge.

use std::rc::Rc;

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    super::judging::{self, TrialOrder, TrialOutcome, sandbox_sentence},
    gathering::{Given, gather},
    row::csv_of,
    state::{ClassEffect, ClassEvent, ClassState},
};
use crate::{
    browser::{files, folders, sandbox, worker::OnProgress},
    ui::{
        hooks::{MachineHandle, Task, use_after_render, use_resumed_machine, use_task},
        problem::Problem,
        spreadsheet::save_csv,
    },
};

#[hook]
pub fn use_class_machine() -> (MachineHandle<ClassState>, Task<TrialOutcome>) {
    let checking = use_task();
    let after_render = use_after_render();
    let task = checking.clone();
    let state = use_resumed_machine(ClassState::default, move |effect, state| {
        let send = state.send.clone();
        match effect {
            ClassEffect::Gather(given) => {
                spawn_local(async move { send.emit(ClassEvent::Gathered(gather(given).await)) })
            }
            ClassEffect::Check(order) => task.start(
                |on_progress| prepare_and_check(order, on_progress),
                move |result| send.emit(ClassEvent::Checked(result.map(|outcome| (*outcome).clone()))),
            ),
            ClassEffect::StopChecking => task.clear(),
            ClassEffect::Download => save_csv("class.csv", &csv_of(&state.rows, &state.others)),
            ClassEffect::RevealOpened => {
                // The table has less room now. On a phone, the outcome is below it.
                after_render.bring_into_view("#class [aria-current]");
                after_render.bring_into_view("#outcome");
            }
        }
    });
    use_drops(state.send.reform(ClassEvent::Given));
    (state, checking)
}

async fn prepare_and_check(order: TrialOrder, on_progress: OnProgress) -> Result<TrialOutcome, Problem> {
    if let Some(language) = order.language
        && let Err(error) = sandbox::prepare(language, Rc::clone(&on_progress)).await
    {
        return Ok(TrialOutcome::Refused(sandbox_sentence(language, error)));
    }
    judging::carry_out(order, Callback::noop(), on_progress).await
}

/// Files and folders can be dropped anywhere on the page.
#[hook]
fn use_drops(on_drop: Callback<Given>) {
    use_effect_with((), move |()| {
        let listeners = ["dragover", "drop"].map(|kind| {
            let on_drop = on_drop.clone();
            EventListener::new_with_options(
                &window(),
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let event: &DragEvent = event.unchecked_ref();
                    if !files::carries_files(event) {
                        return;
                    }
                    event.prevent_default();
                    if kind == "drop" {
                        let entries = folders::dropped_entries(event);
                        on_drop.emit(if entries.is_empty() {
                            Given::Files(files::dropped(event))
                        } else {
                            Given::Entries(entries)
                        });
                    }
                },
            )
        });
        move || drop(listeners)
    });
}
