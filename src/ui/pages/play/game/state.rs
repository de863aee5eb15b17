//! A game's rules. There is no I/O here.

use super::input::{Aim, WordInput};
use crate::{
    browser::game_store::GameStoreError,
    engine::Assessment,
    puzzle::{
        Day,
        record::{GameStatus, Record, Turn},
    },
    ui::{
        hooks::{Machine, Resumable, Shared},
        pages::play::keyboard::KeyPress,
        problem::Problem,
    },
    words::{Casing, Word},
};

#[derive(Clone, PartialEq)]
pub struct GameState {
    pub record: Record,
    pub storage: Storage,
    /// The last that arrived. It is a move behind the record while the next is worked out.
    pub assessment: Option<Shared<Assessment>>,
    pub input: WordInput,
    /// For a daily puzzle.
    day: Option<Day>,
    today: Day,
    /// Tells this puzzle from others.
    key: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Storage {
    InStep,
    NotRead(GameStoreError),
    NotWritten(GameStoreError),
}

impl Storage {
    pub fn error(self) -> Option<GameStoreError> {
        match self {
            Self::InStep => None,
            Self::NotRead(error) | Self::NotWritten(error) => Some(error),
        }
    }
}

pub enum GameEvent {
    /// All that the field holds.
    Typed(String),
    Submitted,
    KeyPressed(KeyPress),
    LetterTapped(usize),
    AddPressed {
        is_after: bool,
    },
    DropPressed,
    RearrangePressed,
    UndoPressed,
    TurnTaken(Turn),
    Judged(Result<Word, Problem>),
    Assessed(Shared<Assessment>),
    /// The record may have taken in another tab's win on the way.
    Stored(Record, Result<(), GameStoreError>),
    StoredByOtherTab(Result<Record, GameStoreError>),
    DayChanged(Day),
    /// *Try again* follows the game's own link.
    LinkFollowed,
}

#[derive(Debug, PartialEq)]
pub enum GameEffect {
    /// At once, or the next key would be added to a word that has been played.
    ShowTyped,
    Store,
    /// The first move that is waiting or, with none, nothing.
    Judge,
    Assess,
    Shake,
}

type Effects = Vec<GameEffect>;

impl GameState {
    pub fn new(stored: Result<Record, GameStoreError>, key: String, day: Option<Day>, today: Day) -> Self {
        let storage = stored.as_ref().map_or_else(|&error| Storage::NotRead(error), |_| Storage::InStep);
        Self {
            record: stored.unwrap_or_default(),
            storage,
            assessment: None,
            input: WordInput::default(),
            day,
            today,
            key,
        }
    }

    pub fn is_playing(&self) -> bool {
        self.record.status == GameStatus::Playing
    }

    /// A daily game that midnight interrupted. It still counts for its own day.
    pub fn is_from_yesterday(&self) -> bool {
        let yesterday = Day(self.today.0 - 1);
        self.day == Some(yesterday) && self.record.is_under_way_since(yesterday)
    }

    /// The winning word is on the board only once it has been assessed.
    pub fn shows_entry(&self) -> bool {
        self.assessment.is_some() && (self.is_playing() || self.current_assessment().is_none())
    }

    /// The assessment, unless it is of other moves.
    pub fn current_assessment(&self) -> Option<Shared<Assessment>> {
        let moves = self.record.moves.iter().map(|word| Word::parse(word).ok());
        self.assessment
            .clone()
            .filter(|assessment| assessment.standing.rungs[1..].iter().map(|rung| Some(rung.word.clone())).eq(moves))
    }

    /// The word that the player is on, even while it is being assessed.
    pub fn here(&self) -> Word {
        let last_move = self.record.moves.last().and_then(|word| Word::parse(word).ok());
        last_move.or_else(|| Some(self.assessment.as_ref()?.standing.rungs[0].word.clone())).unwrap_or_default()
    }

    fn casing(&self) -> Casing {
        let has_dotless_i = |assessment: &Shared<Assessment>| assessment.alphabet.iter().any(|letter| letter == "ı");
        if self.assessment.as_ref().is_some_and(has_dotless_i) { Casing::Turkish } else { Casing::Usual }
    }

    /// What the referee must judge next. A move that it could not be asked about waits for the player to go on.
    pub fn next_word(&self) -> Option<String> {
        let next = self.input.waiting.front().filter(|_| !self.input.refusal.as_ref().is_some_and(Problem::may_pass));
        Some(next?.word_after(&self.here()))
    }

    fn take(&mut self, turn: Turn) -> Option<GameEffect> {
        let par = self.assessment.as_ref()?.standing.par();
        if matches!(turn, Turn::GoBack { .. } | Turn::Restart) {
            self.input = WordInput::default();
        }
        let mut record = self.record.after(turn)?;
        record.par = par;
        if !self.is_from_yesterday() {
            record.played = Some(self.today);
        }
        self.record = record;
        self.input.refusal = None;
        Some(GameEffect::Store)
    }

