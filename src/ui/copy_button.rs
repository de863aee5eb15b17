//! A button that puts text on the clipboard and says so, or shows the text where the browser will not allow it.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::{browser::files, engine::List};

const NOTICE_MS: u32 = 5000;

#[derive(PartialEq, Properties)]
pub struct Props {
    label: &'static str,
    class: &'static str,
    /// It is made only when it is asked for, since it can be long.
    text: Callback<(), String>,
    /// Said once it is copied.
    notice: &'static str,
}

/// The notice for text that holds a link to a search on `list`.
pub fn link_notice(list: &List) -> &'static str {
    match list {
        List::Own(_) => "Copied. Your list is too long to travel in a link, so send the file with it.",
        _ => "Copied, ready to paste.",
    }
}

pub fn copy_button(class: &'static str, label: &'static str, text: String, notice: &'static str) -> Html {
    lazy_copy_button(class, label, Callback::from(move |()| text.clone()), notice)
}

pub fn lazy_copy_button(
    class: &'static str,
    label: &'static str,
    text: Callback<(), String>,
    notice: &'static str,
) -> Html {
    html! { <CopyButton {class} {label} {text} {notice} /> }
}

#[derive(Default)]
struct CopyButton {
    copied: Option<bool>,
    timer: Option<Timeout>,
}

impl Component for CopyButton {
    /// Whether the copy worked; `None` clears the notice.
    type Message = Option<bool>;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, copied: Option<bool>) -> bool {
        let scope = context.link().clone();
        self.timer = (copied == Some(true)).then(|| Timeout::new(NOTICE_MS, move || scope.send_message(None)));
        self.copied = copied;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, scope) = (context.props(), context.link().clone());
        let text = props.text.clone();
        let copy = Callback::from(move |()| {
            let (text, scope) = (text.emit(()), scope.clone());
            wasm_bindgen_futures::spawn_local(async move { scope.send_message(Some(files::copy(&text).await)) });
        });
        html! {
            <>
                {super::widgets::button(props.class, props.label, copy)}
                <span class="toast" role="status">
                    if self.copied == Some(true) {
                        {props.notice}
                    } else if self.copied == Some(false) {
                        {"The browser would not copy it. Select it here:"}
                        <textarea readonly=true aria-label="Text to copy" value={props.text.emit(())} />
                        {super::widgets::button("", "Close", context.link().callback(|()| None))}
                    }
                </span>
            </>
        }
    }
}
