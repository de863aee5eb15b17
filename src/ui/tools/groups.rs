//! The tools are grouped by what people come to do. One group is open at a time.

use yew::prelude::*;

use crate::{browser::focus, search::Pace, ui::hooks::use_change};

#[derive(Clone, Copy, PartialEq)]
pub enum ToolGroup {
    Examples,
    Inside,
    Compare,
    Share,
}

impl ToolGroup {
    pub const ALL: [Self; 4] = [Self::Examples, Self::Inside, Self::Compare, Self::Share];

    /// The group that holds a setting which is not the usual one.
    pub fn suiting(compares: bool, pace: Pace) -> Option<Self> {
        if compares { Some(Self::Compare) } else { (pace == Pace::Node).then_some(Self::Inside) }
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

/// Until the user chooses, the `suggested` group opens to show an unusual setting. It stays when that is set back.
#[hook]
pub fn use_open_group(suggested: Option<ToolGroup>) -> (Option<ToolGroup>, Callback<Option<ToolGroup>>) {
    let first_suggested = use_mut_ref(|| None);
    first_suggested.replace_with(|first| first.or(suggested));
    let users_choice = use_state(|| None);
    // What was opened may lie past the edge of the panel.
    use_change(*users_choice, Callback::from(|_| focus::bring_into_view("#tool-group > *")));
    let open = users_choice.unwrap_or(*first_suggested.borrow());
    (open, Callback::from(move |group| users_choice.set(Some(group))))
}

#[derive(PartialEq, Properties)]
pub struct GroupButtonsProps {
    pub groups: &'static [ToolGroup],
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
    html! { <div class="groups">{for props.groups.iter().copied().map(button)}</div> }
}
