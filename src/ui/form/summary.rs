//! What was understood of the user's list.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    engine::{CountLetters, ListSummary},
    ui::{job::use_job, widgets::select},
    wording::{counted, grouped},
    words::reader::Layout,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub summary: Rc<ListSummary>,
    pub name: String,
    pub start_word: String,
    pub on_layout: Callback<Layout>,
}

#[component]
pub fn Summary(props: &Props) -> Html {
    let summary = &props.summary;
    let length = use_job(Some(CountLetters(props.start_word.clone())), 0).latest.map_or(0, |length| *length);
    let of_length = summary.counts_by_length.get(length).filter(|_| length > 0);
    let of_length = of_length.map(|count| format!(", {} of {}", grouped(count), counted(length, "letter")));
    let more = if summary.count() > summary.first_words.len() { "…" } else { "" };
    let skipped = summary.skipped.iter().map(|skipped| {
        let text =
            format!("Skipped {}, {}: “{}”", grouped(skipped.count), skipped.why(), skipped.examples.join("”, “"));
        html! { <p class="note">{text}</p> }
    });
    let names: Vec<String> = summary.layouts.iter().map(Layout::description).collect();
    let options: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), name.as_str())).collect();
    let chosen = summary.layouts.iter().position(|layout| *layout == summary.layout).unwrap_or(0);
    let layouts = summary.layouts.clone();
    html! {
        <div id="dictionary-summary" data-words={summary.count().to_string()} role="status">
            <p>
                {format!("{}: ", props.name)}<b>{counted(summary.count(), "word")}</b>{of_length}
                <span class="note">{format!(" · {}{more}", summary.first_words.join(", "))}</span>
            </p>
            if summary.test_case.is_some() {
                <p class="note">{"Read as a LeetCode test case: its two words and its rule are filled in."}</p>
            } else if options.len() > 1 {
                {select("layout", "Read as", &options, chosen, props.on_layout.reform(move |index: usize| layouts[index].clone()))}
            }
            {for skipped}
        </div>
    }
}
