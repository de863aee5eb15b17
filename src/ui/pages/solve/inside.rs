//! A look into the search: its pseudocode, real programs to copy, and its levels as text.

use yew::prelude::*;

use super::{section::SectionProps, state::SolveEvent};
use crate::{
    search::Search,
    ui::{
        inside::Listings,
        route::{CodeRoute, Route},
        tools::{LevelsInFull, Stepping},
    },
    words::Moves,
};

#[component]
pub fn InsideSection(props: &SectionProps) -> Html {
    let state = &props.state;
    let position = props.position;
    let Some(picture) = props.picture.clone() else { return Html::default() };
    let rule = state.query.rule;
    let own_code = Route::Code(CodeRoute::on(state.query.by(Search::BreadthFirst)));
    html! {
        <>
            <Stepping
                picture={picture.clone()}
                {position}
                pace={state.playback.pace}
                {rule}
                on_player={props.send.reform(SolveEvent::Player)}
            />
            // The listings and the Code page know only of changing a letter.
            if state.query.moves == Moves::CHANGE {
                if picture.replay.search == Search::BreadthFirst {
                    <Listings {rule} />
                }
                <a href={own_code.href()}>{"Why is my code wrong?"}</a>
            }
            <LevelsInFull {picture} {position} />
        </>
    }
}
