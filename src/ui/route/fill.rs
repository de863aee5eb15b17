//! What a link to a fill-in ladder can say.

use crate::{engine::Query, puzzle::fill::Pattern};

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

pub(super) fn only_list_and_moves(query: &Query) -> Query {
    Query { list: query.list.clone(), moves: query.moves, ..Query::default() }
}
