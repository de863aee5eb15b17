//! Why a text is no maze or graph, in words for the person who typed it.

use super::limits::{MOST_EDGES, MOST_NAME_CHARS, MOST_NODES, MOST_SIDE, MOST_TEXT_BYTES};
use crate::wording::{counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    #[error("That is over {} MB of text, which is more than can be read.", MOST_TEXT_BYTES / 1_000_000)]
    TooLarge,
    #[error("That is not UTF-8 text. Save it as plain text or “CSV UTF-8”, or copy and paste it.")]
    NotUtf8,
    #[error("Line {}: {fault}", grouped(.line))]
    AtLine { line: usize, fault: LineFault },
    #[error("The maze is empty. Give rows of # for a wall and . for an open cell, with an S and an E.")]
    EmptyMaze,
    #[error("The maze has no start. Put an S in one cell.")]
    NoStart,
    #[error("The maze has no end. Put an E in one cell.")]
    NoEnd,
    #[error("The graph is empty. Give an edge on each line, such as “A B”.")]
    EmptyGraph,
    #[error("That is more than {} edges, which is the most that can be searched.", grouped(MOST_EDGES))]
    TooManyEdges,
    #[error("That is more than {} nodes, which is the most that can be searched.", grouped(MOST_NODES))]
    TooManyNodes,
    #[error("The start, “{0}”, is not a node of this graph.")]
    UnknownStart(String),
    #[error("The end, “{0}”, is not a node of this graph. Leave it empty to reach every node.")]
    UnknownEnd(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineFault {
    #[error("“{0}” is not a cell. Use # for a wall, . or a space for an open cell, S for the start and E for the end.")]
    NotACell(String),
    #[error("this row has {}, and the first has {first}. Make them all as long.", counted(*.cells, "cell"))]
    UnevenRow { cells: usize, first: usize },
    #[error("this is a second start. A maze has one S.")]
    SecondStart,
    #[error("this is a second end. A maze has one E.")]
    SecondEnd,
    #[error("a maze has at most {MOST_SIDE} rows and {MOST_SIDE} columns.")]
    MazeTooLarge,
    #[error(
        "“{0}” looks like a weight. Breadth-first search counts edges and ignores weights, so its path might not be \
         the cheapest. Remove the weights or, if that is part of a name, put the name in quotes."
    )]
    Weight(String),
    #[error(
        "there are {0} names, and an edge joins two. Give two columns, with a comma between names that have spaces \
         in them, or write a node’s neighbours as “A: B C”."
    )]
    TooManyNames(usize),
    #[error("it is not clear which names are joined. Put each edge on a line of its own.")]
    SeveralEdges,
    #[error("a name is missing.")]
    MissingName,
    #[error("“{0}” is too long. A name has at most {MOST_NAME_CHARS} characters.")]
    LongName(String),
    #[error("“{0}” may count the nodes, or be part of the graph. Delete it or, if it is, make it the last line.")]
    CountsOrEdge(String),
    #[error("this looks like an adjacency matrix, which is not read. Give an edge on each line, such as “A B”.")]
    Matrix,
    #[error("a quote is opened and never closed.")]
    OpenQuote,
    #[error("“{0}” is opened and never closed.")]
    OpenBracket(char),
    #[error("“{0}” is out of place.")]
    OutOfPlace(String),
    #[error("this is neither a pair of names nor a name with a list of its neighbours.")]
    NotEdges,
}

impl LineFault {
    pub fn at(self, line: usize) -> NetworkError {
        NetworkError::AtLine { line, fault: self }
    }
}
