//! Form controls, each with its label. The style sheet decides where a label is for screen readers only.

use std::ops::RangeInclusive;

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::{puzzle::Grade, wording::clipped, words::Language};

/// Far more than any word or name. A browser takes seconds to lay out some longer texts.
const MOST_FIELD_CHARS: usize = 1000;

#[derive(PartialEq, Properties)]
pub struct TextFieldProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub class: Classes,
    /// Otherwise the label is shown inside the empty field.
    #[prop_or_default]
    pub shows_label: bool,
    /// In small print, beside the label.
    #[prop_or_default]
    pub remark: Option<&'static str>,
    #[prop_or_default]
    pub is_invalid: bool,
    /// For a page that has keys of its own.
    #[prop_or_default]
    pub hides_device_keyboard: bool,
    /// For a field that a button opens: it takes the focus as it appears, and Escape closes it.
    #[prop_or_default]
    pub on_close: Option<Callback<()>>,
    #[prop_or_default]
    pub node: NodeRef,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    use_effect_with(props.on_close.is_some(), {
        let node = props.node.clone();
        move |&takes_focus| {
            if takes_focus && let Some(input) = node.cast::<HtmlInputElement>() {
                input.focus().ok();
                input.select();
            }
        }
    });
    let oninput = props.on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = props.on_close.clone().map(|on_close| {
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                on_close.emit(());
            }
        })
    });
    let remark_id = props.remark.map(|_| format!("{}-remark", props.id));
    html! {
        <span class={classes!("field", props.class.clone(), props.shows_label.then_some("labelled"))}>
            <label for={&props.id}>{&props.label}</label>
            if let Some(remark) = props.remark {
                <small id={remark_id.clone()}>{remark}</small>
            }
            <input
                type="text"
                aria-describedby={remark_id}
                id={&props.id}
                ref={props.node.clone()}
                value={clipped(&props.value, MOST_FIELD_CHARS)}
                maxlength={MOST_FIELD_CHARS.to_string()}
                placeholder={(!props.shows_label).then(|| props.label.clone())}
                aria-invalid={props.is_invalid.then_some("true")}
                inputmode={props.hides_device_keyboard.then_some("none")}
                dir="auto"
                autocomplete="off"
                autocapitalize="none"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="go"
                {oninput}
                {onkeydown}
            />
        </span>
    }
}

#[derive(Clone, PartialEq)]
pub struct SelectOption {
    value: AttrValue,
    name: AttrValue,
    is_verbatim: bool,
}

impl SelectOption {
    pub fn new(value: impl Into<AttrValue>, name: impl Into<AttrValue>) -> Self {
        Self { value: value.into(), name: name.into(), is_verbatim: false }
    }

    /// An option whose value is its name.
    pub fn named(name: impl Into<AttrValue>) -> Self {
        let name = name.into();
        Self::new(name.clone(), name)
    }

    /// `None` is English.
    pub fn language(language: Option<Language>) -> Self {
        language
            .map_or(Self::new("english", "English"), |language| Self::new(language.id(), &*language.entry().own_name))
    }

    pub fn grades() -> Vec<Self> {
        Grade::ALL.map(|grade| Self::new(grade.id(), grade.name())).to_vec()
    }

    pub fn numbers(numbers: RangeInclusive<usize>) -> Vec<Self> {
        numbers.map(|number| Self::named(number.to_string())).collect()
    }

    /// The same for a word of a ladder, which must not be translated.
    pub fn word(word: impl Into<AttrValue>) -> Self {
        Self { is_verbatim: true, ..Self::named(word) }
    }
}

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub id: AttrValue,
    pub label: AttrValue,
    pub options: Vec<SelectOption>,
    /// A place in `options`, as is what `on_pick` hears.
    pub chosen: usize,
    pub on_pick: Callback<usize>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has touched a select, the `selected` attribute no longer moves it.
    use_effect({
        let node = node.clone();
        let chosen = props.chosen as i32;
        move || {
            if let Some(select) = node.cast::<HtmlSelectElement>()
                && select.selected_index() != chosen
            {
                select.set_selected_index(chosen);
            }
        }
    });
    let redraw = use_force_update();
    let onchange = props.on_pick.reform(move |event: Event| {
        // A choice that is refused changes no property, and must still be taken back.
        redraw.force_update();
        let select: HtmlSelectElement = event.target_unchecked_into();
        select.selected_index() as usize
    });
    html! {
        <span class="select">
            <label for={&props.id}>{&props.label}</label>
            <select id={&props.id} ref={node} {onchange}>
                for option in &props.options {
                    <option value={option.value.clone()} translate={option.is_verbatim.then_some("no")}>
                        {option.name.clone()}
                    </option>
                }
            </select>
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct CheckboxProps {
    pub id: &'static str,
    pub label: &'static str,
    pub is_checked: bool,
    pub on_toggle: Callback<bool>,
}

#[component]
pub fn Checkbox(props: &CheckboxProps) -> Html {
    let onchange = props.on_toggle.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! {
        <span class="checkbox">
            <input type="checkbox" id={props.id} checked={props.is_checked} {onchange} />
            <label for={props.id}>{props.label}</label>
        </span>
    }
}
