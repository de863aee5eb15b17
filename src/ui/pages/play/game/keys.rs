//! A real keyboard in a game. Letters count wherever the focus is, as in other word games.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{
    input::Aim,
    state::{GameEvent, GameState},
};
use crate::{
    browser::{focus, page},
    ui::{
        hooks::{MachineHandle, use_window_event},
        pages::play::keyboard::KeyPress,
    },
    words::fold_case,
};

/// `field` is that in which whole words are typed.
#[hook]
pub fn use_real_keyboard(game: &MachineHandle<GameState>, field: NodeRef) {
    let take_focus = move || drop(field.cast::<HtmlInputElement>().map(|input| input.focus()));
    use_effect_with(game.shows_entry(), {
        let take_focus = take_focus.clone();
        move |_| {
            if page::matches("(pointer: fine)") && !focus::is_in_a_field() {
                take_focus();
            }
        }
    });

    let game = game.clone();
    let on_key = Callback::from(move |event: Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let now = game.now();
        let target_is = |selector| target.as_ref().is_some_and(|target| target.matches(selector) == Ok(true));
        if !now.shows_entry() || target_is("dialog, dialog *") {
            return;
        }
        let uses_enter = target_is("a, button, summary, input[type=text]");
        let key = event.key();
        let is_letter = key.chars().count() == 1 && key.starts_with(char::is_alphabetic);
        let is_aimed = matches!(now.input.aim, Aim::Letter(_) | Aim::Gap(_));
        let meant = match key.as_str() {
            "z" if event.ctrl_key() || event.meta_key() => GameEvent::UndoPressed,
            _ if event.ctrl_key() || event.meta_key() => return,
            "Enter" if !uses_enter => GameEvent::Submitted,
            "Escape" => GameEvent::Typed(String::new()),
            _ if is_letter && is_aimed => GameEvent::KeyPressed(KeyPress::Letter(fold_case(&key))),
            _ if is_letter || key == "Backspace" => return take_focus(),
            _ => return,
        };
        event.prevent_default();
        game.send.emit(meant);
    });
    use_window_event("keydown", on_key);
}
