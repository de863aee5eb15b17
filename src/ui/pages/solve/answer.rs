//! The result of a search: a ladder, no ladder, or how far the start word reaches.

use yew::prelude::*;

use super::{
    found::FoundLadder,
    no_ladder::NoLadderReason,
    result::SearchResult,
    state::{Amendment, SolveEvent},
};
use crate::{
    engine::{Answer, Query},
    search::{Replay, Rule, Search},
    ui::{
        widgets::{Button, Paragraph},
        word_card::WordUse,
    },
    wording::{agree, counted, grouped, words_and_steps},
};

const MOST_FARTHEST: usize = 12;

#[derive(PartialEq, Properties)]
pub struct AnswerViewProps {
    pub query: Query,
    pub result: SearchResult,
    pub rank: u64,
    pub on_avoid: Option<Callback<String>>,
    pub send: Callback<SolveEvent>,
}

#[component]
pub fn AnswerView(props: &AnswerViewProps) -> Html {
    let query = &props.query;
    let replay = &props.result.solved.replay;
    let answer = &props.result.solved.answer;
    let length = replay.ladder_length();
    let on_amend = props.send.reform(SolveEvent::Amended);
    let headline = match length {
        _ if replay.end().is_none() => format!("{} reached", counted(replay.reached(replay.last_position()), "word")),
        0 if query.rule == Rule::LeetCode => "No ladder: 0".to_owned(),
        0 => "No ladder".to_owned(),
        _ => words_and_steps(length),
    };
    let start = replay.start();
    html! {
        <div id="result" class="stack" data-length={length.to_string()} data-ladders={answer.count.clone()}>
            <h2>{headline}</h2>
            // It may be a slip of the finger, so it is said before the ladder.
            if !answer.start_listed && replay.end().as_ref() != Some(&start) {
                <Paragraph class="note" text={format!("*{start}* is not in the dictionary, but may start a ladder.")} />
            }
            if replay.end().is_none() {
                {farthest_words(replay, &on_amend)}
            } else if length > 0 {
                <FoundLadder
                    query={query.clone()}
                    result={props.result.clone()}
                    rank={props.rank}
                    on_avoid={props.on_avoid.clone()}
                    send={props.send.clone()}
                />
            } else if !replay.is_refused {
                <NoLadderReason query={query.clone()} list_size={answer.list_size} on_amend={on_amend.clone()} />
            }
            if !answer.end_listed {
                {other_rule(replay, answer, query, &on_amend)}
            }
        </div>
    }
}

/// The two rules differ when the end word is not listed, so each says what the other would give.
fn other_rule(replay: &Replay, answer: &Answer, query: &Query, on_amend: &Callback<Amendment>) -> Html {
    let contrast = match (query.rule, answer.classic_length) {
        (Rule::Classic, 0) => "LeetCode’s rule needs it there, and gives 0 too.".to_owned(),
        (Rule::Classic, _) => "The classic rule allows that; LeetCode’s rule gives *0*.".to_owned(),
        (Rule::LeetCode, 0) => "The classic rule allows that, but finds no ladder either.".to_owned(),
        (Rule::LeetCode, length) => format!("The classic rule allows that, and gives *{}*.", words_and_steps(length)),
    };
    let end = replay.end().unwrap_or_default();
    html! {
        <div class="offer">
            <Paragraph class="note" text={format!("*{end}* is not in the dictionary. {contrast}")} />
            if query.rule == Rule::LeetCode && answer.classic_length > 0 {
                <Button
                    class="small"
                    text="Use the classic rule"
                    on_click={on_amend.reform(|()| Amendment::ClassicRule)}
                />
            }
        </div>
    }
}

/// The words of the last level, each of which can be made the end word.
fn farthest_words(replay: &Replay, on_amend: &Callback<Amendment>) -> Html {
    let trace = &replay.trace;
    let depth = trace.entries.last().map_or(0, |entry| entry.depth);
    if replay.search != Search::BreadthFirst || depth == 0 {
        return Html::default();
    }
    let nearer = trace.entries.partition_point(|entry| entry.depth < depth);
    let count = trace.entries.len() - nearer;
    let sentence = format!(
        "The farthest {} a ladder of *{}*:",
        agree(count, "word needs", "words need"),
        words_and_steps(depth as usize + 1)
    );
    let button = |id| {
        let end = Amendment::Use(WordUse::End, replay.text(id));
        html! { <Button class="small" text={replay.text(id)} is_verbatim=true on_click={on_amend.reform(move |()| end.clone())} /> }
    };
    html! {
        <div class="stack">
            <Paragraph class="note" text={sentence} />
            <div class="row">
                {for trace.ids().skip(nearer).take(MOST_FARTHEST).map(button)}
                if count > MOST_FARTHEST {
                    <p class="note">{format!("and {} more", grouped(count - MOST_FARTHEST))}</p>
                }
            </div>
        </div>
    }
}
