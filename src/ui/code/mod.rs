//! The Code page: runs the learner's own program, draws its search, and shows where it goes wrong.

pub mod drafts;
mod editor;
mod findings;
mod judging;
mod languages;
mod opening;
mod other_languages;
mod program;
mod report;
mod staging;
mod state;
mod status;
mod trial;
mod work;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use super::{
    form::QueryForm,
    hooks::{use_change, use_window_event},
    problem::Problem,
    route::{CodeLanguage, CodeRoute, LinkError, Route},
    viewer::SearchViewer,
    widgets::Paragraph,
};
use crate::browser::{address, focus, offline};
use drafts::{DraftError, Drafts};
use opening::{use_dropped_programs, use_opening};
use program::ProgramPanel;
use report::ReportCard;
use staging::{Staging, use_staging};
use state::{CodeAction, CodeState, TrialPhase};
use status::StatusLine;
use trial::{TrialStatus, use_trial};

#[derive(PartialEq, Properties)]
pub struct CodePageProps {
    pub route: CodeRoute,
    pub error: Option<LinkError>,
    /// Changes each time that a link is followed.
    pub visit: u32,
}

#[component]
pub fn CodePage(props: &CodePageProps) -> Html {
    use_effect_with((), |()| offline::install_for_offline_use());
    let state = use_reducer(|| {
        CodeState::new(props.route.clone(), Drafts::stored(), drafts::last_language().unwrap_or_default())
    });
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    use_change((props.route.clone(), props.visit), dispatch.reform(|(route, _)| CodeAction::FollowLink(route)));
    use_change(state.route(), Callback::from(|route| address::replace(&Route::Code(route).href())));
    use_opening(state.opening.clone(), dispatch.reform(CodeAction::Opened));
    use_dropped_programs(dispatch.reform(CodeAction::Open));
    let storage_error = use_stored_drafts(&state, &dispatch);

    let status = use_trial(&state, &dispatch);
    let findings = match &status {
        TrialStatus::Judged(findings) => Some(findings.clone()),
        _ => None,
    };
    let problem = match &status {
        TrialStatus::BadInput(problem) => Some(problem.clone()),
        _ => props.error.clone().filter(|_| !state.has_tried).map(Problem::from),
    };
    let is_busy = state.phase == TrialPhase::Busy;
    // On a phone the outcome is below the fold.
    use_effect_with((is_busy, findings.clone()), |(is_busy, findings)| {
        if *is_busy || findings.is_some() {
            focus::bring_into_view("#outcome");
        }
    });
    let Staging { searches, playback, on_playback, lines } = use_staging(findings.clone());
    html! {
        <main class="code-page">
            <h1 class="unseen">{"Why is my code wrong?"}</h1>
            <div class="split">
                <div class="code-side">
                    <ProgramPanel state={state.clone()} dispatch={dispatch.clone()} {lines} {storage_error} />
                    <QueryForm
                        name="code"
                        query={state.query.clone()}
                        revision={props.visit}
                        action="Run"
                        {problem}
                        on_submit={dispatch.reform(CodeAction::Run)}
                        on_report={dispatch.reform(CodeAction::Form)}
                    />
                </div>
                <div class="code-side">
                    <div id="outcome" aria-live="polite">
                        <StatusLine
                            {status}
                            on_stop={is_busy.then(|| dispatch.reform(|()| CodeAction::Stop))}
                            on_retry={dispatch.reform(|()| CodeAction::Retry)}
                        />
                        if let Some(findings) = findings.clone() {
                            <ReportCard {findings} />
                        }
                    </div>
                    <SearchViewer {searches} {playback} {on_playback}>
                        if findings.is_some() || is_busy {
                            <p class="note">{"Your search will be drawn here once the program has run."}</p>
                        } else {
                            {invitation(state.language)}
                        }
                    </SearchViewer>
                </div>
            </div>
        </main>
    }
}

fn invitation(language: CodeLanguage) -> Html {
    html! {
        <div class="stack invitation">
            <h2>{"Why is my code wrong?"}</h2>
            if language.runnable().is_some() {
                <p>{"Paste your solution to Word Ladder, just as you submitted it."}</p>
                <Paragraph text="*Check* finds a small input on which it fails, and shows its first wrong step." />
                <Paragraph text="*Run* plays its search on the input under the editor." />
                <p class="note">{"It runs in this browser, and is sent nowhere."}</p>
            } else {
                <Paragraph
                    text="*Run* draws the search from the words that it printed, and shows its first wrong step."
                />
            }
        </div>
    }
}

/// Stores each change at once, and follows those of other tabs, so that no tab ever writes over a newer draft.
#[hook]
fn use_stored_drafts(state: &CodeState, dispatch: &Callback<CodeAction>) -> Option<DraftError> {
    let error = use_state_eq(|| None);
    use_effect_with(state.language, {
        let error = error.setter();
        move |&language| error.set(drafts::load(language).err())
    });
    use_change(state.language, Callback::from(drafts::remember_language));
    use_change(state.changed.clone(), {
        let state = state.clone();
        let error = error.setter();
        Callback::from(move |_| {
            let stored = state.changed.iter().try_for_each(|&language| drafts::store(language, &state.draft(language)));
            drafts::remember_language(state.language);
            error.set(stored.err());
        })
    });
    let dispatch = dispatch.clone();
    let follow_other_tab = Callback::from(move |event: Event| {
        let key = event.unchecked_ref::<StorageEvent>().key();
        let language = CodeLanguage::ALL.into_iter().find(|&language| key == Some(drafts::key_of(language)));
        if let Some(language) = language
            && let Ok(Some(text)) = drafts::load(language)
        {
            dispatch.emit(CodeAction::EditedInOtherTab(language, text));
        }
    });
    use_window_event("storage", follow_other_tab);
    *error
}
