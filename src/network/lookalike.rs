//! Tells when a text that was given as a word list is plainly a maze or a graph.

use super::{EdgeList, NetworkError, NetworkKind, error::LineFault, graph, maze};

/// A guess is made from this many lines at the top. It is more than a maze can have.
const SAMPLE_LINES: usize = 250;
/// A longer text is a dictionary of some kind, or a graph with names that no one would take for words.
const MOST_SAMPLE_BYTES: usize = 100_000;
const FEWEST_EDGES: usize = 3;

pub fn lookalike(text: &str) -> Option<NetworkKind> {
    let end = text.match_indices('\n').nth(SAMPLE_LINES).map_or(text.len(), |(at, _)| at);
    // A program's value cannot be read in part.
    let is_whole = text.len() <= MOST_SAMPLE_BYTES && text.trim_end().ends_with(['}', ']']);
    let sample = Some(if is_whole { text } else { &text[..end] }).filter(|sample| sample.len() <= MOST_SAMPLE_BYTES)?;
    if is_plainly_maze(sample) {
        return Some(NetworkKind::Maze);
    }
    let list = match graph::read(sample) {
        Err(NetworkError::AtLine { fault: LineFault::Weight(_), .. }) => graph::read(&without_weights(sample)),
        list => list,
    };
    list.is_ok_and(|list| is_plainly_graph(&list)).then_some(NetworkKind::Graph)
}

fn is_plainly_maze(text: &str) -> bool {
    let has_marks = text.contains(|mark: char| !mark.is_alphabetic() && !mark.is_whitespace() && mark != ',');
    match maze::read(text) {
        Ok(maze) => has_marks && maze.rows() > 1 && maze.columns() > 2,
        Err(NetworkError::NoStart | NetworkError::NoEnd) => text.matches('#').count() > 2 && text.lines().count() > 2,
        Err(_) => false,
    }
}

fn without_weights(text: &str) -> String {
    let cut = |line: &str| {
        line.trim_end()
            .trim_end_matches(|mark: char| mark.is_ascii_digit() || mark == '.')
            .trim_end_matches([' ', ':'])
            .to_owned()
    };
    text.lines().map(cut).collect::<Vec<_>>().join("\n")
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
    let is_symbol = |name: &String| name.chars().count() == 1 || name.ends_with(|last: char| last.is_ascii_digit());
    let are_symbols = names.iter().all(is_symbol);
    // Words of one length are what a ladder is made of, however they are set out.
    let could_be_ladder = names.iter().all(|name| name.chars().count() == names[0].chars().count());
    let is_shaped_so = !could_be_ladder && (list.has_arrows() || 4 * leading_on >= names.len());
    edges.len() >= FEWEST_EDGES && most_meet && (are_symbols || list.has_header() || is_shaped_so)
}
