//! How a puzzle for paper, or a set of them, is edited. All of it is in its link.

use crate::{
    engine::{FillRungs, Query},
    puzzle::fill::Pattern,
    ui::{
        hooks::Machine,
        route::{PrintRoute, SetRoute},
    },
    words::Word,
};

#[derive(Clone)]
pub struct PrintState {
    pub puzzle: PrintRoute,
}

pub enum PrintEvent {
    LinkFollowed(PrintRoute),
    Edited(PuzzleEdit),
}

#[derive(Clone)]
pub struct SetState {
    pub route: SetRoute,
    /// The place of the sheet whose title and clues are open to change.
    pub open_sheet: Option<usize>,
}

pub enum SetEvent {
    LinkFollowed(SetRoute),
    SheetOpened(Option<usize>),
    /// `ladder` is the answer of the sheet at `index`.
    Edited {
        index: usize,
        ladder: Vec<Word>,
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
    MeaningsToggled(bool),
    /// In place of one that this browser lacks.
    ListChosen(Query),
    /// These letters leave one solution, where `boxes` had several.
    MadeUnique {
        boxes: FillRungs,
        given: Vec<Pattern>,
    },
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
            Self::MeaningsToggled(is_on) => puzzle.wants_meanings = is_on,
            Self::ListChosen(query) => puzzle.query = query,
            Self::MadeUnique { boxes, given } if boxes == boxes_of(puzzle) => puzzle.given = given,
            // The boxes have been changed since.
            Self::MadeUnique { .. } => {}
        }
    }
}

impl Machine for PrintState {
    type Event = PrintEvent;
    type Effect = ReplaceAddress;

    fn apply(&mut self, event: PrintEvent) -> Vec<ReplaceAddress> {
        match event {
            PrintEvent::LinkFollowed(route) => self.puzzle = route,
            PrintEvent::Edited(edit) => edit.apply_to(&mut self.puzzle),
        }
        vec![ReplaceAddress]
    }
}

impl Machine for SetState {
    type Event = SetEvent;
    type Effect = ReplaceAddress;

    fn apply(&mut self, event: SetEvent) -> Vec<ReplaceAddress> {
        match event {
            SetEvent::LinkFollowed(route) => *self = Self { route, open_sheet: None },
            SetEvent::SheetOpened(index) => self.open_sheet = index,
            SetEvent::Edited { index, ladder, edit } if self.open_sheet == Some(index) => {
                let mut sheet = self.route.sheet(index, ladder);
                edit.apply_to(&mut sheet);
                self.route.change_sheet(index, sheet);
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
