//! How a page reaches its form.

use std::{cell::RefCell, rc::Rc};

use yew::prelude::*;

use super::state::FormEvent;
use crate::{
    engine::Query,
    ui::{
        hooks::{Shared, use_followed_links},
        route::Route,
    },
};

/// Like a `NodeRef`, it does nothing while no form has been given it.
#[derive(Clone, PartialEq)]
pub struct FormHandle(Shared<RefCell<Callback<FormEvent>>>);

impl Default for FormHandle {
    fn default() -> Self {
        Self(Shared(Rc::default()))
    }
}

impl FormHandle {
    /// Makes this the search in force, in place of whatever the form holds.
    pub fn show(&self, query: Query) {
        self.send(FormEvent::Shown(query));
    }

    /// As if its main button were pressed.
    pub fn submit(&self) {
        self.send(FormEvent::Submitted);
    }

    /// After a reload the form reads the same list as the page, and one Cancel is meant for both.
    pub fn cancel_reading(&self) {
        self.send(FormEvent::SearchCancelled);
    }

    pub(super) fn connect(&self, send: Callback<FormEvent>) {
        self.0.replace(send);
    }

    fn send(&self, event: FormEvent) {
        let send = self.0.borrow().clone();
        send.emit(event);
    }
}

#[hook]
pub fn use_form() -> FormHandle {
    (*use_memo((), |()| FormHandle::default())).clone()
}

/// For a page whose search is that of its link. `query_of` gives none for a link to another page.
#[hook]
pub fn use_form_of_link(query_of: fn(Route) -> Option<Query>) -> FormHandle {
    let form = use_form();
    let handle = form.clone();
    use_followed_links(move |link| {
        if let Some(query) = query_of(link.route) {
            form.show(query);
        }
    });
    handle
}
