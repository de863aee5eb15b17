//! The program's panel: its language, its text, and where that text came from.

use yew::prelude::*;

use super::{
    earlier::EarlierPrograms,
    editor::{EditorBox, EditorHandle, LitLines},
    languages,
    other_languages::OtherLanguages,
    state::{CodeEvent, CodeState, Opening},
    text::Origin,
};
use crate::{
    browser::{address, files},
    engine::List,
    judge::OddCharacters,
    ui::{
        route::{CodeLanguage, CodeRoute, MOST_LINK_CHARS, Route},
        widgets::{Button, CopyButton, Select, SelectOption},
    },
    wording::{counted, grouped},
};

#[derive(PartialEq, Properties)]
pub struct ProgramPanelProps {
    pub state: CodeState,
    pub send: Callback<CodeEvent>,
    pub editor: EditorHandle,
    pub lines: LitLines,
}

#[component]
pub fn ProgramPanel(props: &ProgramPanelProps) -> Html {
    let ProgramPanelProps { state, send, .. } = props;
    let on_open = send.reform(CodeEvent::FileGiven);
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()).pop() {
            on_open.emit(file);
        }
    };
    let options = CodeLanguage::ALL.map(|language| SelectOption::new(language.id(), language.name())).to_vec();
    html! {
        <section class="card program" aria-label="Your program">
            <div class="row program-tools unlabelled">
                <Select
                    id="language"
                    label="Language"
                    {options}
                    chosen={CodeLanguage::ALL.iter().position(|&language| language == state.text.language).unwrap_or(0)}
                    on_pick={send.reform(|index: usize| CodeEvent::LanguageChosen(CodeLanguage::ALL[index]))}
                />
                <input type="file" id="program-file" class="unseen" {onchange} />
                <label for="program-file" class="button">{"Open a program"}</label>
                {share_button(state)}
                if state.text.language.runnable().is_some() {
                    <Button class="primary" text="Check" on_click={send.reform(|()| CodeEvent::CheckPressed)} />
                }
            </div>
            <div class="notices">
                if let Opening::Failed(error) = state.opening {
                    <p class="alert" role="alert">{error.to_string()}</p>
                }
                if let Some(error) = state.storage_error {
                    <p class="notice" role="status">{error.to_string()}</p>
                }
                {origin_notice(state, send)}
                {language_notice(state, send)}
                {characters_notice(state, send)}
                <EarlierPrograms
                    programs={state.earlier.clone()}
                    shown={state.text.program()}
                    on_pick={send.reform(CodeEvent::EarlierPicked)}
                />
            </div>
            if let Some(language) = state.text.language.runnable() {
                <EditorBox
                    handle={props.editor.clone()}
                    {language}
                    text={state.text.shown()}
                    lines={props.lines.clone()}
                    on_edit={send.reform(CodeEvent::ProgramEdited)}
                />
            } else {
                <OtherLanguages
                    log={state.text.shown()}
                    rule={state.form_query().rule}
                    on_edit={send.reform(CodeEvent::LogEdited)}
                />
            }
        </section>
    }
}

fn share_button(state: &CodeState) -> Html {
    let failing = state.failing_query();
    let query = failing.as_ref().unwrap_or(state.form_query());
    let link_with = |program: Option<String>| {
        let route = CodeRoute { query: query.clone(), language: Some(state.text.language), program };
        address::absolute(&Route::Code(route).href())
    };
    let text = state.text.shown();
    let whole = (text.len() <= MOST_LINK_CHARS).then(|| link_with(Some(text.to_string())));
    let whole = whole.filter(|link| link.len() <= MOST_LINK_CHARS);
    let notice = match (&whole, &query.list) {
        (Some(_), _) if failing.is_some() => "Copied, with your program and the input on which it fails.",
        (None, _) if failing.is_some() => {
            "Copied, with the failing input only. Your program is too long for a link, so send it too."
        }
        (Some(_), List::Own(_)) => "Copied, with your program. Your list is too long for a link, so send its file too.",
        (None, List::Own(_)) => "Copied. Your program and your list are too long for a link, so send their files too.",
        (Some(_), _) => "Copied, with your program and its input.",
        (None, _) => "Copied, with the input only. Your program is too long for a link, so send it too.",
    };
    let link = whole.unwrap_or_else(|| link_with(None));
    html! { <CopyButton text="Share" content={move |()| link.clone()} {notice} /> }
}

fn notice_button(text: impl Into<AttrValue>, on_click: Callback<()>) -> Html {
    html! { <Button class="small" text={text.into()} ignores_double_click=true {on_click} /> }
}

fn origin_notice(state: &CodeState, send: &Callback<CodeEvent>) -> Html {
    html! {
        if state.text.is_linked() {
            <div class="notice">
                <p>{"This came with the link. Your draft is untouched."}</p>
                {notice_button("Keep as my draft", send.reform(|()| CodeEvent::LinkedKept))}
                {notice_button("Back to my draft", send.reform(|()| CodeEvent::LinkedDropped))}
            </div>
        } else if matches!(state.text.origin, Origin::Displaced(_)) {
            <div class="notice">
                <p>{"This took the place of your draft."}</p>
                {notice_button("Bring it back", send.reform(|()| CodeEvent::DisplacedBroughtBack))}
            </div>
        }
    }
}

fn characters_notice(state: &CodeState, send: &Callback<CodeEvent>) -> Html {
    let odd = state.text.language.runnable().and_then(|language| OddCharacters::find(&state.text.shown(), language));
    let Some(OddCharacters { kinds, lines, .. }) = odd else { return Html::default() };
    let place = match lines.len() - 1 {
        0 => format!("Line {} has", grouped(lines[0])),
        others => format!("Line {} and {} have", grouped(lines[0]), counted(others, "other")),
    };
    html! {
        <div class="notice">
            <p>{format!("{place} {}.", kinds.join(" and "))}</p>
            {notice_button("Mend the characters", send.reform(|()| CodeEvent::MendPressed))}
        </div>
    }
}

/// A program pasted under the wrong language would get only a syntax error.
fn language_notice(state: &CodeState, send: &Callback<CodeEvent>) -> Html {
    match languages::by_text(&state.text.shown()).filter(|&language| language != state.text.language) {
        None => Html::default(),
        Some(CodeLanguage::Other) => html! {
            <div class="notice">
                <p>{"This looks like C++ or C#, which cannot run here."}</p>
                {notice_button("Test it another way", send.reform(|()| CodeEvent::LanguageChosen(CodeLanguage::Other)))}
            </div>
        },
        Some(language) => {
            let name = language.name();
            let switch = send.reform(move |()| CodeEvent::MovedTo(language));
            html! {
                <div class="notice">
                    <p>{format!("This looks like {name}.")}</p>
                    {notice_button(format!("Switch to {name}"), switch)}
                </div>
            }
        }
    }
}
