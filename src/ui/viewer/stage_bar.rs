//! The strip above the stage: what its colours mean, and the choice of a view.

use yew::prelude::*;

use crate::{
    scene::View,
    search::Terms,
    ui::widgets::{Select, SelectOption},
    wording::capitalised,
};

#[derive(PartialEq, Properties)]
pub struct ColourKeyProps {
    pub view: View,
    pub terms: Terms,
    #[prop_or(true)]
    pub has_numbers: bool,
    /// Otherwise the number on a node is the way that the search took there, which may not be the shortest.
    pub has_levels: bool,
}

#[component]
pub fn ColourKey(props: &ColourKeyProps) -> Html {
    html! {
        <ul class="colour-key" aria-label="Key to the picture">
            <li class="waiting">{"Waiting"}</li>
            <li class="visited">{"Visited"}</li>
            <li class="on-ladder">{capitalised(props.terms.path())}</li>
            if props.view != View::Levels && props.has_numbers {
                <li class="distance">{if props.has_levels { "Steps away" } else { "Steps taken" }}</li>
            }
        </ul>
    }
}

#[derive(PartialEq, Properties)]
pub struct ViewSelectProps {
    pub view: View,
    /// The view other than levels.
    pub own: View,
    pub on_view: Callback<View>,
}

#[component]
pub fn ViewSelect(props: &ViewSelectProps) -> Html {
    let views = [props.own, View::Levels];
    html! {
        <Select
            id="view"
            label="View"
            options={views.map(|view| SelectOption::new(view.id(), view.name())).to_vec()}
            chosen={usize::from(props.view == View::Levels)}
            on_pick={props.on_view.reform(move |index: usize| views[index])}
        />
    }
}
