//! The program's panel: its language, its text, and where that text came from.

use yew::prelude::*;

use super::{
    drafts::DraftError,
    editor::{EditorBox, LitLines},
    languages,
    other_languages::OtherLanguages,
    state::{CodeAction, CodeState},
};
use crate::{
    browser::{address, files},
    engine::List,
    ui::{
        route::{CodeLanguage, CodeRoute, MOST_LINK_CHARS, Route},
        widgets::{Button, CopyButton, Select, SelectOption},
    },
};

#[derive(Properties)]
pub struct ProgramPanelProps {
    pub state: UseReducerHandle<CodeState>,
    pub dispatch: Callback<CodeAction>,
    pub lines: LitLines,
    pub storage_error: Option<DraftError>,
}

/// The state has no equality, so the panel is drawn whenever the page is.
impl PartialEq for ProgramPanelProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn ProgramPanel(props: &ProgramPanelProps) -> Html {
    let ProgramPanelProps { state, dispatch, .. } = props;
    let on_edit = dispatch.reform(CodeAction::Edit);
    let on_open = dispatch.reform(CodeAction::Open);
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()) {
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
                    chosen={CodeLanguage::ALL.iter().position(|&language| language == state.language).unwrap_or(0)}
                    on_pick={dispatch.reform(|index: usize| CodeAction::Choose(CodeLanguage::ALL[index]))}
                />
                <input type="file" id="program-file" class="unseen" {onchange} />
                <label for="program-file" class="button">{"Open a program"}</label>
                {share_button(state)}
                if state.language.runnable().is_some() {
                    <Button class="primary" text="Check" on_click={dispatch.reform(|()| CodeAction::Check)} />
                }
            </div>
            <div class="notices">
                if let Some(error) = state.opening_error {
                    <p class="alert" role="alert">{error.to_string()}</p>
                }
                if let Some(error) = props.storage_error {
                    <p class="notice" role="status">{error.to_string()}</p>
                }
                {origin_notice(state, dispatch)}
                {language_notice(state, dispatch)}
            </div>
            if let Some(language) = state.language.runnable() {
                <EditorBox {language} text={state.text()} lines={props.lines} {on_edit} />
            } else {
                <OtherLanguages log={state.text()} rule={state.form_query().rule} {on_edit} />
            }
        </section>
    }
}

fn share_button(state: &CodeState) -> Html {
    let link_with = |program: Option<String>| {
        let route = CodeRoute { query: state.form_query().clone(), language: Some(state.language), program };
        address::absolute(&Route::Code(route).href())
    };
    let text = state.text();
    let whole = (text.len() <= MOST_LINK_CHARS).then(|| link_with(Some(text.to_string())));
    let whole = whole.filter(|link| link.len() <= MOST_LINK_CHARS);
    let notice = match (&whole, &state.form_query().list) {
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

fn origin_notice(state: &CodeState, dispatch: &Callback<CodeAction>) -> Html {
    html! {
        if state.linked.is_some() {
            <div class="notice">
                <p>{"This came with the link. Your draft is untouched."}</p>
                {notice_button("Keep as my draft", dispatch.reform(|()| CodeAction::KeepLinked))}
                {notice_button("Back to my draft", dispatch.reform(|()| CodeAction::DropLinked))}
            </div>
        } else if state.displaced.is_some() {
            <div class="notice">
                <p>{"This took the place of your draft."}</p>
                {notice_button("Bring it back", dispatch.reform(|()| CodeAction::BringBackDisplaced))}
            </div>
        }
    }
}

/// A program pasted under the wrong language would get only a syntax error.
fn language_notice(state: &CodeState, dispatch: &Callback<CodeAction>) -> Html {
    match languages::by_text(&state.text()).filter(|&language| language != state.language) {
        None => Html::default(),
        Some(CodeLanguage::Other) => html! {
            <div class="notice">
                <p>{"This looks like Java or C++, which cannot run here."}</p>
                {notice_button("Test it another way", dispatch.reform(|()| CodeAction::Choose(CodeLanguage::Other)))}
            </div>
        },
        Some(language) => {
            let name = language.name();
            let switch = dispatch.reform(move |()| CodeAction::MoveTo(language));
            html! {
                <div class="notice">
                    <p>{format!("This looks like {name}.")}</p>
                    {notice_button(format!("Switch to {name}"), switch)}
                </div>
            }
        }
    }
}
