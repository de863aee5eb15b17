//! "You are the queue": the learner makes each move of the search, and a wrong one is explained.

use super::exercise::Exercise;
pub use super::wrong_move::WrongMove;
use crate::{
    search::{EntryId, Replay, Search, Trace},
    wording::{listed, words_and_steps},
    words::WordId,
};

/// More words than this are no longer an exercise.
pub const MOST_WORDS: usize = 30;
/// The learner finds neighbours by eye, so there are no look-ups to count.
const NO_CHECKS: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Take this word from the queue or, once one is taken, add this neighbour.
    Pick(WordId),
    /// The word taken has no more new neighbours.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub exercise: Exercise,
    /// One step for each word taken, and one for each word added.
    trace: Trace,
    pub queue: Vec<EntryId>,
    /// The word taken, while its neighbours are being added.
    pub current: Option<EntryId>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let mut trace = Trace::rooted(exercise.start, None);
        if exercise.start == exercise.end && !exercise.is_refused {
            trace.ladder = vec![EntryId::START];
        }
        Self { exercise, trace, queue: vec![EntryId::START], current: None }
    }

    pub fn position(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn is_over(&self) -> bool {
        self.exercise.is_refused || self.has_finished_level_of_end() || self.has_run_out()
    }

    /// As in the pseudocode and on the stage, the level that holds the end word is completed.
    fn has_finished_level_of_end(&self) -> bool {
        let Some(&end) = self.trace.ladder.last() else { return false };
        let depth_of = |id| self.trace.entry(id).depth;
        self.current.is_none() && self.queue.iter().all(|&id| depth_of(id) == depth_of(end))
    }

    pub fn has_ladder(&self) -> bool {
        !self.trace.ladder.is_empty()
    }

    fn has_run_out(&self) -> bool {
        self.queue.is_empty() && self.current.is_none()
    }

    pub fn text(&self, id: EntryId) -> String {
        self.exercise.words.text(self.word_of(id))
    }

    fn word_of(&self, id: EntryId) -> WordId {
        self.trace.entry(id).word
    }

    /// A word has an entry once it is seen.
    fn entry_of(&self, word: WordId) -> Option<EntryId> {
        self.trace.ids().find(|&id| self.word_of(id) == word)
    }

    /// In alphabetical order.
    fn unseen_neighbours(&self, id: EntryId) -> Vec<WordId> {
        let words = &self.exercise.words;
        let neighbours = words.ids().filter(|&other| words.distance(self.word_of(id), other) == 1);
        neighbours.filter(|&neighbour| self.entry_of(neighbour).is_none()).collect()
    }

    pub fn prompt(&self) -> String {
        let end = self.exercise.words.text(self.exercise.end);
        if self.exercise.is_refused {
            format!("*{end}* is not in the list and this rule says it must be, so the answer is 0 with no search.")
        } else if self.has_finished_level_of_end() {
            let ladder: Vec<String> = self.trace.ladder.iter().map(|&id| self.text(id)).collect();
            let length = words_and_steps(ladder.len());
            format!("You reached *{end}*. The parents give *{}*: {length}.", ladder.join(" → "))
        } else if self.has_run_out() {
            format!("The queue is empty and *{end}* never joined it, so there is no ladder.")
        } else if let Some(current) = self.current {
            format!("Which words join the queue from *{}*?", self.text(current))
        } else {
            "Which word leaves the queue next?".into()
        }
    }

    /// Says what the move did, or else why it is wrong; a wrong move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<String, WrongMove> {
        match (choice, self.current) {
            (Move::Pick(word), None) => self.take(word),
            (Move::Pick(word), Some(current)) => self.add(current, word),
            (Move::Done, Some(current)) => self.finish_turn(current),
            (Move::Done, None) => Err(WrongMove::NothingTaken),
        }
    }

    fn take(&mut self, word: WordId) -> Result<String, WrongMove> {
        let text = self.exercise.words.text(word);
        let Some(id) = self.entry_of(word) else {
            return Err(WrongMove::NotInQueue { word: text });
        };
        let Some(place) = self.queue.iter().position(|&waiting| waiting == id) else {
            return Err(WrongMove::TakenBefore { word: text });
        };
        self.check_is_next(id)?;

        self.queue.remove(place);
        self.current = Some(id);
        self.trace.end_step(id, NO_CHECKS);

        let mut account = format!("*{text}* leaves the queue.");
        if place > 0 {
            account.push_str(" It joined in the same turn as the front word, and could have been added first.");
        }
        Ok(account)
    }

    /// Words that joined from the same parent could have joined in any order, so any of them may be next.
    fn check_is_next(&self, id: EntryId) -> Result<(), WrongMove> {
        let front_id = self.queue[0];
        let front = self.trace.entry(front_id);
        let picked = self.trace.entry(id);
        if front.parent == picked.parent {
            Ok(())
        } else if front.depth < picked.depth {
            Err(WrongMove::LaterLevel {
                word: self.text(id),
                level: picked.depth,
                front: self.text(front_id),
                front_level: front.depth,
            })
        } else {
            Err(WrongMove::LaterParent {
                word: self.text(id),
                parent: self.text(picked.parent),
                front: self.text(front_id),
                front_parent: self.text(front.parent),
            })
        }
    }

    fn add(&mut self, current: EntryId, word: WordId) -> Result<String, WrongMove> {
        self.check_is_new_neighbour(current, word)?;

        let id = self.trace.next_id();
        self.trace.add_children(current, &[word]);
        self.trace.end_step(current, NO_CHECKS);
        self.queue.push(id);
        if word == self.exercise.end {
            self.trace.ladder = self.trace.path_to(id);
        }

        let level = self.trace.entry(id).depth;
        let found =
            if word == self.exercise.end { " It is the end word. Finish this level, and then stop." } else { "" };
        Ok(format!("*{}* joins the back of the queue, in level {level}.{found}", self.text(id)))
    }

    fn check_is_new_neighbour(&self, current: EntryId, picked: WordId) -> Result<(), WrongMove> {
        let word = self.exercise.words.text(picked);
        let taken = self.text(current);
        let differences = self.exercise.words.distance(self.word_of(current), picked);
        if differences == 0 {
            Err(WrongMove::SameWord { word })
        } else if differences > 1 {
            Err(WrongMove::NotANeighbour { word, taken, differences })
        } else if let Some(seen) = self.entry_of(picked) {
            Err(WrongMove::AlreadySeen { word, taken, is_waiting: self.queue.contains(&seen) })
        } else {
            Ok(())
        }
    }

    fn finish_turn(&mut self, current: EntryId) -> Result<String, WrongMove> {
        let taken = self.text(current);
        let missed = self.unseen_neighbours(current);
        if let Some(&first) = missed.first() {
            let place = self.exercise.words.step(self.word_of(current), first).unwrap_or(0);
            return Err(WrongMove::NeighboursMissed { taken, missed: missed.len(), letter_number: place + 1 });
        }
        self.current = None;
        Ok(format!("*{taken}* has nothing more to add."))
    }

    /// The move that a search in alphabetical order would make. The search must not be over.
    pub fn right_move(&self) -> Move {
        let Some(current) = self.current else {
            return Move::Pick(self.word_of(self.queue[0]));
        };
        match self.unseen_neighbours(current).first() {
            Some(&word) => Move::Pick(word),
            None => Move::Done,
        }
    }

    /// A copy in which the rest of the search has been done.
    pub fn completed(&self) -> Self {
        let mut copy = self.clone();
        while !copy.is_over() {
            copy.play(copy.right_move()).expect("the right move is always accepted");
        }
        copy
    }

    /// The learner's moves and then the rest of the search, so that the picture has its final shape from the start.
    pub fn replay(&self) -> Replay {
        let Exercise { ref words, end, is_refused, .. } = self.exercise;
        let mut replay = Replay::over(words, Some(end), Search::BreadthFirst, self.completed().trace);
        if is_refused {
            replay.refuse(end);
        }
        replay
    }

    /// For an answer key: each word taken, with those that it adds.
    pub fn turns(&self) -> Vec<String> {
        let mut taken: Vec<EntryId> = self.trace.steps.iter().map(|step| step.expanded).collect();
        // One turn is several steps in a row.
        taken.dedup();
        taken.into_iter().map(|id| self.describe_turn(id)).collect()
    }

    fn describe_turn(&self, taken: EntryId) -> String {
        // The start word is its own parent, but it did not add itself.
        let children = self.trace.ids().filter(|&id| id != taken && self.trace.entry(id).parent == taken);
        let added: Vec<String> = children.map(|id| self.text(id)).collect();
        let names = if added.is_empty() { "nothing".into() } else { listed(&added, added.len()) };
        format!("*{}* adds {names}", self.text(taken))
    }
}
