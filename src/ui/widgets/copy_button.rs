//! Buttons that put text on the clipboard and say so, or show the text where the browser will not allow it.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Button;
use crate::{
    browser::{address, clipboard},
    engine::List,
};

const NOTICE_MS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct CopyButtonProps {
    pub text: AttrValue,
    /// Makes what is copied. It is called only on a click, since that can be long.
    pub content: Callback<(), String>,
    /// Said once it is copied.
    pub notice: &'static str,
    #[prop_or_default]
    pub class: Classes,
}

#[derive(Clone, Copy, PartialEq)]
enum Toast {
    None,
    Copied,
    Refused,
}

#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let toast = use_state(|| Toast::None);
    let close = {
        let toast = toast.setter();
        Callback::from(move |()| toast.set(Toast::None))
    };
    use_effect_with(*toast, {
        let close = close.clone();
        move |&toast| {
            let timer = (toast == Toast::Copied).then(|| Timeout::new(NOTICE_MS, move || close.emit(())));
            move || drop(timer)
        }
    });
    let copy = {
        let content = props.content.clone();
        let toast = toast.setter();
        Callback::from(move |()| {
            let text = content.emit(());
            let toast = toast.clone();
            spawn_local(async move {
                toast.set(if clipboard::copy(&text).await { Toast::Copied } else { Toast::Refused });
            });
        })
    };
    html! {
        <>
            <Button class={props.class.clone()} text={props.text.clone()} on_click={copy} />
            <span class="toast" role="status">
                if *toast == Toast::Copied {
                    {props.notice}
                } else if *toast == Toast::Refused {
                    {"The browser would not copy it. Select it here:"}
                    <textarea readonly=true aria-label="Text to copy" value={props.content.emit(())} />
                    <Button text="Close" on_click={close} />
                }
            </span>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct ShareButtonProps {
    pub text: AttrValue,
    /// A link, or a text that holds one.
    pub content: AttrValue,
    /// The list that the link uses.
    pub list: List,
    #[prop_or_default]
    pub class: Classes,
}

#[component]
pub fn ShareButton(props: &ShareButtonProps) -> Html {
    let notice = match props.list {
        List::Own(_) => {
            "Copied. Your list is too long to travel in a link, so send the file with it. You can download it from Your lists."
        }
        List::Builtin(_) | List::Words(_) => "Copied, ready to paste.",
    };
    let content = props.content.clone();
    html! {
        <CopyButton
            class={props.class.clone()}
            text={props.text.clone()}
            content={move |()| content.to_string()}
            {notice}
        />
    }
}

#[derive(PartialEq, Properties)]
pub struct EmbedButtonProps {
    /// With its `#`.
    pub href: AttrValue,
}

#[component]
pub fn EmbedButton(props: &EmbedButtonProps) -> Html {
    let href = props.href.clone();
    html! {
        <CopyButton
            class="small"
            text="Copy embed link"
            content={move |()| address::absolute(&href)}
            notice="Link copied. It shows only the stage and the player."
        />
    }
}
