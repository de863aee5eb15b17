//! The gallery of classic mistakes: each is run on the user's input beside the correct search.

use std::rc::Rc;

use yew::prelude::*;

use super::mistake_list::MistakeList;
use crate::{
    browser::address,
    engine::{MistakeReport, Query, RunMistakes, ShownRun},
    lesson::Mistake,
    search::Pace,
    ui::{
        form::{Draft, FormReport, QueryForm},
        hooks::{Shared, use_job, use_latest},
        problem::Problem,
        route::{CodeRoute, Route},
        viewer::{Playback, SearchViewer, ShownSearch, use_picture},
        widgets::Paragraph,
    },
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct MistakesPageProps {
    pub query: Query,
    pub shown: Mistake,
    pub visit: u32,
    /// What is wrong with the link.
    pub problem: Option<Problem>,
}

/// Where the user has moved the player, and in which report.
struct MovedPlayer {
    report: Option<Shared<MistakeReport>>,
    playback: Playback,
}

#[component]
pub fn MistakesPage(props: &MistakesPageProps) -> Html {
    let &MistakesPageProps { ref query, shown, visit, .. } = props;
    let job = use_job(props.problem.is_none().then(|| RunMistakes { query: query.clone(), shown }), visit);
    let problem = props.problem.clone().or(job.problem());
    let is_form_edited = use_state_eq(|| false);
    // The last report stays while another mistake is run on the same input, so that the list does not flicker.
    let report = use_latest(&job).filter(|report| report.query == *query && problem.is_none() && !*is_form_edited);

    let correct = use_shown_run("Correct", report.as_ref().map(|report| &report.correct));
    let mistaken = use_shown_run("With the mistake", report.as_ref().map(|report| &report.mistaken));
    let searches: Vec<ShownSearch> = correct.into_iter().chain(mistaken).collect();

    // The player opens where the two searches part.
    let moved = use_state(|| None::<MovedPlayer>);
    let parting = report.as_ref().and_then(|report| report.parting.as_ref());
    let playback = match &*moved {
        Some(moved) if moved.report == report => moved.playback,
        _ => Playback::paused(Pace::Word, parting.map_or(0, |parting| parting.position)),
    };
    let on_playback = {
        let report = report.clone();
        Callback::from(move |playback| moved.set(Some(MovedPlayer { report: report.clone(), playback })))
    };
    let own_code = Route::Code(CodeRoute::on(query.clone()));
    html! {
        <>
            <QueryForm
                name="mistakes"
                query={query.clone()}
                revision={visit}
                action="Run the mistakes"
                {problem}
                on_submit={move |query| address::go(&Route::Mistakes { query, shown }.href())}
                on_report={move |form: FormReport| is_form_edited.set(form.draft != Draft::Unchanged)}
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
                <SearchViewer {searches} {playback} {on_playback}>
                    <p class="note">{"The two searches will appear here."}</p>
                </SearchViewer>
            </div>
        </>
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
