//! The words that wait, and the word just taken.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    scene::Picture,
    search::{EntryId, Replay, Search, Side},
    ui::widgets::Chips,
};

const MOST_CHIPS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct QueuesProps {
    pub picture: Rc<Picture>,
    pub position: usize,
    /// For the first queue.
    #[prop_or_default]
    pub id: Option<&'static str>,
    #[prop_or(MOST_CHIPS)]
    pub most_words: usize,
    #[prop_or_default]
    pub shows_distances: bool,
    /// The search is breadth-first but for taking the newest.
    #[prop_or_default]
    pub is_stack: bool,
    /// The search is playing.
    #[prop_or_default]
    pub is_moving: bool,
}

/// The front of the queue or the top of the stack. A search from both ends has two queues.
#[component]
pub fn Queues(props: &QueuesProps) -> Html {
    let replay = &props.picture.replay;
    let queue = |side, title: &'static str, id: Option<&'static str>| {
        let front = replay.queue(side, props.position, props.most_words);
        let shown = front.entries.iter().take(MOST_CHIPS).filter(|_| props.shows_distances);
        let distances: Vec<u32> = shown.map(|&id| replay.trace.entry(id).depth).collect();
        html! {
            <div>
                <h2 class="minor">{title}</h2>
                <Chips
                    {id}
                    class="waiting"
                    words={first_words(replay, front.entries)}
                    {distances}
                    total={front.total}
                    is_moving={props.is_moving}
                />
            </div>
        }
    };
    let title = match replay.search {
        _ if props.is_stack => "Stack, top last",
        Search::BreadthFirst => "Queue, front first",
        Search::Bidirectional => "Queue from the start",
        Search::AStar => "Queue, most promising first",
        Search::DepthFirst => "Stack, top first",
    };
    html! {
        <div class="queues">
            {queue(Side::Start, title, props.id)}
            if replay.search == Search::Bidirectional {
                {queue(Side::End, "Queue from the end", None)}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TakenWordProps {
    pub picture: Rc<Picture>,
    pub position: usize,
}

/// The word just taken, with its new neighbours and those already seen.
#[component]
pub fn TakenWord(props: &TakenWordProps) -> Html {
    let replay = &props.picture.replay;
    let Some(step) = replay.trace.step_before(props.position) else { return Html::default() };
    let added = replay.trace.added(props.position);
    let seen = replay.seen_neighbours(props.position);
    html! {
        <div class="current-word">
            <p class="note">{"Taken"}</p>
            <Chips class="taken" words={vec![replay.text(step.expanded)]} total={1} />
            <p class="note">{"New"}</p>
            <Chips class="waiting" words={first_words(replay, added)} total={added.len()} />
            <p class="note">{"Seen"}</p>
            <Chips words={first_words(replay, seen.iter().copied())} total={seen.len()} />
        </div>
    }
}

fn first_words(replay: &Replay, entries: impl IntoIterator<Item = EntryId>) -> Vec<String> {
    entries.into_iter().take(MOST_CHIPS).map(|id| replay.text(id)).collect()
}
