//! The offer of the search behind a finished game, with the player's route drawn over it.

use yew::prelude::*;

use crate::{
    engine::{Assessment, Query, ReviewGame},
    search::Pace,
    ui::{
        hooks::{Shared, use_after_render, use_job},
        problem::ProblemNote,
        viewer::{Command, Playback, PlayerEvent, SearchViewer, use_playback, use_shown_search},
        widgets::Button,
    },
    wording::{agree, counted},
    words::Word,
};

#[derive(PartialEq, Properties)]
pub struct SearchReviewProps {
    pub query: Query,
    pub assessment: Shared<Assessment>,
    /// Then the player's own ladder is the one that is lit.
    pub made_par: bool,
}

#[component]
pub fn SearchReview(props: &SearchReviewProps) -> Html {
    let standing = &props.assessment.standing;
    let request = use_memo(props.assessment.clone(), |_| {
        let route: Vec<Word> = standing.rungs.iter().map(|rung| rung.word.clone()).collect();
        let ladder = if props.made_par { route.clone() } else { standing.best.clone() };
        ReviewGame { query: props.query.clone(), route, ladder }
    });
    let is_wanted = use_state(|| false);
    let job = use_job(is_wanted.then(|| (*request).clone()));
    let review = job.value();
    let search = use_shown_search(review.as_ref().map(|review| &review.solved));
    let (playback, on_player) = use_playback((), Playback::playing(Pace::Level, 0));
    let after_render = use_after_render();
    // Each click plays the search from its start.
    let on_click = {
        let (is_wanted, job, on_player) = (is_wanted.setter(), job.clone(), on_player.clone());
        move |()| {
            is_wanted.set(true);
            after_render.bring_into_view(".replay");
            let Some(review) = job.value() else { return job.clear() };
            for command in [Command::Restart, Command::Play] {
                on_player.emit(PlayerEvent { command, replays: vec![review.solved.replay.clone()] });
            }
        }
    };

    let mut searches = Vec::new();
    let mut key = "Your route is the dashed purple line; the shortest ladders are solid blue.".to_owned();
    if let (Some(mut search), Some(review)) = (search, &review) {
        search.highlights.route = review.route.clone();
        search.highlights.ladder = review.ladder.clone();
        searches.push(search);
        let beyond = standing.rungs.len() - review.route.len();
        if beyond > 0 {
            key += &format!(
                " {} of yours {} beyond the last level.",
                counted(beyond, "word"),
                agree(beyond, "lies", "lie")
            );
        }
    }
    html! {
        <>
            <div class="row"><Button text="See the search" {on_click} /></div>
            if *is_wanted {
                <div class="replay stack">
                    <SearchViewer {searches} {playback} {on_player}>
                        if let Some(problem) = job.problem() {
                            <ProblemNote {problem} on_retry={job.clearer()} />
                        } else {
                            <p class="note">{"Searching…"}</p>
                        }
                    </SearchViewer>
                    <p class="note">{key}</p>
                </div>
            }
        </>
    }
}
