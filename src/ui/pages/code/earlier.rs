//! The programs that have left the editor, each of which can be brought back.

use yew::prelude::*;

use crate::{
    browser::clock,
    ui::{
        earlier_programs::{EarlierProgram, MOST_EARLIER_PROGRAMS, Program},
        hooks::Shared,
        widgets::{Button, Disclosure},
    },
    wording::{clipped, counted},
};

const MOST_NAME_CHARS: usize = 80;

#[derive(PartialEq, Properties)]
pub struct EarlierProgramsProps {
    pub programs: Shared<Vec<EarlierProgram>>,
    /// The one in the editor, which is not offered.
    pub shown: Program,
    pub on_pick: Callback<Program>,
}

#[component]
pub fn EarlierPrograms(props: &EarlierProgramsProps) -> Html {
    let others: Vec<&EarlierProgram> = props.programs.iter().filter(|earlier| earlier.program != props.shown).collect();
    let row = |&EarlierProgram { program, saved }: &&EarlierProgram| {
        let picked = program.clone();
        let lines = counted(program.text.lines().count(), "line");
        html! {
            <li>
                <Button
                    class="list-name"
                    text={name_of(&program.text)}
                    is_verbatim=true
                    ignores_double_click=true
                    on_click={props.on_pick.reform(move |()| picked.clone())}
                />
                <span class="note">
                    {format!("{} · {lines} · {}", program.language.name(), clock::short_time(*saved as f64))}
                </span>
            </li>
        }
    };
    html! {
        if !others.is_empty() {
            <div class="your-lists earlier-programs">
                <Disclosure title={format!("Earlier programs ({})", others.len())}>
                    <ul>{for others.iter().map(row)}</ul>
                    <p class="note">
                        {format!("The one that you pick changes places with your draft. The last {MOST_EARLIER_PROGRAMS} stay.")}
                    </p>
                </Disclosure>
            </div>
        }
    }
}

/// Its first line that is more than an import.
fn name_of(text: &str) -> String {
    let is_telling = |line: &&str| !line.is_empty() && !line.starts_with("import ") && !line.starts_with("from ");
    clipped(text.lines().map(str::trim).find(is_telling).unwrap_or("…"), MOST_NAME_CHARS)
}
