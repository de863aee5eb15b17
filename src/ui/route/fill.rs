//! What a link to a fill-in ladder, or to a puzzle to print, can say.

use std::collections::BTreeMap;

use crate::{
    engine::{MakePuzzleSet, Query},
    puzzle::fill::Pattern,
    words::Word,
};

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

    /// Whether each of these is a pattern of the ladder's word on its rung.
    pub fn can_give(&self, given: &[Pattern]) -> bool {
        given.len() == self.ladder.len() && given.iter().zip(&self.ladder).all(|(pattern, word)| pattern.allows(word))
    }
}

/// A set of fresh puzzles, with what the teacher has changed on each sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct SetRoute {
    pub set: MakePuzzleSet,
    /// By the sheet's place in the set, from 0.
    pub edits: BTreeMap<usize, SheetEdits>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetEdits {
    pub given: Option<Vec<Pattern>>,
    pub title: Option<String>,
    pub clues: BTreeMap<usize, String>,
}

impl SetRoute {
    pub fn of(set: MakePuzzleSet) -> Self {
        Self { set, edits: BTreeMap::new() }
    }

    /// The sheet at `index`, whose answer is `ladder`.
    pub fn sheet(&self, index: usize, ladder: Vec<Word>) -> PrintRoute {
        let SheetEdits { given, title, clues } = self.edits.get(&index).cloned().unwrap_or_default();
        let plain = PrintRoute::of(ladder, &Query::default());
        let given = given.filter(|given| plain.can_give(given)).unwrap_or_else(|| plain.given.clone());
        PrintRoute { given, title, clues, ..plain }
    }

    pub fn change_sheet(&mut self, index: usize, sheet: PrintRoute) {
        let PrintRoute { query, ladder, given, title, clues, .. } = sheet;
        let given = Some(given).filter(|given| *given != PrintRoute::of(ladder, &query).given);
        self.edits.insert(index, SheetEdits { given, title, clues });
    }
}

fn only_list_and_moves(query: &Query) -> Query {
    Query { list: query.list.clone(), moves: query.moves, ..Query::default() }
}