    /// It takes back the last move that was made, even if that has not been judged yet.
    fn undo(&mut self) -> Option<GameEffect> {
        self.input.refusal = None;
        match self.input.waiting.pop_back() {
            Some(_) => None,
            None => self.take(Turn::GoBack { moves: self.record.moves.len().saturating_sub(1) }),
        }
    }

    fn take_verdict(&mut self, verdict: Result<Word, Problem>) -> Option<GameEffect> {
        self.input.take_verdict(verdict.clone().err());
        let Ok(word) = verdict else { return Some(GameEffect::Shake) };
        let wins = self.assessment.as_ref().is_some_and(|assessment| assessment.standing.end == word);
        self.take(Turn::Move { after: self.record.moves.len(), word: word.to_string(), wins })
    }

    fn take_assessment(&mut self, assessment: Shared<Assessment>) -> Option<GameEffect> {
        self.assessment = Some(assessment);
        // A stored win whose moves stop short of the goal is a game that goes on.
        if self.record.status != GameStatus::Won || self.current_assessment()?.standing.is_won() {
            return None;
        }
        self.record.status = GameStatus::Playing;
        Some(GameEffect::Store)
    }

    fn follow_other_tab(&mut self, stored: Result<Record, GameStoreError>) {
        // What this tab could not store is nowhere else, so no other tab's record may take its place.
        if self.storage == Storage::NotWritten(GameStoreError::Unavailable) {
            return;
        }
        match stored {
            Ok(record) => {
                self.record = record;
                self.storage = Storage::InStep;
                self.input.aim = Aim::Nothing;
            }
            Err(error) => self.storage = Storage::NotRead(error),
        }
    }

    fn respond_to(&mut self, event: GameEvent) -> Option<GameEffect> {
        let here = self.here();
        match event {
            GameEvent::Typed(text) => self.input.set_typed(self.casing().settle(&text).into_owned(), &here),
            GameEvent::Submitted => self.input.submit_typed(),
            GameEvent::KeyPressed(key) => self.input.press(key, &here),
            GameEvent::LetterTapped(place) => self.input.tap_letter(place, &here),
            GameEvent::AddPressed { is_after } => self.input.aim_beside(is_after, &here),
            GameEvent::DropPressed => self.input.drop_letter(),
            GameEvent::RearrangePressed => self.input.aim_at(Aim::Order(Vec::new())),
            GameEvent::UndoPressed => return self.undo(),
            GameEvent::TurnTaken(turn) => return self.take(turn),
            GameEvent::Judged(verdict) => return self.take_verdict(verdict),
            GameEvent::Assessed(assessment) => return self.take_assessment(assessment),
            GameEvent::Stored(record, result) => {
                self.record = record;
                self.storage = result.map_or_else(Storage::NotWritten, |()| Storage::InStep);
            }
            GameEvent::StoredByOtherTab(stored) => self.follow_other_tab(stored),
            GameEvent::DayChanged(today) => self.today = today,
            GameEvent::LinkFollowed => {
                self.input.refusal = None;
                let assessed = self.current_assessment().filter(|last| last.turned_down == self.record.turned_down);
                return assessed.is_none().then_some(GameEffect::Assess);
            }
        }
        None
    }
}

impl Resumable for GameState {
    fn take_up(&mut self, left: &Self) {
        if self.key == left.key && self.record.moves == left.record.moves {
            self.input.typed = left.input.typed.clone();
        }
    }
}

impl Machine for GameState {
    type Event = GameEvent;
    type Effect = GameEffect;

    fn first_effects(&self) -> Effects {
        vec![GameEffect::Assess]
    }

    fn apply(&mut self, event: GameEvent) -> Effects {
        let in_field = if let GameEvent::Typed(text) = &event { text.clone() } else { self.input.typed.clone() };
        // The same word may be waiting twice, or its judging may have stalled.
        let asks_again = matches!(event, GameEvent::Judged(_) | GameEvent::LinkFollowed);
        let (Record { moves, turned_down, .. }, next_word) = (self.record.clone(), self.next_word());
        let named = self.respond_to(event);
        let has_moved = self.record.moves != moves;
        let effects = [
            (self.input.typed != in_field).then_some(GameEffect::ShowTyped),
            named,
            (asks_again || has_moved || self.next_word() != next_word).then_some(GameEffect::Judge),
            (has_moved || self.record.turned_down != turned_down).then_some(GameEffect::Assess),
        ];
        effects.into_iter().flatten().collect()
    }
}
