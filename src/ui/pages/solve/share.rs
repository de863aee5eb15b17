//! Ways to take a search elsewhere: a link, an embed, slides, a handout or an exercise.

use yew::prelude::*;

use super::section::SectionProps;
use crate::{
    browser::address,
    engine::Query,
    lesson::exercise::MOST_NODES,
    search::{Pace, Search},
    ui::{
        inside::chosen_listing_style,
        route::{Route, SlideForm, SlidesRoute, SolveRoute},
        widgets::{EmbedButton, Paragraph, ShareButton},
    },
    words::Moves,
};

#[component]
pub fn ShareSection(props: &SectionProps) -> Html {
    let state = &props.state;
    if state.form.is_edited() {
        return html! { <Paragraph class="note" text="Press *Find ladder* first, so that your changes are what is shared." /> };
    }
    let query = &state.query;
    let graph = props.picture.as_ref().and_then(|picture| picture.replay.small_graph.as_ref());
    let embed = Route::Solve(SolveRoute { is_embedded: true, ..state.route() });
    // On a small list the point of a slide is the queue, which moves a word at a time.
    let pace = if graph.is_some() { Pace::Node } else { state.playback.pace };
    let slides = SlidesRoute {
        query: query.clone(),
        view: state.view,
        pace,
        listing: chosen_listing_style(),
        ..SlidesRoute::default()
    };
    let handout = SlidesRoute { form: SlideForm::Handout, ..slides.clone() };
    let is_short = graph.is_some_and(|graph| graph.listed <= MOST_NODES);
    let suits_exercise = is_short && !query.to.is_empty() && query.moves == Moves::CHANGE;
    let exercise = Route::ExerciseMaker(Query { search: Search::BreadthFirst, ..query.clone() });
    html! {
        <>
            <div class="row">
                <ShareButton
                    class="small"
                    text="Copy link"
                    content={address::absolute(&Route::Solve(state.route()).href())}
                    list={query.list.clone()}
                />
                <EmbedButton href={embed.href()} />
            </div>
            <div class="row">
                <a class="button small" href={Route::Slides(slides).href()}>{"Slides"}</a>
                if graph.is_some() {
                    <a class="button small" href={Route::Slides(handout).href()}>{"Handout"}</a>
                }
                if suits_exercise {
                    <a class="button small" href={exercise.href()}>{"Exercise"}</a>
                }
            </div>
            if graph.is_none() {
                <Paragraph
                    class="note"
                    text="For a graph, a handout or an exercise, pause and press *Make a small example* above the picture."
                />
            }
        </>
    }
}
