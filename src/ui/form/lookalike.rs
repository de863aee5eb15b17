//! The way on for a word list that is plainly a maze or a graph.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    browser::address,
    network::{Draft, NetworkKind},
    ui::{
        network_work,
        route::{NetworkLink, Route},
        widgets::Button,
    },
};

#[derive(PartialEq, Properties)]
pub struct LookalikeOfferProps {
    pub kind: NetworkKind,
    pub text: Rc<str>,
    /// The form's two words, which may name nodes of the graph.
    pub ends: [String; 2],
    pub on_read_as_words: Callback<()>,
}

#[component]
pub fn LookalikeOffer(props: &LookalikeOfferProps) -> Html {
    let (kind, text, [from, to]) = (props.kind, Rc::clone(&props.text), props.ends.clone());
    let open = move |()| {
        let mut draft = Draft { from: from.clone(), to: to.clone(), ..Draft::of_text(kind, &text) };
        if kind == NetworkKind::Graph
            && let Ok(list) = draft.edge_list()
        {
            draft.adapt_to(&list);
        }
        network_work::hand_over(draft);
        address::go(&Route::network(NetworkLink::Unnamed(kind)).href());
    };
    html! {
        <div class="row">
            <Button class="primary" text={format!("Search it as a {}", kind.id())} on_click={open} />
            <Button text="Read it as words anyway" on_click={props.on_read_as_words.clone()} />
        </div>
    }
}
