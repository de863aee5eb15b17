//! The link that a student hands in.

use yew::prelude::*;

use crate::{
    browser::address,
    ui::{
        route::{HandIn, Route},
        widgets::{CopyButton, TextField},
    },
    wording::clipped,
};

const MOST_NAME_CHARS: usize = 60;

#[derive(PartialEq, Properties)]
pub struct HandInFormProps {
    pub hand_in: HandIn,
}

/// The name is not stored, since the next student may sit at the same computer.
#[component]
pub fn HandInForm(props: &HandInFormProps) -> Html {
    let name = use_mut_ref(String::new);
    let redraw = use_force_update();
    let value = name.borrow().clone();
    let link = {
        let (name, hand_in) = (name.clone(), props.hand_in.clone());
        move |()| {
            let student = clipped(name.borrow().trim(), MOST_NAME_CHARS);
            address::absolute(&Route::HandIns(Some(HandIn { student, ..hand_in.clone() })).href())
        }
    };
    let on_input = move |typed: String| {
        name.replace(typed);
        redraw.force_update();
    };
    html! {
        <div class="row hand-in">
            <TextField id="student" label="Your name" {value} {on_input} />
            <CopyButton class="primary" text="Copy a link to hand in" content={link} notice="Link copied. It holds your moves, wrong moves and hints." />
        </div>
    }
}
