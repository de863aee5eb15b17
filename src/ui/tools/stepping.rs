//! The parts of *Inside*: the node just taken with the pseudocode, and the levels as text.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scene::Picture,
    search::{Pace, Rule},
    ui::{
        inside::{LevelList, PseudocodeWithChoice, TakenWord},
        viewer::{Command, PlayerEvent},
        widgets::{Button, Disclosure},
    },
    wording::capitalised,
};

#[derive(PartialEq, Properties)]
pub struct SteppingProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub pace: Pace,
    #[prop_or_default]
    pub rule: Rule,
    pub on_player: Callback<PlayerEvent>,
}

#[component]
pub fn Stepping(props: &SteppingProps) -> Html {
    let &SteppingProps { ref picture, position, pace, rule, .. } = props;
    let replay = picture.replay.clone();
    let text = format!("Step {0} by {0}", replay.terms().node());
    // At the end it is the answer, above, that has changed.
    let is_followed = position < replay.last_position();
    let on_click =
        props.on_player.reform(move |()| PlayerEvent { command: Command::StepByNode, replays: vec![replay.clone()] });
    html! {
        <>
            if pace == Pace::Node {
                <TakenWord picture={picture.clone()} {position} />
            } else {
                <div class="row"><Button class="small" {text} {on_click} /></div>
            }
            <PseudocodeWithChoice picture={picture.clone()} {position} {rule} {pace} {is_followed} />
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct LevelsInFullProps {
    pub picture: Rc<Picture>,
    pub position: usize,
}

#[component]
pub fn LevelsInFull(props: &LevelsInFullProps) -> Html {
    let title = format!("{}s by level", capitalised(props.picture.replay.terms().node()));
    let list =
        |has_words: bool| html! { <LevelList picture={props.picture.clone()} position={props.position} {has_words} /> };
    html! { <Disclosure {title} when_closed={list(false)}>{list(true)}</Disclosure> }
}
