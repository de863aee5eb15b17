//! Breadth-first search in real languages, to copy.

use yew::prelude::*;

use crate::{
    lesson::listing::{LANGUAGES, Returns},
    search::Rule,
    ui::widgets::{CopyButton, Select, SelectOption},
};

#[derive(PartialEq, Properties)]
pub struct ListingsProps {
    pub rule: Rule,
}

#[component]
pub fn Listings(props: &ListingsProps) -> Html {
    let rule = props.rule;
    let chosen = use_state(|| 0);
    let returns = Returns::ALL[*chosen];
    html! {
        <div class="row listings">
            <Select
                id="returns"
                label="Copy code that returns"
                options={Returns::ALL.map(|returns| SelectOption::named(returns.name())).to_vec()}
                chosen={*chosen}
                on_pick={move |index| chosen.set(index)}
            />
            for listing in LANGUAGES {
                <CopyButton
                    class="small"
                    text={listing.language}
                    content={move |()| listing.source(returns, rule)}
                    notice="Breadth-first search copied."
                />
            }
        </div>
    }
}
