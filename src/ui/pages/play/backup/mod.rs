//! Moves all that is stored to another device, through one file.

mod file;
mod gather;
mod merge;

use futures::future::LocalBoxFuture;
use gloo::file::{Blob, File, futures::read_as_text};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    browser::{clock, files, page},
    ui::widgets::Button,
};
use file::{Backup, BackupError, MOST_BYTES};
use gather::{Gathered, gather};

#[derive(PartialEq, Properties)]
pub struct BackupControlsProps {
    pub on_restored: Callback<()>,
}

#[component]
pub fn BackupControls(props: &BackupControlsProps) -> Html {
    let outcome = use_state(|| Ok(String::new()));
    // The work runs to its end even if the user leaves the page.
    let start = {
        let outcome = outcome.setter();
        let on_restored = props.on_restored.clone();
        Callback::from(move |work: LocalBoxFuture<'static, Result<String, BackupError>>| {
            outcome.set(Ok("Working…".to_owned()));
            let outcome = outcome.clone();
            let on_restored = on_restored.clone();
            spawn_local(async move {
                outcome.set(work.await);
                on_restored.emit(());
            });
        })
    };
    let on_click = start.reform(|()| Box::pin(download()));
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()).pop() {
            start.emit(Box::pin(restore(file)));
        }
    };
    html! {
        <div class="stack backup">
            <h2 class="minor">{"Backup"}</h2>
            <p class="note">
                {"Your games, word lists, programs and progress in the lesson are kept in this browser only. A backup moves them to another \
                device. Restoring adds to what is there, and never replaces a better result."}
            </p>
            <div class="row">
                <Button text="Download a backup" ignores_double_click=true {on_click} />
                <input type="file" id="backup-file" class="unseen" {onchange} />
                <label for="backup-file" class="button">{"Restore a backup"}</label>
            </div>
            <p role="status">{outcome.as_ref().ok().cloned()}</p>
            <p class="alert" role="alert">{outcome.as_ref().err().map(ToString::to_string)}</p>
        </div>
    }
}

async fn download() -> Result<String, BackupError> {
    let Gathered { backup, left_out } = gather().await;
    let text = backup.encode();
    let name = format!("word-ladder-backup-{}.json", clock::today());
    files::save(&name, Blob::new_with_options(text.as_str(), Some("application/json")));
    let lacks = if left_out.is_empty() { String::new() } else { format!(" It lacks {}.", left_out.join("; ")) };
    Ok(format!("Saved as {name}.{lacks}"))
}

async fn restore(file: File) -> Result<String, BackupError> {
    if file.size() > MOST_BYTES {
        return Err(BackupError::TooLarge);
    }
    let backup = Backup::decode(&read_as_text(&file).await.map_err(|_| BackupError::Unreadable)?)?;
    page::ask_to_persist();
    merge::merge(backup).await
}
