//! "You are the queue": the learner makes each move of the search, and a wrong one is explained.

use super::exercise::Exercise;
use crate::{
    search::{EntryId, Replay, Search, Trace},
    wording::{Plain, agree, counted, listed, strong, words_and_steps},
    words::WordId,
};

/// More words than this are no longer an exercise.
pub const MOST_WORDS: usize = 30;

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
    pub current: Option<EntryId>,
}

impl Practice {
    pub fn new(exercise: Exercise) -> Self {
        let mut trace = Trace::rooted(exercise.start, None);
        if exercise.start == exercise.end {
            trace.ladder = vec![0];
        }
        Self { exercise, trace, queue: vec![0], current: None }
    }

    pub fn position(&self) -> usize {
        self.trace.steps.len()
    }

    pub fn is_over(&self) -> bool {
        !self.trace.ladder.is_empty() || (self.queue.is_empty() && self.current.is_none())
    }

    pub fn text(&self, id: EntryId) -> String {
        self.exercise.words.text(self.trace.entry(id).word)
    }

    fn name(&self, id: EntryId) -> String {
        strong(self.text(id))
    }

    fn entry_of(&self, word: WordId) -> Option<EntryId> {
        (0..self.trace.next_id()).find(|&id| self.trace.entry(id).word == word)
    }

    fn unseen_neighbours(&self, id: EntryId) -> Vec<WordId> {
        let (words, word) = (&self.exercise.words, self.trace.entry(id).word);
        words.ids().filter(|&next| words.step(word, next).is_some() && self.entry_of(next).is_none()).collect()
    }

    pub fn prompt(&self) -> String {
        let end = strong(self.exercise.words.text(self.exercise.end));
        match self.current {
            _ if !self.trace.ladder.is_empty() => {
                let ladder: Vec<String> = self.trace.ladder.iter().map(|&id| self.text(id)).collect();
                format!(
                    "You reached {end}. The parents give {}: {}.",
                    ladder.join(" → "),
                    words_and_steps(ladder.len())
                )
            }
            _ if self.is_over() => format!("The queue is empty and {end} never joined it, so there is no ladder."),
            Some(id) => format!("Which words join the queue from {}?", self.name(id)),
            None => "Which word leaves the queue next?".into(),
        }
    }

    /// Says what the move did, or else why it is wrong; a wrong move changes nothing.
    pub fn play(&mut self, choice: Move) -> Result<String, String> {
        match (choice, self.current) {
            (Move::Pick(word), None) => self.take(word),
            (Move::Pick(word), Some(current)) => self.add(current, word),
            (Move::Done, Some(current)) => self.leave(current),
            (Move::Done, None) => Err("Take a word from the queue first.".into()),
        }
    }

    fn take(&mut self, word: WordId) -> Result<String, String> {
        let name = strong(self.exercise.words.text(word));
        let id = self
            .entry_of(word)
            .ok_or_else(|| format!("{name} is not in the queue: no word taken so far has added it."))?;
        let place = self.queue.iter().position(|&waiting| waiting == id);
        let place = place.ok_or_else(|| format!("{name} has had its turn. Each word leaves the queue once."))?;
        let (front, entry) = (self.trace.entry(self.queue[0]), self.trace.entry(id));
        // Words that joined from the same parent could have joined in any order.
        if front.parent != entry.parent {
            let reason = if front.depth < entry.depth {
                format!("level {} must be finished before level {}", front.depth, entry.depth)
            } else {
                format!(
                    "it joined from {}, which was taken before {}",
                    self.name(front.parent),
                    self.name(entry.parent)
                )
            };
            return Err(format!("{} has waited longer than {name}: {reason}.", self.name(self.queue[0])));
        }
        self.current = Some(self.queue.remove(place));
        self.trace.end_step(id, 0);
        let tie = if place > 0 {
            " It joined in the same turn as the front word, and could have been added first."
        } else {
            ""
        };
        Ok(format!("{name} leaves the queue.{tie}"))
    }

    fn add(&mut self, current: EntryId, word: WordId) -> Result<String, String> {
        let words = &self.exercise.words;
        let (name, from) = (strong(words.text(word)), self.name(current));
        match (words.distance(self.trace.entry(current).word, word), self.entry_of(word)) {
            (0, _) => return Err(format!("{name} is the word that you took. Look for words one letter from it.")),
            (1, None) => {}
            (1, Some(id)) => {
                let state = if self.queue.contains(&id) { "is waiting in the queue" } else { "has had its turn" };
                return Err(format!(
                    "{name} is one letter from {from}, but it is already seen: it {state}. A word joins only once."
                ));
            }
            (letters, _) => {
                return Err(format!(
                    "{name} differs from {from} in {letters} letters. A neighbour differs in exactly one."
                ));
            }
        }
        let id = self.trace.next_id();
        self.trace.add_children(current, &[word]);
        self.trace.end_step(current, 0);
        self.queue.push(id);
        if word == self.exercise.end {
            self.trace.ladder = self.trace.path_to(id);
        }
        Ok(format!("{name} joins the back of the queue, in level {}.", self.trace.entry(id).depth))
    }

    fn leave(&mut self, current: EntryId) -> Result<String, String> {
        let missed = self.unseen_neighbours(current);
        let Some(&first) = missed.first() else {
            self.current = None;
            return Ok(format!("{} has nothing more to add.", self.name(current)));
        };
        let position = self.exercise.words.step(self.trace.entry(current).word, first).unwrap_or(0);
        Err(format!(
            "{} one letter from {} {} not been seen. Try changing letter {}.",
            counted(missed.len(), "word"),
            self.name(current),
            agree(missed.len(), "has", "have"),
            position + 1,
        ))
    }

    /// The move that a search in alphabetical order would make.
    pub fn right_move(&self) -> Move {
        match self.current {
            Some(current) => self.unseen_neighbours(current).first().map_or(Move::Done, |&word| Move::Pick(word)),
            None => Move::Pick(self.trace.entry(self.queue[0]).word),
        }
    }

    pub fn completed(&self) -> Self {
        let mut rest = self.clone();
        while !rest.is_over() && rest.play(rest.right_move()).is_ok() {}
        rest
    }

    /// The learner's moves and then the rest of the search, so that the picture has its final shape from the start.
    pub fn replay(&self) -> Replay {
        Replay::over(&self.exercise.words, Some(self.exercise.end), Search::BreadthFirst, self.completed().trace)
    }

    /// For an answer key: each word taken, with those that it adds.
    pub fn turns(&self) -> Vec<String> {
        let turns = self.trace.steps.chunk_by(|first, second| first.expanded == second.expanded);
        let describe = |id: EntryId| {
            let added: Vec<String> = (1..self.trace.next_id())
                .filter(|&child| self.trace.entry(child).parent == id)
                .map(|child| self.text(child))
                .collect();
            format!(
                "{} adds {}",
                self.name(id),
                if added.is_empty() { "nothing".into() } else { listed(&added, added.len()).plain() }
            )
        };
        turns.map(|steps| describe(steps[0].expanded)).collect()
    }
}
