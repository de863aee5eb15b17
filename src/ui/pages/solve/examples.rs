//! Other searches to try: some well-known pairs, and one in each language.

use yew::prelude::*;

use crate::{
    engine::{List, Query},
    ui::route::Route,
    words::{Builtin, Language, Moves},
};

#[component]
pub fn ExamplesSection() -> Html {
    let example = |remark: &str, query: Query| {
        let ends = format!("{} → {}", query.from, query.to);
        html! { <a href={Route::solve(query).href()}><span translate="no">{ends}</span>{remark}</a> }
    };
    let builtin = |from, to, list| Query::new(from, to, List::Builtin(list));
    let growing = Query { moves: Moves::CHANGE | Moves::ADD_DROP, ..builtin("car", "cheat", Builtin::Common) };
    let in_language = |list: Builtin| {
        let [from, to] = list.example();
        example(&format!(", in {}", list.name()), builtin(from, to, list))
    };
    html! {
        <div class="examples">
            {example(", on six words", Query::textbook())}
            {example("", builtin("cold", "warm", Builtin::Standard))}
            {example(", Carroll’s", builtin("head", "tail", Builtin::Standard))}
            {example(", a long one", builtin("chaos", "order", Builtin::Standard))}
            {example(", adding letters", growing)}
            {example(", no ladder", builtin("pound", "marks", Builtin::Common))}
            {for Language::all().map(Builtin::AllOf).map(in_language)}
        </div>
    }
}
