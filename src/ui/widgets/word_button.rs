//! A word that opens its card, on a page that has cards.

use yew::prelude::*;

use super::is_second_click;
use crate::words::Language;

/// The context through which a word opens its card.
#[derive(Clone, PartialEq)]
pub struct WordOpener {
    pub open: Callback<String>,
    /// Of the page's words.
    pub language: Option<Language>,
}

#[derive(PartialEq, Properties)]
pub struct WordButtonProps {
    pub word: String,
    /// How the word is drawn.
    pub children: Html,
}

#[component]
pub fn WordButton(props: &WordButtonProps) -> Html {
    let Some(opener) = use_context::<Option<WordOpener>>().flatten() else { return props.children.clone() };
    let word = props.word.clone();
    let onclick = move |event: MouseEvent| {
        if !is_second_click(&event) {
            opener.open.emit(word.clone());
        }
    };
    html! {
        <button type="button" class="word-button" aria-label={props.word.clone()} aria-haspopup="dialog" {onclick}>
            {props.children.clone()}
        </button>
    }
}
