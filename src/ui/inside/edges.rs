//! The graph as text, for those who cannot see the picture.

use std::rc::Rc;

use yew::prelude::*;

use crate::{scene::Picture, words::WordId};

#[derive(PartialEq, Properties)]
pub struct EdgeListProps {
    pub picture: Rc<Picture>,
}

#[component]
pub fn EdgeList(props: &EdgeListProps) -> Html {
    let Some(graph) = &props.picture.replay.small_graph else { return Html::default() };
    let item = |edge: &[usize; 2]| {
        let [from, to] = edge.map(|node| graph.words.text(WordId::new(node)));
        html! { <li data-edge={format!("{from} {to}")} translate="no">{format!("{from} and {to}")}</li> }
    };
    html! { <ul id="edges" class="unseen" aria-label="Neighbours in the graph">{for graph.edges.iter().map(item)}</ul> }
}
