//! Reads a graph that is written a line at a time: pairs, the rows of a sheet, arrows, or lists of neighbours.

mod layout;
mod pieces;

use super::EdgeList;
use crate::network::{
    NetworkError,
    error::LineFault,
    text::{excerpt, numbered_lines},
};
use layout::{BETWEEN_PAIRS, Layout, Line, is_heading, is_matrix, opens_with_counts, title_lines};
use pieces::{
    ARROWS, DASHES, TWO_WAY_ARROWS, delimited, fields_of, has, has_digit, is_chain, is_dashed_pair, is_debris,
    is_number, is_unbalanced, name_in, split, words_of,
};

const COMMENTS: [&str; 3] = ["#", "//", "%"];

pub fn read(text: &str) -> Result<EdgeList, NetworkError> {
    let mut lines: Vec<Line> = numbered_lines(text)
        .map(|(number, line)| (number, content_of(line)))
        .filter(|(_, line)| is_content(line))
        .collect();
    lines.drain(..title_lines(&lines));
    if opens_with_counts(&lines) {
        return Err(LineFault::CountsOrEdge(excerpt(lines[0].1)).at(lines[0].0));
    }
    if is_matrix(&lines) {
        return Err(LineFault::Matrix.at(lines[0].0));
    }
    let mut reader = LineReader { list: EdgeList::default(), layout: Layout::of(&lines), number: 0 };
    let heading = lines.first().is_some_and(|(_, line)| is_heading(line)).then(|| lines.remove(0));
    let mut unmarked = Vec::new();
    for (number, line) in lines {
        reader.number = number;
        if !reader.read_marked(line)? {
            unmarked.push((number, line));
        }
    }
    // "New York" is one name if another line has made it one, and otherwise it is an edge.
    for (number, line) in unmarked {
        reader.number = number;
        reader.read_unmarked(line)?;
    }
    // Likewise, "start end" is an edge if another line has one of those nodes.
    if let Some((number, line)) = heading {
        reader.number = number;
        reader.list.has_header = !fields_of(line).iter().any(|field| reader.list.has_node(&name_in(field)));
        if !reader.list.has_header {
            reader.read_row(&fields_of(line))?;
        }
    }
    Ok(reader.list)
}

/// Without a comment, the mark that ends a statement, the mark of an item in a list, or a call around the names.
fn content_of(line: &str) -> &str {
    let line = split(line, &[" # ", " // "])[0].trim().trim_end_matches([';', ',']);
    let is_item_mark = |mark: &str| {
        ["-", "*", "•"].contains(&mark)
            || mark.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let line = line.split_once(' ').filter(|(mark, _)| is_item_mark(mark)).map_or(line, |(_, item)| item);
    let call = line.strip_suffix(')').and_then(|line| line.split_once('('));
    call.filter(|(function, _)| function.to_lowercase().ends_with("edge") && !function.contains('"'))
        .map_or(line, |(_, names)| names)
}

/// Graphviz puts `digraph {` and `}` around its edges, and Mermaid opens with `graph TD`.
fn is_content(line: &str) -> bool {
    let is_mermaid = matches!(line.split_once(' '), Some(("graph" | "flowchart", "TD" | "TB" | "BT" | "LR" | "RL")));
    !(line.is_empty()
        || COMMENTS.iter().any(|mark| line.starts_with(mark))
        || line.ends_with('{')
        || line == "}"
        || is_mermaid)
}

/// The weight in "B (3)", "B=3" or "B [weight=3]", and in "B 3" unless names in this graph end in numbers.
fn weight_in<'a>(target: &'a str, source: &str) -> Option<&'a str> {
    if let [_, .., marked] = split(target, &["(", "[", "=", ":"])[..] {
        return has_digit(marked).then(|| marked.trim_matches([' ', ')', ']']));
    }
    match words_of(target)[..] {
        [last] if is_dashed_pair(source) => is_number(last).then_some(last),
        [.., name, last] => (is_number(last) && !is_number(name) && !has_digit(source)).then_some(last),
        _ => None,
    }
}

struct LineReader {
    list: EdgeList,
    layout: Layout,
    /// Of the line that is being read.
    number: usize,
}

impl LineReader {
    fn refuse<T>(&self, fault: LineFault) -> Result<T, NetworkError> {
        Err(fault.at(self.number))
    }

