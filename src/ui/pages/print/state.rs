//! How a puzzle for paper is edited. All of it is in its link.

use crate::{
    engine::{FillRungs, Query},
    puzzle::fill::Pattern,
    ui::{hooks::Machine, route::PrintRoute},
};

#[derive(Clone)]
pub struct PrintState {
    pub puzzle: PrintRoute,
}

pub enum PrintEvent {
    LinkFollowed(PrintRoute),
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

impl Machine for PrintState {
    type Event = PrintEvent;
    type Effect = ReplaceAddress;

    fn apply(&mut self, event: PrintEvent) -> Vec<ReplaceAddress> {
        let puzzle = &mut self.puzzle;
        match event {
            PrintEvent::LinkFollowed(route) => *puzzle = route,
            PrintEvent::TitleTyped(title) => puzzle.title = Some(title),
            PrintEvent::ClueTyped { rung, clue } => drop(puzzle.clues.insert(rung, clue)),
            PrintEvent::LetterClicked { rung, place } => {
                if let Some(given) = puzzle.given.get_mut(rung).and_then(|pattern| pattern.0.get_mut(place)) {
                    *given = given.is_none().then(|| puzzle.ladder[rung].letters()[place].clone());
                }
            }
            PrintEvent::MeaningsToggled(is_on) => puzzle.wants_meanings = is_on,
            PrintEvent::ListChosen(query) => puzzle.query = query,
            PrintEvent::MadeUnique { boxes, given } if boxes == boxes_of(puzzle) => puzzle.given = given,
            // The boxes have been changed since.
            PrintEvent::MadeUnique { .. } => {}
        }
        vec![ReplaceAddress]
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
        state.apply(PrintEvent::LetterClicked { rung: 1, place: 1 });
        state.apply(PrintEvent::MadeUnique { boxes, given: ladder.iter().map(Pattern::of).collect() });
        assert_eq!(state.puzzle.given[1].to_string(), "_o_");
    }
}
