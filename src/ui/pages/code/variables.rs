//! The program's own variables, at the step on show.

use yew::prelude::*;

use super::findings::Findings;
use crate::ui::{hooks::Shared, widgets::Disclosure};

#[derive(PartialEq, Properties)]
pub struct VariablesPanelProps {
    pub findings: Option<Shared<Findings>>,
    pub position: usize,
}

#[component]
pub fn VariablesPanel(props: &VariablesPanelProps) -> Html {
    let run = props.findings.as_ref().and_then(|findings| findings.run.as_ref());
    let Some(all) = run.map(|run| &run.variables).filter(|all| all.iter().any(Option::is_some)) else {
        return Html::default();
    };
    let at = |position: usize| all.get(position)?.as_ref();
    let (now, before) = (at(props.position), props.position.checked_sub(1).and_then(at));
    let title = now.map_or("Variables".to_owned(), |now| format!("Variables, {}", now.moment));
    let row = |pair: &(String, String)| {
        let has_changed = before.is_some_and(|before| !before.values.contains(pair));
        html! { <div data-name={pair.0.clone()} class={has_changed.then_some("changed")}><dt>{&pair.0}</dt><dd>{&pair.1}</dd></div> }
    };
    html! {
        <section id="variables" class="card variables" aria-label="Variables">
            <Disclosure {title} starts_open=true>
                <div class="variable-list" role="group" tabindex="0" aria-label="Values">
                    if let Some(now) = now {
                        <dl translate="no">{for now.values.iter().map(row)}</dl>
                    } else if props.position == 0 {
                        <p class="note">{"They appear with the first step."}</p>
                    } else {
                        <p class="note">{"They are kept for the first few hundred steps, and for the end."}</p>
                    }
                </div>
            </Disclosure>
        </section>
    }
}
