//! The search behind a finished game, with the player's route drawn over it.

use yew::prelude::*;

use crate::{
    browser::focus,
    engine::{Assessment, Query, ReviewGame},
    search::Pace,
    ui::{
        hooks::{Shared, use_job},
        viewer::{Playback, SearchViewer, use_shown_search},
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
    let job = use_job(Some((*request).clone()), 0);
    let review = job.value();
    let search = use_shown_search(review.as_ref().map(|review| &review.solved));
    let playback = use_state(|| Playback::playing(Pace::Level, 0));
    use_effect_with((), |()| focus::bring_into_view(".replay"));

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
    let setter = playback.setter();
    html! {
        <div class="replay stack">
            <SearchViewer {searches} playback={*playback} on_playback={Callback::from(move |next| setter.set(next))}>
                <p class="note">{job.problem().map_or("Searching…".to_owned(), |problem| problem.to_string())}</p>
            </SearchViewer>
            <p class="note">{key}</p>
        </div>
    }
}
