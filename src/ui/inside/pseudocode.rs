//! The search's pseudocode, with its current line lit.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::focus,
    lesson::listing::{Cue, cue, level_counter, pseudocode, turn_cue},
    scene::Picture,
    search::{Pace, Rule, Search},
    ui::widgets::{CodeBlock, LineMark, MarkedLine, Paragraph},
};

#[derive(PartialEq, Properties)]
pub struct PseudocodeProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    pub rule: Rule,
    pub pace: Pace,
    /// At the last position, the line of the last turn is lit, and not the one that returns.
    #[prop_or_default]
    pub hides_ending: bool,
    /// The panel that it stands in scrolls to keep the lit line in view.
    #[prop_or_default]
    pub is_followed: bool,
}

#[component]
pub fn Pseudocode(props: &PseudocodeProps) -> Html {
    let &PseudocodeProps { position, rule, pace, .. } = props;
    let replay = &props.picture.replay;
    let now = if props.hides_ending { turn_cue(replay, position) } else { cue(replay, pace, position) };
    use_effect_with((props.is_followed, position, pace), |&(is_followed, ..)| {
        if is_followed {
            focus::scroll_panel_to(".panel .listing .current");
        }
    });
    let lines: Vec<MarkedLine> = pseudocode(replay.search, rule)
        .map(|line| MarkedLine {
            text: line.text,
            mark: if line.cue == now { LineMark::Current } else { LineMark::None },
        })
        .collect();
    let has_counter = replay.search.has_levels() && !matches!(now, Cue::Refused | Cue::Same);
    let level = level_counter(replay, now, position);
    let meaning = if replay.search == Search::BreadthFirst { ", the level being filled" } else { "" };
    html! {
        <div class="code">
            if has_counter {
                <Paragraph class="note" text={format!("*level = {level}*{meaning}")} />
            }
            <CodeBlock label="Pseudocode" {lines} />
        </div>
    }
}
