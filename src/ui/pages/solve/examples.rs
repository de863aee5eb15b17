//! Other searches to try: some well-known pairs, and the longest ladder of a list.

use yew::prelude::*;

use super::{longest::LongestSection, section::SectionProps, state::SolveEvent};
use crate::{
    engine::{List, Query},
    ui::{form::FormStatus, route::Route},
    words::{Builtin, Moves, Word},
};

/// Offered for the longest ladder when the search has no start word.
const USUAL_WORD_LENGTH: usize = 4;

#[component]
pub fn ExamplesSection(props: &SectionProps) -> Html {
    let example = |remark: &'static str, query: Query| {
        let ends = format!("{} → {}", query.from, query.to);
        html! { <a href={Route::solve(query).href()}><span translate="no">{ends}</span>{remark}</a> }
    };
    let in_english = |from, to, list| Query::new(from, to, List::Builtin(list));
    let growing = Query { moves: Moves::CHANGE | Moves::ADD_DROP, ..in_english("car", "cheat", Builtin::Common) };
    let in_form = match &props.state.form.status {
        FormStatus::Unchanged => Ok(props.state.query.clone()),
        FormStatus::Changed(query) => Ok(query.clone()),
        FormStatus::Incomplete(problem) => Err(problem.clone()),
    };
    let word_length = Word::parse(&props.state.query.from).map_or(USUAL_WORD_LENGTH, |start| start.length());
    html! {
        <>
            <div class="examples">
                {example(", on six words", Query::textbook())}
                {example("", in_english("cold", "warm", Builtin::Standard))}
                {example(", Carroll’s", in_english("head", "tail", Builtin::Standard))}
                {example(", a long one", in_english("chaos", "order", Builtin::Standard))}
                {example(", adding letters", growing)}
                {example(", no ladder", in_english("pound", "marks", Builtin::Common))}
            </div>
            <h2 class="minor">{"Longest ladder"}</h2>
            <LongestSection
                {in_form}
                {word_length}
                on_found={props.send.reform(SolveEvent::Asked)}
            />
        </>
    }
}
