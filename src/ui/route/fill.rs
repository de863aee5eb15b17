//! What a link to a fill-in ladder, or to a puzzle to print, can say.

use std::collections::BTreeMap;

use crate::{engine::Query, puzzle::fill::Pattern, words::Word};

pub const MOST_PUZZLES_IN_SET: usize = 40;
const USUAL_RUNG_COUNT: usize = 6;
const USUAL_RUNG_LENGTH: usize = 4;

/// Of its query, only the list, the moves and the avoided words count.
#[derive(Clone, Debug, PartialEq)]
pub struct FillRoute {
    pub query: Query,
    pub rungs: Vec<Pattern>,
    pub shows: FillShows,
    /// The place of the solution on show, from 0.
    pub rank: usize,
}

impl FillRoute {
    /// An empty grid, with the list and the moves of `query`.
    pub fn blank(query: &Query) -> Self {
        Self {
            query: only_list_and_moves(query),
            rungs: vec![Pattern::blank(USUAL_RUNG_LENGTH); USUAL_RUNG_COUNT],
            shows: FillShows::Nothing,
            rank: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FillShows {
    #[default]
    Solutions,
    /// How many there are, and a letter or a rung when it is asked for.
    Hints,
    /// The grid is still being typed.
    Nothing,
}

impl FillShows {
    pub const ALL: [Self; 3] = [Self::Solutions, Self::Hints, Self::Nothing];

    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solutions => "solutions",
            Self::Hints => "hints",
            Self::Nothing => "nothing",
        }
    }
}

/// Of its query, only the list and the moves count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintRoute {
    pub query: Query,
    pub ladder: Vec<Word>,
    /// What the boxes show. It is a pattern of the ladder's word for each rung.
    pub given: Vec<Pattern>,
    pub title: Option<String>,
    /// The setter's own, by rung.
    pub clues: BTreeMap<usize, String>,
    /// For a list of one's own, which may not be English.
    pub wants_meanings: bool,
}

impl PrintRoute {
    /// It gives the two ends, and nothing between them.
    pub fn of(ladder: Vec<Word>, query: &Query) -> Self {
        let is_end = |rung: usize| rung == 0 || rung + 1 == ladder.len();
        let pattern =
            |(rung, word): (usize, &Word)| if is_end(rung) { Pattern::of(word) } else { Pattern::blank(word.length()) };
        let query = only_list_and_moves(query);
        Self { query, given: ladder.iter().enumerate().map(pattern).collect(), ladder, ..Self::default() }
    }
}

fn only_list_and_moves(query: &Query) -> Query {
    Query { list: query.list.clone(), moves: query.moves, ..Query::default() }
}
