//! The class, grouped by mistake.

use std::{cmp::Reverse, collections::BTreeMap};

use yew::prelude::*;

use super::row::{ClassRow, RowGroup};
use crate::{
    judge::{CaseTally, CheckVerdict},
    ui::widgets::{Button, with_bold},
    wording::grouped,
};

#[derive(PartialEq, Properties)]
pub struct ClassTableProps {
    pub rows: Vec<ClassRow>,
    pub opened: Option<usize>,
    pub on_open: Callback<usize>,
}

#[component]
pub fn ClassTable(props: &ClassTableProps) -> Html {
    let mut by_group: BTreeMap<RowGroup, Vec<usize>> = BTreeMap::new();
    for (place, row) in props.rows.iter().enumerate() {
        by_group.entry(row.group()).or_default().push(place);
    }
    // The commonest mistake is the one to teach first.
    let mut groups = Vec::from_iter(by_group);
    groups.sort_by_key(|(group, places)| Reverse(if matches!(group, RowGroup::Mistake(_)) { places.len() } else { 0 }));
    html! {
        <div class="class-table">
            <table id="class">
                <thead>
                    <tr><th scope="col">{"File"}</th><th scope="col">{"Verdict"}</th><th scope="col">{"Cases passed"}</th><th scope="col">{"Cause"}</th></tr>
                </thead>
                for (group, places) in groups {
                    <tbody key={group.title()}>
                        <tr class="group" key="heading">
                            <th scope="rowgroup" colspan="4">{group.title()}<span>{grouped(places.len())}</span></th>
                        </tr>
                        {for places.into_iter().map(|place| row(props, place))}
                    </tbody>
                }
            </table>
        </div>
    }
}

fn row(props: &ClassTableProps, place: usize) -> Html {
    let row = &props.rows[place];
    let name = row.submission.name.clone();
    let tone = match row.marked_verdict() {
        Some(CheckVerdict::Right) => Some("good"),
        Some(CheckVerdict::Slow) => Some("slow"),
        Some(_) => Some("bad"),
        None => None,
    };
    html! {
        <tr
            key={place}
            data-name={name.clone()}
            data-verdict={row.verdict().map(CheckVerdict::id)}
            aria-current={(props.opened == Some(place)).then_some("true")}
        >
            <th scope="row">
                if row.findings.is_some() {
                    <Button class="list-name" text={name} is_verbatim=true on_click={props.on_open.reform(move |()| place)} />
                } else {
                    <span translate="no">{name}</span>
                }
            </th>
            <td class={classes!("verdict", tone)}>{(row.group() != RowGroup::Waiting).then(|| row.verdict_name())}</td>
            <td class="cases">{row.tally().map(cases_passed)}</td>
            <td class="reason"><p>{with_bold(row.cause())}</p></td>
        </tr>
    }
}

fn cases_passed(CaseTally { passed, tried, all }: CaseTally) -> String {
    format!("{} of {}{}", grouped(passed), grouped(tried), if tried < all { " tried" } else { "" })
}