    /// Says whether the line had a mark between its names.
    fn read_marked(&mut self, line: &str) -> Result<bool, NetworkError> {
        match self.layout {
            _ if line.matches('"').count() % 2 == 1 => self.refuse(LineFault::OpenQuote)?,
            Layout::DashedPairs => line
                .split(BETWEEN_PAIRS)
                .filter(|pair| !pair.is_empty())
                .try_for_each(|pair| self.read_chain(&split(pair, &["-"])))?,
            Layout::Sheet { delimiter } => self.read_row(&split(line, &[delimiter]))?,
            Layout::Free { has_arrows, .. } if is_chain(line) => {
                let statements =
                    Some(split(line, &[",", ";"])).filter(|pieces| pieces.iter().all(|piece| is_chain(piece)));
                statements
                    .unwrap_or(vec![line])
                    .into_iter()
                    .try_for_each(|statement| self.read_statement(statement, has_arrows))?;
            }
            Layout::Free { lists_have_commas, .. } => match (&split(line, &[":"])[..], delimited(line)) {
                ([head, _, ..], _) if delimited(head).is_none() => {
                    self.list.has_lists = true;
                    self.read_neighbours(head, &line[head.len() + 1..], !lists_have_commas)?;
                }
                (_, Some(fields)) => self.read_row(&fields)?,
                (_, None) => return Ok(false),
            },
        }
        Ok(true)
    }

    fn read_unmarked(&mut self, line: &str) -> Result<(), NetworkError> {
        match words_of(line)[..] {
            _ if self.list.has_node(&name_in(line)) => Ok(()),
            [word] if !is_number(word) && has(word, &["-"]) => self.read_chain(&split(word, &["-"])),
            ref words => self.read_row(words),
        }
    }

    fn read_statement(&mut self, statement: &str, is_among_arrows: bool) -> Result<(), NetworkError> {
        let (chain, runs_both_ways) = if has(statement, &TWO_WAY_ARROWS) {
            (split(statement, &TWO_WAY_ARROWS), true)
        } else if has(statement, &ARROWS) {
            self.list.has_arrows = true;
            (split(statement, &ARROWS), false)
        } else {
            (split(statement, &DASHES), is_among_arrows)
        };
        let earlier = self.list.edges().len();
        self.read_chain(&chain)?;
        if runs_both_ways {
            self.list.add_reverses_from(earlier);
        }
        Ok(())
    }

    /// "A -> B -> C", or "A -> B, C".
    fn read_chain(&mut self, chain: &[&str]) -> Result<(), NetworkError> {
        for pair in chain.windows(2) {
            if pair[1].trim().is_empty() {
                return self.refuse(LineFault::MissingName);
            } else if has(pair[0], &[","]) || is_chain(pair[0]) || is_chain(pair[1]) {
                return self.refuse(LineFault::SeveralEdges);
            }
            let are_short = words_of(pair[1]).iter().all(|word| word.chars().count() == 1 || is_number(word));
            self.read_neighbours(pair[0], pair[1], are_short)?;
        }
        Ok(())
    }

    fn read_neighbours(&mut self, head: &str, list: &str, parts_at_spaces: bool) -> Result<(), NetworkError> {
        let list = list.trim();
        let list = [('[', ']'), ('{', '}')]
            .iter()
            .find_map(|&(open, close)| list.strip_prefix(open)?.strip_suffix(close))
            .unwrap_or(list);
        let items: Vec<&str> = split(list, &[","]).into_iter().filter(|item| !item.trim().is_empty()).collect();
        // "(B, 3)" has been cut in two.
        let closing_pair =
            items.iter().find_map(|item| item.trim().strip_suffix(')').filter(|number| is_number(number)));
        if let Some(weight) = closing_pair.or_else(|| items.iter().find_map(|item| weight_in(item, head))) {
            return self.refuse(LineFault::Weight(excerpt(weight)));
        }
        let targets: Vec<&str> = if parts_at_spaces { items.into_iter().flat_map(words_of).collect() } else { items };
        if let Some(debris) = targets.iter().chain([&head]).find(|field| is_debris(field)) {
            return self.refuse(LineFault::OutOfPlace(excerpt(debris)));
        }
        let from = name_in(head);
        self.list.add_node(&from, self.number)?;
        targets.into_iter().try_for_each(|to| self.list.add_edge(&from, &name_in(to), self.number))
    }

    fn read_row(&mut self, fields: &[&str]) -> Result<(), NetworkError> {
        let filled = fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1);
        match fields[..filled] {
            [] => Ok(()),
            [alone] => self.list.add_node(&name_in(alone), self.number).map(drop),
            [pair, weight] if is_dashed_pair(pair) && is_number(weight) => {
                self.refuse(LineFault::Weight(excerpt(weight)))
            }
            [from, to] if is_unbalanced(from) && is_unbalanced(to) => self.refuse(LineFault::OutOfPlace(excerpt(from))),
            [from, to] => self.list.add_edge(&name_in(from), &name_in(to), self.number),
            [_, _, third] if is_number(&name_in(third)) => self.refuse(LineFault::Weight(excerpt(&name_in(third)))),
            _ => self.refuse(LineFault::TooManyNames(filled)),
        }
    }
}
