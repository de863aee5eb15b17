//! The result of a search, and what can be done with it.

use yew::prelude::*;

use super::{ladder::LadderView, no_ladder::Explanation, panel::Props, state::Action};
use crate::{
    browser::{client, files},
    engine::{Answer, EXPORT_CAP, ExportLadders, List, Query, Solved},
    search::{Replay, Rule, Search},
    ui::{
        copy_button::lazy_copy_button,
        job::Shared,
        link::Link,
        widgets::{anchor, button, group, icon_button, note},
    },
    wording::{agree, counted, grouped, words_and_steps},
    words::Builtin,
};

const MOST_FARTHEST: usize = 12;

pub fn view(props: &Props, solved: &Shared<Solved>) -> Html {
    let (replay, answer, query) = (&*solved.replay, &solved.answer, &props.state.query);
    let length = replay.ladder_length();
    let amend =
        |text: &str, query: Query| button("small", text, props.dispatch.reform(move |()| Action::Amend(query.clone())));
    let (title, details) = match length {
        _ if replay.end_place().is_none() => {
            (format!("{} reached", counted(replay.trace.entries.len(), "word")), farthest(replay, &amend, query))
        }
        0 if replay.refused => ("No ladder".into(), Html::default()),
        0 => (
            "No ladder".into(),
            html! { <Explanation query={query.clone()} list_size={answer.list_size} dispatch={props.dispatch.clone()} /> },
        ),
        _ => (words_and_steps(length), found(props, solved, length, &amend)),
    };
    html! {
        <div id="result" class="stack" data-length={length.to_string()} data-ladders={answer.count.clone()}>
            <h2>{title}</h2>
            {details}
            {other_rule(answer, query, &amend)}
        </div>
    }
}

type Amend<'a> = &'a dyn Fn(&str, Query) -> Html;

fn other_rule(answer: &Answer, query: &Query, amend: Amend) -> Html {
    let unlisted = format!("*{}* is not in the dictionary.", query.to);
    match (answer.end_listed, query.rule, answer.classic_length) {
        (true, ..) => Html::default(),
        (_, Rule::Classic, 0) => note(&format!("{unlisted} LeetCode’s rule needs it there, and gives 0 too.")),
        (_, Rule::Classic, _) => note(&format!("{unlisted} The classic rule allows that; LeetCode’s rule gives *0*.")),
        (_, Rule::LeetCode, 0) => {
            note(&format!("{unlisted} The classic rule allows that, but finds no ladder either."))
        }
        (_, Rule::LeetCode, length) => group(
            "offer",
            [
                note(&format!("{unlisted} The classic rule allows that, and gives *{}*.", words_and_steps(length))),
                amend("Use the classic rule", Query { rule: Rule::Classic, ..query.clone() }),
            ],
        ),
    }
}

fn farthest(replay: &Replay, amend: Amend, query: &Query) -> Html {
    let trace = &replay.trace;
    let depth = trace.entry(trace.next_id() - 1).depth;
    if replay.search != Search::BreadthFirst || depth == 0 {
        return Html::default();
    }
    let ids = trace.entries.partition_point(|entry| entry.depth < depth) as u32..trace.next_id();
    let count = ids.len();
    let words =
        ids.take(MOST_FARTHEST).map(|id| amend(&replay.text(id), Query { to: replay.text(id), ..query.clone() }));
    let more = (count > MOST_FARTHEST).then(|| note(&format!("and {} more", grouped(count - MOST_FARTHEST))));
    let distance = words_and_steps(depth as usize + 1);
    group(
        "stack",
        [
            note(&format!("The farthest {} a ladder of *{distance}*:", agree(count, "word needs", "words need"))),
            group("row", words.chain(more)),
        ],
    )
}

fn found(props: &Props, solved: &Shared<Solved>, length: usize, amend: Amend) -> Html {
    let (answer, query, ladder) = (&solved.answer, &props.state.query, &props.ladder);
    // Only a breadth-first trace holds the other ladders.
    let count: u64 = if query.search == Search::BreadthFirst { answer.count.parse().unwrap_or(u64::MAX) } else { 1 };
    let go_to = |rank: u64| props.dispatch.reform(move |()| Action::Rank(rank));
    let rank = props.state.rank.min(count - 1);
    let verdict = match query.search {
        _ if count > 1 => group(
            "pager",
            [
                html! { <p class="note" role="status">{format!("Ladder {} of {} shortest", grouped(ladder.rank + 1), grouped(&answer.count))}</p> },
                icon_button("previous", "Previous ladder", rank.checked_sub(1).map(go_to)),
                icon_button("next", "Next ladder", (rank + 1 < count).then(|| go_to(rank + 1))),
            ],
        ),
        Search::DepthFirst if length > answer.classic_length => note(&format!(
            "Depth-first ladders may not be shortest, and this one is not: the shortest has *{}*.",
            words_and_steps(answer.classic_length)
        )),
        Search::DepthFirst => note("Depth-first ladders may not be shortest. This one is, by luck."),
        _ if answer.count == "1" => note("The only shortest ladder"),
        _ => note(&format!("One of {} shortest. Breadth-first search shows them all.", grouped(&answer.count))),
    };
    let commonest = answer.commonest.filter(|&commonest| commonest != ladder.rank && !ladder.rare.is_empty());
    let in_common = answer.common_length.map(|common| match common {
        0 => note("Common English has no ladder between these words."),
        _ => group(
            "offer",
            [
                note(&format!(
                    "Common English needs {} more: {}.",
                    counted(common - length, "step"),
                    words_and_steps(common)
                )),
                amend("Show that ladder", Query { list: List::Builtin(Builtin::Common), ..query.clone() }),
            ],
        ),
    });
    let (entries, replay) = (ladder.entries.clone(), std::rc::Rc::clone(&solved.replay));
    let as_text = Callback::from(move |()| {
        let mut words: Vec<String> = entries.iter().map(|&id| replay.text(id)).collect();
        words.dedup();
        words.join(" → ")
    });
    let play = Link::to("play")
        .with_query(&Query { avoid: query.avoid.clone(), ..Query::new(&query.from, &query.to, query.list.clone()) });
    let download =
        if count > EXPORT_CAP { format!("Download the first {}", grouped(EXPORT_CAP)) } else { "Download all".into() };
    group(
        "stack",
        [
            verdict,
            html! { <LadderView solved={solved.clone()} ladder={ladder.clone()} has_others={count > 1} on_avoid={props.on_avoid.clone()} /> },
            group(
                "row",
                [
                    lazy_copy_button("small", "Copy", as_text, "Ladder copied."),
                    if count > 1 {
                        button("small", &download, export(query.clone(), props.dispatch.clone()))
                    } else {
                        Html::default()
                    },
                    if length > 1 { anchor("button small", "Play this", play.href()) } else { Html::default() },
                    commonest.map(|rank| button("small", "Use the commonest words", go_to(rank))).unwrap_or_default(),
                ],
            ),
            in_common.unwrap_or_default(),
        ],
    )
}

fn export(query: Query, dispatch: Callback<Action>) -> Callback<()> {
    Callback::from(move |()| {
        let (name, dispatch) = (format!("{}-{}-ladders.txt", query.from, query.to), dispatch.clone());
        client::ask(&ExportLadders(query.clone()), move |text| match text {
            Ok(text) => files::save(&name, &files::blob_of(&text.into())),
            Err(problem) => dispatch.emit(Action::Fail(problem)),
        });
    })
}
