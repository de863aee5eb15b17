//! Finds the two words of a length that are farthest apart, and searches between them.

use yew::prelude::*;

use crate::{
    engine::{FindLongest, Problem, Query},
    ui::{
        job::use_job,
        widgets::{button, group, note, progress_bar, select},
    },
    wording::words_and_steps,
};

const USUAL_LENGTHS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The form as it stands, for its list.
    pub query: Result<Query, Problem>,
    pub length: usize,
    pub on_found: Callback<Query>,
}

#[component]
pub fn Longest(props: &Props) -> Html {
    let chosen = use_state(|| None);
    let length = chosen.unwrap_or(props.length);
    // The job that was asked for, and how many have been.
    let asked = use_state(|| (None::<(Query, usize)>, 0));
    let search = use_job(asked.0.as_ref().map(|(query, length)| FindLongest(query.list.clone(), *length)), asked.1);
    let ask = {
        let asked = asked.clone();
        Callback::from(move |job| asked.set((job, asked.1 + 1)))
    };
    let found = use_mut_ref(|| None);
    let (announce, on_found, done) = (found.clone(), props.on_found.clone(), ask.clone());
    use_effect_with(search.value.zip(asked.0.clone()), move |result| {
        if let Some((ends, (query, _))) = result {
            let (from, to, length) = &**ends;
            announce.replace(Some(format!(
                "Farthest apart: *{from}* and *{to}*, with a ladder of *{}*.",
                words_and_steps(*length)
            )));
            done.emit(None);
            on_found.emit(Query::new(from, to, query.list.clone()));
        }
    });
    let names: Vec<String> = (1..=USUAL_LENGTHS.max(props.length)).map(|length| length.to_string()).collect();
    let options: Vec<(&str, &str)> = names.iter().map(|name| (name.as_str(), name.as_str())).collect();
    let job = props.query.clone().ok().map(|query| (query, length));
    let status = match search.problem.as_ref().or(props.query.as_ref().err()) {
        Some(problem) => html! { <p class="note" role="status">{&problem.message}</p> },
        None if asked.0.is_some() => progress_bar("Measuring the list", search.progress, ask.reform(|()| None)),
        None => {
            note(found.borrow().as_deref().unwrap_or("Finds the two words in this dictionary that are farthest apart."))
        }
    };
    let controls = [
        select(
            "longest-length",
            "Letters",
            &options,
            length - 1,
            Callback::from(move |index: usize| chosen.set(Some(index + 1))),
        ),
        button("", "Find the longest", ask.reform(move |()| job.clone())),
    ];
    group("stack", [group("row", controls), status])
}
