//! The top of a list that is a table, where the user picks the column of words.

use yew::prelude::*;

use crate::words::reader::TablePreview;

#[derive(PartialEq, Properties)]
pub struct TableChooserProps {
    pub table: TablePreview,
    pub on_column: Callback<usize>,
}

#[component]
pub fn TableChooser(props: &TableChooserProps) -> Html {
    let table = &props.table;
    let columns = table.rows.first().map_or(0, Vec::len);
    let choose = |column: usize| props.on_column.reform(move |_: MouseEvent| column);
    let class_of = |column: usize| (column == table.column).then_some("chosen");
    let heading = |column: usize| {
        let is_chosen = column == table.column;
        let text = if is_chosen { "Words" } else { "Use this" };
        let name = format!("{text}: column {}", column + 1);
        html! {
            <th scope="col" class={class_of(column)}>
                <button type="button" aria-label={name} aria-pressed={is_chosen.to_string()} onclick={choose(column)}>
                    {text}
                </button>
            </th>
        }
    };
    html! {
        <div class="table-chooser">
            <table aria-label="The first rows of your list">
                <thead><tr>{for (0..columns).map(heading)}</tr></thead>
                <tbody translate="no">
                    for (index, row) in table.rows.iter().enumerate() {
                        <tr class={(index == 0 && table.has_header).then_some("header-row")}>
                            for (column, cell) in row.iter().enumerate() {
                                <td class={class_of(column)} onclick={choose(column)}>{cell}</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </div>
    }
}
