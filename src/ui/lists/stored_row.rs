//! One stored list, with what can be done to it.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::name_form::NameForm;
use crate::{
    browser::{
        clock, files,
        lists::{self, ListRecord},
    },
    ui::{
        problem::{Problem, file_size},
        widgets::{Button, Icon, IconButton},
    },
};

#[derive(PartialEq, Properties)]
pub struct StoredListRowProps {
    pub record: ListRecord,
    pub is_in_use: bool,
    /// These hear the list's digest.
    pub on_pick: Callback<String>,
    pub on_delete: Callback<String>,
}

#[component]
pub fn StoredListRow(props: &StoredListRowProps) -> Html {
    let record = &props.record;
    let name = &record.name;
    let is_renaming = use_state(|| false);
    let problem = use_state(|| None::<Problem>);
    let set_renaming = |is_on: bool| {
        let is_renaming = is_renaming.setter();
        let problem = problem.setter();
        Callback::from(move |()| {
            is_renaming.set(is_on);
            problem.set(None);
        })
    };
    let with_digest = |callback: &Callback<String>| {
        let digest = record.digest.clone();
        callback.reform(move |()| digest.clone())
    };
    let on_name = {
        let digest = record.digest.clone();
        let close = set_renaming(false);
        let problem = problem.setter();
        move |name| spawn_local(rename(digest.clone(), name, close.clone(), problem.clone()))
    };
    let on_download = {
        let record = record.clone();
        let problem = problem.setter();
        move |()| spawn_local(download(record.clone(), problem.clone()))
    };

    let status = if record.is_kept { "kept".to_owned() } else { clock::short_time(record.saved) };
    html! {
        <li class={record.is_kept.then_some("kept")} aria-current={props.is_in_use.then_some("true")}>
            if *is_renaming {
                <NameForm
                    id="new-name"
                    suggestion={name.clone()}
                    action="Save"
                    {on_name}
                    on_close={set_renaming(false)}
                />
            } else {
                <Button
                    class="list-name"
                    is_verbatim=true
                    text={name.clone()}
                    ignores_double_click=true
                    on_click={with_digest(&props.on_pick)}
                />
                <span class="note">{format!("{} · {status}", file_size(record.bytes))}</span>
                <IconButton
                    icon={Icon::Rename}
                    name={if record.is_kept { format!("Rename {name}") } else { format!("Name and keep {name}") }}
                    ignores_double_click=true
                    on_click={set_renaming(true)}
                />
                <IconButton
                    icon={Icon::Download}
                    name={format!("Download {name}")}
                    ignores_double_click=true
                    on_click={on_download}
                />
                <IconButton
                    icon={Icon::Delete}
                    name={format!("Delete {name}")}
                    ignores_double_click=true
                    on_click={with_digest(&props.on_delete)}
                />
            }
            if let Some(problem) = &*problem {
                <p class="loss" role="status">{problem.to_string()}</p>
            }
        </li>
    }
}

async fn rename(digest: String, name: String, on_done: Callback<()>, problem: UseStateSetter<Option<Problem>>) {
    match lists::rename(digest, name).await {
        Ok(()) => on_done.emit(()),
        Err(error) => problem.set(Some(error.into())),
    }
}

async fn download(record: ListRecord, problem: UseStateSetter<Option<Problem>>) {
    match lists::open(&record.digest).await {
        Ok(source) => files::save(&download_name(&record.name, record.file_name.as_deref()), source.content.to_blob()),
        Err(error) => problem.set(Some(error.into())),
    }
}

/// It has the ending of the file that it came from, which decides how it is read when it is opened again.
fn download_name(name: &str, file_name: Option<&str>) -> String {
    let ending = file_name.and_then(|file_name| file_name.rsplit_once('.')).map_or("txt", |(_, ending)| ending);
    let ending = format!(".{ending}");
    if name.ends_with(&ending) { name.to_owned() } else { format!("{name}{ending}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_keeps_the_ending_of_its_file() {
        assert_eq!(download_name("Week 3", Some("export.csv")), "Week 3.csv");
        assert_eq!(download_name("export.csv", Some("export.csv")), "export.csv");
        assert_eq!(download_name("Week 3", None), "Week 3.txt");
    }
}
