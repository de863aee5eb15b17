//! The graph as text, for those who cannot see the picture.

use std::rc::Rc;

use yew::prelude::*;

use crate::scene::Picture;

#[derive(PartialEq, Properties)]
pub struct EdgeListProps {
    pub picture: Rc<Picture>,
}

#[component]
pub fn EdgeList(props: &EdgeListProps) -> Html {
    let Some(graph) = &props.picture.replay.small_graph else { return Html::default() };
    let (edges, joint) = if graph.arrows.is_empty() { (&graph.edges, "and") } else { (&graph.arrows, "to") };
    let item = |edge: &[usize; 2]| {
        let [from, to] = edge.map(|node| &graph.names[node]);
        html! { <li data-edge={format!("{from} {to}")} translate="no">{format!("{from} {joint} {to}")}</li> }
    };
    html! { <ul id="edges" class="unseen" aria-label="Neighbours in the graph">{for edges.iter().map(item)}</ul> }
}
