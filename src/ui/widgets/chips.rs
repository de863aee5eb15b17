//! A short row of words.

use yew::prelude::*;

use super::WordButton;
use crate::wording::grouped;

#[derive(PartialEq, Properties)]
pub struct ChipsProps {
    /// The first few of the words.
    pub words: Vec<String>,
    pub total: usize,
    /// For each word, if they are to be shown.
    #[prop_or_default]
    pub distances: Vec<u32>,
    #[prop_or_default]
    pub id: Option<&'static str>,
    #[prop_or_default]
    pub class: Classes,
    /// Words that change under a finger, or under the focus, make poor buttons.
    #[prop_or_default]
    pub is_moving: bool,
}

#[component]
pub fn Chips(props: &ChipsProps) -> Html {
    let unshown = props.total - props.words.len();
    html! {
        <ol id={props.id} class={classes!("chips", props.class.clone())}>
            for (place, word) in props.words.iter().enumerate() {
                <li data-word={word.clone()} translate="no">
                    if props.is_moving {
                        {word}
                    } else {
                        <WordButton word={word.clone()}>{word}</WordButton>
                    }
                    if let Some(distance) = props.distances.get(place) {
                        <b class="distance"><span class="unseen">{" at "}</span>{distance}</b>
                    }
                </li>
            }
            if props.total == 0 {
                <li class="more">{"none"}</li>
            } else if unshown > 0 {
                <li class="more">{format!("and {} more", grouped(unshown))}</li>
            }
        </ol>
    }
}
