//! The choice of a search, and of a second one beside it.

use yew::prelude::*;

use crate::{
    search::Search,
    ui::widgets::{Select, SelectOption},
};

#[derive(PartialEq, Properties)]
pub struct SearchChoicesProps {
    pub offered: &'static [Search],
    pub search: Search,
    pub compare: Option<Search>,
    pub on_search: Callback<Search>,
    pub on_compare: Callback<Option<Search>>,
}

#[component]
pub fn SearchChoices(props: &SearchChoicesProps) -> Html {
    let offered = props.offered;
    let mut others = vec![None];
    others.extend(offered.iter().copied().filter(|&search| search != props.search).map(Some));
    let option = |search: Search| SelectOption::new(search.id(), search.name());
    let options: Vec<_> = others.iter().map(|other| other.map_or(SelectOption::new("", "Nothing"), option)).collect();
    let chosen = others.iter().position(|&other| other == props.compare).unwrap_or(0);
    html! {
        <div class="choices">
            <Select
                id="search"
                label="Search"
                options={offered.iter().copied().map(option).collect::<Vec<_>>()}
                chosen={offered.iter().position(|&search| search == props.search).unwrap_or(0)}
                on_pick={props.on_search.reform(move |index: usize| offered[index])}
            />
            <Select
                id="compare"
                label="Compare with"
                {options}
                {chosen}
                on_pick={props.on_compare.reform(move |index: usize| others[index])}
            />
        </div>
    }
}
