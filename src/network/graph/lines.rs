//! Reads a graph that is written a line at a time: pairs, the rows of a sheet, arrows, or lists of neighbours.

use std::borrow::Cow;

use super::EdgeList;
use crate::network::{
    NetworkError,
    error::LineFault,
    text::{excerpt, numbered_lines},
};

const TWO_WAY_ARROWS: [&str; 2] = ["<->", "↔"];
const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
const DASHES: [&str; 4] = ["--", " - ", "–", "—"];
const DELIMITERS: [&str; 4] = ["\t", ";", ",", "|"];
const COMMENTS: [&str; 3] = ["#", "//", "%"];
const HEADINGS: [&str; 19] = [
    "from",
    "to",
    "source",
    "target",
    "src",
    "dst",
    "dest",
    "destination",
    "origin",
    "start",
    "end",
    "node",
    "vertex",
    "name",
    "person",
    "friend",
    "neighbour",
    "neighbor",
    "id",
];

pub fn read(text: &str) -> Result<EdgeList, NetworkError> {
    let mut lines: Vec<(usize, &str)> = numbered_lines(text)
        .map(|(number, line)| (number, content_of(line)))
        .filter(|(_, line)| is_content(line))
        .collect();
    let mut reader =
        LineReader { list: EdgeList::default(), lists_have_commas: lines.iter().any(|(_, line)| needs_commas(line)) };
    if let Some(&(number, line)) = lines.first().filter(|_| opens_with_counts(&lines)) {
        return Err(LineFault::CountsOrEdge(excerpt(line)).at(number));
    }
    let heading = lines.first().is_some_and(|(_, line)| is_heading(line)).then(|| lines.remove(0));
    let are_dashed_pairs = are_dashed_pairs(&lines);
    let mut unmarked = Vec::new();
    for (number, line) in lines {
        if line.matches('"').count() % 2 == 1 {
            return Err(LineFault::OpenQuote.at(number));
        } else if are_dashed_pairs {
            line.split([' ', ',', ';'])
                .filter(|pair| !pair.is_empty())
                .try_for_each(|pair| reader.read_unmarked(pair, number))?;
        } else if !reader.read_marked(line, number)? {
            unmarked.push((number, line));
        }
    }
    // "New York" is one name if another line has made it one, and otherwise it is an edge.
    for (number, line) in unmarked {
        reader.read_unmarked(line, number)?;
    }
    if let Some((number, line)) = heading {
        reader.list.has_header = !fields_of(line).iter().any(|field| reader.list.has_node(&name_in(field)));
        if !reader.list.has_header {
            reader.read_row(&fields_of(line), number)?;
        }
    }
    Ok(reader.list)
}

/// Without a comment, or the mark that ends a statement.
fn content_of(line: &str) -> &str {
    split(line, &[" # ", " // "])[0].trim().trim_end_matches([';', ','])
}

/// Graphviz puts `digraph {` and `}` around its edges.
fn is_content(line: &str) -> bool {
    !(line.is_empty() || COMMENTS.iter().any(|mark| line.starts_with(mark)) || line.ends_with('{') || line == "}")
}

/// The pieces between any of `marks`. A mark in double quotes is part of a name.
fn split<'a>(line: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    let (mut start, mut is_quoted) = (0, false);
    if marks.iter().any(|mark| line.contains(mark)) {
        for (at, character) in line.char_indices() {
            is_quoted ^= character == '"';
            if let Some(mark) = marks.iter().find(|mark| !is_quoted && at >= start && line[at..].starts_with(**mark)) {
                pieces.push(&line[start..at]);
                start = at + mark.len();
            }
        }
    }
    pieces.push(&line[start..]);
    pieces
}

fn words_of(text: &str) -> Vec<&str> {
    split(text, &[" ", "\t"]).into_iter().filter(|word| !word.is_empty()).collect()
}

fn delimited(line: &str) -> Option<Vec<&str>> {
    DELIMITERS.iter().map(|delimiter| split(line, &[delimiter])).find(|fields| fields.len() > 1)
}

fn fields_of(line: &str) -> Vec<&str> {
    delimited(line).unwrap_or_else(|| words_of(line))
}

fn name_in(field: &str) -> Cow<'_, str> {
    let field = field.trim();
    let inside = |quote: char| field.strip_prefix(quote)?.strip_suffix(quote);
    match inside('"') {
        Some(quoted) => quoted.replace("\"\"", "\"").into(),
        None => inside('\'').unwrap_or(field).into(),
    }
}

fn is_number(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit()) && text.trim().replace(',', ".").parse::<f64>().is_ok()
}

fn is_heading(line: &str) -> bool {
    let is_known = |field: &&str| {
        let name = name_in(field).to_lowercase();
        HEADINGS.iter().any(|heading| name.split(|letter: char| !letter.is_alphabetic()).any(|word| word == *heading))
    };
    let fields = fields_of(line);
    let is_marked = split(line, &[&ARROWS[..], &DASHES, &[":"]].concat()).len() > 1;
    fields.len() >= 2 && !is_marked && fields[..2].iter().all(is_known)
}

/// Programming contests give the numbers of nodes and of edges first.
fn opens_with_counts(lines: &[(usize, &str)]) -> bool {
    let numbers = |line: &str| line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>().ok();
    let [(_, first), rest @ ..] = lines else { return false };
    let Some(&[nodes, edges]) = numbers(first).as_deref() else { return false };
    let is_among_nodes =
        |(_, line): &(usize, &str)| numbers(line).is_some_and(|ends| ends.iter().all(|&end| end <= nodes));
    edges == rest.len() && edges > 1 && rest.iter().all(is_among_nodes)
}

