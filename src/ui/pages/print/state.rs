//! How a puzzle for paper, or a set of them, is edited. All of it is in its link.

use std::mem;

use crate::{
    engine::{FillRungs, Query, SetPuzzle},
    puzzle::fill::Pattern,
    ui::{
        hooks::Machine,
        route::{PrintRoute, SetRoute, SheetWording},
    },
    words::Language,
};

#[derive(Clone)]
pub struct PrintState {
    pub puzzle: PrintRoute,
}

pub enum PrintEvent {
    LinkFollowed(Box<PrintRoute>),
    Edited(PuzzleEdit),
    Reworded(WordingEdit),
}

#[derive(Clone)]
pub struct SetState {
    pub route: SetRoute,
    /// The place of the sheet whose title and clues are open to change.
    pub open_sheet: Option<usize>,
    /// The last set that was left with some of the teacher's writing on it.
    pub left_behind: Option<SetRoute>,
}

pub enum SetEvent {
    LinkFollowed(Box<SetRoute>),
    SheetOpened(Option<usize>),
    Reworded(WordingEdit),
    /// The sheet at `index` was `made` so.
    Edited {
        index: usize,
        made: SetPuzzle,
        edit: Box<PuzzleEdit>,
    },
}

pub enum PuzzleEdit {
    TitleTyped(String),
    ClueTyped {
        rung: usize,
        clue: String,
    },
    LetterClicked {
        rung: usize,
        place: usize,
    },
    /// In place of one that this browser lacks.
    ListChosen(Query),
    /// These letters leave one solution, where `boxes` had several.
    MadeUnique {
        boxes: FillRungs,
        given: Vec<Pattern>,
    },
}

pub enum WordingEdit {
    Language(Option<Language>),
    EnglishClues(bool),
    Instruction(String),
    NameLine(String),
    KeyTitle(String),
    WordBank(String),
}

pub struct ReplaceAddress;

/// What a solver is given, leaving the clues aside.
pub fn boxes_of(puzzle: &PrintRoute) -> FillRungs {
    FillRungs { query: puzzle.query.clone(), rungs: puzzle.given.clone() }
}

impl PuzzleEdit {
    fn apply_to(self, puzzle: &mut PrintRoute) {
        match self {
            Self::TitleTyped(title) => puzzle.title = Some(title),
            Self::ClueTyped { rung, clue } => drop(puzzle.clues.insert(rung, clue)),
            Self::LetterClicked { rung, place } => {
                if let Some(given) = puzzle.given.get_mut(rung).and_then(|pattern| pattern.0.get_mut(place)) {
                    *given = given.is_none().then(|| puzzle.ladder[rung].letters()[place].clone());
                }
            }
            Self::ListChosen(query) => puzzle.query = query,
            Self::MadeUnique { boxes, given } if boxes == boxes_of(puzzle) => puzzle.given = given,
            // The boxes have been changed since.
            Self::MadeUnique { .. } => {}
        }
    }
}

impl WordingEdit {
    fn apply_to(self, wording: &mut SheetWording) {
        match self {
            Self::Language(language) => wording.language = language,
            Self::EnglishClues(is_on) => wording.wants_english_clues = is_on,
            Self::Instruction(text) => wording.instruction = Some(text),
            Self::NameLine(text) => wording.name_line = Some(text),
            Self::WordBank(text) => wording.word_bank = Some(text),
            Self::KeyTitle(text) => wording.key_title = Some(text),
        }
    }
}

impl Machine for PrintState {
    type Event = PrintEvent;
    type Effect = ReplaceAddress;

    fn apply(&mut self, event: PrintEvent) -> Vec<ReplaceAddress> {
        match event {
            PrintEvent::LinkFollowed(route) => self.puzzle = *route,
            PrintEvent::Edited(edit) => edit.apply_to(&mut self.puzzle),
            PrintEvent::Reworded(edit) => edit.apply_to(&mut self.puzzle.wording),
        }
        vec![ReplaceAddress]
    }
}

impl Machine for SetState {
    type Event = SetEvent;
    type Effect = ReplaceAddress;

    fn apply(&mut self, event: SetEvent) -> Vec<ReplaceAddress> {
        match event {
            SetEvent::LinkFollowed(route) => {
                let left = mem::replace(&mut self.route, *route);
                self.open_sheet = None;
                if left.has_writing_beyond(&self.route) {
                    self.left_behind = Some(left);
                }
                self.left_behind.take_if(|left| *left == self.route);
            }
            SetEvent::SheetOpened(index) => self.open_sheet = index,
            SetEvent::Reworded(edit) => {
                edit.apply_to(&mut self.route.wording);
                return vec![ReplaceAddress];
            }
            SetEvent::Edited { index, made, edit } if self.open_sheet == Some(index) => {
                let mut sheet = self.route.sheet(index, &made);
                edit.apply_to(&mut sheet);
                self.route.change_sheet(index, &made, sheet);
                return vec![ReplaceAddress];
            }
            // It was meant for the set before.
            SetEvent::Edited { .. } => {}
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Word;

    #[test]
    fn letters_chosen_for_other_boxes_do_not_undo_a_click() {
        let ladder = ["cat", "cot", "dot"].map(|word| Word::parse(word).unwrap());
        let mut state = PrintState { puzzle: PrintRoute::of(ladder.to_vec(), &Query::default()) };
        let boxes = boxes_of(&state.puzzle);
        state.apply(PrintEvent::Edited(PuzzleEdit::LetterClicked { rung: 1, place: 1 }));
        state.apply(PrintEvent::Edited(PuzzleEdit::MadeUnique {
            boxes,
            given: ladder.iter().map(Pattern::of).collect(),
        }));
        assert_eq!(state.puzzle.given[1].to_string(), "_o_");
    }
}
