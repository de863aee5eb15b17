//! A real keyboard in a game. Letters count wherever the focus is, as in other word games.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{Aim, GameAction};
use crate::{
    browser::{focus, page},
    ui::{hooks::use_window_event, play::keyboard::KeyPress},
    words::fold_case,
};

/// Returns the reference for the field in which whole words are typed.
#[hook]
pub fn use_real_keyboard(aim: &Aim, is_playing: bool, dispatch: &Callback<GameAction>) -> NodeRef {
    let field = use_node_ref();
    let take_focus = {
        let field = field.clone();
        move || drop(field.cast::<HtmlInputElement>().map(|input| input.focus()))
    };
    use_effect_with(is_playing, {
        let take_focus = take_focus.clone();
        move |_| {
            if page::matches("(pointer: fine)") && !focus::is_in_a_field() {
                take_focus();
            }
        }
    });

    let is_aimed = matches!(aim, Aim::Letter(_) | Aim::Gap(_));
    let dispatch = dispatch.clone();
    let on_key = Callback::from(move |event: Event| {
        let event: &KeyboardEvent = event.unchecked_ref();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        if !is_playing || target.is_some_and(|target| target.matches("dialog, dialog *") == Ok(true)) {
            return;
        }
        let key = event.key();
        let is_letter = key.chars().count() == 1 && key.starts_with(char::is_alphabetic);
        let action = match key.as_str() {
            "z" if event.ctrl_key() || event.meta_key() => GameAction::Undo,
            _ if event.ctrl_key() || event.meta_key() => return,
            "Escape" => GameAction::Type(String::new()),
            _ if is_letter && is_aimed => GameAction::Press(KeyPress::Letter(fold_case(&key))),
            _ if is_letter || key == "Backspace" => return take_focus(),
            _ => return,
        };
        event.prevent_default();
        dispatch.emit(action);
    });
    use_window_event("keydown", on_key);
    field
}
