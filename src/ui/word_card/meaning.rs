//! A word's short meaning, downloaded when it is shown.

use yew::prelude::*;

use crate::{
    browser::download::{self, DownloadError},
    ui::{
        hooks::use_task_for,
        problem::Problem,
        widgets::{Button, with_bold},
    },
    words::{
        clues,
        meanings::{file_for, look_up},
    },
};

#[derive(PartialEq, Properties)]
pub struct MeaningTextProps {
    pub word: String,
    /// Otherwise the user is asked first, since the same spelling may mean something else in their language.
    pub is_english: bool,
}

#[component]
pub fn MeaningText(props: &MeaningTextProps) -> Html {
    let is_asked_for = use_state(|| false);
    let is_wanted = props.is_english || *is_asked_for;
    let download = use_task_for(is_wanted.then(|| props.word.clone()), |word, _| async move {
        meaning_of(&word).await.map_err(|_| Problem::DefinitionDownload)
    });
    if !is_wanted {
        return html! {
            <p class="meaning">
                <Button class="small" text="Look it up in English" on_click={move |()| is_asked_for.set(true)} />
            </p>
        };
    }
    let sentence = match (download.value(), download.problem()) {
        (Some(meaning), _) => meaning.to_string(),
        (None, Some(_)) => Problem::DefinitionDownload.to_string(),
        (None, None) => "…".into(),
    };
    html! {
        <p class="meaning" role="status">
            {with_bold(&sentence)}
            if download.problem().is_some() {
                {" "}<Button class="small" text="Try again" on_click={download.clearer()} />
            }
        </p>
    }
}

#[derive(Default)]
struct Definition {
    /// Such as "noun: a rope". Empty if there is none.
    text: String,
    /// The word that this one is a form of, or empty.
    base: String,
}

impl Definition {
    fn in_full(&self, word: &str) -> String {
        let Self { text, base } = self;
        if text.is_empty() {
            format!("There is no definition for *{word}*.")
        } else if base.is_empty() {
            format!("*{word}*, {text}")
        } else {
            format!("*{word}*, from *{base}*, {text}")
        }
    }
}

/// A child's clue is plainer than a definition, unless it has a gap to fill or an ending to add.
async fn meaning_of(word: &str) -> Result<String, DownloadError> {
    let file = download::data_file(clues::FILE).await?;
    match clues::clue_for(&file, word).filter(|clue| !clue.contains(['_', '('])) {
        Some(clue) => Ok(format!("*{word}*: {clue}")),
        None => Ok(definition_of(word).await?.in_full(word)),
    }
}

/// A form such as "went" borrows the meaning of its base.
async fn definition_of(word: &str) -> Result<Definition, DownloadError> {
    let mut definition = entry_for(word).await?;
    if definition.text.is_empty() && !definition.base.is_empty() {
        definition.text = entry_for(&definition.base).await?.text;
    }
    Ok(definition)
}

async fn entry_for(word: &str) -> Result<Definition, DownloadError> {
    let Some(path) = file_for(word) else { return Ok(Definition::default()) };
    let file = download::definitions(&path).await?.unwrap_or_default();
    let meaning = look_up(&file, word);
    Ok(meaning.map(|meaning| Definition { text: meaning.text.into(), base: meaning.base.into() }).unwrap_or_default())
}
