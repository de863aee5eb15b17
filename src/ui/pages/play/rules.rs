//! How to play. It shows itself on the first visit, and is in the menu after that.

use yew::prelude::*;

use crate::{
    ui::{records, route::Parameters},
    words::Moves,
};

const RECORD: &str = "play/rules-shown";

/// True once only, unless storage is blocked.
pub fn is_first_visit() -> bool {
    let is_first = records::load(RECORD).is_none();
    records::save(RECORD, &Parameters::default());
    is_first
}

#[derive(PartialEq, Properties)]
pub struct RulesProps {
    pub moves: Moves,
}

#[component]
pub fn Rules(props: &RulesProps) -> Html {
    html! {
        <ul class="rules">
            <li>{format!("Reach the goal through real words. Each time, {}.", props.moves.instruction())}</li>
            <li>{"Tap a letter, then a key. Or type."}</li>
            <li><span class="swatch">{"Green"}</span>{" letters match the goal."}</li>
            <li>{"Par is the fewest steps. Undo is free."}</li>
        </ul>
    }
}
