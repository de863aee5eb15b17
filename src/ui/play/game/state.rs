//! A game's reducer. There is no I/O here: the component stores the record and asks the referee.

use std::{collections::VecDeque, rc::Rc};

use yew::Reducible;

use crate::{
    engine::Assessment,
    puzzle::{
        Day,
        record::{GameStatus, Record, Turn},
    },
    ui::{hooks::Shared, problem::Problem},
    words::Word,
};

#[derive(Clone, PartialEq)]
pub struct GameState {
    pub record: Record,
    /// Counts the turns taken in this tab. After each, the record must be stored.
    pub turns: u32,
    /// The last that arrived. It is a move behind the record while the next is worked out.
    pub assessment: Option<Shared<Assessment>>,
    pub input: WordInput,
    pub has_coach: bool,
    pub is_asked_to_give_up: bool,
    today: Day,
}

/// The word being typed, and those that wait for the referee.
#[derive(Clone, Default, PartialEq)]
pub struct WordInput {
    pub typed: String,
    /// A quick typist can submit a word before the one before is judged.
    pub waiting: VecDeque<String>,
    /// Counts the verdicts, so that the same word can be judged twice.
    pub judged: u32,
    pub refusal: Option<Problem>,
}

pub enum GameAction {
    Type(String),
    Submit,
    Judged(Result<Word, Problem>),
    Assessed(Shared<Assessment>),
    Take(Turn),
    Undo,
    SetCoach(bool),
    ToggleGiveUpQuestion,
    /// Another tab has stored this record.
    Load(Record),
}

impl GameState {
    pub fn new(record: Record, today: Day) -> Self {
        Self {
            record,
            turns: 0,
            assessment: None,
            input: WordInput::default(),
            has_coach: false,
            is_asked_to_give_up: false,
            today,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.record.status == GameStatus::Playing
    }

    /// The assessment, unless it is of an earlier move.
    pub fn current_assessment(&self) -> Option<Shared<Assessment>> {
        self.assessment.clone().filter(|assessment| assessment.standing.steps() == self.record.moves.len())
    }

    fn take(&mut self, turn: Turn) {
        let Some(assessment) = &self.assessment else { return };
        let Some(mut record) = self.record.after(turn) else { return };
        record.par = assessment.standing.par();
        record.played = Some(self.today);
        record.coached |= self.has_coach;
        self.record = record;
        self.turns += 1;
        self.input.refusal = None;
        self.is_asked_to_give_up = false;
    }

    fn take_verdict(&mut self, verdict: Result<Word, Problem>) {
        let Some(typed) = self.input.waiting.pop_front() else { return };
        self.input.judged += 1;
        match verdict {
            Ok(word) => {
                let wins = self.assessment.as_ref().is_some_and(|assessment| assessment.standing.end == word);
                self.take(Turn::Move { after: self.record.moves.len(), word: word.to_string(), wins });
            }
            Err(problem) => {
                self.input.refusal = Some(problem);
                // A refused word comes back to be mended, unless the next is under way.
                if self.input.typed.is_empty() {
                    self.input.typed = typed;
                }
            }
        }
    }
}

impl Reducible for GameState {
    type Action = GameAction;

    fn reduce(self: Rc<Self>, action: GameAction) -> Rc<Self> {
        let mut game = Rc::unwrap_or_clone(self);
        match action {
            GameAction::Type(text) => {
                game.input.typed = text;
                game.input.refusal = None;
            }
            GameAction::Submit => {
                // The field empties at once, so that a quick typist's next word does not run into this one.
                let typed = std::mem::take(&mut game.input.typed);
                game.input.waiting.push_back(typed);
            }
            GameAction::Judged(verdict) => game.take_verdict(verdict),
            GameAction::Assessed(assessment) => game.assessment = Some(assessment),
            GameAction::Take(turn) => game.take(turn),
            GameAction::Undo => game.take(Turn::GoBack { moves: game.record.moves.len().saturating_sub(1) }),
            GameAction::SetCoach(is_on) => {
                game.has_coach = is_on;
                game.take(Turn::AskCoach);
            }
            GameAction::ToggleGiveUpQuestion => game.is_asked_to_give_up = !game.is_asked_to_give_up,
            GameAction::Load(record) => game.record = record,
        }
        Rc::new(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        puzzle::{Difficulty, game::Referee},
        testing::prepared,
    };

    fn after(actions: impl IntoIterator<Item = GameAction>) -> Rc<GameState> {
        let prepared = prepared("cat", "dog", "cot cog");
        let standing = Referee { prepared: &prepared, graded: None }.standing(&[], None).unwrap();
        let assessment = Assessment { standing, difficulty: Difficulty::of(&prepared).unwrap(), counts_common: false };
        let game =
            Rc::new(GameState::new(Record::default(), Day(3))).reduce(GameAction::Assessed(Shared::new(assessment)));
        actions.into_iter().fold(game, Reducible::reduce)
    }

    fn submit(word: &str) -> [GameAction; 2] {
        [GameAction::Type(word.into()), GameAction::Submit]
    }

    fn accept(word: &str) -> GameAction {
        GameAction::Judged(Ok(Word::parse(word).unwrap()))
    }

    #[test]
    fn words_typed_ahead_of_the_referee_are_played_in_order() {
        let words = ["cot", "cog", "dog"];
        let game = after(words.into_iter().flat_map(submit).chain(words.map(accept)));
        assert_eq!(game.record.moves, words);
        assert_eq!(game.record.status, GameStatus::Won);
        assert_eq!(game.record.par, 3);
        assert_eq!(game.record.played, Some(Day(3)));
        assert_eq!(game.turns, 3);
    }

    #[test]
    fn a_refused_word_comes_back_and_stores_nothing() {
        let game = after(submit("cxt").into_iter().chain([GameAction::Judged(Err(Problem::Stalled))]));
        assert_eq!(game.input.typed, "cxt");
        assert_eq!(game.input.refusal, Some(Problem::Stalled));
        assert_eq!(game.turns, 0);
    }

    #[test]
    fn a_record_from_another_tab_is_shown_but_not_stored_again() {
        let record = Record { moves: vec!["cot".into()], ..Record::default() };
        let game = after([GameAction::Load(record.clone())]);
        assert_eq!(game.record, record);
        assert_eq!(game.turns, 0);
        assert!(game.current_assessment().is_none());
    }
}
