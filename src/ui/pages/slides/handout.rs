//! The graph with an empty table of the queue to fill in, and the key on a page of its own.

use yew::prelude::*;

use super::{deck::title, ladder::ladder_words};
use crate::{
    plane::{Point, point},
    scene::{BareGraph, Highlights, narrate, still},
    search::{EntryId, Pace, Replay, Rule, Search, Side},
    ui::{
        svg::SvgPicture,
        viewer::{ShownSearch, StageView},
        widgets::Paragraph,
    },
    wording::words_and_steps,
};

const PICTURE_SIZE: Point = point(700.0, 330.0);
/// For a graph of more words than `MOST_WORDS_OF_LOW_PICTURE`.
const TALL_PICTURE_SIZE: Point = point(700.0, 700.0);
const MOST_WORDS_OF_LOW_PICTURE: usize = 32;

#[derive(PartialEq, Properties)]
pub struct HandoutProps {
    pub search: ShownSearch,
    pub view: StageView,
    pub rule: Rule,
    pub is_end_listed: bool,
}

#[component]
pub fn Handout(props: &HandoutProps) -> Html {
    let Some(viewing) = props.view.viewing() else { return Html::default() };
    let replay = props.search.replay();
    let size = if replay.list_size > MOST_WORDS_OF_LOW_PICTURE { TALL_PICTURE_SIZE } else { PICTURE_SIZE };
    let picture = |position, highlights: &Highlights| {
        let shapes = still(&props.search.picture, viewing, position, highlights, size);
        html! { <SvgPicture {shapes} {size} label="The words as a graph" /> }
    };
    let bare = Highlights { bare_graph: Some(BareGraph::default()), ..Highlights::default() };
    let last = replay.last_position();
    let ladder: Vec<String> = ladder_words(replay);
    html! {
        <div class="papers">
            <section class="paper">
                <header><h2>{title(replay)}</h2><p class="blank">{"Name"}</p></header>
                <p>{instructions(replay)}</p>
                if let Some(text) = rule_sentence(props) {
                    <Paragraph {text} />
                }
                {picture(0, &bare)}
                {table(replay, 0)}
                if replay.end().is_some() {
                    <p class="blank">{"The ladder, if there is one"}</p>
                }
            </section>
            <section class="paper">
                <header><h2>{"Key: "}{title(replay)}</h2></header>
                <Paragraph text={narrate(replay, Pace::Word, last)} />
                {picture(last, &props.search.highlights)}
                {table(replay, last)}
                if !ladder.is_empty() {
                    <Paragraph
                        text={format!("The ladder: *{}*, {}.", ladder.join(" → "), words_and_steps(ladder.len()))}
                    />
                }
            </section>
        </div>
    }
}

/// The graph draws both ends, listed or not, so the rule is needed to do the task.
fn rule_sentence(props: &HandoutProps) -> Option<String> {
    let end = props.search.replay().end()?;
    match (props.rule, props.is_end_listed) {
        (Rule::Classic, true) => None,
        (Rule::Classic, false) => Some(format!("*{end}* is not in the dictionary, but a ladder may end on it.")),
        (Rule::LeetCode, true) => Some(format!("The end word must be in the dictionary, and *{end}* is.")),
        (Rule::LeetCode, false) => {
            Some(format!("The end word must be in the dictionary. *{end}* is not, so no line leads to it."))
        }
    }
}

/// They leave no choice open, so that there is one right table.
fn instructions(replay: &Replay) -> String {
    let turn = match replay.search {
        Search::BreadthFirst => {
            "In each turn, take the word at the front of the queue, and add its unseen neighbours at the back in \
            alphabetical order."
        }
        Search::Bidirectional => {
            "Keep a queue from each end. The side with fewer words waiting takes a whole level; if they tie, the \
            start’s side does. Add unseen neighbours in alphabetical order."
        }
        Search::AStar => &format!(
            "A word’s estimate is {}. In each turn, take the word with the least steps so far plus estimate. Of equals, \
            take the one with the lower estimate, and then the first in the alphabet.",
            replay.moves().estimate()
        ),
        Search::DepthFirst => {
            "In each turn, look at the word on top of the stack. Add its first unseen neighbour in alphabetical \
            order or, if it has none, remove it."
        }
    };
    let stop = match (replay.search, replay.end()) {
        (Search::BreadthFirst, Some(_)) => "Stop when the level that holds the end word is complete, or nothing waits.",
        (Search::Bidirectional, _) => "Stop after the level in which the sides meet, or when one runs out.",
        (_, Some(_)) => "Stop when the end word is next, or nothing waits.",
        (_, None) => "Go on until nothing waits.",
    };
    format!("A line is one step, in which you {}. {turn} {stop}", replay.moves().instruction())
}

/// A row for each turn. Those up to `last_filled` are filled in.
fn table(replay: &Replay, last_filled: usize) -> Html {
    let sides = if replay.search == Search::Bidirectional { &[Side::Start, Side::End][..] } else { &[Side::Start] };
    let heading = |&side: &Side| match (replay.search, side) {
        (Search::DepthFirst, _) => "Stack afterwards, top first",
        (Search::Bidirectional, Side::Start) => "Queue from the start",
        (_, Side::End) => "Queue from the end",
        (_, Side::Start) => "Queue afterwards, front first",
    };
    let row = |position: usize| {
        let cell = |entries: Vec<EntryId>| {
            let words: Vec<String> = entries.into_iter().map(|id| replay.text(id)).collect();
            let text = if words.is_empty() { "–".to_owned() } else { words.join(" ") };
            html! { <td>{(position <= last_filled).then_some(text)}</td> }
        };
        html! {
            <tr>
                <th scope="row">{position}</th>
                {cell(replay.trace.step_before(position).map(|step| step.expanded).into_iter().collect())}
                {cell(replay.trace.added(position).collect())}
                {for sides.iter().map(|&side| cell(replay.queue(side, position, replay.list_size).entries))}
            </tr>
        }
    };
    html! {
        <table>
            <thead>
                <tr>
                    <th>{"Turn"}</th>
                    <th>{"Word"}</th>
                    <th>{"It adds"}</th>
                    {for sides.iter().map(|side| html! { <th>{heading(side)}</th> })}
                </tr>
            </thead>
            <tbody translate="no">{for (0..=replay.last_position()).map(row)}</tbody>
        </table>
    }
}
