//! Small pieces of markup that have no state.

use web_sys::{HtmlDetailsElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::{wording::grouped, words::Word};

/// Sets what is between asterisks in bold. The text stays text.
pub fn rich(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| {
        if index % 2 == 1 {
            html! { <b>{part}</b> }
        } else {
            Html::from(part)
        }
    };
    text.split('*').enumerate().map(part).collect()
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{rich(text)}</p> }
}

pub fn note(text: &str) -> Html {
    paragraph("note", text)
}

pub fn heading(text: &str) -> Html {
    html! { <h2 class="minor">{text}</h2> }
}

pub fn alert(message: Option<&str>) -> Html {
    html! { <p class="alert" role="alert">{message}</p> }
}

pub fn anchor(class: &'static str, text: &str, href: String) -> Html {
    html! { <a {class} {href}>{text}</a> }
}

pub fn group(class: &'static str, children: impl IntoIterator<Item = Html>) -> Html {
    wrap(class, children.into_iter().collect())
}

fn wrap(class: &'static str, content: Html) -> Html {
    html! { <div {class}>{content}</div> }
}

pub fn button(class: &'static str, text: &str, action: Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={action.reform(drop)}>{text}</button> }
}

/// It shows only its icon. With no action it is disabled, but keeps the focus if it has it.
pub fn icon_button(icon: &'static str, name: &str, action: Option<Callback<()>>) -> Html {
    let name = AttrValue::from(name.to_owned());
    html! {
        <button type="button" class="icon" data-icon={icon} aria-label={name.clone()} title={name}
            aria-disabled={action.is_none().then_some("true")} onclick={action.map(|action| action.reform(drop))} />
    }
}

/// The label is for screen readers unless the style sheet shows it. `options` are values and their names.
pub fn select(
    id: &'static str,
    label: &'static str,
    options: &[(&str, &str)],
    chosen: usize,
    on_pick: Callback<usize>,
) -> Html {
    let onchange =
        on_pick.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    // The key remakes the chosen option: once the user has touched a select, the `selected` attribute no longer moves it.
    let options = options.iter().enumerate().map(|(index, &(value, name))| {
        html! { <option key={2 * index + usize::from(index == chosen)} value={value.to_owned()} selected={index == chosen}>{name}</option> }
    });
    html! { <span class="select"><label for={id}>{label}</label><select {id} {onchange}>{for options}</select></span> }
}

pub fn checkbox(id: &'static str, label: &'static str, checked: bool, on_toggle: Callback<bool>) -> Html {
    let onchange = on_toggle.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <span class="checkbox"><input type="checkbox" {id} {checked} {onchange} /><label for={id}>{label}</label></span> }
}

#[derive(Default)]
pub struct TextField<'a> {
    pub id: &'static str,
    pub label: &'static str,
    pub value: &'a str,
    pub is_invalid: bool,
    pub class: &'static str,
    pub node: NodeRef,
    pub on_input: Callback<String>,
}

impl TextField<'_> {
    pub fn view(self) -> Html {
        let Self { id, label, value, is_invalid, class, node, on_input } = self;
        let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
        html! {
            <span class={classes!("field", class, case_of(value))}>
                <label for={id}>{label}</label>
                <input type="text" {id} ref={node} value={value.to_owned()} placeholder={(class != "labelled").then_some(label)} {oninput} dir="auto"
                    aria-invalid={is_invalid.then_some("true")} autocomplete="off" autocapitalize="none" autocorrect="off"
                    spellcheck="false" enterkeyhint="go" />
            </span>
        }
    }
}

/// Capitals can change the letters of other alphabets, as ß to SS.
fn case_of(text: &str) -> Option<&'static str> {
    text.is_ascii().then_some("capitals")
}

pub fn form(class: &'static str, content: Html, action: Callback<()>) -> Html {
    let onsubmit = action.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form {class} {onsubmit} novalidate=true>{content}</form> }
}

pub fn submit(class: &'static str, text: &'static str) -> Html {
    html! { <button type="submit" {class}>{text}</button> }
}

pub fn disclosure(title: &'static str, open: bool, on_toggle: Callback<bool>, content: Html) -> Html {
    let ontoggle = on_toggle.reform(|event: Event| event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! { <details {open} {ontoggle}><summary>{title}</summary>{content}</details> }
}

pub fn progress_bar(label: &'static str, fraction: Option<f32>, on_cancel: Callback<()>) -> Html {
    let value = fraction.map(|fraction| ((fraction * 100.0) as u32).to_string());
    group(
        "progress",
        [note(label), html! { <progress aria-label={label} max="100" {value} /> }, button("", "Cancel", on_cancel)],
    )
}

/// A tile for each letter. It marks the letter changed since `before`, and those that are in place for `goal`.
pub fn tiles(word: &Word, before: Option<&Word>, goal: Option<&Word>) -> Html {
    let changed = before.and_then(|before| before.step_to(word));
    let tiles = word.letters().iter().enumerate().map(|(index, letter)| {
        let in_place = goal.is_some_and(|goal| goal.letters().get(index) == Some(letter));
        tile(letter, [(changed == Some(index)).then_some("changed"), in_place.then_some("in-place")])
    });
    html! { <span class="tiles" dir="auto" aria-hidden="true">{for tiles}</span> }
}

pub fn tile(letter: &str, marks: [Option<&'static str>; 2]) -> Html {
    html! { <span class={classes!("tile", marks[0], marks[1], case_of(letter))}>{letter}</span> }
}

/// The first few of `total` words.
pub fn chips(id: Option<&'static str>, class: &'static str, words: Vec<String>, total: usize) -> Html {
    let more = total - words.len();
    html! {
        <ol {id} class={classes!("chips", class)}>
            {for words.into_iter().map(|word| html! { <li data-word={word.clone()}>{word}</li> })}
            if more > 0 || total == 0 {
                <li class="more">{if total == 0 { "none".into() } else { format!("and {} more", grouped(more)) }}</li>
            }
        </ol>
    }
}

/// Lines of code, each with its class.
pub fn listing(label: &'static str, lines: Vec<(&'static str, &str)>) -> Html {
    let line = |(class, text): (&'static str, &str)| {
        let mark = match class {
            "removed" => Some("deletion"),
            "added" => Some("insertion"),
            _ => None,
        };
        html! { <span {class} role={mark} aria-current={(class == "current").then_some("step")}>{text}</span> }
    };
    html! { <pre class="listing" role="group" tabindex="0" aria-label={label}>{for lines.into_iter().map(line)}</pre> }
}
