//! How many solutions fit a sheet's boxes, whatever the clues say, and the way to leave only one.

use yew::prelude::*;

use crate::{
    engine::{FillRungs, MakeUnique, Query},
    puzzle::fill::Pattern,
    ui::{
        fill::{count_sentence, obstacle_sentence},
        form::QueryForm,
        hooks::{Shared, use_job, use_success},
        problem::Problem,
        route::PrintRoute,
        widgets::{Button, Paragraph, ProgressBar},
    },
};

#[derive(PartialEq, Properties)]
pub struct SolutionCountProps {
    pub draft: PrintRoute,
    pub on_given: Callback<Vec<Pattern>>,
    /// Hears the list that is chosen in place of one that this browser lacks.
    pub on_query: Callback<Query>,
}

#[component]
pub fn SolutionCount(props: &SolutionCountProps) -> Html {
    let draft = &props.draft;
    let puzzle = FillRungs { query: draft.query.clone(), rungs: draft.given.clone() };
    let count = use_job(Some(puzzle.clone()), 0);
    // The ladder comes from a link, which may have been mistyped.
    let answer: Vec<Pattern> = draft.ladder.iter().map(Pattern::of).collect();
    let key = use_job(Some(FillRungs { query: draft.query.clone(), rungs: answer.clone() }), 0);
    let asked = use_state(|| None::<FillRungs>);
    let request =
        (asked.as_ref() == Some(&puzzle)).then(|| MakeUnique { puzzle: puzzle.clone(), answer: draft.ladder.clone() });
    let unique = use_job(request.clone(), 0);
    let ask = Callback::from(move |puzzle| asked.set(puzzle));
    let done = ask.clone();
    let take_letters = props.on_given.reform(move |given: Shared<Vec<Pattern>>| {
        done.emit(None);
        given.to_vec()
    });
    use_success(&unique, take_letters);
    let problem = count.problem().or(unique.problem());
    if problem.as_ref().is_some_and(Problem::is_missing_list) {
        return html! {
            <QueryForm
                name="print"
                query={draft.query.clone()}
                revision={0}
                action="Count"
                offers_rule=false
                in_place_of_ends={Html::default()}
                {problem}
                on_submit={props.on_query.clone()}
            />
        };
    }
    html! {
        <div id="fit" class="explanation hint offer" role="status">
            if let Some(problem) = problem {
                <p>{problem.to_string()}</p>
            } else if let Some(obstacle) = key.value().and_then(|key| key.obstacle.clone()) {
                <Paragraph text={format!("*The key is wrong.* {}", obstacle_sentence(&obstacle, &answer))} />
            } else if request.is_some() {
                <ProgressBar label="Choosing letters" fraction={unique.fraction()} on_cancel={ask.reform(|()| None)} />
            } else if let Some(filled) = count.value() {
                <Paragraph text={format!("*{}* for these boxes, leaving the clues aside.", count_sentence(&filled))} />
                if let Some(obstacle) = &filled.obstacle {
                    <Paragraph text={obstacle_sentence(obstacle, &draft.given)} />
                } else if filled.solutions.len() > 1 {
                    <Button text="Make it unique" on_click={ask.reform(move |()| Some(puzzle.clone()))} />
                }
            } else {
                <p>{"Counting the solutions…"}</p>
            }
        </div>
    }
}
