//! The grid of tiles that a puzzle is typed into, a letter to each.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{
    cell::{Cell, typed_words},
    state::FillEvent,
};
use crate::{
    browser::focus,
    puzzle::fill::Pattern,
    ui::widgets::{Button, letter_class, tiles_class},
    words::Casing,
};

#[derive(Clone, PartialEq, Properties)]
pub struct RungGridProps {
    pub rungs: Vec<Pattern>,
    /// Each rung can be made longer or shorter.
    pub offers_lengths: bool,
    pub casing: Casing,
    pub send: Callback<FillEvent>,
}

pub fn show(cell: Cell, rungs: &[Pattern]) {
    if let Some(field) = document().get_element_by_id(&cell.id()) {
        field.unchecked_into::<HtmlInputElement>().set_value(cell.letter(rungs));
    }
}

pub fn focus_on(cell: Cell) {
    focus::move_to_first(&[&format!("#{}", cell.id())]);
}

#[component]
pub fn RungGrid(props: &RungGridProps) -> Html {
    let row = |(rung, pattern): (usize, &Pattern)| {
        let resize = |by: isize| props.send.reform(move |()| FillEvent::RungResized { rung, by });
        html! {
            <li id={format!("rung-{rung}")}>
                <span class="step" aria-hidden="true">{rung + 1}</span>
                <span class={tiles_class("tiles", pattern)} dir="auto">
                    {for (0..pattern.length()).map(|place| cell(props, Cell { rung, place }))}
                </span>
                if props.offers_lengths {
                    <span class="row lengths">
                        <Button
                            text="−"
                            name={format!("Shorten rung {}", rung + 1)}
                            on_click={resize(-1)}
                        />
                        <Button
                            text="+"
                            name={format!("Lengthen rung {}", rung + 1)}
                            on_click={resize(1)}
                        />
                    </span>
                }
            </li>
        }
    };
    html! { <ol class="rungs rung-grid">{for props.rungs.iter().enumerate().map(row)}</ol> }
}

fn cell(props: &RungGridProps, at: Cell) -> Html {
    let letter = at.letter(&props.rungs).to_owned();
    let oninput = {
        let send = props.send.clone();
        let casing = props.casing;
        move |event: InputEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let value = input.value();
            // What is typed beside the old letter takes its place.
            let is_beside = event.data().is_some_and(|data| data != value);
            let typed = if is_beside { event.data().unwrap_or_default() } else { value };
            match typed_words(&casing.settle(&typed)) {
                _ if typed == " " => send.emit(FillEvent::Spaced(at)),
                Some(words) if words.is_empty() && !typed.is_empty() => send.emit(FillEvent::Punctuated(at)),
                Some(words) => send.emit(FillEvent::Typed { at, words }),
                // An accent that waits for its letter must be left to the keyboard.
                None if event.is_composing() => {}
                None => send.emit(FillEvent::Punctuated(at)),
            }
        }
    };
    let props = props.clone();
    html! {
        <input
            type="text"
            class={classes!("tile", letter_class(&letter))}
            id={at.id()}
            aria-label={format!("Rung {}, letter {}", at.rung + 1, at.place + 1)}
            value={letter.clone()}
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck="false"
            enterkeyhint="go"
            onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
            onkeydown={move |event| press_key(&props, at, &event)}
            {oninput}
        />
    }
}

fn press_key(props: &RungGridProps, at: Cell, event: &KeyboardEvent) {
    let rungs = &props.rungs;
    let go_to = |cell: Option<Cell>| focus_on(cell.unwrap_or(at));
    match event.key().as_str() {
        "Enter" => props.send.emit(FillEvent::Entered),
        "Backspace" => props.send.emit(FillEvent::Erased(at)),
        "ArrowLeft" => go_to(at.previous(rungs)),
        "ArrowRight" => go_to(at.next(rungs)),
        "ArrowUp" => go_to(at.rung.checked_sub(1).and_then(|rung| at.on_rung(rung, rungs))),
        "ArrowDown" => go_to(at.on_rung(at.rung + 1, rungs)),
        _ => return,
    }
    event.prevent_default();
}
