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
    let tile = |(index, letter): (usize, &String)| {
        let mark = match alteration {
            Some(Alteration::Changed(place)) if place == index => Some("changed"),
            Some(Alteration::Added(place)) if place == index => Some("changed added"),
            Some(Alteration::Rearranged) if before.is_some_and(|before| before.letters()[index] != *letter) => {
                Some("moved")
            }
            _ => None,
        };
        let is_in_place = props.goal.as_ref().is_some_and(|goal| goal.letters().get(index) == Some(letter));
        html! { <span class={classes!("tile", mark, is_in_place.then_some("in-place"))}>{letter}</span> }
    };
    let mut tiles: Vec<Html> = props.word.letters().iter().enumerate().map(tile).collect();
    if let (Some(Alteration::Dropped(place)), Some(before)) = (alteration, before) {
        tiles.insert(place, html! { <span class="dropped">{&before.letters()[place]}</span> });
    }
    html! {
        <span class={classes!("tiles", capitals_class(&props.word.to_string()))} dir="auto" aria-hidden="true">
            {tiles}
        </span>
    }
}

/// A word is shown in capitals unless one of its letters would then read as another, as ß would as SS.
pub fn capitals_class(word: &str) -> Option<&'static str> {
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
        for word in ["straße", "ılık", "οδος"] {
            assert_eq!(capitals_class(word), None, "{word}");
        }
    }
}
