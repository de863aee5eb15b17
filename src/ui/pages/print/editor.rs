//! The card beside a sheet, in which its title, its clues and its given letters are changed.

use yew::prelude::*;

use super::{solution_count::SolutionCount, state::PuzzleEdit, text::WrittenSheet};
use crate::{
    ui::{
        route::PrintRoute,
        widgets::{TextField, is_double_click, letter_class, tiles_class},
    },
    words::clues::keeping_secret,
};

#[derive(PartialEq, Properties)]
pub struct SheetEditorProps {
    pub sheet: WrittenSheet,
    pub send: Callback<PuzzleEdit>,
    pub children: Html,
}

#[component]
pub fn SheetEditor(props: &SheetEditorProps) -> Html {
    let SheetEditorProps { sheet, send, .. } = props;
    let puzzle = &sheet.puzzle;
    html! {
        <div class="card stack setter screen-only">
            <TextField
                id="puzzle-title"
                label="Title"
                shows_label=true
                value={sheet.title.clone()}
                on_input={send.reform(PuzzleEdit::TitleTyped)}
            />
            <p class="note">{"Click a letter to give it on the sheet, or to hide it."}</p>
            <ol class="rungs">
                {for sheet.clues.iter().enumerate().map(|(rung, clue)| rung_editor(puzzle, rung, clue, send))}
            </ol>
            <SolutionCount puzzle={puzzle.clone()} {send} />
            {props.children.clone()}
        </div>
    }
}

fn rung_editor(puzzle: &PrintRoute, rung: usize, clue: &str, send: &Callback<PuzzleEdit>) -> Html {
    let word = &puzzle.ladder[rung];
    let on_sheet = keeping_secret(clue, &word.to_string(), puzzle.query.list.language());
    let tile = |(place, letter): (usize, &String)| {
        let is_given = puzzle.given[rung].0[place].is_some();
        let send = send.clone();
        let onclick = move |event: MouseEvent| {
            if !is_double_click(&event) {
                send.emit(PuzzleEdit::LetterClicked { rung, place });
            }
        };
        html! {
            <button
                type="button"
                class={classes!("tile", letter_class(letter))}
                aria-label={format!("Give {letter}, letter {} of rung {}", place + 1, rung + 1)}
                aria-pressed={is_given.to_string()}
                {onclick}
            >
                {letter}
            </button>
        }
    };
    html! {
        <li>
            <span class={tiles_class("tiles", word)} dir="auto" translate="no">
                {for word.letters().iter().enumerate().map(tile)}
            </span>
            if puzzle.given[rung].word().is_none() {
                <TextField
                    id={format!("clue-{rung}")}
                    label={format!("Clue for rung {}", rung + 1)}
                    value={clue.to_owned()}
                    on_input={send.reform(move |clue| PuzzleEdit::ClueTyped { rung, clue })}
                />
                if puzzle.clues.contains_key(&rung) && on_sheet != clue {
                    <p class="note">{"This clue holds its own word, which is blanked out on the sheet."}</p>
                }
            }
        </li>
    }
}
