//! A whole class at once: each program is checked in turn, and any of them opens on the stage.

mod effects;
mod gathering;
mod joining;
mod row;
mod state;
mod table;

use yew::prelude::*;

use super::{
    editor::EditorBox,
    report::ReportCard,
    staging::{Staging, use_staging},
    variables::VariablesPanel,
};
use crate::{
    browser::{files, offline::install_for_offline_use},
    search::Rule,
    ui::{
        hooks::Shared,
        problem::Problem,
        route::{CodeRoute, Route},
        viewer::SearchViewer,
        widgets::{Button, Checkbox, with_quotes},
    },
    wording::{agree, clipped, counted},
};
use effects::use_class_machine;
use gathering::{Given, MOST_PROGRAMS};
use row::{ClassRow, RowGroup};
use state::{ClassEvent, ClassState};
use table::ClassTable;

const MOST_OTHERS_NAMED: usize = 3;
const MOST_NAME_CHARS: usize = 60;

#[component]
pub fn ClassPage() -> Html {
    use_effect_with((), |()| install_for_offline_use());
    let (state, checking) = use_class_machine();
    let send = &state.send;
    let opened = state.opened.map(|place| state.rows[place].clone()).filter(|row| row.findings.is_some());
    html! {
        <main class={classes!("code-page", "class-page", opened.is_some().then_some("has-opened"))}>
            <div class="split">
                <section class="card class-list" aria-labelledby="class-title">
                    <h1 id="class-title">{"Check a class"}</h1>
                    {tools(&state, send)}
                    if let Some(alert) = &state.alert {
                        <p class="alert" role="alert">{with_quotes(alert)}</p>
                    }
                    {progress(&state, checking.problem() == Some(Problem::Stalled), send)}
                    {others_note(&state.others)}
                    if state.rows.is_empty() {
                        {invitation()}
                    } else {
                        <ClassTable rows={state.rows.clone()} opened={state.opened} on_open={send.reform(ClassEvent::RowOpened)} />
                    }
                </section>
                if let Some(row) = opened {
                    <OpenedRow key={row.submission.name.clone()} row={row.clone()} />
                }
            </div>
        </main>
    }
}

fn tools(state: &ClassState, send: &Callback<ClassEvent>) -> Html {
    let on_given = send.reform(ClassEvent::Given);
    let onchange = Callback::from(move |event: Event| {
        on_given.emit(Given::Files(files::take_chosen(&event.target_unchecked_into())));
    });
    let rule_of = |is_required| ClassEvent::RuleChosen(if is_required { Rule::LeetCode } else { Rule::Classic });
    html! {
        <div class="row class-tools">
            <input type="file" id="class-files" class="unseen" multiple=true onchange={onchange.clone()} />
            <label for="class-files" class="button primary">{"Open programs"}</label>
            <input type="file" id="class-folder" class="unseen" webkitdirectory=true {onchange} />
            <label for="class-folder" class="button">{"Open a folder"}</label>
            if !state.rows.is_empty() {
                <Button text="Download CSV" ignores_double_click=true on_click={send.reform(|()| ClassEvent::DownloadPressed)} />
                <Button text="Clear" ignores_double_click=true on_click={send.reform(|()| ClassEvent::ClearPressed)} />
            }
            <Checkbox
                id="class-rule"
                label="End word must be in the dictionary"
                is_checked={state.rule == Rule::LeetCode}
                on_toggle={send.reform(rule_of)}
            />
        </div>
    }
}

fn progress(state: &ClassState, has_stalled: bool, send: &Callback<ClassEvent>) -> Html {
    let waiting = state.count_of(|group| group == RowGroup::Waiting);
    let all = state.count_of(|group| group != RowGroup::Skipped);
    let right = state.count_of(|group| group == RowGroup::Right);
    let button = |text: &'static str, event: fn(()) -> ClassEvent| html! { <Button key={text} {text} ignores_double_click=true on_click={send.reform(event)} /> };
    let (sentence, button) = match state.checking {
        Some(_) if has_stalled => {
            (Problem::Stalled.to_string(), Some(button("Try again", |()| ClassEvent::GoOnPressed)))
        }
        Some(_) => (
            format!("Checking {} of {all}…", all - waiting + 1),
            Some(button("Cancel", |()| ClassEvent::CancelPressed)),
        ),
        None if state.readings > 0 => ("Reading the files…".to_owned(), None),
        None if waiting > 0 => {
            (format!("Stopped, with {waiting} of {all} left."), Some(button("Go on", |()| ClassEvent::GoOnPressed)))
        }
        None if all > 0 => (
            format!(
                "{right} of {} {} right. Pick one to see its search.",
                counted(all, "program"),
                agree(right, "is", "are")
            ),
            None,
        ),
        None => return Html::default(),
    };
    html! {
        <div class="progress">
            <p role="status">{sentence}</p>
            if state.checking.is_some() {
                <progress aria-label="Programs checked" max={all.to_string()} value={(all - waiting).to_string()} />
            }
            {button}
        </div>
    }
}

fn others_note(others: &[String]) -> Html {
    let named: Vec<String> =
        others.iter().take(MOST_OTHERS_NAMED).map(|name| format!("“{}”", clipped(name, MOST_NAME_CHARS))).collect();
    let rest =
        if others.len() > named.len() { format!(" and {} more", others.len() - named.len()) } else { String::new() };
    html! {
        if !others.is_empty() {
            <p class="note">{with_quotes(&format!("Passed over, since their names do not end as a program’s does: {}{rest}.", named.join(", ")))}</p>
        }
    }
}

fn invitation() -> Html {
    html! {
        <div class="stack class-invitation">
            <p>{format!("Drop up to {MOST_PROGRAMS} programs here: .py, .java and .js files, a folder or a zip.")}</p>
            <p class="note">
                {"Each is checked as on the "}<a href={Route::Code(CodeRoute::default()).href()}>{"Code page"}</a>
                {", and the class is grouped by mistake. Nothing leaves this device. Nothing is stored either, so download \
                  the table before you reload or close this tab."}
            </p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OpenedRowProps {
    row: ClassRow,
}

#[component]
fn OpenedRow(props: &OpenedRowProps) -> Html {
    let ClassRow { submission, findings } = &props.row;
    let Staging { searches, playback, on_player, lines, position } = use_staging(findings.clone());
    let handle = Shared(use_mut_ref(|| None));
    let (Ok((language, text)), Some(found)) = (submission.program.clone(), findings.clone()) else {
        return Html::default();
    };
    html! {
        <>
            <div class="code-side opened-program">
                <section class="card program" aria-labelledby="opened-name">
                    <h2 id="opened-name" class="notice" translate="no">{&submission.name}</h2>
                    <EditorBox {handle} {language} {text} {lines} />
                </section>
                <VariablesPanel findings={findings.clone()} {position} />
            </div>
            <div class="code-side opened-outcome">
                <div id="outcome"><ReportCard findings={found} /></div>
                <SearchViewer {searches} {playback} {on_player}>
                    <p class="note">{"This program did not run, so there is no search to draw."}</p>
                </SearchViewer>
            </div>
        </>
    }
}
