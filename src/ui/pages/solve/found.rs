//! A ladder that was found: how it compares, the way to the others, and what can be done with it.

use gloo::file::Blob;
use yew::prelude::*;

use super::{
    ladder::LadderView,
    result::SearchResult,
    state::{Amendment, SolveEvent},
};
use crate::{
    browser::files,
    engine::{EXPORT_CAP, ExportLadders, Query},
    puzzle::fill::RUNG_COUNTS,
    search::Search,
    ui::{
        hooks::{on_success, use_task},
        route::{PrintRoute, Route},
        widgets::{Button, CopyButton, Pager, Paragraph},
    },
    wording::{counted, grouped, words_and_steps},
    words::Builtin,
};

#[derive(PartialEq, Properties)]
pub struct FoundLadderProps {
    pub query: Query,
    pub result: SearchResult,
    /// It runs ahead of the ladder on show while that is being fetched.
    pub rank: u64,
    pub on_avoid: Option<Callback<String>>,
    pub send: Callback<SolveEvent>,
}

#[component]
pub fn FoundLadder(props: &FoundLadderProps) -> Html {
    let query = &props.query;
    let result = &props.result;
    let rank = props.rank;
    let answer = &result.solved.answer;
    let ladder = &result.ladder;
    let length = result.solved.replay.ladder_length();
    // Only a breadth-first trace holds the other ladders.
    let count: u64 = if query.search == Search::BreadthFirst { answer.count.parse().unwrap_or(u64::MAX) } else { 1 };
    let commonest = answer.commonest.filter(|&commonest| commonest != ladder.rank && !ladder.rare.is_empty());
    let print = (length > 2 && RUNG_COUNTS.contains(&length)).then(|| PrintRoute::of(result.words(), query));
    let copied = result.clone();
    html! {
        <div class="stack">
            if count > 1 {
                <Pager
                    noun="ladder"
                    shown={ladder.rank}
                    wanted={rank}
                    count={answer.count.clone()}
                    on_previous={props.send.reform(|()| SolveEvent::PreviousLadder)}
                    on_next={props.send.reform(|count| SolveEvent::NextLadder { count })}
                />
            } else {
                <Paragraph class="note" text={answer.how_it_compares(&result.solved.replay)} />
            }
            <LadderView result={result.clone()} has_others={count > 1} on_avoid={props.on_avoid.clone()} />
            <div class="row">
                <CopyButton
                    class="small"
                    text="Copy"
                    content={move |()| ladder_text(&copied)}
                    notice="Ladder copied."
                />
                if count > 1 {
                    <DownloadLadders query={query.clone()} {count} />
                }
                if length > 1 {
                    <a class="button small" href={Route::OwnPuzzle(query.as_puzzle()).href()}>{"Play this"}</a>
                }
                if let Some(print) = print {
                    <a class="button small" href={Route::Print(print).href()}>{"Print as a puzzle"}</a>
                }
                if let Some(rank) = commonest {
                    <Button
                        class="small"
                        text="Use the commonest words"
                        on_click={props.send.reform(move |()| SolveEvent::LadderChosen(rank))}
                    />
                }
            </div>
            if let Some((common_length, list)) = answer.common_length.zip(query.list.builtin()) {
                {in_common_words(props, list.common(), length, common_length)}
            }
        </div>
    }
}

fn ladder_text(result: &SearchResult) -> String {
    result.solved.replay.texts_along(&result.ladder.entries).join(" → ")
}

fn in_common_words(props: &FoundLadderProps, common: Builtin, length: usize, common_length: usize) -> Html {
    let name = common.name();
    if common_length == 0 {
        return html! { <p class="note">{format!("{name} has no ladder between these words.")}</p> };
    }
    let extra = counted(common_length - length, "step");
    html! {
        <div class="offer">
            <p class="note">{format!("{name} needs {extra} more: {}.", words_and_steps(common_length))}</p>
            <Button
                class="small"
                text="Show that ladder"
                on_click={props.send.reform(move |()| SolveEvent::Amended(Amendment::List(common)))}
            />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct DownloadLaddersProps {
    query: Query,
    count: u64,
}

#[component]
fn DownloadLadders(props: &DownloadLaddersProps) -> Html {
    let query = &props.query;
    let export = use_task();
    let file_name = format!("{}-{}-ladders.txt", query.from, query.to);
    let save = Callback::from(move |text: String| files::save(&file_name, Blob::new(text.as_str())));
    let on_click = {
        let export = export.clone();
        let request = ExportLadders(query.clone());
        move |()| export.start_job(request.clone(), on_success(save.clone()))
    };

    let text = if props.count > EXPORT_CAP {
        format!("Download the first {}", grouped(EXPORT_CAP))
    } else {
        "Download all".to_owned()
    };
    html! {
        <>
            <Button class="small" {text} ignores_double_click=true {on_click} />
            if let Some(problem) = export.problem() {
                <p class="note" role="status">{problem.to_string()}</p>
            }
        </>
    }
}
