//! A box over the page, which has the focus until it is closed.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{Icon, IconButton, is_second_click};

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub class: &'static str,
    /// For screen readers.
    pub name: AttrValue,
    pub closing_name: &'static str,
    pub heading: Html,
    pub is_open: bool,
    /// Hears of its button, of Escape, and of a click beside it.
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with((dialog.clone(), props.is_open), |(dialog, is_open)| match dialog.cast::<HtmlDialogElement>() {
        Some(dialog) if *is_open => drop(dialog.show_modal()),
        Some(dialog) => dialog.close(),
        None => {}
    });
    // Its content fills it, so only the backdrop gives the dialog itself as a target.
    let is_backdrop = |event: &MouseEvent| event.target_unchecked_into::<Element>().matches("dialog") == Ok(true);
    // A drag that selects text in it may end on the backdrop, and is no click there.
    let began_on_backdrop = use_mut_ref(|| false);
    let onmousedown = {
        let began_on_backdrop = began_on_backdrop.clone();
        move |event: MouseEvent| *began_on_backdrop.borrow_mut() = is_backdrop(&event)
    };
    let on_close = props.on_close.clone();
    let onclick = move |event: MouseEvent| {
        if began_on_backdrop.take() && !is_second_click(&event) {
            on_close.emit(());
        }
    };
    html! {
        <dialog
            ref={dialog}
            class={classes!("modal", props.class)}
            aria-label={&props.name}
            onclose={props.on_close.reform(drop)}
            {onmousedown}
            {onclick}
        >
            if props.is_open {
                <div class="stack">
                    <div class="modal-bar">
                        {props.heading.clone()}
                        <IconButton
                            icon={Icon::Delete}
                            name={props.closing_name}
                            ignores_double_click=true
                            on_click={&props.on_close}
                        />
                    </div>
                    {props.children.clone()}
                </div>
            }
        </dialog>
    }
}
