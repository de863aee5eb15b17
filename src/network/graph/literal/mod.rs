//! Reads a graph that is written as a value in JSON, Python or JavaScript.

mod by_index;
mod value;

use super::EdgeList;
use crate::network::{
    NetworkError,
    error::LineFault,
    text::{excerpt, numbered_lines},
};
use by_index::IndexedLists;
use value::{Shape, Value};

const WRAPPER_KEYS: [&str; 3] = ["graph", "adjacency", "adj"];
const EDGE_KEYS: [&str; 2] = ["edges", "links"];
const END_KEYS: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];
const WEIGHT_KEYS: [&str; 5] = ["weight", "cost", "distance", "length", "value"];

/// It opens with a bracket, perhaps after `graph =`, or is a test case with `edges =` among its inputs.
pub fn is_literal(text: &str) -> bool {
    let mut lines = numbered_lines(text).map(|(_, line)| line.trim());
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//")).unwrap_or("");
    let assigned = first.split_once('=').filter(|(variable, _)| !variable.contains(['"', '>', '-']));
    value::EDGES_INPUT.iter().any(|input| text.contains(input))
        || first.starts_with(['{', '[', '('])
        || assigned.is_some_and(|(_, value)| value.trim_start().starts_with(['{', '[', '(']))
}

pub fn read(text: &str) -> Result<EdgeList, NetworkError> {
    let mut list = EdgeList::default();
    match &value::parse(text)?[..] {
        [only] if !only.is_list_of_names() => add_graph(only, &mut list)?,
        pairs => pairs.iter().try_for_each(|pair| add_edge(pair, &mut list))?,
    }
    Ok(list)
}

fn add_graph(graph: &Value, list: &mut EdgeList) -> Result<(), NetworkError> {
    if let Some(inner) = WRAPPER_KEYS.iter().find_map(|key| graph.get(key)).filter(|inner| inner.holds_lists()) {
        return add_graph(inner, list);
    }
    let edges = EDGE_KEYS.iter().find_map(|key| graph.get(key)).filter(|edges| !edges.is_list_of_names());
    match (&graph.shape, edges) {
        (_, Some(edges)) => {
            list.has_arrows =
                graph.get("directed").and_then(Value::name).is_some_and(|flag| flag.eq_ignore_ascii_case("true"));
            for node in graph.get("nodes").map_or(&[][..], Value::items) {
                list.add_node(name_of(node.get("id").or(node.get("name")).unwrap_or(node))?, node.line)?;
            }
            add_graph(edges, list)
        }
        (Shape::List(items), _) => match IndexedLists::of(items) {
            Some(lists) if lists.is_matrix() => Err(LineFault::Matrix.at(graph.line)),
            Some(lists) if lists.are_neighbours() => add_indexed(&lists, graph.line, list),
            _ => items.iter().try_for_each(|pair| add_edge(pair, list)),
        },
        (Shape::Dictionary(entries), _) => {
            list.has_lists = true;
            entries.iter().try_for_each(|(node, neighbours)| add_neighbours(node, neighbours, list))
        }
        (Shape::Name(_), _) => Err(LineFault::NotEdges.at(graph.line)),
    }
}

fn add_indexed(lists: &IndexedLists, line: usize, list: &mut EdgeList) -> Result<(), NetworkError> {
    list.has_lists = true;
    lists.nodes().try_for_each(|(node, _)| list.add_node(&node.to_string(), line).map(drop))?;
    let mut edges = lists.nodes().flat_map(|(node, neighbours)| neighbours.iter().map(move |next| (node, next)));
    edges.try_for_each(|(from, to)| list.add_edge(&from.to_string(), &to.to_string(), line))
}

fn add_edge(edge: &Value, list: &mut EdgeList) -> Result<(), NetworkError> {
    refuse_weight(edge)?;
    let named = END_KEYS.iter().find_map(|[from, to]| edge.get(from).zip(edge.get(to)));
    let (from, to) = match (named, edge.items()) {
        (Some(ends), _) => ends,
        (None, [from, to]) => (from, to),
        (None, [_, _, third]) => return Err(weight(third)),
        _ => return Err(LineFault::NotEdges.at(edge.line)),
    };
    list.add_edge(name_of(from)?, name_of(to)?, edge.line)
}

fn add_neighbours(node: &Value, neighbours: &Value, list: &mut EdgeList) -> Result<(), NetworkError> {
    let from = name_of(node)?;
    list.add_node(from, node.line)?;
    match &neighbours.shape {
        Shape::List(items) => items.iter().try_for_each(|item| match item.items() {
            [_, second] => Err(weight(second)),
            _ => refuse_weight(item).and_then(|()| list.add_edge(from, name_of(item)?, item.line)),
        }),
        // NetworkX gives each neighbour a dictionary of its own, for the edge's attributes.
        Shape::Dictionary(entries) => entries.iter().try_for_each(|(to, attributes)| match attributes.shape {
            Shape::Name(_) => Err(weight(attributes)),
            Shape::List(ref items) if !items.is_empty() => Err(LineFault::NotEdges.at(attributes.line)),
            _ => refuse_weight(attributes).and_then(|()| list.add_edge(from, name_of(to)?, to.line)),
        }),
        Shape::Name(_) => Err(LineFault::NotEdges.at(neighbours.line)),
    }
}

fn name_of(value: &Value) -> Result<&str, NetworkError> {
    value.name().ok_or(LineFault::NotEdges.at(value.line))
}

fn refuse_weight(attributes: &Value) -> Result<(), NetworkError> {
    WEIGHT_KEYS.iter().find_map(|key| attributes.get(key)).map_or(Ok(()), |value| Err(weight(value)))
}

/// What stands where a weight would is one only if it is a number.
fn weight(value: &Value) -> NetworkError {
    let value = WEIGHT_KEYS.iter().find_map(|key| value.get(key)).unwrap_or(value);
    let number = value.name().filter(|text| text.parse::<f64>().is_ok());
    number.map_or(LineFault::NotEdges, |number| LineFault::Weight(excerpt(number))).at(value.line)
}
