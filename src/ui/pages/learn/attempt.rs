//! One go at an exercise. There is no I/O here.

use crate::{
    checksum::checksum,
    lesson::{
        exercise::{Exercise, Nodes},
        practice::{Move, Practice, WrongMove},
    },
    network::NetworkQuestion,
    node_id::NodeId,
    search::Terms,
    ui::{
        hooks::Machine,
        route::{ExerciseLink, HandIn, NetworkLink, Parameters},
        widgets::DOUBLE_CLICK_MS,
    },
};

/// Stands for `Move::Done` in a record. It cannot be a word.
const DONE: &str = ".";

#[derive(Clone)]
pub struct Attempt {
    pub practice: Practice,
    /// What the last right move did.
    pub account: String,
    pub refusal: Option<WrongMove>,
    pub wrong_moves: usize,
    pub hints: usize,
    right_moves: Vec<Move>,
    last_click: Option<TimedMove>,
    /// The record of the go before *Start again*, until this one has a right move.
    pub abandoned: Option<Parameters>,
}

#[derive(Clone, Copy)]
pub struct TimedMove {
    pub choice: Move,
    pub at_ms: f64,
}

pub enum AttemptEvent {
    Clicked(TimedMove),
    HintAsked,
    StartedAgain,
    RestartUndone,
}

pub enum AttemptEffect {
    Store,
    RevealRefusal,
}

/// The name of an exercise's record.
pub fn record_name(exercise: &Exercise) -> String {
    let ends = format!("{},{}", in_record(exercise, exercise.start), in_record(exercise, exercise.end));
    let nodes = match &exercise.nodes {
        Nodes::Words(words) => words.ids().map(|word| words.text(word)).collect::<Vec<_>>().join(","),
        Nodes::Network(network) => {
            let question = NetworkQuestion { network: network.clone(), start: exercise.start, end: Some(exercise.end) };
            checksum(NetworkLink::of(&question).parameters().without("at").encode().bytes())
        }
    };
    format!("learn/exercise/{ends}/{nodes}")
}

/// The names of cells and nodes may hold commas, so they go by their numbers.
fn in_record(exercise: &Exercise, node: NodeId) -> String {
    if matches!(exercise.terms(), Terms::Words(_)) { exercise.text(node) } else { node.index().to_string() }
}

impl Attempt {
    /// It carries on from the `record`, if there is one.
    pub fn open(exercise: Exercise, record: Option<&Parameters>) -> Self {
        let field = |name| record.and_then(|record| record.get(name)).unwrap_or("");
        let as_move = |text: &str| match text {
            DONE => Some(Move::Done),
            name => exercise.ids().into_iter().find(|&node| in_record(&exercise, node) == name).map(Move::Pick),
        };
        let moves: Vec<Move> = field("moves").split(',').map_while(as_move).collect();
        let noun = exercise.terms().node();
        let mut attempt = Self {
            practice: Practice::new(exercise),
            account: format!("The start {noun} is in the queue. Click a {noun}, here or among the buttons, to move."),
            refusal: None,
            wrong_moves: 0,
            hints: field("hints").parse().unwrap_or(0),
            right_moves: Vec::new(),
            last_click: None,
            abandoned: record.and_then(|record| record.get("before")).map(Parameters::parse),
        };
        if attempt.practice.is_over() {
            attempt.account = attempt.practice.prompt();
        }
        for choice in moves {
            attempt.play(choice);
        }
        // A record with no `over` was finished as soon as the end word joined the queue.
        while field("over").is_empty() && !attempt.practice.ladder().is_empty() && !attempt.practice.is_over() {
            attempt.play(attempt.practice.right_move());
        }
        attempt.wrong_moves = field("wrong").parse().unwrap_or(0);
        attempt
    }

    pub fn record(&self) -> Parameters {
        let text = |choice: &Move| match *choice {
            Move::Pick(node) => in_record(&self.practice.exercise, node),
            Move::Done => DONE.to_owned(),
        };
        let mut record = Parameters::default();
        record.add("moves", &self.right_moves.iter().map(text).collect::<Vec<_>>().join(","));
        record.add("wrong", &self.wrong_moves.to_string());
        record.add("hints", &self.hints.to_string());
        if !self.practice.ladder().is_empty() {
            record.add("over", if self.practice.is_over() { "1" } else { "0" });
        }
        if let Some(abandoned) = &self.abandoned {
            record.add("before", &abandoned.encode());
        }
        record
    }

    pub fn hand_in(&self, exercise: ExerciseLink) -> HandIn {
        let Self { wrong_moves, hints, .. } = *self;
        HandIn { exercise, student: String::new(), moves: self.right_moves.clone(), wrong_moves, hints }
    }

