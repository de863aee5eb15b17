//! A word's neighbours, each of which opens its own card.

use yew::prelude::*;

use crate::{
    browser::focus,
    engine::{FindNeighbours, List},
    ui::{
        hooks::{use_change, use_job},
        problem::ProblemNote,
        widgets::Chips,
    },
    wording::counted,
    words::Moves,
};

#[derive(PartialEq, Properties)]
pub struct NeighbourListProps {
    pub word: String,
    pub list: List,
    pub moves: Moves,
}

#[component]
pub fn NeighbourList(props: &NeighbourListProps) -> Html {
    let job = use_job(Some(FindNeighbours { word: props.word.clone(), list: props.list.clone(), moves: props.moves }));
    // The neighbour that was pressed has gone, and the focus with it.
    use_change(props.word.clone(), Callback::from(|_| focus::move_to_first(&[".word-card .modal-bar button"])));
    let list = props.list.name();
    html! {
        <div id="neighbours" role="status">
            if let Some(found) = job.value() {
                <p class="note">
                    if found.is_listed {
                        {format!("{} in {list}", counted(found.count, "neighbour"))}
                    } else {
                        {format!("It is not in {list}, but has {} there", counted(found.count, "neighbour"))}
                    }
                </p>
                if found.count > 0 {
                    <Chips words={found.words.clone()} total={found.count} />
                }
            } else if let Some(problem) = job.problem() {
                <ProblemNote {problem} on_retry={job.clearer()} />
            } else {
                <p class="note">{"Finding its neighbours…"}</p>
            }
        </div>
    }
}
