//! What can be told only from all the lines together.

use super::pieces::{
    ARROWS, DELIMITERS, TWO_WAY_ARROWS, delimited, fields_of, has, is_chain, is_dashed_pair, name_in, split, words_of,
};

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
const MOST_TITLE_LINES: usize = 4;
pub const BETWEEN_PAIRS: [char; 3] = [' ', ',', ';'];

/// A line with its number.
pub type Line<'a> = (usize, &'a str);

#[derive(Clone, Copy)]
pub enum Layout {
    /// "a-b, a-c, b-d", as in a link.
    DashedPairs,
    /// Its cells are names whatever marks they hold.
    Sheet { delimiter: &'static str },
    /// Each line shows its own form.
    Free {
        /// Otherwise spaces part the names in a list of neighbours.
        lists_have_commas: bool,
        /// Among arrows, a dash is an edge that runs both ways.
        has_arrows: bool,
    },
}

impl Layout {
    pub fn of(lines: &[Line]) -> Self {
        let texts = || lines.iter().map(|(_, line)| *line);
        if are_dashed_pairs(lines) {
            Self::DashedPairs
        } else if let Some(delimiter) =
            DELIMITERS.into_iter().find(|&delimiter| texts().all(|line| has(line, &[delimiter])))
            && !texts().all(is_marked)
        {
            Self::Sheet { delimiter }
        } else {
            let has_arrows = texts().any(|line| has(line, &ARROWS) && !has(line, &TWO_WAY_ARROWS));
            Self::Free { lists_have_commas: texts().any(needs_commas), has_arrows }
        }
    }
}

fn is_marked(line: &str) -> bool {
    is_chain(line) || has(line, &[":"])
}

/// Two to every line could as well be edges between names with hyphens.
fn are_dashed_pairs(lines: &[Line]) -> bool {
    let pairs_on =
        |line: &str| Vec::from_iter(line.split(BETWEEN_PAIRS).filter(|pair| !pair.is_empty()).map(str::to_owned));
    let is_plain = |pairs: Vec<String>| pairs.len() != 2 || pairs.iter().all(|pair| pair.chars().count() == 3);
    lines.iter().all(|(_, line)| pairs_on(line).iter().all(|pair| is_dashed_pair(pair)))
        && lines.iter().any(|(_, line)| is_plain(pairs_on(line)))
}

/// Whether this list of neighbours shows that the text's names may have spaces in them.
fn needs_commas(line: &str) -> bool {
    matches!(split(line, &[":"])[..], [head, list] if words_of(head).len() > 1 || has(list, &[","]))
}

pub fn is_heading(line: &str) -> bool {
    let is_known = |field: &&str| {
        name_in(field).to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(|word| HEADINGS.contains(&word))
    };
    let fields = fields_of(line);
    fields.len() >= 2 && !is_marked(line) && fields[..2].iter().all(is_known)
}

/// How many lines stand above the heading of a sheet: a title, or Excel's `sep=;`.
pub fn title_lines(lines: &[Line]) -> usize {
    let is_title = |line: &str| !is_marked(line) && delimited(line.trim_start_matches([',', ';'])).is_none();
    let count = lines.iter().take(MOST_TITLE_LINES).take_while(|(_, line)| is_title(line)).count();
    if lines.get(count).is_some_and(|(_, line)| delimited(line).is_some() && is_heading(line)) { count } else { 0 }
}

/// Contests and textbooks give the numbers of nodes and of edges first, on one line or on two.
pub fn opens_with_counts(lines: &[Line]) -> bool {
    let numbers = |line: &str| line.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>().ok();
    let [(_, first), rest @ ..] = lines else { return false };
    let are_among = |nodes: usize, rest: &[Line]| {
        rest.iter().all(|(_, line)| numbers(line).is_some_and(|ends| ends.iter().all(|&end| end <= nodes)))
    };
    match numbers(first).as_deref() {
        Some(&[nodes, edges]) => edges == rest.len() && edges > 1 && are_among(nodes, rest),
        Some(&[nodes]) => rest.len() > 1 && are_among(nodes, &rest[1..]) && words_of(rest[1].1).len() == 2,
        _ => false,
    }
}

/// A square of 0 and 1, perhaps with names along its top and its side.
pub fn is_matrix(lines: &[Line]) -> bool {
    let bits_on =
        |(_, line): &Line| fields_of(line).iter().rev().take_while(|field| ["0", "1"].contains(&field.trim())).count();
    let is_square = |rows: &[Line]| rows.len() > 2 && rows.iter().all(|row| bits_on(row) == rows.len());
    is_square(lines) || is_square(lines.get(1..).unwrap_or_default())
}
