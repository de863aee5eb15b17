//! The tiles of a game: a ladder of words, and the row in which the next is typed.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    ui::{
        meaning::WordButton,
        widgets::{Form, Icon, IconButton, Rungs, TextField, capitals_class},
    },
    words::Word,
};

#[derive(Clone, PartialEq, Properties)]
pub struct GameLadderProps {
    pub words: Rc<[Word]>,
    /// The letters that match it are marked.
    #[prop_or_default]
    pub goal: Option<Word>,
    /// Hears how many moves to keep.
    #[prop_or_default]
    pub on_go_back: Option<Callback<usize>>,
}

#[component]
pub fn GameLadder(props: &GameLadderProps) -> Html {
    let words = Rc::clone(&props.words);
    let ladder = props.clone();
    html! {
        <Rungs
            count={words.len()}
            rung={move |step| rung(&ladder, step)}
            word={move |step: usize| words[step].to_string()}
        />
    }
}

fn rung(props: &GameLadderProps, step: usize) -> Html {
    let word = &props.words[step];
    let before = step.checked_sub(1).map(|before| props.words[before].clone());
    let is_last = step + 1 == props.words.len();
    html! {
        <li>
            <span class="step" aria-hidden="true">{step}</span>
            <WordButton word={word.clone()} {before} goal={props.goal.clone()} is_english=true />
            if let Some(on_go_back) = props.on_go_back.as_ref().filter(|_| !is_last) {
                <IconButton
                    icon={Icon::Restart}
                    name={format!("Go back to {word}")}
                    on_click={on_go_back.reform(move |()| step)}
                />
            }
        </li>
    }
}

#[derive(PartialEq, Properties)]
pub struct NextWordProps {
    pub step: usize,
    /// The word that the player is on.
    pub here: Word,
    pub goal: Word,
    pub typed: String,
    pub is_refused: bool,
    pub node: NodeRef,
    pub on_input: Callback<String>,
    pub on_submit: Callback<()>,
}

/// An unseen field over a row of tiles that follow what is typed.
#[component]
pub fn NextWord(props: &NextWordProps) -> Html {
    let typed = &props.typed;
    // Tiles can follow typing only where a letter is one character.
    let has_tiles = typed.is_ascii() && typed.len() <= props.here.length();
    let tile = |index: usize| {
        let letter =
            if has_tiles { typed.get(index..=index).unwrap_or("").to_ascii_lowercase() } else { String::new() };
        let class = classes!(
            "tile",
            (letter.is_empty() && index == typed.len()).then_some("caret"),
            (!letter.is_empty() && letter != props.here.letters()[index]).then_some("changed"),
            (letter == props.goal.letters()[index]).then_some("in-place"),
        );
        html! { <span {class}>{letter}</span> }
    };
    html! {
        <Form class="entry" on_submit={props.on_submit.clone()}>
            <span class="step" aria-hidden="true">{props.step}</span>
            <span class="slots">
                <span class="tiles capitals" aria-hidden="true">{for (0..props.here.length()).map(tile)}</span>
                <TextField
                    id="next-word"
                    label="Next word"
                    class={classes!(if has_tiles { "over-tiles" } else { "in-place-of-tiles" }, capitals_class(typed))}
                    value={typed.clone()}
                    is_invalid={props.is_refused}
                    node={props.node.clone()}
                    on_input={props.on_input.clone()}
                />
            </span>
            <button type="submit" class="primary">{"Go"}</button>
        </Form>
    }
}
