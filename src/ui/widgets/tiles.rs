//! A word as a row of letter tiles.

use yew::prelude::*;

use crate::words::{Alteration, Moves, Word};

#[derive(PartialEq, Properties)]
pub struct TilesProps {
    pub word: Word,
    /// What the move from this word did is marked.
    #[prop_or_default]
    pub before: Option<Word>,
    /// The letters that match this word are marked.
    #[prop_or_default]
    pub goal: Option<Word>,
}

#[component]
pub fn Tiles(props: &TilesProps) -> Html {
    let before = props.before.as_ref();
    let alteration = before.and_then(|before| before.alteration_to(&props.word, Moves::ANY));
    let tile = |(place, letter): (usize, &String)| {
        html! { <span class={tile_class(&props.word, place, before, props.goal.as_ref())}>{letter}</span> }
    };
    let mut tiles: Vec<Html> = props.word.letters().iter().enumerate().map(tile).collect();
    if let (Some(Alteration::Dropped(place)), Some(before)) = (alteration, before) {
        tiles.insert(place, html! { <span class="dropped">{&before.letters()[place]}</span> });
    }
    html! {
        <span class={tiles_class("tiles", &props.word)} dir="auto" translate="no" aria-hidden="true">
            {tiles}
        </span>
    }
}

/// For the letter at `place`: what the move from `before` did to it, and whether it matches the `goal`.
pub fn tile_class(word: &Word, place: usize, before: Option<&Word>, goal: Option<&Word>) -> Classes {
    let is_also_in =
        |other: Option<&Word>| other.is_some_and(|other| other.letters().get(place) == word.letters().get(place));
    let mark = match before.and_then(|before| before.alteration_to(word, Moves::ANY)) {
        Some(Alteration::Changed(changed)) if changed == place => Some("changed"),
        Some(Alteration::Added(added)) if added == place => Some("changed added"),
        Some(Alteration::Rearranged) if !is_also_in(before) => Some("moved"),
        _ => None,
    };
    classes!("tile", mark, is_also_in(goal).then_some("in-place"), letter_class(&word.letters()[place]))
}

/// For a word whose letters have an element each, with [`letter_class`]. A ß can then stay as it is among capitals.
pub fn tiles_class(class: &'static str, word: &impl ToString) -> Classes {
    classes!(class, capitals_class(&word.to_string().replace('ß', "")))
}

pub fn letter_class(letter: &str) -> Option<&'static str> {
    (letter == "ß").then_some("sharp-s")
}

/// A word is shown in capitals unless one of its letters would then read as another, as ß would as SS.
/// Beside a dotless ı, the style sheet shows no word in capitals, since the capital of i would read as that of ı.
pub fn capitals_class(word: &str) -> Option<&'static str> {
    if word.contains('ı') {
        return Some("dotless");
    }
    let keeps_its_identity =
        |letter: char| letter.to_uppercase().flat_map(char::to_lowercase).eq(letter.to_lowercase());
    word.chars().all(keeps_its_identity).then_some("capitals")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_all_in_capitals_or_not_at_all() {
        for word in ["cold", "café", "CAFé", "жук", "字"] {
            assert_eq!(capitals_class(word), Some("capitals"), "{word}");
        }
        for word in ["straße", "οδος"] {
            assert_eq!(capitals_class(word), None, "{word}");
        }
        assert_eq!(capitals_class("ılık"), Some("dotless"));
    }
}
