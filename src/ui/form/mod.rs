//! The form that every page uses to ask for two words and a dictionary.

mod fields;
mod state;
#[cfg(test)]
mod tests;
mod unsent;

use std::rc::Rc;

use yew::prelude::*;

pub use state::Draft;

use super::{
    hooks::use_change,
    lists::{OwnListAction, OwnListEditor},
    problem::{Problem, ProblemAlert},
    route::MOST_LINK_CHARS,
};
use crate::{
    browser::{address, clock, focus},
    engine::Query,
    words::{Moves, reader::Loss},
};
use fields::FieldRow;
use state::{FormAction, FormEvent, FormState};

/// Room left in a link for the step and other settings.
const LINK_MARGIN: usize = 100;

/// What a page needs to know of its form between submissions.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FormReport {
    pub draft: Draft,
    /// Much of the user's own list was skipped.
    pub loss: Option<Loss>,
    /// What the box for the user's own words holds. Only this keeps their order.
    pub list_text: Rc<str>,
}

#[derive(PartialEq, Properties)]
pub struct QueryFormProps {
    /// Tells this page's form from the others in the tab's storage.
    pub name: &'static str,
    /// The search in force. The form shows it afresh when it or `revision` changes.
    pub query: Query,
    pub revision: u32,
    /// The text of the main button.
    pub action: &'static str,
    pub on_submit: Callback<Query>,
    #[prop_or_default]
    pub on_report: Callback<FormReport>,
    /// The form submits itself whenever this changes.
    #[prop_or_default]
    pub submit_requests: u32,
    /// Why the search in force failed. It is shown until the form is edited.
    #[prop_or_default]
    pub problem: Option<Problem>,
    #[prop_or(true)]
    pub offers_rule: bool,
    #[prop_or_default]
    pub offers_moves: bool,
    /// For a page that asks for something other than two words.
    #[prop_or_default]
    pub in_place_of_ends: Option<Html>,
}

#[component]
pub fn QueryForm(props: &QueryFormProps) -> Html {
    let state = use_reducer(|| first_state(props));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let dispatch_own = use_callback(dispatch.clone(), |action, dispatch| dispatch.emit(FormAction::Own(action)));
    use_change((props.query.clone(), props.revision), dispatch.reform(|(query, _)| FormAction::Show(query)));
    use_change(props.submit_requests, dispatch.reform(|_| FormAction::Submit));

    let name = props.name;
    use_effect_with(unsent::encode(&state), move |record| unsent::store(name, record.as_deref()));
    let report = FormReport { draft: state.draft(), loss: state.heavy_loss(), list_text: state.own.text.clone() };
    let is_unchanged = report.draft == Draft::Unchanged;
    let on_report = props.on_report.clone();
    use_effect_with(report, move |report| on_report.emit(report.clone()));
    let on_submit = props.on_submit.clone();
    use_effect_with(state.event.clone(), move |event| match event.as_deref() {
        Some(FormEvent::Submitted(query)) => {
            focus::put_keyboard_away();
            on_submit.emit(query.clone());
        }
        Some(FormEvent::LinkCompleted) => address::reopen(),
        None => {}
    });

    let own_problem = state.problem();
    let on_retry = own_problem.as_ref().map(|_| dispatch_own.reform(|()| OwnListAction::Retry));
    let problem = own_problem.or(if is_unchanged { props.problem.clone() } else { None });
    let on_add_and_drop = props.offers_moves.then(|| dispatch.reform(|()| FormAction::AllowAddAndDrop));
    // Where letters can be added and dropped, words of every length count.
    let keeps_length = !state.fields.moves.allows(Moves::ADD_DROP);
    html! {
        <section class="query" aria-label="Words and dictionary">
            <FieldRow
                fields={state.fields.clone()}
                on_edit={dispatch.reform(FormAction::Edit)}
                on_submit={dispatch.reform(|()| FormAction::Submit)}
                action={props.action}
                invalid={problem.as_ref().and_then(Problem::field)}
                offers_rule={props.offers_rule}
                offers_moves={props.offers_moves}
                in_place_of_ends={props.in_place_of_ends.clone()}
            />
            <OwnListEditor
                state={state.own.clone()}
                dispatch={dispatch_own}
                is_shown={state.uses_own_list()}
                start_word={if keeps_length { state.fields.from.clone() } else { String::new() }}
            />
            <ProblemAlert {problem} {on_retry} {on_add_and_drop} />
        </section>
    }
}

fn first_state(props: &QueryFormProps) -> FormState {
    let link_room = MOST_LINK_CHARS.saturating_sub(address::absolute("").len() + LINK_MARGIN);
    let mut state = FormState::new(props.query.clone(), clock::random_seed(), link_room);
    if let Some(record) = unsent::load(props.name) {
        unsent::restore(&mut state, &record);
    }
    state
}
