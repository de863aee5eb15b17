//! What is printed: a puzzle's page, and its entry in the key.

use yew::prelude::*;

use super::text::WrittenSheet;
use crate::{
    puzzle::fill::Pattern,
    ui::widgets::{letter_class, tiles_class},
    words::clues::keeping_secret,
};

/// More rungs than this get smaller boxes, so that they fit on one page.
const MOST_ROOMY_RUNGS: usize = 12;

#[derive(PartialEq, Properties)]
pub struct PuzzleSheetProps {
    pub sheet: WrittenSheet,
    /// What stands under it on the screen, and is not printed.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn PuzzleSheet(props: &PuzzleSheetProps) -> Html {
    let sheet = &props.sheet;
    let puzzle = &sheet.puzzle;
    let letter_box = |letter: &Option<String>| {
        html! { <span class={letter.as_deref().and_then(letter_class)}>{letter.clone()}</span> }
    };
    let row = |(rung, pattern): (usize, &Pattern)| {
        let word = &puzzle.ladder[rung];
        // A word that is given needs no clue.
        let clue = pattern.word().is_none().then(|| match puzzle.clues.get(&rung) {
            Some(setters_own) => keeping_secret(setters_own, &word.to_string(), puzzle.query.list.language()),
            None => sheet.clues[rung].clone(),
        });
        html! {
            <li>
                <span class="step">{rung + 1}</span>
                <span class={tiles_class("boxes", word)} dir="auto" translate="no">
                    {for pattern.0.iter().map(letter_box)}
                </span>
                <p class="clue" dir="auto">{clue}</p>
            </li>
        }
    };
    let class = classes!("paper", "puzzle-sheet", (puzzle.given.len() > MOST_ROOMY_RUNGS).then_some("tall"));
    html! {
        <section {class} lang={language_tag(sheet)}>
            <header>
                <h2 dir="auto" translate="no">{&sheet.title}</h2>
                if !sheet.name_line.is_empty() {
                    <p class="blank" dir="auto">{&sheet.name_line}</p>
                }
            </header>
            <p dir="auto">{&sheet.instruction}</p>
            <ol>{for puzzle.given.iter().enumerate().map(row)}</ol>
            if let Some(words) = sheet.word_bank.as_ref().filter(|words| !words.is_empty()) {
                <p class="word-bank" dir="auto" translate="no">{words}</p>
            }
            {props.children.clone()}
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeySheetProps {
    pub sheets: Vec<WrittenSheet>,
}

#[component]
pub fn KeySheet(props: &KeySheetProps) -> Html {
    let Some(first) = props.sheets.first() else { return Html::default() };
    html! {
        <section class="paper key-sheet" lang={language_tag(first)}>
            <h2 dir="auto">{&first.key_title}</h2>
            for sheet in &props.sheets {
                <p translate="no"><b dir="auto">{&sheet.title}</b><span>{sheet.answer()}</span></p>
            }
        </section>
    }
}

fn language_tag(sheet: &WrittenSheet) -> Option<&'static str> {
    Some(&sheet.language?.entry().tag)
}
