//! One 16:9 page for each step: the picture, the sentence, the queue, the seen set and the pseudocode.

use yew::prelude::*;

use super::{ladder, range::StepRange};
use crate::{
    lesson::listing::ListingStyle,
    plane::{Point, point},
    scene::{narrate_turn, still},
    search::{EntryId, Pace, Replay, Rule, Search, Side},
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
    pub listing: ListingStyle,
    pub pace: Pace,
    pub steps: StepRange,
}

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Step(usize),
    /// At the last step the player gives the answer, so the last word's turn gets a page before that.
    LastTurn,
}

fn pages(replay: &Replay, pace: Pace, steps: StepRange) -> Vec<Page> {
    let mut pages: Vec<Page> = (steps.first..=steps.last).map(Page::Step).collect();
    if pace == Pace::Node && steps.last == replay.last_position() && steps.last > 0 {
        pages.insert(pages.len() - 1, Page::LastTurn);
    }
    pages
}

pub fn slide_count(replay: &Replay, pace: Pace, steps: StepRange) -> usize {
    let has_ending = steps.last == replay.last_step(pace);
    pages(replay, pace, steps).len() + if has_ending { ladder::page_count(replay) } else { 0 }
}

#[component]
pub fn Deck(props: &DeckProps) -> Html {
    let replay = props.search.replay();
    let has_ending = props.steps.last == replay.last_step(props.pace);
    html! {
        <div id="slides">
            {for pages(replay, props.pace, props.steps).into_iter().map(|which| page(props, which))}
            if has_ending {
                for content in ladder::pages(replay) {
                    <section class="slide" data-queue={queue_at(replay, replay.last_position())}>{content}</section>
                }
            }
        </div>
    }
}

/// "Breadth-first search from hit to cog".
pub fn title(replay: &Replay) -> Html {
    let word = |word: String| html! { <span translate="no">{clipped(&word, MOST_TITLE_CHARS)}</span> };
    html! {
        <>
            {format!("{} search from ", replay.search.name())}
            {word(replay.text(EntryId::START))}
            if let Some(end) = replay.end() {
                {" to "}
                {word(end)}
            }
        </>
    }
}

fn queue_at(replay: &Replay, position: usize) -> String {
    let queue = replay.queue(Side::Start, position, MOST_WORDS_OF_QUEUE).entries;
    queue.into_iter().map(|id| replay.text(id)).collect::<Vec<_>>().join(" ")
}

fn page(props: &DeckProps, which: Page) -> Html {
    let &DeckProps { rule, pace, .. } = props;
    let Some(viewing) = props.view.viewing() else { return Html::default() };
    let replay = props.search.replay();
    let last = replay.last_step(pace);
    let step = if let Page::Step(step) = which { step } else { last };
    let mut shown = props.search.at(Playback::paused(pace, step), None);
    let hides_ending = which == Page::LastTurn;
    if hides_ending {
        shown.highlights.hides_ending = true;
        shown.sentence = narrate_turn(replay, shown.position);
    }
    let is_ending = which == Page::Step(last);
    let place = match pace {
        Pace::Node if is_ending => "The answer".to_owned(),
        _ => format!("Step {} of {}", grouped(step), grouped(last)),
    };
    let position = shown.position;
    let picture = props.search.picture.clone();
    let shows_distances = props.listing == ListingStyle::Distances && replay.search == Search::BreadthFirst;
    let fitting = |room: usize| (room / (replay.label_length() + CHIP_LETTERS)).max(1);
    let seen = replay.trace.shown(position).filter(|&id| !replay.is_repeat(id));
    let seen: Vec<String> = seen.take(fitting(ROOM_FOR_SEEN)).map(|id| replay.text(id)).collect();
    html! {
        <section class="slide" data-queue={queue_at(replay, position)}>
            <div class="slide-body">
                <header>
                    <h2>{title(replay)}</h2>
                    <ColourKey view={props.view.view} terms={replay.terms()} has_levels={replay.search.has_levels()} />
                    <p>{place}</p>
                </header>
                <SvgPicture
                    shapes={still(&picture, viewing, position, &shown.highlights, PICTURE_SIZE)}
                    size={PICTURE_SIZE}
                    label="The search at this step"
                />
                <Queues
                    picture={picture.clone()}
                    {position}
                    most_words={fitting(if shows_distances { ROOM_FOR_QUEUE * 3 / 4 } else { ROOM_FOR_QUEUE })}
                    {shows_distances}
                />
                <div class="workings">
                    <Pseudocode {picture} {position} {rule} {pace} style={props.listing} {hides_ending} />
                    <div>
                        if is_ending && replay.ladder_length() > 0 && ladder::fits_beside_picture(replay) {
                            <h2 class="minor">{format!("The {}", replay.terms().path())}</h2>
                            {ladder::written_out(&ladder::ladder_words(replay))}
                        } else {
                            <h2 class="minor">{"Seen"}</h2>
                            <Chips words={seen} total={replay.reached(position)} />
                        }
                    </div>
                </div>
                <Paragraph class="sentence" text={shown.sentence} />
            </div>
        </section>
    }
}
