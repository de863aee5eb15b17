//! One search in the viewer: its caption, its stage, its queue and its sentence.

use yew::prelude::*;

use super::{
    animator::{Showing, Succession},
    graph_drawings::StageView,
    pen::Editing,
    shown_search::ShownStep,
    stage::Stage,
};
use crate::{
    ui::{
        inside::Queues,
        widgets::{Paragraph, with_bold},
    },
    wording::counted,
};

#[derive(PartialEq, Properties)]
pub struct SearchPaneProps {
    pub step: ShownStep,
    pub view: StageView,
    pub tween_ms: f64,
    pub has_caption: bool,
    pub has_queue: bool,
    pub succession: Succession,
    pub shows_tools: bool,
    pub on_word: Option<Callback<String>>,
    pub editing: Option<Editing>,
}

#[component]
pub fn SearchPane(props: &SearchPaneProps) -> Html {
    let step = &props.step;
    let picture = &step.search.picture;
    let showing = Showing {
        picture: picture.clone(),
        view: props.view.clone(),
        position: step.position,
        highlights: step.highlights.clone(),
    };
    html! {
        <div class="pane">
            if props.has_caption {
                <p class="caption"><b>{step.search.title}</b>{with_bold(&tally(step))}</p>
            }
            <Stage
                {showing}
                tween_ms={props.tween_ms}
                succession={props.succession}
                shows_tools={props.shows_tools}
                on_word={props.on_word.clone()}
                editing={props.editing.clone()}
            />
            if props.has_queue {
                <div class="queue-strip">
                    <Queues picture={picture.clone()} position={step.position} is_stack={step.search.is_stack} />
                </div>
            }
            <Paragraph class="narration" text={step.sentence.clone()} />
        </div>
    }
}

/// "*12 words* reached · 40 checks · 5 words, 4 steps".
fn tally(step: &ShownStep) -> String {
    let replay = step.search.replay();
    let position = step.position;
    let mut tally = format!("*{}* reached", counted(replay.reached(position), replay.terms().node()));
    let repeats = replay.repeats_drawn(position);
    if repeats > 0 {
        tally += &format!(", and {}", counted(repeats, "repeat"));
    }
    if step.search.narrator.is_some() {
        return tally;
    }
    if let Some(counter) = &step.search.counter {
        let level = counter.get(position.saturating_sub(1)).unwrap_or(&1);
        return format!("{tally} · *level = {level}*");
    }
    tally += &format!(" · {}", counted(replay.trace.checks(position) as usize, replay.terms().check()));
    match replay.ladder_length() {
        _ if position < replay.last_position() => tally,
        0 => format!("{tally} · no {}", replay.terms().path()),
        length => format!("{tally} · {}", replay.terms().length(length)),
    }
}
