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
    let on_submit = {
        let typed = typed.clone();
        let suggestion = props.suggestion.clone();
        // It is read on submission, since the last letters may not have been drawn yet.
        let name = move |()| clipped(if typed.trim().is_empty() { &suggestion } else { typed.trim() }, MOST_NAME_CHARS);
        props.on_name.reform(name)
    };
    let setter = typed.setter();
    html! {
        <Form class="row" {on_submit}>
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
