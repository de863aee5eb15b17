//! What a link to a puzzle on paper, or to a set of them, can say.

use std::collections::BTreeMap;

use super::fill::only_list_and_moves;
use crate::{
    engine::{List, MakePuzzle, MakePuzzleSet, Query, SetPuzzle},
    puzzle::{PuzzleKind, fill::Pattern},
    words::{Language, Word},
};

pub const MOST_PUZZLES_IN_SET: usize = 40;
const USUAL_SET_SIZE: usize = 10;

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
    pub wording: SheetWording,
}

/// What all the sheets of a set have in common. A text that is `None` is the usual one of the language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetWording {
    /// This and the next are for a list of one's own, whose language is not known.
    pub language: Option<Language>,
    pub wants_english_clues: bool,
    pub instruction: Option<String>,
    pub name_line: Option<String>,
    pub key_title: Option<String>,
    pub word_bank: Option<String>,
}

impl SheetWording {
    /// `None` for English.
    pub fn language_for(&self, list: &List) -> Option<Language> {
        list.builtin().map_or(self.language, |list| list.language())
    }

    fn texts(&self) -> [&Option<String>; 4] {
        [&self.instruction, &self.name_line, &self.key_title, &self.word_bank]
    }

    pub fn has_english_clues_for(&self, list: &List) -> bool {
        list.is_english() || (list.builtin().is_none() && self.language.is_none() && self.wants_english_clues)
    }
}

impl PrintRoute {
    /// It gives the two ends, and nothing between them.
    pub fn of(ladder: Vec<Word>, query: &Query) -> Self {
        Self { query: only_list_and_moves(query), given: Pattern::ends_of(&ladder), ladder, ..Self::default() }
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
    pub wording: SheetWording,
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
    pub fn of(list: List, kind: PuzzleKind, seed: u32) -> Self {
        let set = MakePuzzleSet { each: MakePuzzle { list, kind, seed }, count: USUAL_SET_SIZE, is_unique: true };
        Self { set, wording: SheetWording::default(), edits: BTreeMap::new() }
    }

    /// Whether the teacher has changed something here that `other` lacks.
    pub fn has_writing_beyond(&self, other: &Self) -> bool {
        let mut texts = self.wording.texts().into_iter().zip(other.wording.texts());
        texts.any(|(ours, theirs)| ours.is_some() && ours != theirs)
            || (!self.edits.is_empty() && self.edits != other.edits)
    }

    /// The sheet at `index`, which was `made` so.
    pub fn sheet(&self, index: usize, made: &SetPuzzle) -> PrintRoute {
        let SheetEdits { given, title, clues } = self.edits.get(&index).cloned().unwrap_or_default();
        let plain = PrintRoute::of(made.ladder.clone(), &Query::new("", "", self.set.each.list.clone()));
        let given = given.filter(|given| plain.can_give(given)).unwrap_or_else(|| made.given.clone());
        PrintRoute { given, title, clues, wording: self.wording.clone(), ..plain }
    }

    pub fn change_sheet(&mut self, index: usize, made: &SetPuzzle, sheet: PrintRoute) {
        let PrintRoute { given, title, clues, .. } = sheet;
        self.edits.insert(index, SheetEdits { given: Some(given).filter(|given| *given != made.given), title, clues });
    }
}
