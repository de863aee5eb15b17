//! The controls for the text that every sheet of a set shares.

use yew::prelude::*;

use super::{state::WordingEdit, text::WrittenSheet};
use crate::{
    ui::widgets::{Checkbox, Disclosure, Select, SelectOption, TextField},
    words::Language,
};

#[derive(PartialEq, Properties)]
pub struct WordingEditorProps {
    pub sheet: WrittenSheet,
    pub send: Callback<WordingEdit>,
}

#[component]
pub fn WordingEditor(props: &WordingEditorProps) -> Html {
    let WordingEditorProps { sheet, send } = props;
    let field = |id: &'static str, label: &'static str, value: &String, edit: fn(String) -> WordingEdit| {
        html! { <TextField {id} {label} shows_label=true value={value.clone()} on_input={send.reform(edit)} /> }
    };
    html! {
        <div class="wording">
            if sheet.puzzle.query.list.builtin().is_none() {
                {for_own_list(sheet, send)}
            }
            <Disclosure title="Change the wording">
                <div class="stack">
                    {field("instruction", "Instruction", &sheet.instruction, WordingEdit::Instruction)}
                    {field("name-line", "Line for the name", &sheet.name_line, WordingEdit::NameLine)}
                    {field("key-title", "Title of the key", &sheet.key_title, WordingEdit::KeyTitle)}
                    if let Some(words) = &sheet.word_bank {
                        {field("word-bank", "Word bank", words, WordingEdit::WordBank)}
                    }
                </div>
            </Disclosure>
        </div>
    }
}

fn for_own_list(sheet: &WrittenSheet, send: &Callback<WordingEdit>) -> Html {
    let languages: Vec<Option<Language>> = [None].into_iter().chain(Language::all().map(Some)).collect();
    let options: Vec<SelectOption> = languages.iter().copied().map(SelectOption::language).collect();
    let chosen = languages.iter().position(|&language| language == sheet.language).unwrap_or(0);
    let on_pick = send.reform(move |index: usize| WordingEdit::Language(languages[index]));
    html! {
        <div class="row">
            <Select id="sheet-language" label="Language of the sheet" {options} {chosen} {on_pick} />
            if sheet.language.is_none() {
                <Checkbox
                    id="english-clues"
                    label="Use English meanings as clues"
                    is_checked={sheet.puzzle.wording.wants_english_clues}
                    on_toggle={send.reform(WordingEdit::EnglishClues)}
                />
            }
        </div>
    }
}
