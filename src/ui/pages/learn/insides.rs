//! The part of a search's insides that a question is about.

use yew::prelude::*;

use super::progress::ChapterProgress;
use crate::{
    engine::Costs,
    lesson::{
        exhibit::Exhibit,
        listing::{NEIGHBOURS_IN_GRAPH, NEIGHBOURS_IN_MAZE, NEIGHBOURS_IN_WORDS},
    },
    search::{Method, Replay, Rule, Side, Terms},
    ui::{
        inside::{CostChart, NeighbourWork, Pseudocode, Queues},
        viewer::ShownSearch,
        widgets::{CodeBlock, LineMark, MarkedLine},
    },
};

/// Where the parts of a question's insides go.
#[derive(Default)]
pub struct Insides {
    pub under_question: Html,
    pub with_stage: Html,
}

/// On a phone the stage and the question are not in sight together while it plays, so what must be watched goes with
/// the stage, and what is long goes under the question.
pub fn insides(progress: &ChapterProgress, search: &ShownSearch, costs: Option<&Costs>, is_stacked: bool) -> Insides {
    let inside = inside_view(progress, search, costs);
    match progress.asked().exhibit {
        Exhibit::Distances | Exhibit::Stack | Exhibit::History | Exhibit::Counts if is_stacked => {
            Insides { with_stage: html! { <div class="watched">{inside}</div> }, ..Insides::default() }
        }
        Exhibit::IntoMaze | Exhibit::Maze | Exhibit::ExamMaze | Exhibit::ExamGraph => {
            let listing = same_listing(progress, search);
            let (beside, below) = if is_stacked { (None, Some(listing)) } else { (Some(listing), None) };
            Insides {
                under_question: html! { <div class="stack">{inside}{below}</div> },
                with_stage: html! { <div class="watched same-listing">{beside}{neighbours_function(search.replay())}</div> },
            }
        }
        _ => Insides { under_question: inside, ..Insides::default() },
    }
}

fn inside_view(progress: &ChapterProgress, search: &ShownSearch, costs: Option<&Costs>) -> Html {
    let picture = search.picture.clone();
    let (replay, pace) = (search.replay(), progress.playback.pace);
    let position = replay.position(pace, progress.playback.step);
    match progress.asked().exhibit {
        Exhibit::Methods => costs.map(|costs| html! { <CostChart costs={costs.clone()} /> }).unwrap_or_default(),
        Exhibit::Buckets if progress.is_answered => {
            html! { <NeighbourWork {picture} {position} method={Method::Buckets} /> }
        }
        Exhibit::Code => {
            html! { <Pseudocode {picture} {position} rule={Rule::Classic} {pace} is_followed={progress.is_answered} /> }
        }
        Exhibit::Queue | Exhibit::DepthFirst | Exhibit::Maze | Exhibit::ExamMaze | Exhibit::ExamGraph => {
            html! { <Queues id="queue" {picture} {position} /> }
        }
        Exhibit::Distances | Exhibit::Stack | Exhibit::History => html! {
            <div class="stack">
                if progress.asked().exhibit != Exhibit::History {
                    <Queues id="queue" {picture} {position} shows_distances=true is_stack={search.is_stack} />
                }
                {distances_by_turn(replay, position)}
            </div>
        },
        Exhibit::Counts => counts(replay, position),
        _ => Html::default(),
    }
}

/// A row for each turn so far.
fn distances_by_turn(replay: &Replay, last: usize) -> Html {
    let row = |position: usize| {
        let waiting = replay.queue(Side::Start, position, replay.list_size).entries;
        html! {
            <li>
                <span class="note">{format!("Turn {position}")}</span>
                for depth in waiting.into_iter().map(|id| replay.trace.entry(id).depth) {
                    {" "}<b class="distance" data-distance={depth.to_string()}>{depth}</b>
                }
            </li>
        }
    };
    html! {
        <div>
            <h2 class="minor">{"Distances waiting after each turn"}</h2>
            <ol class="turns">{for (1..=last).map(row)}</ol>
        </div>
    }
}

fn counts(replay: &Replay, position: usize) -> Html {
    let looks: u32 = Exhibit::Counts.edge_numbers(replay, position).iter().map(|(_, looks)| looks).sum();
    let edges = replay.small_graph.as_ref().map_or(0, |graph| graph.edges.len());
    html! {
        <dl id="counts">
            <div><dt>{"Takes"}</dt><dd>{position}</dd></div>
            <div class="size"><dt>{"V, words"}</dt><dd>{replay.list_size}</dd></div>
            <div><dt>{"Looks"}</dt><dd>{looks}</dd></div>
            <div class="size"><dt>{"E, lines"}</dt><dd>{edges}</dd></div>
        </dl>
    }
}

/// It is the same whatever is searched.
fn same_listing(progress: &ChapterProgress, search: &ShownSearch) -> Html {
    let pace = progress.playback.pace;
    let position = search.replay().position(pace, progress.playback.step);
    let terms = Terms::Graph { is_directed: false };
    html! { <Pseudocode picture={search.picture.clone()} {position} rule={Rule::Classic} {pace} {terms} /> }
}

fn neighbours_function(replay: &Replay) -> Html {
    let (texts, mark) = match replay.terms() {
        Terms::Words(_) => (NEIGHBOURS_IN_WORDS, LineMark::None),
        Terms::Maze => (NEIGHBOURS_IN_MAZE, LineMark::Added),
        Terms::Graph { .. } => (NEIGHBOURS_IN_GRAPH, LineMark::Added),
    };
    let lines = texts.map(|text| MarkedLine { text: text.into(), mark }).to_vec();
    html! { <CodeBlock label="The function that finds neighbours" {lines} /> }
}
