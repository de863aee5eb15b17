//! The field in which a list is given its name.

use yew::prelude::*;

use crate::{
    ui::widgets::{Button, Form, TextField},
    wording::clipped,
};

const MOST_NAME_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct NameFormProps {
    pub id: &'static str,
    /// Offered at first, and used if the field is left empty.
    pub suggestion: String,
    pub action: &'static str,
    pub on_name: Callback<String>,
    pub on_close: Callback<()>,
}

#[component]
pub fn NameForm(props: &NameFormProps) -> Html {
    let typed = use_state(|| props.suggestion.clone());
    let name = if typed.trim().is_empty() { &props.suggestion } else { typed.trim() };
    let name = clipped(name, MOST_NAME_CHARS);
    let setter = typed.setter();
    html! {
        <Form class="row" on_submit={props.on_name.reform(move |()| name.clone())}>
            <TextField
                id={props.id}
                label="Name for this list"
                value={(*typed).clone()}
                on_input={move |text| setter.set(text)}
                on_close={props.on_close.clone()}
            />
            <button type="submit">{props.action}</button>
            <Button text="Cancel" ignores_double_click=true on_click={props.on_close.clone()} />
        </Form>
    }
}