    fn play(&mut self, choice: Move) {
        if self.practice.is_over() {
            return;
        }
        match self.practice.play(choice) {
            Ok(account) => {
                self.account = account;
                self.refusal = None;
                self.abandoned = None;
                self.right_moves.push(choice);
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                self.wrong_moves += 1;
            }
        }
    }

    fn click(&mut self, click: TimedMove) {
        let is_repeated = |last: TimedMove| last.choice == click.choice && click.at_ms - last.at_ms < DOUBLE_CLICK_MS;
        if !self.last_click.replace(click).is_some_and(is_repeated) {
            self.play(click.choice);
        }
    }
}

impl Machine for Attempt {
    type Event = AttemptEvent;
    type Effect = AttemptEffect;

    fn apply(&mut self, event: AttemptEvent) -> Vec<AttemptEffect> {
        let wrong_moves = self.wrong_moves;
        match event {
            AttemptEvent::Clicked(click) => self.click(click),
            AttemptEvent::HintAsked if self.practice.is_over() => {}
            AttemptEvent::HintAsked => {
                self.hints += 1;
                self.play(self.practice.right_move());
            }
            AttemptEvent::StartedAgain => {
                let abandoned = if self.right_moves.is_empty() { self.abandoned.take() } else { Some(self.record()) };
                *self = Self { abandoned, ..Self::open(self.practice.exercise.clone(), None) };
            }
            AttemptEvent::RestartUndone => {
                if let Some(abandoned) = self.abandoned.take() {
                    *self = Self::open(self.practice.exercise.clone(), Some(&abandoned));
                }
            }
        }
        let mut effects = vec![AttemptEffect::Store];
        effects.extend((self.wrong_moves > wrong_moves).then_some(AttemptEffect::RevealRefusal));
        effects
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lesson::exercise::ExerciseKind, testing::prepared};

    #[test]
    fn a_record_of_version_1_opens_where_it_was_left() {
        let exercise = Exercise::from_seed(ExerciseKind::Words, 1);
        assert_eq!(record_name(&exercise), "learn/exercise/pin,bar/bar,bat,bay,bin,bit,buy,cat,fan,far,fat,fin,pin");
        let record = "moves=pin,fin,bin,.,bin&wrong=2&hints=1";
        let attempt = Attempt::open(exercise, Some(&Parameters::parse(record)));
        assert_eq!(attempt.practice.prompt(), "Which words join the queue from *bin*?");
        assert_eq!(attempt.record().encode(), record);
    }

    #[test]
    fn a_record_of_a_maze_opens_where_it_was_left() {
        let maze = NetworkLink::Rows("S.x,..E".into()).draft().question().unwrap();
        let exercise = Exercise::on(maze).unwrap();
        assert_eq!(record_name(&exercise), "learn/exercise/0,5/4670a9ea1ae94269");
        let record = "moves=0,3,1,.,3&wrong=2&hints=1";
        let attempt = Attempt::open(exercise, Some(&Parameters::parse(record)));
        assert_eq!(attempt.practice.prompt(), "Which cells join the queue from *(1,0)*?");
        assert_eq!(attempt.record().encode(), record);
    }

    #[test]
    fn an_exercise_that_was_finished_at_its_end_word_stays_finished() {
        let exercise = Exercise::of(&prepared("hit", "dot", "hot lot"));
        let is_over =
            |record: &str| Attempt::open(exercise.clone(), Some(&Parameters::parse(record))).practice.is_over();
        assert!(is_over("moves=hit,hot,.,hot,dot&wrong=0&hints=0"));
        assert!(!is_over("moves=hit,hot,.,hot,dot&wrong=0&hints=0&over=0"));
    }

    #[test]
    fn starting_again_can_be_undone_even_after_a_reload() {
        let record = "moves=pin,fin,bin,.,bin&wrong=2&hints=1";
        let mut attempt = Attempt::open(Exercise::from_seed(ExerciseKind::Words, 1), Some(&Parameters::parse(record)));
        attempt.apply(AttemptEvent::StartedAgain);
        attempt.apply(AttemptEvent::StartedAgain);
        let mut reloaded = Attempt::open(Exercise::from_seed(ExerciseKind::Words, 1), Some(&attempt.record()));
        reloaded.apply(AttemptEvent::RestartUndone);
        assert_eq!(reloaded.record().encode(), record);
    }

    #[test]
    fn a_double_click_is_one_move_and_a_later_click_is_another() {
        let exercise = Exercise::from_seed(ExerciseKind::Words, 1);
        let choice = Move::Pick(exercise.start);
        let mut attempt = Attempt::open(exercise, None);
        let mut click = |at_ms| {
            attempt.apply(AttemptEvent::Clicked(TimedMove { choice, at_ms }));
            attempt.record().encode()
        };
        click(0.0);
        assert_eq!(click(180.0), "moves=pin&wrong=0&hints=0");
        assert_eq!(click(2000.0), "moves=pin&wrong=1&hints=0");
    }
}
