//! The tools beside the stage, grouped by what people come to do. One group is open at a time.

use std::rc::Rc;

use yew::prelude::*;

use super::state::{SolveEvent, SolveState};
use crate::{
    scene::Picture,
    search::{Method, Pace, Search},
};

#[derive(Clone, Copy, PartialEq)]
pub enum ToolGroup {
    Examples,
    Inside,
    Compare,
    Share,
}

impl ToolGroup {
    const ALL: [Self; 4] = [Self::Examples, Self::Inside, Self::Compare, Self::Share];

    /// The group that holds a setting which is not the usual one.
    pub fn suiting(state: &SolveState) -> Option<Self> {
        let query = &state.query;
        if state.compare.is_some() || query.search != Search::BreadthFirst || query.method != Method::Buckets {
            Some(Self::Compare)
        } else {
            (state.playback.pace == Pace::Word).then_some(Self::Inside)
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Examples => "Examples",
            Self::Inside => "Inside",
            Self::Compare => "Compare",
            Self::Share => "Share",
        }
    }

    fn contents(self) -> &'static str {
        match self {
            Self::Examples => "Try other words",
            Self::Inside => "Code and levels",
            Self::Compare => "Other searches",
            Self::Share => "Slides and links",
        }
    }
}

/// What each group's section is given.
#[derive(Clone, PartialEq, Properties)]
pub struct SectionProps {
    pub state: SolveState,
    /// `None` until the search is done.
    pub picture: Option<Rc<Picture>>,
    pub position: usize,
    pub send: Callback<SolveEvent>,
}

#[derive(PartialEq, Properties)]
pub struct GroupButtonsProps {
    pub open: Option<ToolGroup>,
    pub on_open: Callback<Option<ToolGroup>>,
}

#[component]
pub fn GroupButtons(props: &GroupButtonsProps) -> Html {
    let button = |group: ToolGroup| {
        let is_open = props.open == Some(group);
        let on_open = props.on_open.clone();
        // The second click of a double click would undo the first, or land on another button.
        let onclick = move |event: MouseEvent| {
            if event.detail() < 2 {
                on_open.emit((!is_open).then_some(group));
            }
        };
        html! {
            <button
                type="button"
                data-contents={group.contents()}
                aria-expanded={is_open.to_string()}
                aria-controls="tool-group"
                {onclick}
            >
                {group.name()}
            </button>
        }
    };
    html! { <div class="groups">{for ToolGroup::ALL.map(button)}</div> }
}
