//! Why there is no ladder, and what would make one.

use yew::prelude::*;

use super::state::Action;
use crate::{
    engine::{ExplainNoLadder, List, Query},
    ui::{
        job::use_job,
        widgets::{button, group, note},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub query: Query,
    pub list_size: usize,
    pub dispatch: Callback<Action>,
}

#[component]
pub fn Explanation(props: &Props) -> Html {
    let explain = |with_bridge| Some(ExplainNoLadder { query: props.query.clone(), with_bridge });
    // The reason does not wait for Large English, and still shows if that fails to download.
    let (plain, bridged) = (use_job(explain(false), 0), use_job(explain(true), 0));
    let reason = plain.value.map(|no_ladder| note(&no_ladder.reason()));
    let empty = (props.list_size == 0).then(|| note("The dictionary has no words of this length."));
    let bridge = bridged.value.and_then(|no_ladder| no_ladder.bridge.clone()).map(|(word, list)| {
        let query = Query { list: List::Builtin(list), ..props.query.clone() };
        let switch = button(
            "small",
            &format!("Search {}", list.name()),
            props.dispatch.reform(move |()| Action::Amend(query.clone())),
        );
        let is_builtin = matches!(props.query.list, List::Builtin(_));
        group(
            "offer",
            [
                note(&format!("One word would join the two sides: *{word}*, from {}.", list.name())),
                if is_builtin { switch } else { Html::default() },
            ],
        )
    });
    group("stack", [empty, reason, bridge].into_iter().flatten())
}
