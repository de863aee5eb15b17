//! The form that every page uses to ask for two words and a dictionary.

mod fields;
mod handle;
mod list_form;
mod lookalike;
mod state;
#[cfg(test)]
mod tests;
mod unsent;

use std::rc::Rc;

use yew::prelude::*;

pub use handle::{FormHandle, use_form, use_form_of_link};
pub use list_form::ListForm;
pub use state::{FormReport, FormStatus};

use super::{
    endless::EndlessChoice,
    hooks::use_machine,
    lists::{OwnListEditor, OwnListEvent, WordOrder, use_list_work},
    problem::{Problem, ProblemAlert},
    route::MOST_LINK_CHARS,
};
use crate::{
    browser::{address, clock, focus},
    engine::Query,
    words::Moves,
};
use fields::{DictionaryChoice, FieldEdit, FieldRow};
use lookalike::LookalikeOffer;
use state::{FormEffect, FormEvent, FormState};

/// Room left in a link for the step and other settings.
const LINK_MARGIN: usize = 100;

#[derive(Clone, PartialEq, Properties)]
pub struct QueryFormProps {
    /// Tells this page's form from the others in the tab's storage.
    pub name: &'static str,
    /// The search that it opens with. It is told of any later one through its `handle`.
    pub query: Query,
    #[prop_or_default]
    pub handle: FormHandle,
    /// The text of the main button.
    pub action: &'static str,
    pub on_submit: Callback<Query>,
    #[prop_or_default]
    pub on_report: Callback<FormReport>,
    /// Why the search in force failed. It is shown until the form is edited.
    #[prop_or_default]
    pub problem: Option<Problem>,
    #[prop_or(true)]
    pub offers_rule: bool,
    #[prop_or_default]
    pub offers_moves: bool,
    #[prop_or_default]
    pub end_may_be_empty: bool,
    #[prop_or_default]
    pub order: WordOrder,
    /// For a page that asks for something other than two words.
    #[prop_or_default]
    pub in_place_of_ends: Option<Html>,
}

#[component]
pub fn QueryForm(props: &QueryFormProps) -> Html {
    let work = use_list_work();
    let state = use_machine(|| first_state(props), {
        let work = work.clone();
        let QueryFormProps { name, on_report, on_submit, .. } = props.clone();
        move |effect, form| match effect {
            FormEffect::Own(effect) => work.perform(effect, form.send.reform(FormEvent::Own)),
            FormEffect::Report => {
                unsent::store(name, unsent::encode(form).as_deref());
                on_report.emit(form.report());
            }
            FormEffect::Submit(query) => {
                focus::put_keyboard_away();
                on_submit.emit(query);
            }
            FormEffect::ReopenLink => address::reopen(),
        }
    });
    let send = &state.send;
    props.handle.connect(send.clone());
    let send_own = use_callback(send.clone(), |event, send| send.emit(FormEvent::Own(event)));

    let own_problem = state.problem();
    let on_retry = own_problem.as_ref().map(|_| send_own.reform(|()| OwnListEvent::Retried));
    let problem = own_problem.or(props.problem.clone().filter(|_| state.status() == FormStatus::Unchanged));
    let on_add_and_drop = props.offers_moves.then(|| send.reform(|()| FormEvent::AllowedAddAndDrop));
    let unread = state.own.loaded().err().filter(|_| state.uses_own_list());
    let on_read_as_words = send_own.reform(|()| OwnListEvent::ReadAsWords);
    // Where letters can be added and dropped, words of every length count.
    let keeps_length = !state.fields.moves.allows(Moves::ADD_DROP);
    html! {
        <section class="query" aria-label="Words and dictionary">
            <FieldRow
                fields={state.fields.clone()}
                on_edit={send.reform(remembering_language)}
                on_submit={send.reform(|()| FormEvent::Submitted)}
                action={props.action}
                invalid={problem.as_ref().and_then(Problem::field)}
                offers_rule={props.offers_rule}
                offers_moves={props.offers_moves}
                end_may_be_empty={props.end_may_be_empty}
                in_place_of_ends={props.in_place_of_ends.clone()}
            />
            <OwnListEditor
                state={state.own.clone()}
                work={work.report()}
                send={send_own}
                is_shown={state.uses_own_list()}
                start_word={if keeps_length { state.fields.from.clone() } else { String::new() }}
            />
            <ProblemAlert {problem} {on_retry} {on_add_and_drop} />
            if let Some((kind, text)) = unread.as_ref().and_then(Problem::lookalike) {
                <LookalikeOffer
                    {kind}
                    text={Rc::from(text)}
                    ends={[state.fields.from.clone(), state.fields.to.clone()]}
                    {on_read_as_words}
                />
            }
        </section>
    }
}

/// Whoever picks a language here finds Play in it too.
fn remembering_language(edit: FieldEdit) -> FormEvent {
    if let FieldEdit::Dictionary(DictionaryChoice::Builtin(list)) = edit {
        EndlessChoice::update(|choice| choice.choose(list.language()));
    }
    FormEvent::Edited(edit)
}

fn first_state(props: &QueryFormProps) -> FormState {
    let link_room = MOST_LINK_CHARS.saturating_sub(address::absolute("").len() + LINK_MARGIN);
    let mut state = FormState::new(props.query.clone(), clock::random_seed(), link_room, props.order);
    if let Some(record) = unsent::load(props.name) {
        unsent::restore(&mut state, &record);
    }
    state
}
