//! How many solutions fit a sheet's boxes, whatever the clues say, and the way to leave only one.

use yew::prelude::*;

use super::state::{PuzzleEdit, boxes_of};
use crate::{
    engine::{FillRungs, MakeUnique},
    puzzle::fill::{Pattern, Tally},
    ui::{
        fill_sentences::{GAVE_UP, count_sentence, obstacle_sentence},
        form::{QueryForm, use_form_of_link},
        hooks::{on_success, use_change, use_job, use_task},
        problem::{Problem, ProblemNote},
        route::{PrintRoute, Route},
        widgets::{Button, Paragraph, ProgressBar},
    },
};

#[derive(PartialEq, Properties)]
pub struct SolutionCountProps {
    pub puzzle: PrintRoute,
    pub send: Callback<PuzzleEdit>,
}

#[component]
pub fn SolutionCount(props: &SolutionCountProps) -> Html {
    let SolutionCountProps { puzzle, send } = props;
    let form = use_form_of_link(|route| if let Route::Print(route) = route { Some(route.query) } else { None });
    let boxes = boxes_of(puzzle);
    let count = use_job(Some(boxes.clone()));
    // The ladder comes from a link, which may have been mistyped.
    let answer: Vec<Pattern> = puzzle.ladder.iter().map(Pattern::of).collect();
    let key = use_job(Some(FillRungs { query: puzzle.query.clone(), rungs: answer.clone() }));

    let unique = use_task();
    let on_cancel = unique.clearer();
    let on_retry = {
        let clearers = [count.clearer(), key.clearer(), unique.clearer()];
        Callback::from(move |()| clearers.iter().for_each(|clear| clear.emit(())))
    };
    use_change(boxes.clone(), on_cancel.reform(|_| ()));
    let make_unique = {
        let unique = unique.clone();
        let request = MakeUnique { puzzle: boxes.clone(), answer: puzzle.ladder.clone() };
        let on_given = send.reform(move |given| PuzzleEdit::MadeUnique { boxes: boxes.clone(), given });
        move |()| unique.start_job(request.clone(), on_success(on_given.clone()))
    };
    let problem = count.problem().or(key.problem()).or(unique.problem());
    if problem.as_ref().is_some_and(Problem::is_missing_list) {
        // The search may be the same as before, now that its list is here.
        let on_submit = send.reform(move |query| {
            on_retry.emit(());
            PuzzleEdit::ListChosen(query)
        });
        return html! {
            <QueryForm
                name="print"
                query={puzzle.query.clone()}
                handle={form}
                action="Count"
                offers_rule=false
                in_place_of_ends={Html::default()}
                {problem}
                {on_submit}
            />
        };
    }
    html! {
        <div id="fit" class="explanation hint offer" role="status">
            if let Some(problem) = problem {
                <ProblemNote {problem} {on_retry} />
            } else if let Some(obstacle) = key.value().and_then(|key| key.obstacle.clone()) {
                <Paragraph text={format!("*The key is wrong.* {}", obstacle_sentence(&obstacle, &answer))} />
            } else if unique.is_running() {
                <ProgressBar label="Choosing letters" fraction={unique.fraction()} {on_cancel} />
            } else if let Some(filled) = count.value() {
                <Paragraph text={format!("*{}* for these boxes, leaving the clues aside.", count_sentence(&filled))} />
                if let Some(obstacle) = &filled.obstacle {
                    <Paragraph text={obstacle_sentence(obstacle, &puzzle.given)} />
                } else if filled.tally == Tally::Unknown {
                    <p>{GAVE_UP}</p>
                } else if filled.solutions.len() > 1 {
                    <Button text="Make it unique" on_click={make_unique} />
                }
            } else {
                <p>{"Counting the solutions…"}</p>
            }
        </div>
    }
}
