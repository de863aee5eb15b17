//! Finds the two words of a length that are farthest apart, and searches between them.

use yew::prelude::*;

use crate::{
    engine::{FindLongest, LongestLadder, Query},
    ui::{
        hooks::{on_success, use_change, use_task},
        problem::Problem,
        widgets::{Button, Paragraph, ProgressBar, Select, SelectOption},
    },
    wording::words_and_steps,
    words::Moves,
};

const USUAL_LENGTHS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct LongestSectionProps {
    /// It is for the list and the moves that the form has now.
    pub in_form: Result<Query, Problem>,
    /// Of the search on show.
    pub word_length: usize,
    pub on_found: Callback<Query>,
}

#[component]
pub fn LongestSection(props: &LongestSectionProps) -> Html {
    let chosen_length = use_state(|| None);
    let word_length = chosen_length.unwrap_or(props.word_length);
    let offered = props.in_form.clone().ok().map(|Query { list, moves, .. }| FindLongest { list, word_length, moves });

    let job = use_task();
    let asked = use_mut_ref(|| None);
    // An answer is about one list and one length, so it goes when either changes.
    use_change(offered.clone(), {
        let (job, asked) = (job.clone(), asked.clone());
        Callback::from(move |offered| {
            if *asked.borrow() != offered {
                job.clear();
            }
        })
    });

    let Query { list, moves, .. } = props.in_form.clone().unwrap_or_default();
    let search_between = props
        .on_found
        .reform(move |longest: LongestLadder| Query { moves, ..Query::new(&longest.from, &longest.to, list.clone()) });
    let has_no_list = offered.is_none();
    let on_click = {
        let (job, chosen_length) = (job.clone(), chosen_length.clone());
        move |()| {
            let Some(offered) = offered.clone() else { return };
            let request = FindLongest { word_length: chosen_length.unwrap_or(word_length), ..offered };
            // Otherwise the length could change with the search that is found, and the answer would go.
            chosen_length.set(Some(request.word_length));
            asked.replace(Some(request.clone()));
            job.start_job(request, on_success(search_between.clone()));
        }
    };
    let on_cancel = job.clearer();
    let lengths = 1..=USUAL_LENGTHS.max(word_length);
    html! {
        <div class="stack">
            <div class="row">
                if !moves.allows(Moves::ADD_DROP) {
                    <Select
                        id="longest-length"
                        label="Letters"
                        options={lengths.map(|length| SelectOption::named(length.to_string())).collect::<Vec<_>>()}
                        chosen={word_length - 1}
                        on_pick={move |index: usize| chosen_length.set(Some(index + 1))}
                    />
                }
                <Button text="Find the longest" is_disabled={has_no_list} {on_click} />
            </div>
            if let Some(problem) = job.problem().or(props.in_form.clone().err()) {
                <p class="note" role="status">{problem.to_string()}</p>
            } else if let Some(longest) = job.value() {
                <Paragraph class="note" text={announcement(&longest)} />
            } else if job.is_running() {
                <ProgressBar label="Measuring the list" fraction={job.fraction()} {on_cancel} />
            } else {
                <p class="note">{"Finds the two words in this dictionary that are farthest apart."}</p>
            }
        </div>
    }
}

fn announcement(longest: &LongestLadder) -> String {
    let LongestLadder { from, to, length } = longest;
    format!("Farthest apart: *{from}* and *{to}*, with a ladder of *{}*.", words_and_steps(*length))
}
