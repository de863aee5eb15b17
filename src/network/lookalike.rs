//! Tells when a text that was given as a word list is plainly a maze or a graph.

use super::{EdgeList, NetworkKind, graph, maze};

/// A guess is made from this many lines at the top. It is more than a maze can have.
const SAMPLE_LINES: usize = 250;
/// A longer text is a dictionary of some kind, or a graph with names that no one would take for words.
const MOST_SAMPLE_BYTES: usize = 100_000;
const FEWEST_EDGES: usize = 3;

pub fn lookalike(text: &str) -> Option<NetworkKind> {
    let end = text.match_indices('\n').nth(SAMPLE_LINES).map_or(text.len(), |(at, _)| at);
    let sample = Some(&text[..end]).filter(|sample| sample.len() <= MOST_SAMPLE_BYTES)?;
    let has_marks_of_maze = sample.contains(|mark: char| !mark.is_alphabetic() && !mark.is_whitespace() && mark != ',');
    if has_marks_of_maze && maze::read(sample).is_ok_and(|maze| maze.rows() > 1 && maze.columns() > 2) {
        return Some(NetworkKind::Maze);
    }
    graph::read(sample).is_ok_and(|list| is_plainly_graph(&list)).then_some(NetworkKind::Graph)
}

/// A sheet of words repeats only one column, if any. The edges of a graph meet, and lead on from one another.
fn is_plainly_graph(list: &EdgeList) -> bool {
    let (names, edges) = (list.names(), list.edges());
    let mut uses = vec![[0, 0]; names.len()];
    for &[from, to] in edges.iter().filter(|[from, to]| from != to) {
        uses[from][0] += 1;
        uses[to][1] += 1;
    }
    let meets_another = |edge: &&[usize; 2]| edge.iter().any(|&node| uses[node][0] + uses[node][1] > 1);
    let most_meet = 3 * edges.iter().filter(meets_another).count() >= 2 * edges.len();
    let leading_on = uses.iter().filter(|[out, into]| *out > 0 && *into > 0).count();
    let are_symbols = names.iter().all(|name| name.chars().count() == 1 || name.parse::<u64>().is_ok());
    // Words of one length are what a ladder is made of, however they are set out.
    let could_be_ladder = !are_symbols && names.iter().all(|name| name.chars().count() == names[0].chars().count());
    let is_marked = are_symbols || list.is_marked_as_graph();
    edges.len() >= FEWEST_EDGES && most_meet && !could_be_ladder && (is_marked || 4 * leading_on >= names.len())
}
