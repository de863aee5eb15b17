//! The graph with an empty table of the queue to fill in, and the key on a page of its own.

use yew::prelude::*;

use super::{deck::title, ladder::ladder_words};
use crate::{
    plane::{Point, point},
    scene::{BareGraph, Highlights, narrate, still},
    search::{EntryId, MOST_DRAWN_NODES, Pace, Replay, Rule, Search, Side, Terms},
    ui::{
        svg::SvgPicture,
        viewer::{ShownSearch, StageView},
        widgets::Paragraph,
    },
    wording::{capitalised, strong},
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
        html! { <SvgPicture {shapes} {size} label={if replay.maze().is_some() { "The maze" } else { "The graph" }} /> }
    };
    let bare = Highlights { bare_graph: Some(BareGraph::default()), ..Highlights::default() };
    let last = replay.last_position();
    let terms = replay.terms();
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
                {has_table(replay).then(|| table(replay, 0))}
                if replay.end().is_some() {
                    <p class="blank">{format!("The {}, if there is one", terms.path())}</p>
                }
            </section>
            <section class="paper">
                <header><h2>{"Key: "}{title(replay)}</h2></header>
                <Paragraph text={narrate(replay, Pace::Node, last)} />
                {picture(last, &props.search.highlights)}
                {has_table(replay).then(|| table(replay, last))}
                if !ladder.is_empty() {
                    <Paragraph
                        text={format!("The {}: {}, {}.", terms.path(), strong(ladder.join(" → ")), terms.length(ladder.len()))}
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

/// A larger maze is filled in on its grid alone.
fn has_table(replay: &Replay) -> bool {
    replay.maze().is_none() || replay.list_size <= MOST_DRAWN_NODES
}

/// They leave no choice open, so that there is one right table.
fn instructions(replay: &Replay) -> String {
    let terms = replay.terms();
    let (node, order) = (terms.node(), terms.order());
    let (step, estimate, tie) = match terms {
        Terms::Words(moves) => (format!("A line is one step, in which you {}.", moves.instruction()), moves.estimate(), "in the alphabet"),
        Terms::Maze => (
            "A cell is (row,column), and a step goes to an open cell that shares a side. Write in each cell the steps by which it is reached.".into(),
            "its steps from the end if there were no walls",
            "row by row",
        ),
        Terms::Graph { is_directed: true } => ("An arrow is one step, and leads one way.".into(), "", ""),
        Terms::Graph { is_directed: false } => ("A line is one step.".into(), "", ""),
    };
    let turn = match replay.search {
        Search::BreadthFirst => {
            format!(
                "In each turn, take the {node} at the front of the queue, and add its unseen neighbours at the back {order}."
            )
        }
        Search::Bidirectional => format!(
            "Keep a queue from each end{}. The side with fewer {node}s waiting takes a whole level; if they tie, the \
             start’s side does. Add unseen neighbours {order}.",
            if terms == (Terms::Graph { is_directed: true }) { ", and from the end go against the arrows" } else { "" }
        ),
        Search::AStar => format!(
            "A {node}’s estimate is {estimate}. In each turn, take the {node} with the least steps so far plus estimate. Of \
             equals, take the one with the lower estimate, and then the first {tie}."
        ),
        Search::DepthFirst => format!(
            "In each turn, look at the {node} on top of the stack. Add its first unseen neighbour {order} or, if it has \
             none, remove it."
        ),
    };
    let stop = match (replay.search, replay.end_node()) {
        (Search::BreadthFirst, Some(_)) => {
            format!("Stop when the level that holds the end {node} is complete, or nothing waits.")
        }
        (Search::Bidirectional, _) => "Stop after the level in which the sides meet, or when one runs out.".into(),
        (_, Some(_)) => format!("Stop when the end {node} is next, or nothing waits."),
        (_, None) => "Go on until nothing waits.".into(),
    };
    format!("{step} {turn} {stop}")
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
            let separator = if words.iter().any(|word| word.contains(' ')) { ", " } else { " " };
            let text = if words.is_empty() { "–".to_owned() } else { words.join(separator) };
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
                    <th>{capitalised(replay.terms().node())}</th>
                    <th>{"It adds"}</th>
                    {for sides.iter().map(|side| html! { <th>{heading(side)}</th> })}
                </tr>
            </thead>
            <tbody translate="no">{for (0..=replay.last_position()).map(row)}</tbody>
        </table>
    }
}
