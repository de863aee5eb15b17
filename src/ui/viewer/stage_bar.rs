//! The strip above the stage: what its colours mean, and the choice of a view.

use yew::prelude::*;

use crate::{
    scene::View,
    ui::widgets::{Select, SelectOption},
};

#[derive(PartialEq, Properties)]
pub struct ColourKeyProps {
    pub view: View,
}

#[component]
pub fn ColourKey(props: &ColourKeyProps) -> Html {
    html! {
        <ul class="colour-key" aria-label="Key to the picture">
            <li class="waiting">{"Waiting"}</li>
            <li class="visited">{"Visited"}</li>
            <li class="on-ladder">{"Ladder"}</li>
            if props.view == View::Graph {
                <li class="distance">{"Steps away"}</li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewSelectProps {
    pub view: View,
    pub on_view: Callback<View>,
}

#[component]
pub fn ViewSelect(props: &ViewSelectProps) -> Html {
    html! {
        <Select
            id="view"
            label="View"
            options={View::ALL.map(|view| SelectOption::new(view.id(), view.name())).to_vec()}
            chosen={View::ALL.iter().position(|&view| view == props.view).unwrap_or(0)}
            on_pick={props.on_view.reform(|index: usize| View::ALL[index])}
        />
    }
}
