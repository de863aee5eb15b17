//! One 16:9 page for each step: the picture, the sentence, the queue, the seen set and the pseudocode.

use yew::prelude::*;

use super::range::StepRange;
use crate::{
    plane::{Point, point},
    scene::still,
    search::{EntryId, Pace, Replay, Rule, Side},
    ui::{
        inside::{Pseudocode, Queues},
        svg::SvgPicture,
        viewer::{ColourKey, Playback, ShownSearch, StageView},
        widgets::{Chips, Paragraph},
    },
    wording::{clipped, grouped},
};

/// On a page of 1280 by 720. The style sheet gives the picture the same share.
const PICTURE_SIZE: Point = point(880.0, 476.0);
// In letters. A word's border and the gap after it take as much as `CHIP_LETTERS`.
const ROOM_FOR_QUEUE: usize = 56;
const ROOM_FOR_SEEN: usize = 140;
const CHIP_LETTERS: usize = 2;
const MOST_WORDS_OF_QUEUE: usize = 1000;
const MOST_TITLE_CHARS: usize = 20;

#[derive(PartialEq, Properties)]
pub struct DeckProps {
    pub search: ShownSearch,
    pub view: StageView,
    pub rule: Rule,
    pub pace: Pace,
    pub steps: StepRange,
}

#[component]
pub fn Deck(props: &DeckProps) -> Html {
    html! { <div id="slides">{for (props.steps.first..=props.steps.last).map(|step| page(props, step))}</div> }
}

/// "Breadth-first search from hit to cog".
pub fn title(replay: &Replay) -> String {
    let from =
        format!("{} search from {}", replay.search.name(), clipped(&replay.text(EntryId::START), MOST_TITLE_CHARS));
    match replay.end() {
        Some(end) => format!("{from} to {}", clipped(&end.to_string(), MOST_TITLE_CHARS)),
        None => from,
    }
}

fn page(props: &DeckProps, step: usize) -> Html {
    let &DeckProps { rule, pace, .. } = props;
    let Some(viewing) = props.view.viewing() else { return Html::default() };
    let shown = props.search.at(Playback::paused(pace, step), None);
    let position = shown.position;
    let picture = props.search.picture.clone();
    let replay = props.search.replay();
    let queue = replay.queue(Side::Start, position, MOST_WORDS_OF_QUEUE).entries;
    let queue: Vec<String> = queue.into_iter().map(|id| replay.text(id)).collect();
    let fitting = |room: usize| (room / (replay.word_length() + CHIP_LETTERS)).max(1);
    let seen = replay.trace.shown(position).filter(|&id| !replay.is_repeat(id));
    let seen: Vec<String> = seen.take(fitting(ROOM_FOR_SEEN)).map(|id| replay.text(id)).collect();
    html! {
        <section class="slide" data-queue={queue.join(" ")}>
            <div class="slide-body">
                <header>
                    <h2>{title(replay)}</h2>
                    <ColourKey view={props.view.view} />
                    <p>{format!("Step {} of {}", grouped(step), grouped(replay.last_step(pace)))}</p>
                </header>
                <SvgPicture
                    shapes={still(&picture, viewing, position, &shown.highlights, PICTURE_SIZE)}
                    size={PICTURE_SIZE}
                    label="The search at this step"
                />
                <Queues picture={picture.clone()} {position} most_words={fitting(ROOM_FOR_QUEUE)} />
                <div class="workings">
                    <Pseudocode {picture} {position} {rule} {pace} />
                    <div>
                        <h2 class="minor">{"Seen"}</h2>
                        <Chips words={seen} total={replay.reached(position)} />
                    </div>
                </div>
                <Paragraph class="sentence" text={shown.sentence} />
            </div>
        </section>
    }
}
