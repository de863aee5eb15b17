//! A game's reducer. There is no I/O here: the component stores the record and asks the referee.

use std::rc::Rc;

use yew::Reducible;

use super::input::{Aim, WordInput};
use crate::{
    engine::Assessment,
    puzzle::{
        Day,
        record::{GameStatus, Record, Turn},
    },
    ui::{hooks::Shared, play::keyboard::KeyPress, problem::Problem},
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
    /// For a daily puzzle.
    day: Option<Day>,
    today: Day,
}

pub enum GameAction {
    Type(String),
    Submit,
    Press(KeyPress),
    TapLetter(usize),
    AimBeside {
        is_after: bool,
    },
    Drop,
    Rearrange,
    Judged(Result<Word, Problem>),
    Assessed(Shared<Assessment>),
    Take(Turn),
    Undo,
    NewDay(Day),
    /// Another tab has stored this record.
    Load(Record),
}

impl GameState {
    pub fn new(record: Record, day: Option<Day>, today: Day) -> Self {
        Self { record, turns: 0, assessment: None, input: WordInput::default(), day, today }
    }

    pub fn is_playing(&self) -> bool {
        self.record.status == GameStatus::Playing
    }

    /// A daily game that midnight interrupted. It still counts for its own day.
    pub fn is_from_yesterday(&self) -> bool {
        let yesterday = Day(self.today.0 - 1);
        self.day == Some(yesterday) && self.record.is_under_way_since(yesterday)
    }

    /// The assessment, unless it is of an earlier move.
    pub fn current_assessment(&self) -> Option<Shared<Assessment>> {
        self.assessment.clone().filter(|assessment| assessment.standing.steps() == self.record.moves.len())
    }

    /// The word that the player is on, even while it is being assessed.
    fn here(&self) -> Word {
        let last_move = self.record.moves.last().and_then(|word| Word::parse(word).ok());
        last_move.or_else(|| Some(self.assessment.as_ref()?.standing.rungs[0].word.clone())).unwrap_or_default()
    }

    fn take(&mut self, turn: Turn) {
        let Some(assessment) = &self.assessment else { return };
        if matches!(turn, Turn::GoBack { .. } | Turn::Restart) {
            self.input.aim_at(Aim::Nothing);
        }
        let Some(mut record) = self.record.after(turn) else { return };
        record.par = assessment.standing.par();
        if !self.is_from_yesterday() {
            record.played = Some(self.today);
        }
        self.record = record;
        self.turns += 1;
        self.input.refusal = None;
    }

    fn take_verdict(&mut self, verdict: Result<Word, Problem>) {
        self.input.take_verdict(verdict.clone().err());
        if let Ok(word) = verdict {
            let wins = self.assessment.as_ref().is_some_and(|assessment| assessment.standing.end == word);
            self.take(Turn::Move { after: self.record.moves.len(), word: word.to_string(), wins });
        }
    }

    fn take_assessment(&mut self, assessment: Shared<Assessment>) {
        self.assessment = Some(assessment);
        // A stored win whose moves stop short of the goal is a game that goes on.
        if self.record.status == GameStatus::Won && self.current_assessment().is_some_and(|now| !now.standing.is_won())
        {
            self.record.status = GameStatus::Playing;
            self.turns += 1;
        }
    }
}

impl Reducible for GameState {
    type Action = GameAction;

    fn reduce(self: Rc<Self>, action: GameAction) -> Rc<Self> {
        let mut game = Rc::unwrap_or_clone(self);
        let here = game.here();
        match action {
            GameAction::Type(text) => game.input.set_typed(text, &here),
            GameAction::Submit => game.input.submit_typed(),
            GameAction::Press(key) => game.input.press(key, &here),
            GameAction::TapLetter(place) => game.input.tap_letter(place, &here),
            GameAction::AimBeside { is_after } => game.input.aim_beside(is_after, &here),
            GameAction::Drop => game.input.drop_letter(&here),
            GameAction::Rearrange => game.input.aim_at(Aim::Order(Vec::new())),
            GameAction::Judged(verdict) => game.take_verdict(verdict),
            GameAction::Assessed(assessment) => game.take_assessment(assessment),
            GameAction::Take(turn) => game.take(turn),
            GameAction::Undo => game.take(Turn::GoBack { moves: game.record.moves.len().saturating_sub(1) }),
            GameAction::NewDay(today) => game.today = today,
            GameAction::Load(record) => {
                game.record = record;
                game.input.aim = Aim::Nothing;
            }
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
        let standing = Referee { prepared: &prepared, graded: None }.standing(&[]).unwrap();
        let assessment = Assessment {
            standing,
            difficulty: Difficulty::of(&prepared).unwrap(),
            counts_common: false,
            alphabet: [].into(),
            unlisted: Vec::new(),
        };
        let game = Rc::new(GameState::new(Record::default(), Some(Day(3)), Day(3)))
            .reduce(GameAction::Assessed(Shared::new(assessment)));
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
    fn a_game_begun_on_its_day_counts_for_it_through_the_next() {
        let played = |days: [i32; 2]| {
            let turns = days.into_iter().flat_map(|day| [GameAction::NewDay(Day(day)), GameAction::Take(Turn::Hint)]);
            after(turns).record.played.unwrap().0
        };
        assert_eq!([[3, 4], [4, 4], [3, 5]].map(played), [3, 4, 5]);
    }

    #[test]
    fn turning_the_coach_on_does_not_hold_a_day_open() {
        let actions =
            [GameAction::Take(Turn::SetCoach(true)), GameAction::NewDay(Day(4)), GameAction::Take(Turn::Hint)];
        assert_eq!(after(actions).record.played, Some(Day(4)));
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
