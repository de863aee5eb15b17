//! The word that the player is on, whose letters are tapped to make a move, and the word that they are typing.

use unicode_segmentation::UnicodeSegmentation;
use yew::prelude::*;

use super::{
    input::{Aim, WordInput},
    state::GameEvent,
};
use crate::{
    engine::List,
    ui::widgets::{
        Button, Form, Icon, IconButton, TextField, WordOpener, capitals_class, letter_class, tile_class, tiles_class,
    },
    words::{MAX_LETTERS, Moves, Word},
};

#[derive(PartialEq, Properties)]
pub struct EntryRowProps {
    pub step: usize,
    pub here: Word,
    pub before: Option<Word>,
    pub goal: Word,
    pub input: WordInput,
    pub list: List,
    /// The field for whole words is on show, and brings up the device's keyboard.
    pub shows_field: bool,
    pub field: NodeRef,
    pub send: Callback<GameEvent>,
}

#[component]
pub fn EntryRow(props: &EntryRowProps) -> Html {
    let EntryRowProps { here, input, send, step, .. } = props;
    let opener = use_context::<Option<WordOpener>>().flatten();
    let tile = |(place, letter): (usize, &String)| {
        let is_aimed_at = match &input.aim {
            Aim::Letter(aimed) => *aimed == place,
            Aim::Order(order) => order.contains(&place),
            Aim::Nothing | Aim::Gap(_) => false,
        };
        html! {
            <button
                key={place}
                type="button"
                class={tile_class(here, place, props.before.as_ref(), Some(&props.goal))}
                data-position={place.to_string()}
                aria-label={format!("Letter {}, {letter}", place + 1)}
                aria-pressed={is_aimed_at.to_string()}
                onclick={send.reform(move |_| GameEvent::LetterTapped(place))}
            >
                {letter}
            </button>
        }
    };
    let mut tiles: Vec<Html> = here.letters().iter().enumerate().map(tile).collect();
    if let Aim::Gap(place) = input.aim {
        tiles.insert(place.min(tiles.len()), html! { <span key="gap" class="tile caret" /> });
    }
    // An animation starts again only when its name changes, so there is one for odd steps and one for even.
    let moved = if step.is_multiple_of(2) { "moved-even" } else { "moved-odd" };
    let refused = input.refusal.is_some().then_some("refused");
    let is_typing = !input.typed.is_empty();
    html! {
        <div class="entry">
            <div class={classes!("rung", moved, refused.filter(|_| !is_typing))}>
                <span class="step" aria-hidden="true">{step}</span>
                <div
                    id="entry"
                    class={tiles_class("tiles", here)}
                    role="group"
                    aria-label={format!("Your word, {here}")}
                    dir="auto"
                    translate="no"
                >
                    {tiles}
                </div>
                if let Some(opener) = opener {
                    <IconButton
                        icon={Icon::Meaning}
                        name={format!("Meaning of {here}")}
                        ignores_double_click=true
                        on_click={opener.open.reform({ let here = here.to_string(); move |()| here.clone() })}
                    />
                }
            </div>
            <Form
                class={classes!("rung", "typing", refused.filter(|_| is_typing))}
                on_submit={send.reform(|()| GameEvent::Submitted)}
            >
                if is_typing && !props.shows_field {
                    <span class="step" aria-hidden="true">{step + 1}</span>
                    {typed_tiles(props)}
                }
                <TextField
                    id="next-word"
                    label="Next word"
                    class={classes!((!props.shows_field).then_some("unseen"), capitals_class(&input.typed))}
                    value={input.typed.clone()}
                    is_invalid={input.refusal.is_some()}
                    hides_device_keyboard={!props.shows_field}
                    node={props.field.clone()}
                    on_input={send.reform(GameEvent::Typed)}
                />
            </Form>
        </div>
    }
}

fn typed_tiles(props: &EntryRowProps) -> Html {
    let typed = props.list.spell(&props.input.typed);
    let letters: Vec<&str> = typed.graphemes(true).take(MAX_LETTERS).collect();
    let tile = |place: usize| {
        let letter = letters.get(place).copied();
        let is_in_place = letter.is_some() && letter == props.goal.letters().get(place).map(String::as_str);
        let class = classes!(
            "tile",
            (place == letters.len()).then_some("caret"),
            is_in_place.then_some("in-place"),
            letter.and_then(letter_class)
        );
        html! { <span {class}>{letter}</span> }
    };
    html! {
        <span class={tiles_class("tiles", &typed)} dir="auto" translate="no" aria-hidden="true">
            {for (0..letters.len().max(props.here.length())).map(tile)}
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct OtherMovesProps {
    pub moves: Moves,
    pub send: Callback<GameEvent>,
}

/// The ways to make the moves that a letter and a key cannot.
#[component]
pub fn OtherMoves(props: &OtherMovesProps) -> Html {
    let send = |event: fn() -> GameEvent| props.send.reform(move |()| event());
    html! {
        <div class="row other-moves">
            if props.moves.allows(Moves::ADD_DROP) {
                <Button class="small" text="Add before" on_click={send(|| GameEvent::AddPressed { is_after: false })} />
                <Button class="small" text="Add after" on_click={send(|| GameEvent::AddPressed { is_after: true })} />
                <Button class="small" text="Drop" ignores_double_click=true on_click={send(|| GameEvent::DropPressed)} />
            }
            if props.moves.allows(Moves::ANAGRAM) {
                <Button class="small" text="Rearrange" on_click={send(|| GameEvent::RearrangePressed)} />
            }
        </div>
    }
}
