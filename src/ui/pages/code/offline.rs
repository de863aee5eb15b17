//! Whether a language with a large download works with no network, and the way to make it.

use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::{
    browser::{late_files::LateFolder, offline},
    judge::Language,
    ui::{
        hooks::{use_task, use_task_for},
        problem::{Problem, ProblemNote, file_size},
        widgets::Button,
    },
};

const LOOKING_INTERVAL_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct OfflineNoteProps {
    pub language: Language,
    /// A language is kept once it has been loaded.
    pub is_loaded: bool,
}

#[component]
pub fn OfflineNote(props: &OfflineNoteProps) -> Html {
    let language = props.language;
    let (name, folder) = (language.name(), LateFolder::Runtime(language));
    let keeping = use_task();
    let is_kept = use_task_for(Some((language, props.is_loaded)), |(language, is_loaded), _| async move {
        let folder = LateFolder::Runtime(language);
        Ok(folder.is_kept().await || (is_loaded && wait_until_kept(folder).await))
    });
    let keep = {
        let keeping = keeping.clone();
        Callback::from(move |()| {
            folder.keep_for_offline_use();
            let kept = async move {
                if wait_until_kept(folder).await { Ok(()) } else { Err(Problem::LanguageNotKept(language)) }
            };
            keeping.start(|_| kept, drop);
        })
    };
    if !offline::is_possible() {
        return Html::default();
    }
    let size = file_size(folder.files().iter().map(|file| u64::from(file.bytes)).sum());
    html! {
        if is_kept.value().is_some_and(|is_kept| *is_kept) || keeping.value().is_some() {
            <p class="note" role="status">{format!("{name} is kept on this device, so it works offline.")}</p>
        } else if keeping.is_running() {
            <p class="note" role="status">{format!("Fetching {name}, {size}…")}</p>
        } else if let Some(problem) = keeping.problem() {
            <ProblemNote {problem} on_retry={keep} />
        } else {
            <div class="row">
                <Button class="small" text={format!("Keep {name} for offline use")} on_click={keep} />
                <p class="note">{size}</p>
            </div>
        }
    }
}

/// The service worker gives up on a file after a minute, and has two tries at each.
async fn wait_until_kept(folder: LateFolder) -> bool {
    const MOST_LOOKS: usize = 150;
    for _ in 0..MOST_LOOKS {
        if folder.is_kept().await {
            return true;
        }
        TimeoutFuture::new(LOOKING_INTERVAL_MS).await;
    }
    false
}
