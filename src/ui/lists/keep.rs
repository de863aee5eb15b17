//! Keeps the list in the form under a name, or saves the changes made to a kept one.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{loaded::LoadedList, name_form::NameForm};
use crate::{
    browser::lists::{self, Catalogue},
    ui::{hooks::Shared, problem::Problem, widgets::Button},
};

#[derive(PartialEq, Properties)]
pub struct KeepListProps {
    /// `None` while there is no list, or it is being read.
    pub list: Option<Shared<LoadedList>>,
    pub catalogue: Shared<Catalogue>,
    pub on_kept: Callback<Shared<LoadedList>>,
}

#[derive(Clone, PartialEq)]
enum Keeping {
    Idle,
    Naming(Option<Problem>),
    Saving,
    Failed(Problem),
}

#[component]
pub fn KeepList(props: &KeepListProps) -> Html {
    let keeping = use_state_eq(|| Keeping::Idle);
    let set = |next: Keeping| {
        let keeping = keeping.setter();
        Callback::from(move |()| keeping.set(next.clone()))
    };
    let forget = set(Keeping::Idle);
    use_effect_with(props.list.clone(), move |_| forget.emit(()));
    let Some(list) = props.list.clone().filter(|list| list.summary.count() > 0) else { return Html::default() };

    let original = list.original_in(&props.catalogue);
    let is_kept = props.catalogue.kept(list.key()).is_some();
    let keep = |replaces: Option<String>| {
        let list = list.clone();
        let keeping = keeping.setter();
        let on_kept = props.on_kept.clone();
        Callback::from(move |name: String| {
            let is_new = replaces.is_none();
            let kept = lists::keep(list.for_storage(name), replaces.clone());
            let list = list.clone();
            let keeping = keeping.clone();
            let on_kept = on_kept.clone();
            if !is_new {
                keeping.set(Keeping::Saving);
            }
            spawn_local(async move {
                match kept.await {
                    Ok(()) => {
                        keeping.set(Keeping::Idle);
                        on_kept.emit(list);
                    }
                    Err(error) if is_new => keeping.set(Keeping::Naming(Some(error.into()))),
                    Err(error) => keeping.set(Keeping::Failed(error.into())),
                }
            });
        })
    };

    let problem = match &*keeping {
        Keeping::Naming(Some(problem)) if !is_kept => Some(problem),
        Keeping::Failed(problem) => Some(problem),
        _ => None,
    };
    html! {
        <>
            if matches!(*keeping, Keeping::Naming(_)) && !is_kept {
                <NameForm
                    id="list-name"
                    suggestion={list.default_name()}
                    action="Keep"
                    on_name={keep(None)}
                    on_close={set(Keeping::Idle)}
                />
            } else if *keeping != Keeping::Saving {
                if let Some(original) = original.cloned() {
                    <Button
                        text={format!("Save changes to “{}”", original.name)}
                        on_click={keep(Some(original.digest)).reform(move |()| original.name.clone())}
                    />
                }
                if !is_kept {
                    <Button text="Keep this list…" ignores_double_click=true on_click={set(Keeping::Naming(None))} />
                }
            }
            <div class="storage-note" role="status">
                if let Some(problem) = problem {
                    <p class="loss">{problem.to_string()}</p>
                }
            </div>
        </>
    }
}
