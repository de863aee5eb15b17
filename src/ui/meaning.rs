//! A word's short meaning, downloaded when it is shown.

use yew::prelude::*;

use super::{
    hooks::use_task_for,
    problem::Problem,
    widgets::{Button, Tiles, is_double_click, with_bold},
};
use crate::{
    browser::download::{self, DownloadError},
    wording::capitalised,
    words::{
        Word,
        meanings::{as_clue, file_for, look_up},
    },
};

#[derive(PartialEq, Properties)]
pub struct WordButtonProps {
    pub word: Word,
    #[prop_or_default]
    pub before: Option<Word>,
    #[prop_or_default]
    pub goal: Option<Word>,
    /// The word is from a built-in list.
    pub is_english: bool,
}

/// A word's tiles, which open and close its meaning when tapped.
#[component]
pub fn WordButton(props: &WordButtonProps) -> Html {
    // The word itself is kept, so that the meaning closes when another word takes this place.
    let opened = use_state(|| None::<String>);
    let text = props.word.to_string();
    let is_open = opened.as_ref() == Some(&text);
    let onclick = {
        let text = text.clone();
        Callback::from(move |event: MouseEvent| {
            if !is_double_click(&event) {
                opened.set(if is_open { None } else { Some(text.clone()) });
            }
        })
    };
    html! {
        <>
            <button
                type="button"
                class="word-button"
                title="Show its meaning"
                aria-label={text.clone()}
                aria-expanded={is_open.to_string()}
                {onclick}
            >
                <Tiles word={props.word.clone()} before={props.before.clone()} goal={props.goal.clone()} />
            </button>
            if is_open {
                <MeaningText word={text} is_english={props.is_english} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct MeaningTextProps {
    pub word: String,
    /// Do not give the word away.
    #[prop_or_default]
    pub is_clue: bool,
    /// Otherwise the user is asked first, since the same spelling may mean something else in their language.
    pub is_english: bool,
}

#[component]
pub fn MeaningText(props: &MeaningTextProps) -> Html {
    let is_asked_for = use_state(|| false);
    let is_wanted = props.is_english || *is_asked_for;
    let download = use_task_for(is_wanted.then(|| props.word.clone()), |word, _| async move {
        definition_of(&word).await.map_err(|_| Problem::DefinitionDownload)
    });
    if !is_wanted {
        return html! {
            <p class="meaning">
                <Button class="small" text="Look it up in English" on_click={move |()| is_asked_for.set(true)} />
            </p>
        };
    }
    let sentence = match (download.value(), download.problem()) {
        (Some(definition), _) if props.is_clue => definition.as_clue(&props.word),
        (Some(definition), _) => definition.in_full(&props.word),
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
pub struct Definition {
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

    /// "A rope (noun)". `None` if there is no meaning.
    pub fn as_printed_clue(&self, word: &str) -> Option<String> {
        let clue = as_clue(&self.text, &[word, &self.base]);
        let (part_of_speech, sense) = clue.split_once(": ")?;
        let sentence = Some(capitalised(sense)).filter(|sentence| !sentence.is_empty())?;
        let form = if self.base.is_empty() { "" } else { ", in another form" };
        Some(format!("{sentence} ({part_of_speech}{form})"))
    }

    fn as_clue(&self, word: &str) -> String {
        if self.text.is_empty() {
            return "There is no definition for that word. The next hint names it.".into();
        }
        let clue = as_clue(&self.text, &[word, &self.base]);
        let (part_of_speech, sense) = clue.split_once(':').unwrap_or(("word", &clue));
        let subject = if self.base.is_empty() { "It means" } else { "It is a form of a word that means" };
        format!("{subject} ({part_of_speech}){sense}")
    }
}

/// A form such as "went" borrows the meaning of its base.
pub async fn definition_of(word: &str) -> Result<Definition, DownloadError> {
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
