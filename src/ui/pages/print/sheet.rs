//! What is printed: a puzzle's page, and its entry in the key.

use yew::prelude::*;

use super::clues::usual_clue;
use crate::{
    puzzle::fill::Pattern,
    ui::{route::PrintRoute, widgets::capitals_class},
    words::{Moves, Word, meanings::as_clue},
};

/// More rungs than this get smaller boxes, so that they fit on one page.
const MOST_ROOMY_RUNGS: usize = 12;

#[derive(Clone, PartialEq, Properties)]
pub struct PuzzleSheetProps {
    pub title: String,
    pub ladder: Vec<Word>,
    pub given: Vec<Pattern>,
    pub clues: Vec<String>,
    pub moves: Moves,
    /// What stands under it on the screen, and is not printed.
    pub tools: Html,
}

impl PuzzleSheetProps {
    /// `meanings` are those of the ladder's words.
    pub fn of(puzzle: &PrintRoute, meanings: &[Option<String>]) -> Self {
        let clue =
            |rung| puzzle.clues.get(&rung).cloned().unwrap_or_else(|| usual_clue(&puzzle.ladder, rung, meanings));
        Self {
            title: puzzle.title.clone().unwrap_or_else(|| usual_title(&puzzle.given)),
            ladder: puzzle.ladder.clone(),
            given: puzzle.given.clone(),
            clues: (0..puzzle.ladder.len()).map(clue).collect(),
            moves: puzzle.query.moves,
            tools: Html::default(),
        }
    }
}

#[component]
pub fn PuzzleSheet(props: &PuzzleSheetProps) -> Html {
    let row = |(rung, pattern): (usize, &Pattern)| {
        // Whoever wrote the clue, it must not give its word away. A word that is given needs none.
        let clue = pattern.word().is_none().then(|| as_clue(&props.clues[rung], &[&props.ladder[rung].to_string()]));
        html! {
            <li>
                <span class="step">{rung + 1}</span>
                <span class={classes!("boxes", capitals_class(&props.ladder[rung].to_string()))} dir="auto" translate="no">
                    {for pattern.0.iter().map(|letter| html! { <span>{letter.clone()}</span> })}
                </span>
                <p class="clue" dir="auto">{clue}</p>
            </li>
        }
    };
    let how = props.moves.instruction();
    html! {
        <section class={classes!("paper", "puzzle-sheet", (props.given.len() > MOST_ROOMY_RUNGS).then_some("tall"))}>
            <header><h2 dir="auto" translate="no">{&props.title}</h2><p class="blank">{"Name"}</p></header>
            <p>{format!("Write a word on each rung. To get from one to the next, {how}. No word is used twice.")}</p>
            <ol>{for props.given.iter().enumerate().map(row)}</ol>
            {props.tools.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeySheetProps {
    pub puzzles: Vec<PuzzleSheetProps>,
}

#[component]
pub fn KeySheet(props: &KeySheetProps) -> Html {
    html! {
        <section class="paper key-sheet">
            <h2>{"Key"}</h2>
            for puzzle in &props.puzzles {
                <p translate="no">
                    <b dir="auto">{&puzzle.title}</b>
                    <span>{puzzle.ladder.iter().map(Word::to_string).collect::<Vec<_>>().join(" → ")}</span>
                </p>
            }
        </section>
    }
}

/// "From cold to warm", or else a title that gives nothing away.
fn usual_title(given: &[Pattern]) -> String {
    match [given.first(), given.last()].map(|rung| rung?.word()) {
        [Some(start), Some(end)] => format!("From {start} to {end}"),
        _ => "Word ladder".into(),
    }
}
