//! The list that holds a ladder. A long one is folded in the middle, so its cost is bounded.

use yew::prelude::*;

use crate::wording::counted;

const FOLD_OVER: usize = 60;
const SHOWN_AT_EACH_END: usize = 8;
const MOST_FOLDED_WORDS: usize = 3000;

#[derive(PartialEq, Properties)]
pub struct RungsProps {
    pub count: usize,
    /// Makes the list item for a step.
    pub rung: Callback<usize, Html>,
    /// Gives the word at a step, for the part that is folded.
    pub word: Callback<usize, String>,
    #[prop_or(FOLD_OVER)]
    pub folds_over: usize,
    #[prop_or("word")]
    pub noun: &'static str,
    #[prop_or_default]
    pub id: Option<&'static str>,
}

#[component]
pub fn Rungs(props: &RungsProps) -> Html {
    let folded = if props.count > props.folds_over { SHOWN_AT_EACH_END..props.count - SHOWN_AT_EACH_END } else { 0..0 };
    let folded_words = folded.clone().take(MOST_FOLDED_WORDS).map(|step| props.word.emit(step));
    html! {
        <ol id={props.id} class="rungs">
            {for (0..folded.start).map(|step| props.rung.emit(step))}
            if !folded.is_empty() {
                <li class="folded">
                    <details>
                        <summary>{counted(folded.len(), &format!("more {}", props.noun))}</summary>
                        for word in folded_words {
                            <span data-word={word.clone()} translate="no">{word + " "}</span>
                        }
                        if folded.len() > MOST_FOLDED_WORDS {
                            {format!("… and {} after these.", counted(folded.len() - MOST_FOLDED_WORDS, props.noun))}
                        }
                    </details>
                </li>
            }
            {for (folded.end..props.count).map(|step| props.rung.emit(step))}
        </ol>
    }
}
