//! The result of a search: a path, no path, or how far the start reaches.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    editor::Edit,
    state::{NetworkEvent, Results},
};
use crate::{
    search::{NoPath, Replay, Search},
    ui::{
        hooks::Shared,
        widgets::{Button, CopyButton, Pager, Paragraph, Rungs},
    },
    wording::{counted, strong},
};

/// A longer path would push the tools out of sight.
const MOST_SHOWN: usize = 24;

#[derive(PartialEq, Properties)]
pub struct AnswerViewProps {
    pub results: Shared<Results>,
    /// It runs ahead of the path on show while that is being fetched.
    pub rank: u64,
    pub send: Callback<NetworkEvent>,
}

#[component]
pub fn AnswerView(props: &AnswerViewProps) -> Html {
    let (replay, answer) = (&props.results.main.replay, &props.results.main.answer);
    let terms = replay.terms();
    let length = replay.ladder_length();
    let headline = match length {
        _ if replay.end_node().is_none() => {
            format!("{} reached", counted(replay.reached(replay.last_position()), terms.node()))
        }
        0 => "No path".to_owned(),
        _ => terms.length(length),
    };
    html! {
        <div id="result" class="stack" data-length={length.to_string()} data-ladders={answer.count.clone()}>
            <h2>{headline}</h2>
            if let Some(no_path) = &answer.no_path {
                {why_no_path(no_path, replay, &props.send)}
            } else if length > 0 {
                // Only a breadth-first trace holds the other paths.
                if replay.search == Search::BreadthFirst && answer.count != "1" {
                    <Pager
                        noun="path"
                        shown={answer.ladder.rank}
                        wanted={props.rank}
                        count={answer.count.clone()}
                        on_previous={props.send.reform(|()| NetworkEvent::PreviousPath)}
                        on_next={props.send.reform(|count| NetworkEvent::NextPath { count })}
                    />
                } else {
                    <Paragraph class="note" text={answer.how_it_compares(replay)} />
                }
                {path(replay.texts_along(&answer.ladder.entries).into(), terms.node())}
            }
        </div>
    }
}

fn path(names: Rc<[String]>, noun: &'static str) -> Html {
    let count = names.len();
    let [for_rungs, for_fold] = [Rc::clone(&names), Rc::clone(&names)];
    let rung =
        move |step: usize| html! { <li data-word={for_rungs[step].clone()} translate="no">{&for_rungs[step]}</li> };
    html! {
        <>
            <Rungs id="ladder" folds_over={MOST_SHOWN} {noun} {count} {rung} word={move |step: usize| for_fold[step].clone()} />
            <div class="row">
                <CopyButton class="small" text="Copy" content={move |()| names.join(" → ")} notice="Path copied." />
            </div>
        </>
    }
}

fn why_no_path(no_path: &NoPath, replay: &Replay, send: &Callback<NetworkEvent>) -> Html {
    html! {
        <>
            <Paragraph class="note" text={no_path.reason.clone()} />
            if let Some((wall, maze)) = no_path.wall_in_the_way.zip(replay.maze()) {
                <div class="offer">
                    <Paragraph class="note" text={format!("Without the wall at {} there would be a path.", strong(maze.cell(wall)))} />
                    <Button
                        class="small"
                        text="Remove that wall"
                        ignores_double_click=true
                        on_click={send.reform(move |()| NetworkEvent::Edited(Edit::WallCleared(wall)))}
                    />
                </div>
            }
        </>
    }
}
