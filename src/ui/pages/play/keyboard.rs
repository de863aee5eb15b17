//! The keys on the screen: those of the language, or else drawn from the alphabet of the list.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    ui::widgets::{capitals_class, is_second_click},
    words::Language,
};

const QWERTY: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const KEYS_PER_ROW: usize = 11;
/// With more letters than this, as in Chinese, the device's own keyboard is the better way.
pub const MOST_HANDY_KEYS: usize = 4 * KEYS_PER_ROW;
const MOST_KEYS: usize = 30 * KEYS_PER_ROW;

#[derive(Clone, Debug, PartialEq)]
pub enum KeyPress {
    Letter(String),
    /// The second half of a double tap.
    LetterAgain(String),
    Backspace,
    Enter,
}

#[derive(PartialEq, Properties)]
pub struct KeyboardProps {
    pub alphabet: Rc<[String]>,
    pub language: Option<Language>,
    pub on_key: Callback<KeyPress>,
}

#[component]
pub fn Keyboard(props: &KeyboardProps) -> Html {
    let press = |key: KeyPress| {
        props.on_key.reform(move |event: MouseEvent| match (is_second_click(&event), key.clone()) {
            (true, KeyPress::Letter(letter)) => KeyPress::LetterAgain(letter),
            (_, key) => key,
        })
    };
    let letter_key = |letter: &String| {
        html! {
            <button
                type="button"
                class={capitals_class(letter)}
                translate="no"
                data-key={letter.clone()}
                disabled={!props.alphabet.contains(letter)}
                onclick={press(KeyPress::Letter(letter.clone()))}
            >
                {letter}
            </button>
        }
    };
    let rows = match props.language {
        Some(language) => language.entry().keyboard.iter().map(|row| keys_of(row)).collect(),
        None => rows(&props.alphabet),
    };
    html! {
        <div id="keyboard" role="group" aria-label="Keyboard">
            for (index, row) in rows.iter().enumerate() {
                <div>
                    if index + 1 == rows.len() {
                        <button type="button" class="wide" onclick={press(KeyPress::Enter)}>{"Go"}</button>
                    }
                    {for row.iter().map(letter_key)}
                    if index + 1 == rows.len() {
                        <button
                            type="button"
                            class="wide icon"
                            data-icon="backspace"
                            aria-label="Backspace"
                            onclick={press(KeyPress::Backspace)}
                        />
                    }
                </div>
            }
        </div>
    }
}

fn keys_of(row: &str) -> Vec<String> {
    row.chars().map(String::from).collect()
}

/// Latin letters keep the places that fingers know, even where the list lacks some. Any others come above them.
fn rows(alphabet: &[String]) -> Vec<Vec<String>> {
    let others: Vec<String> = alphabet.iter().filter(|letter| !letter.is_ascii()).take(MOST_KEYS).cloned().collect();
    let has_latin = others.len() < alphabet.len().min(MOST_KEYS);
    // Go and Backspace take the room of three keys in the last row.
    let slots = others.len() + if has_latin { 0 } else { 3 };
    let per_row = slots.div_ceil(slots.div_ceil(KEYS_PER_ROW).max(1)).max(1);
    let mut rows: Vec<Vec<String>> = others.chunks(per_row).map(<[String]>::to_vec).collect();
    if has_latin {
        rows.extend(QWERTY.map(keys_of));
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_the_list_has_a_key() {
        let rows_of = |letters: &str| {
            let alphabet: Vec<String> = letters.chars().map(String::from).collect();
            rows(&alphabet).iter().map(|row| row.concat()).collect::<Vec<_>>()
        };
        assert_eq!(rows_of("abßäö"), ["ßäö", "qwertyuiop", "asdfghjkl", "zxcvbnm"]);
        assert_eq!(rows_of("абвгдежзийклмнопрстуфхцчшщъыьэюя"), ["абвгдежзи", "йклмнопрс", "туфхцчшщъ", "ыьэюя"]);
    }
}
