//! Why there is no ladder, and what would make one.

use yew::prelude::*;

use super::state::Amendment;
use crate::{
    engine::{ExplainNoLadder, Query},
    ui::{
        hooks::use_job,
        problem::{ProblemNote, no_ladder_reason},
        widgets::{Button, Paragraph},
    },
};

#[derive(PartialEq, Properties)]
pub struct NoLadderReasonProps {
    pub query: Query,
    /// Words of this length in the list.
    pub list_size: usize,
    pub on_amend: Callback<Amendment>,
}

#[component]
pub fn NoLadderReason(props: &NoLadderReasonProps) -> Html {
    let query = &props.query;
    // The reason does not wait for the largest list, and still shows if that fails to download.
    let plain = use_job(Some(ExplainNoLadder { query: query.clone(), with_bridge: false }));
    let bridged = use_job(Some(ExplainNoLadder { query: query.clone(), with_bridge: true }));

    let offer = bridged.value().and_then(|no_ladder| no_ladder.bridge.clone()).map(|bridge| {
        let list = bridge.list.name();
        let in_that_list = Amendment::List(bridge.list);
        html! {
            <div class="offer">
                <Paragraph
                    class="note"
                    text={format!("One word would join the two sides: *{}*, from {list}.", bridge.word)}
                />
                if query.list.builtin().is_some() {
                    <Button
                        class="small"
                        text={format!("Search {list}")}
                        on_click={props.on_amend.reform(move |()| in_that_list.clone())}
                    />
                }
            </div>
        }
    });
    html! {
        <div class="stack">
            if props.list_size == 0 {
                <p class="note">{"The dictionary has no words of this length."}</p>
            }
            if let Some(no_ladder) = plain.value() {
                <Paragraph class="note" text={no_ladder_reason(&no_ladder.start, &no_ladder.end)} />
            } else if let Some(problem) = plain.problem() {
                <ProblemNote {problem} on_retry={plain.clearer()} />
            }
            {offer}
        </div>
    }
}
