//! The panel beside the stage: the answer, and what there is to explore for those who want it.

use yew::prelude::*;

use super::{
    answer::AnswerView,
    avoided::AvoidedWords,
    details::{CompareSection, InsideSection, NeighboursSection},
    longest::LongestSection,
    result::SearchResult,
    state::{SolveAction, SolveState},
};
use crate::{
    browser::focus,
    engine::{List, Query},
    search::{Method, Pace, Replay},
    ui::{
        form::Draft,
        inside::{LevelList, Queues},
        lists::{READING_CONTROLS, loss_sentence},
        route::Route,
        widgets::{Button, Disclosure, Paragraph},
    },
    wording::{counted, grouped},
    words::Builtin,
};

/// Offered for the longest ladder until a search says otherwise.
const USUAL_WORD_LENGTH: usize = 4;

#[derive(PartialEq, Properties)]
pub struct SolvePanelProps {
    pub state: SolveState,
    pub result: Option<SearchResult>,
    pub on_avoid: Option<Callback<String>>,
    pub dispatch: Callback<SolveAction>,
}

#[component]
pub fn SolvePanel(props: &SolvePanelProps) -> Html {
    let SolvePanelProps { state, dispatch, .. } = props;
    let playback = state.playback;
    let picture = props.result.as_ref().map(|result| result.picture.clone());
    let position = picture.as_ref().map_or(0, |picture| picture.replay.position(playback.pace, playback.step));

    // The count of checks means nothing to those who have opened neither of the sections that explain it.
    let is_inside_open = use_state_eq(|| false);
    let is_neighbours_open = use_state_eq(|| false);
    let shows_checks = *is_inside_open || *is_neighbours_open;

    let level_list = |has_words: bool| match picture.clone() {
        Some(picture) => html! { <LevelList {picture} {position} {has_words} /> },
        None => Html::default(),
    };
    let form_list = match &state.form.draft {
        Draft::Unchanged => Ok(state.query.list.clone()),
        Draft::Changed(query) => Ok(query.list.clone()),
        Draft::Incomplete(problem) => Err(problem.clone()),
    };
    html! {
        <aside class="panel" aria-label="Answer and details">
            if let Some(result) = &props.result {
                {status(props, result, position, shows_checks)}
            }
            if !state.is_form_edited() {
                <AvoidedWords query={state.query.clone()} on_amend={dispatch.reform(SolveAction::Amend)} />
            }
            <div class="sections">
                <Disclosure
                    title="Inside the search"
                    starts_open={playback.pace == Pace::Word}
                    on_toggle={move |is_open| is_inside_open.set(is_open)}
                >
                    <InsideSection state={state.clone()} picture={picture.clone()} {position} {dispatch} />
                </Disclosure>
                <Disclosure title="Compare two searches, or embed">
                    <CompareSection state={state.clone()} picture={picture.clone()} {position} {dispatch} />
                </Disclosure>
                <Disclosure
                    title="Finding neighbours"
                    starts_open={state.query.method != Method::Buckets}
                    on_toggle={move |is_open| is_neighbours_open.set(is_open)}
                >
                    <NeighboursSection state={state.clone()} picture={picture.clone()} {position} {dispatch} />
                </Disclosure>
                <Disclosure title="Words by level" when_closed={level_list(false)}>{level_list(true)}</Disclosure>
                <Disclosure title="Longest ladder">
                    <LongestSection
                        list={form_list}
                        word_length={picture.as_ref().map_or(USUAL_WORD_LENGTH, |picture| picture.replay.word_length())}
                        on_found={dispatch.reform(SolveAction::Find)}
                    />
                </Disclosure>
            </div>
            <Examples />
        </aside>
    }
}

fn status(props: &SolvePanelProps, result: &SearchResult, position: usize, shows_checks: bool) -> Html {
    let state = &props.state;
    let replay = &result.picture.replay;
    let is_over = position == replay.last_position();
    let show_reading_controls = |()| focus::move_to_first(&READING_CONTROLS);
    html! {
        <div class="status">
            if state.is_form_edited() {
                <Paragraph class="note" text="Press *Find ladder* to search with your changes." />
            } else {
                if let Some(loss) = &state.form.loss {
                    <div id="loss" class="explanation warning offer">
                        <p>{loss_sentence(loss)}{" The answer may depend on them."}</p>
                        <Button class="small" text="Change how it is read" on_click={show_reading_controls} />
                    </div>
                }
                if is_over {
                    <AnswerView
                        query={state.query.clone()}
                        result={result.clone()}
                        rank={state.rank}
                        on_avoid={props.on_avoid.clone()}
                        dispatch={props.dispatch.clone()}
                    />
                } else {
                    <h2>{if state.playback.playing { "Searching…" } else { "Paused" }}</h2>
                }
            }
            {work(replay, position, shows_checks)}
            if !is_over || state.playback.pace == Pace::Word {
                <Queues id="queue" picture={result.picture.clone()} {position} />
            }
        </div>
    }
}

fn work(replay: &Replay, position: usize, shows_checks: bool) -> Html {
    let reached = replay.reached(position);
    let checks = replay.trace.checks(position);
    html! {
        <p id="work" class="note" data-reached={reached.to_string()} data-checks={checks.to_string()}>
            {format!("{} of {} reached", grouped(reached), counted(replay.list_size, "word"))}
            if shows_checks {
                {format!(", {}", counted(checks as usize, "check"))}
            }
        </p>
    }
}

#[component]
fn Examples() -> Html {
    let example = |name: &'static str, query: Query| html! { <a href={Route::solve(query).href()}>{name}</a> };
    let in_english = |from, to, list| Query::new(from, to, List::Builtin(list));
    html! {
        <div class="examples">
            <h2 class="minor">{"Examples"}</h2>
            {example("hit → cog, on six words", Query::textbook())}
            {example("cold → warm", in_english("cold", "warm", Builtin::Standard))}
            {example("Carroll’s head → tail", in_english("head", "tail", Builtin::Standard))}
            {example("chaos → order, a long one", in_english("chaos", "order", Builtin::Standard))}
            {example("pound → marks, no ladder", in_english("pound", "marks", Builtin::Common))}
        </div>
    }
}
