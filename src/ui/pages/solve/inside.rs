//! A look into the search: its pseudocode, real programs to copy, and its levels as text.

use yew::prelude::*;

use super::{groups::SectionProps, state::SolveEvent};
use crate::{
    search::{Pace, Search},
    ui::{
        inside::{LevelList, Listings, Pseudocode, TakenWord},
        route::{CodeRoute, Route},
        viewer::{Command, PlayerEvent},
        widgets::{Button, Disclosure},
    },
    words::Moves,
};

#[component]
pub fn InsideSection(props: &SectionProps) -> Html {
    let state = &props.state;
    let position = props.position;
    let Some(picture) = props.picture.clone() else { return Html::default() };
    let pace = state.playback.pace;
    let rule = state.query.rule;
    let replay = picture.replay.clone();
    let step_by_word = props.send.reform(move |()| {
        SolveEvent::Player(PlayerEvent { command: Command::StepByWord, replays: vec![replay.clone()] })
    });
    let own_code = Route::Code(CodeRoute::on(state.query.by(Search::BreadthFirst)));
    // At the end it is the answer, above, that has changed.
    let is_followed = position < picture.replay.last_position();
    let level_list = |has_words: bool| html! { <LevelList picture={picture.clone()} {position} {has_words} /> };
    html! {
        <>
            if pace == Pace::Word {
                <TakenWord picture={picture.clone()} {position} />
            } else {
                <div class="row">
                    <Button class="small" text="Step word by word" on_click={step_by_word} />
                </div>
            }
            <Pseudocode picture={picture.clone()} {position} {rule} {pace} {is_followed} />
            // The listings and the Code page know only of changing a letter.
            if state.query.moves == Moves::CHANGE {
                if picture.replay.search == Search::BreadthFirst {
                    <Listings {rule} />
                }
                <a href={own_code.href()}>{"Why is my code wrong?"}</a>
            }
            <Disclosure title="Words by level" when_closed={level_list(false)}>{level_list(true)}</Disclosure>
        </>
    }
}
