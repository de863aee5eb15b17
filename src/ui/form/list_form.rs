//! The form, for a page that asks for a dictionary and no words.

use yew::prelude::*;

use super::{FormReport, FormStatus, QueryForm, use_form};
use crate::{
    engine::Query,
    ui::{hooks::use_change, problem::Problem},
};

#[derive(PartialEq, Properties)]
pub struct ListFormProps {
    pub name: &'static str,
    pub query: Query,
    pub action: &'static str,
    #[prop_or_default]
    pub offers_moves: bool,
    pub problem: Option<Problem>,
    pub on_submit: Callback<Query>,
    /// Hears whether the form holds another list than that of `query`.
    pub on_edited: Callback<bool>,
    /// They stand in place of the two words.
    pub children: Html,
}

/// A built-in list takes effect as soon as it is chosen. One's own waits for the button.
#[component]
pub fn ListForm(props: &ListFormProps) -> Html {
    let form = use_form();
    let shown = form.clone();
    use_change(props.query.clone(), Callback::from(move |query| shown.show(query)));
    let on_report = {
        let (form, on_edited) = (form.clone(), props.on_edited.clone());
        move |report: FormReport| match &report.status {
            FormStatus::Changed(query) if query.list.builtin().is_some() => form.submit(),
            _ => on_edited.emit(report.is_edited()),
        }
    };
    html! {
        <QueryForm
            name={props.name}
            query={props.query.clone()}
            handle={form}
            action={props.action}
            offers_rule=false
            offers_moves={props.offers_moves}
            in_place_of_ends={props.children.clone()}
            problem={props.problem.clone()}
            on_submit={props.on_submit.clone()}
            {on_report}
        />
    }
}
