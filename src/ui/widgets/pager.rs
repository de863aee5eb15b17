//! Turns from one shortest ladder or path to the next.

use yew::prelude::*;

use super::{Icon, IconButton};
use crate::wording::{capitalised, grouped, large_count};

#[derive(PartialEq, Properties)]
pub struct PagerProps {
    pub noun: &'static str,
    /// The place of the one on show, from 0.
    pub shown: u64,
    /// It runs ahead of that while the next is being fetched.
    pub wanted: u64,
    /// In decimal digits.
    pub count: AttrValue,
    pub on_previous: Callback<()>,
    /// Hears how many there are, or as many as can be turned to.
    pub on_next: Callback<u64>,
}

#[component]
pub fn Pager(props: &PagerProps) -> Html {
    let &PagerProps { noun, shown, wanted, .. } = props;
    let count: u64 = props.count.parse().unwrap_or(u64::MAX);
    html! {
        <div class="pager">
            <p class="note" role="status">
                {format!("{} {} of {} shortest", capitalised(noun), grouped(shown + 1), large_count(&props.count))}
            </p>
            <IconButton
                icon={Icon::Previous}
                name={format!("Previous {noun}")}
                is_disabled={wanted == 0}
                on_click={props.on_previous.clone()}
            />
            <IconButton
                icon={Icon::Next}
                name={format!("Next {noun}")}
                is_disabled={wanted >= count - 1}
                on_click={props.on_next.reform(move |()| count)}
            />
        </div>
    }
}
