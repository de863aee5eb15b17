//! A word's short meaning, downloaded when it is shown.

use yew::prelude::*;

use crate::{
    browser::download,
    words::meanings::{as_clue, file_for, look_up},
};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub word: String,
    /// Do not give the word away.
    #[prop_or_default]
    pub as_clue: bool,
}

/// The meaning and the base form, either of which may be empty; `None` if the file did not download.
async fn entry(word: &str) -> Option<(String, String)> {
    let file = match file_for(word) {
        Some(path) => download::text(&path).await?,
        None => String::new(),
    };
    Some(look_up(&file, word).map(|meaning| (meaning.text.to_owned(), meaning.base.to_owned())).unwrap_or_default())
}

async fn sentence(Props { word, as_clue: is_clue }: Props) -> Option<String> {
    let (mut text, base) = entry(&word).await?;
    if text.is_empty() && !base.is_empty() {
        text = entry(&base).await?.0;
    }
    Some(match (text.is_empty(), is_clue, base.is_empty()) {
        (true, true, _) => "There is no definition for that word. The next hint names it.".into(),
        (true, false, _) => format!("There is no definition for *{word}*."),
        (_, true, true) => format!("It means ({}", as_clue(&text, &[&word]).replacen(':', ")", 1)),
        (_, true, false) => {
            format!("It is a form of a word that means ({}", as_clue(&text, &[&word, &base]).replacen(':', ")", 1))
        }
        (_, false, true) => format!("*{word}*, {text}"),
        (_, false, false) => format!("*{word}*, from *{base}*, {text}"),
    })
}

pub struct Meaning(String);

impl Component for Meaning {
    type Message = (Props, String);
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut meaning = Self(String::new());
        Component::changed(&mut meaning, context, context.props());
        meaning
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        let (props, scope) = (context.props().clone(), context.link().clone());
        wasm_bindgen_futures::spawn_local(async move {
            let failed = || "The definition did not download. Check your connection and try again.".into();
            scope.send_message((props.clone(), sentence(props).await.unwrap_or_else(failed)));
        });
        self.0 = "…".into();
        true
    }

    fn update(&mut self, context: &Context<Self>, (asked, sentence): Self::Message) -> bool {
        if asked == *context.props() {
            self.0 = sentence;
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! { <p class="meaning" role="status">{super::widgets::rich(&self.0)}</p> }
    }
}

#[derive(PartialEq, Properties)]
pub struct WordProps {
    pub word: String,
    pub tiles: Html,
}

/// A word's tiles, which open and close its meaning when tapped.
#[component]
pub fn WordButton(props: &WordProps) -> Html {
    let opened = use_state(|| None::<String>);
    let is_open = opened.as_ref() == Some(&props.word);
    let word = props.word.clone();
    let onclick = Callback::from(move |_| opened.set((!is_open).then(|| word.clone())));
    html! {
        <>
            <button type="button" class="word-button" title="Show its meaning" aria-label={props.word.clone()}
                aria-expanded={is_open.to_string()} {onclick}>{props.tiles.clone()}</button>
            if is_open { <Meaning word={props.word.clone()} /> }
        </>
    }
}
