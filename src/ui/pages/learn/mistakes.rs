//! The gallery of classic mistakes: each is run on the user's input beside the correct search.

use std::rc::Rc;

use yew::prelude::*;

use super::mistake_list::MistakeList;
use crate::{
    browser::address,
    engine::{Query, RunMistakes, ShownRun},
    lesson::Mistake,
    search::Pace,
    ui::{
        form::{FormReport, QueryForm, use_form_of_link},
        hooks::{use_job, use_latest},
        problem::Problem,
        route::{CodeRoute, ParsedLink, Route},
        viewer::{Playback, SearchViewer, ShownSearch, use_picture, use_playback},
        widgets::Paragraph,
        word_card::WordCards,
    },
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct MistakesPageProps {
    pub query: Query,
    pub shown: Mistake,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

#[component]
pub fn MistakesPage(props: &MistakesPageProps) -> Html {
    let &MistakesPageProps { ref query, shown, .. } = props;
    let form = use_form_of_link(|route| if let Route::Mistakes { query, .. } = route { Some(query) } else { None });
    let job = use_job(props.problem.is_none().then(|| RunMistakes { query: query.clone(), shown }));
    let problem = props.problem.clone().or(job.problem());
    let is_form_edited = use_state_eq(|| false);
    // The last report stays while another mistake is run on the same input, so that the list does not flicker.
    let report = use_latest(&job).filter(|report| report.query == *query && problem.is_none() && !*is_form_edited);

    let correct = use_shown_run("Correct", report.as_ref().map(|report| &report.correct));
    let mistaken = use_shown_run("With the mistake", report.as_ref().map(|report| &report.mistaken));
    let searches: Vec<ShownSearch> = correct.into_iter().chain(mistaken).collect();

    // The player opens where the two searches part.
    let parting = report.as_ref().and_then(|report| report.parting.as_ref());
    let first = Playback::paused(Pace::Node, parting.map_or(0, |parting| parting.position));
    let (playback, on_player) = use_playback(report.clone(), first);
    let own_code = Route::Code(CodeRoute::on(query.clone()));
    html! {
        <>
            <QueryForm
                name="mistakes"
                query={query.clone()}
                handle={form}
                action="Run the mistakes"
                {problem}
                on_submit={run_on}
                on_report={move |report: FormReport| is_form_edited.set(report.is_edited())}
            />
            <div class="split diagnosis">
                <div class="panel stack">
                    <h1>{"Classic mistakes"}</h1>
                    <p class="note">
                        {"For your own program, "}
                        <a href={own_code.href()}>{"paste it into Code"}</a>
                        {"."}
                    </p>
                    if let Some(report) = report {
                        <MistakeList {report} />
                    } else {
                        <Paragraph class="note" text="Press *Run the mistakes* to try them on your input." />
                    }
                </div>
                <WordCards query={query.clone()}>
                    <SearchViewer {searches} {playback} {on_player}>
                        <p class="note">{"The two searches will appear here."}</p>
                    </SearchViewer>
                </WordCards>
            </div>
        </>
    }
}

fn run_on(query: Query) {
    if let Route::Mistakes { shown, .. } = ParsedLink::current().route {
        address::go(&Route::Mistakes { query, shown }.href());
    }
}

#[hook]
fn use_shown_run(title: &'static str, run: Option<&ShownRun>) -> Option<ShownSearch> {
    let picture = use_picture(run.map(|run| Rc::clone(&run.replay)));
    let run = run?;
    let ending = match run.verdict.returns {
        Some(value) => format!("*returns {value}*"),
        None => "is *stopped at the cap*, with no end in sight".to_owned(),
    };
    Some(ShownSearch {
        title,
        verdict: Some(format!("After {} at the queue, it {ending}.", counted(run.verdict.turns, "turn"))),
        counter: Some(Rc::clone(&run.counter)),
        ..ShownSearch::new(picture?)
    })
}
