//! The words that a search leaves out.

use yew::prelude::*;

use super::state::Amendment;
use crate::{
    engine::Query,
    ui::widgets::Button,
    wording::{clipped, grouped},
};

/// A link can avoid any number of words.
const MOST_LISTED: usize = 20;
const MOST_WORD_CHARS: usize = 64;

#[derive(PartialEq, Properties)]
pub struct AvoidedWordsProps {
    pub query: Query,
    pub on_amend: Callback<Amendment>,
}

#[component]
pub fn AvoidedWords(props: &AvoidedWordsProps) -> Html {
    let avoided = &props.query.avoid;
    if avoided.is_empty() {
        return Html::default();
    }
    // The newest are the likeliest to be wanted back.
    let unlisted = avoided.len().saturating_sub(MOST_LISTED);
    html! {
        <div>
            <h2 class="minor">{"Avoided"}</h2>
            <div class="row">
                for word in avoided[unlisted..].iter().cloned() {
                    <Button
                        class="small"
                        text={format!("Restore “{}”", clipped(&word, MOST_WORD_CHARS))}
                        name={format!("Restore {}", clipped(&word, MOST_WORD_CHARS))}
                        ignores_double_click=true
                        on_click={props.on_amend.reform(move |()| Amendment::Restore(word.clone()))}
                    />
                }
                if unlisted > 0 {
                    <p class="note">{format!("and {} more", grouped(unlisted))}</p>
                    <Button
                        class="small"
                        text="Restore them all"
                        on_click={props.on_amend.reform(|()| Amendment::RestoreAll)}
                    />
                }
            </div>
        </div>
    }
}
