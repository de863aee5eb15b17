//! The words of a game as rows of tiles.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    ui::widgets::{Icon, IconButton, Rungs, Tiles, WordButton},
    words::Word,
};

#[derive(Clone, PartialEq, Properties)]
pub struct GameLadderProps {
    pub words: Rc<[Word]>,
    /// The letters that match it are marked.
    pub goal: Word,
    /// Hears how many moves to keep. With one, the last word is left to the row in which the next move is made.
    #[prop_or_default]
    pub on_go_back: Option<Callback<usize>>,
}

#[component]
pub fn GameLadder(props: &GameLadderProps) -> Html {
    let words = Rc::clone(&props.words);
    let ladder = props.clone();
    html! {
        <Rungs
            count={words.len() - usize::from(props.on_go_back.is_some())}
            rung={move |step| rung(&ladder, step)}
            word={move |step: usize| words[step].to_string()}
        />
    }
}

fn rung(props: &GameLadderProps, step: usize) -> Html {
    let word = &props.words[step];
    let before = step.checked_sub(1).map(|before| props.words[before].clone());
    html! {
        <li class="rung">
            <span class="step" aria-hidden="true">{step}</span>
            <WordButton word={word.to_string()}>
                <Tiles word={word.clone()} {before} goal={props.goal.clone()} />
            </WordButton>
            if let Some(on_go_back) = &props.on_go_back {
                <IconButton
                    icon={Icon::Restart}
                    name={format!("Go back to {word}")}
                    ignores_double_click=true
                    on_click={on_go_back.reform(move |()| step)}
                />
            }
        </li>
    }
}