/// "a-b, a-c, b-d", as in a link. Two to every line could as well be edges between names with hyphens.
fn are_dashed_pairs(lines: &[(usize, &str)]) -> bool {
    let pairs_on = |line: &str| {
        let mut pairs = line.split([' ', ',', ';']).filter(|pair| !pair.is_empty());
        let is_pair = |pair: &str| {
            pair.split('-').map(|name| name.chars().all(char::is_alphanumeric) && !name.is_empty()).eq([true, true])
        };
        pairs.clone().all(is_pair).then(|| pairs.clone().count() != 2 || pairs.all(|pair| pair.chars().count() == 3))
    };
    lines.iter().all(|(_, line)| pairs_on(line).is_some()) && lines.iter().any(|(_, line)| pairs_on(line) == Some(true))
}

/// Whether this list of neighbours shows that the text's names may have spaces in them.
fn needs_commas(line: &str) -> bool {
    matches!(split(line, &[":"])[..], [head, list] if words_of(head).len() > 1 || split(list, &[","]).len() > 1)
}

/// The weight in "B (3)", "B=3" or "B [weight=3]", and in "B 3" unless names in this graph end in numbers.
fn weight_in<'a>(target: &'a str, source: &str) -> Option<&'a str> {
    let has_digit = |text: &str| text.contains(|character: char| character.is_ascii_digit());
    if let [_, .., marked] = split(target, &["(", "[", "=", ":"])[..] {
        return has_digit(marked).then(|| marked.trim_matches([' ', ')', ']']));
    }
    let [.., name, last] = words_of(target)[..] else { return None };
    (is_number(last) && !is_number(name) && !has_digit(source)).then_some(last)
}

struct LineReader {
    list: EdgeList,
    lists_have_commas: bool,
}

impl LineReader {
    /// Says whether the line had a mark between its names.
    fn read_marked(&mut self, line: &str, number: usize) -> Result<bool, NetworkError> {
        if let chain @ [_, _, ..] = &split(line, &TWO_WAY_ARROWS)[..] {
            self.read_chain(chain, number)?;
            self.read_chain(&Vec::from_iter(chain.iter().copied().rev()), number)?;
        } else if let chain @ [_, _, ..] = &split(line, &ARROWS)[..] {
            self.list.has_arrows = true;
            self.read_chain(chain, number)?;
        } else if let chain @ [_, _, ..] = &split(line, &DASHES)[..] {
            self.read_chain(chain, number)?;
        } else if let [head, _, ..] = split(line, &[":"])[..]
            && delimited(head).is_none()
        {
            self.list.has_lists = true;
            let neighbours = line[head.len() + 1..].trim().trim_start_matches(['[', '{']).trim_end_matches([']', '}']);
            self.read_neighbours(head, neighbours, !self.lists_have_commas, number)?;
        } else if let Some(fields) = delimited(line) {
            self.read_row(&fields, number)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn read_unmarked(&mut self, line: &str, number: usize) -> Result<(), NetworkError> {
        if self.list.has_node(&name_in(line)) {
            return Ok(());
        }
        match words_of(line)[..] {
            [word] if !is_number(word) && split(word, &["-"]).len() > 1 => {
                self.read_chain(&split(word, &["-"]), number)
            }
            ref words => self.read_row(words, number),
        }
    }

    /// "A -> B -> C", or "A -> B, C".
    fn read_chain(&mut self, chain: &[&str], number: usize) -> Result<(), NetworkError> {
        for pair in chain.windows(2) {
            if pair[1].trim().is_empty() {
                return Err(LineFault::MissingName.at(number));
            }
            let are_short = words_of(pair[1]).iter().all(|word| word.chars().count() == 1 || is_number(word));
            self.read_neighbours(pair[0], pair[1], are_short, number)?;
        }
        Ok(())
    }

    fn read_neighbours(
        &mut self,
        head: &str,
        list: &str,
        parts_at_spaces: bool,
        number: usize,
    ) -> Result<(), NetworkError> {
        let from = name_in(head);
        self.list.add_node(&from, number)?;
        for item in split(list, &[","]).into_iter().filter(|item| !item.trim().is_empty()) {
            if let Some(weight) = weight_in(item, head) {
                return Err(LineFault::Weight(excerpt(weight)).at(number));
            }
            for to in if parts_at_spaces { words_of(item) } else { vec![item] } {
                self.list.add_edge(&from, &name_in(to), number)?;
            }
        }
        Ok(())
    }

    fn read_row(&mut self, fields: &[&str], number: usize) -> Result<(), NetworkError> {
        let filled = fields.iter().rposition(|field| !field.trim().is_empty()).map_or(0, |last| last + 1);
        match fields[..filled] {
            [] => Ok(()),
            [alone] => self.list.add_node(&name_in(alone), number).map(drop),
            [from, to] => self.list.add_edge(&name_in(from), &name_in(to), number),
            [_, _, third] if is_number(&name_in(third)) => Err(LineFault::Weight(excerpt(&name_in(third))).at(number)),
            _ => Err(LineFault::TooManyNames(filled).at(number)),
        }
    }
}
