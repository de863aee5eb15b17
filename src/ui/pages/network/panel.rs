//! The panel beside the stage: the answer, and what there is to explore.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    answer::AnswerView,
    share::ShareSection,
    state::{NetworkEvent, NetworkState},
};
use crate::{
    scene::Picture,
    search::{Pace, Search},
    ui::{
        hooks::Shared,
        inside::{LevelList, Queues, WorkDone, chosen_listing_style},
        tools::{GroupButtons, LevelsInFull, SearchChoices, Stepping, ToolGroup, use_open_group},
    },
};

/// The examples are beside the tools for drawing.
const GROUPS: [ToolGroup; 3] = [ToolGroup::Inside, ToolGroup::Compare, ToolGroup::Share];

#[derive(PartialEq, Properties)]
pub struct NetworkPanelProps {
    pub state: Shared<NetworkState>,
    pub picture: Option<Rc<Picture>>,
    pub send: Callback<NetworkEvent>,
}

#[component]
pub fn NetworkPanel(props: &NetworkPanelProps) -> Html {
    let NetworkPanelProps { state, send, .. } = props;
    let playback = state.playback;
    let pace = playback.pace;
    let picture = props.picture.clone().filter(|_| state.has_answer());
    let position = picture.as_ref().map_or(0, |picture| picture.replay.position(pace, playback.step));
    let is_over = picture.as_ref().is_some_and(|picture| position == picture.replay.last_position());
    let compares = state.compare.is_some() || state.search != Search::BreadthFirst;
    let (open, on_open) = use_open_group(ToolGroup::suiting(compares, pace));
    // A maze can have thousands of levels, and listing them at every tick would slow the wave.
    let levels = picture.clone().filter(|_| is_over || !playback.playing);

    let tools = match (open, picture.clone()) {
        (Some(ToolGroup::Inside), Some(picture)) => html! {
            <>
                <Stepping {picture} {position} {pace} on_player={send.reform(NetworkEvent::Player)} />
                if let Some(picture) = levels.clone() {
                    <LevelsInFull {picture} {position} />
                }
            </>
        },
        (Some(ToolGroup::Compare), _) => html! {
            <SearchChoices
                offered={Search::all_for(state.kind())}
                search={state.search}
                compare={state.compare}
                on_search={send.reform(NetworkEvent::SearchChosen)}
                on_compare={send.reform(NetworkEvent::ComparisonChosen)}
            />
        },
        (Some(ToolGroup::Share), picture) => {
            html! { <ShareSection route={state.route()} {picture} listing={chosen_listing_style()} /> }
        }
        _ => Html::default(),
    };
    html! {
        <aside class="panel" aria-label="Answer and details">
            if let Some((picture, results)) = picture.zip(state.shown.clone()) {
                <div class="status">
                    if is_over {
                        <AnswerView {results} rank={state.rank} {send} />
                    } else {
                        <h2>{if playback.playing { "Searching…" } else { "Paused" }}</h2>
                    }
                    <WorkDone picture={picture.clone()} {position} shows_checks={matches!(open, Some(ToolGroup::Inside | ToolGroup::Compare))} />
                    if !is_over || pace == Pace::Node {
                        <Queues id="queue" {picture} {position} />
                    }
                </div>
            }
            <GroupButtons groups={&GROUPS[..]} {open} {on_open} />
            <div id="tool-group" class="stack">{tools}</div>
            if open != Some(ToolGroup::Inside) && let Some(picture) = levels {
                <div class="unseen"><LevelList {picture} {position} has_words=false /></div>
            }
        </aside>
    }
}
