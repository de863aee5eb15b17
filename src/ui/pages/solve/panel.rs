//! The panel beside the stage: the answer, and what there is to explore for those who want it.

use yew::prelude::*;

use super::{
    answer::AnswerView,
    avoided::AvoidedWords,
    compare::CompareSection,
    examples::ExamplesSection,
    inside::InsideSection,
    result::SearchResult,
    section::SectionProps,
    share::ShareSection,
    state::{SolveEvent, SolveState},
};
use crate::{
    browser::{address, focus},
    engine::{ListSlice, Query},
    puzzle::PuzzleKind,
    search::{Method, Pace, Search},
    ui::{
        inside::{LevelList, Queues, WorkDone},
        lists::{NO_AFFIXES, READING_CONTROLS, loss_sentence},
        route::Route,
        tools::{GroupButtons, ToolGroup, use_open_group},
        widgets::{Button, Paragraph},
    },
    words::Word,
};

#[derive(PartialEq, Properties)]
pub struct SolvePanelProps {
    pub state: SolveState,
    pub result: Option<SearchResult>,
    pub on_avoid: Option<Callback<String>>,
    pub send: Callback<SolveEvent>,
}

#[component]
pub fn SolvePanel(props: &SolvePanelProps) -> Html {
    let SolvePanelProps { state, send, .. } = props;
    let playback = state.playback;
    let picture = props.result.as_ref().map(|result| result.picture.clone());
    let position = picture.as_ref().map_or(0, |picture| picture.replay.position(playback.pace, playback.step));

    let compares =
        state.compare.is_some() || state.query.search != Search::BreadthFirst || state.query.method != Method::Buckets;
    let (open, on_open) = use_open_group(ToolGroup::suiting(compares, playback.pace));
    // The count of checks means nothing to those who have opened neither of the groups that explain it.
    let shows_checks = matches!(open, Some(ToolGroup::Inside | ToolGroup::Compare));
    let is_over = picture.as_ref().is_some_and(|picture| position == picture.replay.last_position());
    use_effect_with(is_over, |_| focus::scroll_panel_to("#result > h2"));
    // The first screen is for the search alone.
    let offers_list = is_over || state.form.is_edited() || open == Some(ToolGroup::Examples);
    let section = SectionProps { state: state.clone(), picture: picture.clone(), position, send: send.clone() };
    let tools = open.map(|group| match group {
        ToolGroup::Examples => html! { <ExamplesSection /> },
        ToolGroup::Inside => html! { <InsideSection ..section /> },
        ToolGroup::Compare => html! { <CompareSection ..section /> },
        ToolGroup::Share => html! { <ShareSection ..section /> },
    });
    html! {
        <aside class="panel" aria-label="Answer and details">
            if let Some(result) = &props.result {
                {status(props, result, position, is_over, shows_checks)}
            }
            if !state.form.is_edited() {
                <AvoidedWords query={state.query.clone()} on_amend={send.reform(SolveEvent::Amended)} />
            }
            <GroupButtons groups={&ToolGroup::ALL[..]} {open} {on_open} />
            <div id="tool-group" class="stack">
                {tools}
            </div>
            if let Some(query) = state.query_in_form().filter(|_| offers_list) {
                {about_list(query)}
            }
            if open != Some(ToolGroup::Inside) && let Some(picture) = picture {
                <div class="unseen"><LevelList {picture} {position} has_words=false /></div>
            }
        </aside>
    }
}

fn about_list(query: &Query) -> Html {
    let length = Word::parse(&query.from).map_or(PuzzleKind::default().length, |start| start.length());
    let link = Route::AboutList(ListSlice { list: query.list.clone(), length, moves: query.moves }).href();
    let on_click = move |()| address::go(&link);
    html! { <Button class="small quiet" text="About this list" ignores_double_click=true {on_click} /> }
}

fn status(props: &SolvePanelProps, result: &SearchResult, position: usize, is_over: bool, shows_checks: bool) -> Html {
    let state = &props.state;
    let show_reading_controls = |()| focus::move_to_first(&READING_CONTROLS);
    html! {
        <div class="status">
            if state.form.is_edited() {
                <Paragraph class="note" text="Press *Find ladder* to search with your changes." />
            } else {
                if let Some(loss) = &state.form.loss {
                    <div id="loss" class="explanation warning offer">
                        <p>{loss_sentence(loss)}{" The answer may depend on them."}</p>
                        <Button class="small" text="Change how it is read" on_click={show_reading_controls} />
                    </div>
                }
                if state.form.lacks_affixes {
                    <p class="explanation warning">{NO_AFFIXES}</p>
                }
                if is_over {
                    <AnswerView
                        query={state.query.clone()}
                        result={result.clone()}
                        rank={state.rank()}
                        on_avoid={props.on_avoid.clone()}
                        send={props.send.clone()}
                    />
                } else {
                    <h2>{if state.playback.playing { "Searching…" } else { "Paused" }}</h2>
                }
            }
            <WorkDone picture={result.picture.clone()} {position} {shows_checks} />
            if !is_over || state.playback.pace == Pace::Node {
                <Queues id="queue" picture={result.picture.clone()} {position} is_moving={state.playback.playing} />
            }
        </div>
    }
}
