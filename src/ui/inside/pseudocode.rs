//! The search's pseudocode, with its current line lit.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    lesson::listing::{Cue, cue, level_counter, pseudocode},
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
}

#[component]
pub fn Pseudocode(props: &PseudocodeProps) -> Html {
    let &PseudocodeProps { position, rule, pace, .. } = props;
    let replay = &props.picture.replay;
    let now = cue(replay, pace, position);
    let lines: Vec<MarkedLine> = pseudocode(replay.search, rule)
        .map(|line| MarkedLine {
            text: line.text,
            mark: if line.cue == now { LineMark::Current } else { LineMark::None },
        })
        .collect();
    let has_counter = replay.search.has_levels() && !matches!(now, Cue::Refused | Cue::Same);
    let meaning = if replay.search == Search::BreadthFirst { ", the level being filled" } else { "" };
    html! {
        <div class="code">
            if has_counter {
                <Paragraph
                    class="note"
                    text={format!("*level = {}*{meaning}", level_counter(replay, pace, position))}
                />
            }
            <CodeBlock label="Pseudocode" {lines} />
        </div>
    }
}
