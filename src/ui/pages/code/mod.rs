//! The Code page: runs the learner's own program, draws its search, and shows where it goes wrong.

mod class;
mod earlier;
mod editor;
mod effects;
mod findings;
mod judging;
mod languages;
mod offline;
mod opening;
mod other_languages;
mod program;
mod report;
mod staging;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod text;
mod trial;
mod variables;
mod work;

use yew::prelude::*;

use crate::{
    browser::offline::install_for_offline_use,
    ui::{
        drafts::{self, Drafts},
        form::QueryForm,
        lists::WordOrder,
        problem::Problem,
        route::{CodeLanguage, CodeRoute, Route},
        viewer::SearchViewer,
        widgets::Paragraph,
        word_card::WordCards,
    },
};
pub use class::ClassPage;
use effects::use_code_machine;
use offline::OfflineNote;
use program::ProgramPanel;
use report::ReportCard;
use staging::{Staging, use_staging};
use state::{CodeEvent, CodeState};
use status::StatusLine;
use trial::{Runtime, Trial};
use variables::VariablesPanel;

/// What it opens with. It hears of later links by itself.
#[derive(PartialEq, Properties)]
pub struct CodePageProps {
    pub route: CodeRoute,
    pub problem: Option<Problem>,
}

#[component]
pub fn CodePage(props: &CodePageProps) -> Html {
    use_effect_with((), |()| install_for_offline_use());
    let (state, surroundings) = use_code_machine(|| {
        let language = drafts::last_language().unwrap_or_default();
        CodeState::new(props.route.clone(), props.problem.clone(), Drafts::stored(), language)
    });
    let send = &state.send;
    let findings = state.trial.findings();
    let problem = match &state.trial {
        Trial::BadInput(problem) => Some(problem.clone()),
        _ => state.link_problem.clone(),
    };
    let Staging { searches, playback, on_player, lines, position } = use_staging(findings.clone());
    html! {
        <main class="code-page">
            <h1 class="unseen">{"Why is my code wrong?"}</h1>
            <div class="split">
                <div class="code-side">
                    <ProgramPanel state={(*state).clone()} editor={surroundings.editor.clone()} {send} {lines} />
                    <VariablesPanel findings={findings.clone()} {position} />
                    <QueryForm
                        name="code"
                        query={state.query.clone()}
                        handle={surroundings.form.clone()}
                        action="Run"
                        order={WordOrder::AsGiven}
                        {problem}
                        on_submit={send.reform(CodeEvent::RunPressed)}
                        on_report={send.reform(CodeEvent::FormChanged)}
                    />
                </div>
                <div class="code-side">
                    <WordCards query={findings.as_ref().and_then(|findings| findings.query(&state.query))}>
                        <div id="outcome" aria-live="polite">
                            <StatusLine
                                trial={state.trial.clone()}
                                runtime={state.runtime}
                                fraction={surroundings.loading.fraction()}
                                has_stalled={surroundings.loading.problem().or(surroundings.trial.problem()).is_some()}
                                {send}
                            />
                            if let Some(findings) = findings.clone() {
                                <ReportCard {findings} />
                            }
                        </div>
                        <SearchViewer {searches} {playback} {on_player}>
                            if findings.is_some() || state.trial.under_way().is_some() {
                                <p class="note">{"Your search will be drawn here once the program has run."}</p>
                            } else {
                                {invitation(state.text.language, state.runtime)}
                            }
                        </SearchViewer>
                    </WordCards>
                </div>
            </div>
        </main>
    }
}

fn invitation(language: CodeLanguage, runtime: Runtime) -> Html {
    html! {
        <div class="stack invitation">
            <h2>{"Why is my code wrong?"}</h2>
            if language.runnable().is_some() {
                <p>{"Paste your solution to Word Ladder, just as you submitted it."}</p>
                <Paragraph text="*Check* finds a small input on which it fails, and looks for the cause." />
                <Paragraph text="*Run* plays its search on the input under the editor." />
                <p class="note">{"It runs in this browser, and is sent nowhere."}</p>
                <p class="note"><a href={Route::ClassCheck.href()}>{"Check a whole class at once"}</a></p>
                for language in language.runnable().filter(|language| language.facts().has_runtime) {
                    <OfflineNote key={language.id()} {language} is_loaded={runtime == Runtime::Ready} />
                }
            } else {
                <Paragraph
                    text="*Run* draws the search from the words that it printed, and looks for a wrong step."
                />
            }
        </div>
    }
}
