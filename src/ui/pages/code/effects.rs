//! Ties the Code page's rules to storage, files, the sandbox and the judge.

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    editor::EditorHandle,
    judging::{self, TrialOutcome},
    opening::{self, OpenedProgram, OpeningError, use_dropped_programs},
    state::{CodeEffect, CodeEvent, CodeState},
    text::Storing,
};
use crate::{
    browser::sandbox::{self, SandboxError},
    ui::{
        drafts::{self, DraftError},
        earlier_programs,
        form::{FormHandle, use_form},
        hooks::{
            AfterRender, MachineHandle, Shared, Task, on_success, use_after_render, use_followed_links,
            use_resumed_machine, use_task, use_window_event,
        },
        masthead::remember_place,
        problem::Problem,
        route::{CodeLanguage, Route},
    },
};

#[derive(Clone)]
pub struct Surroundings {
    pub form: FormHandle,
    pub editor: EditorHandle,
    pub loading: Task<Result<(), SandboxError>>,
    reading: Task<Result<OpenedProgram, OpeningError>>,
    pub trial: Task<TrialOutcome>,
    after_render: AfterRender,
}

#[hook]
pub fn use_code_machine(first_state: impl FnOnce() -> CodeState) -> (MachineHandle<CodeState>, Surroundings) {
    let surroundings = Surroundings {
        form: use_form(),
        editor: Shared(use_mut_ref(|| None)),
        loading: use_task(),
        reading: use_task(),
        trial: use_task(),
        after_render: use_after_render(),
    };
    let performer = surroundings.clone();
    let state = use_resumed_machine(first_state, move |effect, state| performer.perform(effect, state));
    let send = state.send.clone();
    use_followed_links(move |link| {
        if let Route::Code(route) = link.route {
            send.emit(CodeEvent::LinkFollowed(route, link.error.map(Problem::from)));
        }
    });
    use_dropped_programs(state.send.reform(CodeEvent::FileGiven));
    // Each change is stored at once and heard by the other tabs, so that no tab ever writes over a newer draft.
    let hear_storage = state.send.filter_reform(edit_in_other_tab);
    use_window_event("storage", Callback::from(move |event| hear_storage.emit(event).unwrap_or_default()));
    (state, surroundings)
}

impl Surroundings {
    fn perform(&self, effect: CodeEffect, state: &MachineHandle<CodeState>) {
        let send = state.send.clone();
        match effect {
            CodeEffect::LoadLanguage(language) => self.loading.start(
                |on_progress| async move { Ok(sandbox::prepare(language, on_progress).await) },
                on_success(send.reform(CodeEvent::LanguageLoaded)),
            ),
            CodeEffect::CancelLoading => self.loading.clear(),
            CodeEffect::ReadFile(file) => self
                .reading
                .start(|_| async move { Ok(opening::read(&file).await) }, on_success(send.reform(CodeEvent::FileRead))),
            CodeEffect::CancelReading => self.reading.clear(),
            CodeEffect::StartTrial(order) => {
                let on_activity = send.reform(CodeEvent::Progressed);
                self.trial.start(
                    |on_progress| judging::carry_out(order, on_activity, on_progress),
                    move |result| send.emit(CodeEvent::Ended(result.map(|outcome| (*outcome).clone()))),
                );
            }
            CodeEffect::StopTrial => self.trial.clear(),
            CodeEffect::Store(storings) => {
                let stored = storings.into_iter().try_for_each(|storing| store(storing, state));
                send.emit(CodeEvent::StorageAnswered(stored.err()));
            }
            CodeEffect::ListEarlier => send.emit(CodeEvent::EarlierListed(earlier_programs::all())),
            CodeEffect::CheckStorage => send.emit(CodeEvent::StorageAnswered(drafts::load(state.text.language).err())),
            CodeEffect::RememberLanguage => drafts::remember_language(state.text.language),
            CodeEffect::ShowInEditor => {
                if let (Some(editor), Some(language)) = (&*self.editor.borrow(), state.text.language.runnable()) {
                    editor.show(language, &state.text.shown());
                }
            }
            CodeEffect::ShowInForm => self.form.show(state.query.clone()),
            CodeEffect::RememberPlace => remember_place(&Route::Code(state.route())),
            CodeEffect::ReplaceAddress => Route::Code(state.route()).show_in_address(),
            CodeEffect::RevealOutcome => self.after_render.bring_into_view("#outcome"),
        }
    }
}

fn store(storing: Storing, state: &MachineHandle<CodeState>) -> Result<(), DraftError> {
    match storing {
        Storing::Draft(language) => drafts::store(language, &state.text.drafts.get(language)),
        Storing::Earlier { program, in_place_of } => {
            earlier_programs::add(program.clone()).map_err(|_| DraftError::Unavailable)?;
            match in_place_of {
                Some(before) if before != program => earlier_programs::remove(&before),
                Some(_) => {}
                None => earlier_programs::make_up_for(&program),
            }
            state.send.emit(CodeEvent::EarlierListed(earlier_programs::all()));
            Ok(())
        }
    }
}

fn edit_in_other_tab(event: Event) -> Option<CodeEvent> {
    let key = event.unchecked_ref::<StorageEvent>().key()?;
    if key.contains(earlier_programs::FOLDER) {
        return Some(CodeEvent::EarlierListed(earlier_programs::all()));
    }
    let language = CodeLanguage::ALL.into_iter().find(|&language| key == drafts::key_of(language))?;
    Some(CodeEvent::EditedInOtherTab(language, drafts::load(language).ok()??))
}
