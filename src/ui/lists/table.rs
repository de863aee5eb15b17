//! The top of a list that is a table, where the user picks the column of words.

use yew::prelude::*;

use crate::{
    ui::widgets::Checkbox,
    words::reader::{ListLayout, TablePreview},
};

#[derive(PartialEq, Properties)]
pub struct TableChooserProps {
    pub table: TablePreview,
    pub layout: ListLayout,
    pub on_layout: Callback<ListLayout>,
}

#[component]
pub fn TableChooser(props: &TableChooserProps) -> Html {
    let table = &props.table;
    let columns = table.rows.iter().map(Vec::len).max().unwrap_or(0);
    let choose = |column: usize| {
        let layout = props.layout.with_column(column);
        props.on_layout.reform(move |_: MouseEvent| layout.clone())
    };
    let class_of = |column: usize| (column == table.column).then_some("chosen");
    let heading = |column: usize| {
        let is_chosen = column == table.column;
        html! {
            <th scope="col" class={class_of(column)}>
                <button type="button" aria-pressed={is_chosen.to_string()} onclick={choose(column)}>
                    {format!("Column {}", column + 1)}
                </button>
            </th>
        }
    };
    let layout = props.layout.clone();
    let on_toggle = props.on_layout.reform(move |has_header| layout.with_header(has_header));
    html! {
        <div class="table-chooser">
            <div class="table-scroll">
                <table aria-label="The first rows of your list">
                    <thead><tr>{for (0..columns).map(heading)}</tr></thead>
                    <tbody>
                        for (index, row) in table.rows.iter().enumerate() {
                            <tr class={(index == 0 && table.has_header).then_some("header-row")}>
                                for column in 0..columns {
                                    <td class={class_of(column)} onclick={choose(column)}>
                                        {row.get(column).cloned()}
                                    </td>
                                }
                            </tr>
                        }
                    </tbody>
                </table>
            </div>
            <div>
                if columns > 1 {
                    <p class="note">{"The marked column has the words. Click another to use that."}</p>
                }
                <Checkbox id="has-header" label="First row is a header" is_checked={table.has_header} {on_toggle} />
            </div>
        </div>
    }
}
