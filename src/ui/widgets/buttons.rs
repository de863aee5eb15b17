//! Buttons, with text or with an icon.

use std::cell::Cell;

use gloo::utils::window;
use yew::prelude::*;

use super::text::with_quotes;

pub const DOUBLE_CLICK_MS: f64 = 500.0;
const DOUBLE_CLICK_PIXELS: i32 = 8;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub text: AttrValue,
    pub on_click: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    /// For screen readers, where the text alone would not say what it acts on.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Unlike the `disabled` attribute, this lets the button keep the focus.
    #[prop_or_default]
    pub is_disabled: bool,
    /// For a button whose click moves another under the pointer.
    #[prop_or_default]
    pub ignores_double_click: bool,
    /// For a button that is pressed again and again, and whose effect cannot be taken back.
    #[prop_or_default]
    pub counts_double_click_once: bool,
    /// For one of a set of buttons, of which one is in force.
    #[prop_or_default]
    pub is_pressed: Option<bool>,
    /// Its text is a word of a ladder or the user's own, and must not be translated.
    #[prop_or_default]
    pub is_verbatim: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let handler = click_handler(props.on_click.clone(), props.ignores_double_click);
    let counts_once = props.counts_double_click_once;
    let onclick = (!props.is_disabled).then_some(move |event: MouseEvent| {
        if !(counts_once && is_double_click(&event)) {
            handler.emit(event);
        }
    });
    html! {
        <button
            type="button"
            class={props.class.clone()}
            aria-label={props.name.clone()}
            aria-disabled={props.is_disabled.then_some("true")}
            aria-pressed={props.is_pressed.map(|is_pressed| is_pressed.to_string())}
            translate={props.is_verbatim.then_some("no")}
            {onclick}
        >
            if props.text.contains('“') {
                // A button is a flex box, which would drop the space before the quote.
                <span>{with_quotes(&props.text)}</span>
            } else {
                {props.text.clone()}
            }
        </button>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Avoid,
    Delete,
    Download,
    End,
    Find,
    Fit,
    FullScreen,
    Meaning,
    Menu,
    More,
    Next,
    Pause,
    Picture,
    Play,
    Previous,
    Redo,
    Rename,
    Restart,
    Swap,
    Undo,
    ZoomIn,
    ZoomOut,
}

impl Icon {
    /// Its name in the style sheet.
    fn id(self) -> &'static str {
        match self {
            Self::Avoid => "avoid",
            Self::Delete => "delete",
            Self::Download => "download",
            Self::End => "end",
            Self::Find => "find",
            Self::Fit => "fit",
            Self::FullScreen => "full-screen",
            Self::Meaning => "meaning",
            Self::Menu => "menu",
            Self::More => "more",
            Self::Next => "next",
            Self::Pause => "pause",
            Self::Picture => "picture",
            Self::Play => "play",
            Self::Previous => "previous",
            Self::Redo => "redo",
            Self::Rename => "rename",
            Self::Restart => "restart",
            Self::Swap => "swap",
            Self::Undo => "undo",
            Self::ZoomIn => "zoom-in",
            Self::ZoomOut => "zoom-out",
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct IconButtonProps {
    pub icon: Icon,
    pub name: AttrValue,
    pub on_click: Callback<()>,
    #[prop_or_default]
    pub is_disabled: bool,
    /// For a button that shows and hides something.
    #[prop_or_default]
    pub is_expanded: Option<bool>,
    #[prop_or_default]
    pub ignores_double_click: bool,
}

#[component]
pub fn IconButton(props: &IconButtonProps) -> Html {
    let onclick = (!props.is_disabled).then(|| click_handler(props.on_click.clone(), props.ignores_double_click));
    html! {
        <button
            type="button"
            class="icon"
            data-icon={props.icon.id()}
            aria-label={props.name.clone()}
            title={props.name.clone()}
            aria-disabled={props.is_disabled.then_some("true")}
            aria-expanded={props.is_expanded.map(|is_expanded| is_expanded.to_string())}
            {onclick}
        />
    }
}

fn click_handler(on_click: Callback<()>, ignores_double_click: bool) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(is_second_click(&event) && ignores_double_click) {
            on_click.emit(());
        }
    })
}

/// By the browser's own count. Unlike [`is_second_click`], it lets every other one of a quick run through.
pub fn is_double_click(event: &MouseEvent) -> bool {
    event.detail() > 0 && event.detail() % 2 == 0
}

/// It remembers the click, to compare the next one with.
pub fn is_second_click(event: &MouseEvent) -> bool {
    Click::of(event).repeats_the_last() || event.detail() > 1
}

#[derive(PartialEq, Properties)]
pub struct PrintButtonProps {
    #[prop_or(AttrValue::Static("Print or save as PDF"))]
    pub text: AttrValue,
    #[prop_or(classes!("primary"))]
    pub class: Classes,
}

#[component]
pub fn PrintButton(props: &PrintButtonProps) -> Html {
    let print = |()| drop(window().print());
    html! { <Button class={props.class.clone()} text={props.text.clone()} ignores_double_click=true on_click={print} /> }
}

#[derive(Clone, Copy)]
struct Click {
    time: f64,
    x: i32,
    y: i32,
}

impl Click {
    fn of(event: &MouseEvent) -> Self {
        Self { time: event.time_stamp(), x: event.client_x(), y: event.client_y() }
    }

    /// The event's own count of clicks is not enough: some touch screens leave it at 1.
    fn repeats_the_last(self) -> bool {
        thread_local! {
            static LAST: Cell<Option<Click>> = const { Cell::new(None) };
        }
        LAST.replace(Some(self)).is_some_and(|last| {
            let distance = (self.x - last.x).abs().max((self.y - last.y).abs());
            self.time - last.time < DOUBLE_CLICK_MS && distance <= DOUBLE_CLICK_PIXELS
        })
    }
}
