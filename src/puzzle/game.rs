//! Judges a player's moves, and works out where they stand.

use std::iter;

use serde::{Deserialize, Serialize};

use super::remaining::StepsToEnd;
pub use super::standing::{Detour, Rung, Standing};
use crate::{
    search::{Ladders, PreparedQuestion, Question, Rule},
    wording::{clipped, counted},
    words::{GradedWords, Moves, Word, WordError},
};

/// Enough for any real word. With accents piled on every letter, a word can be five times as long.
const MOST_CHARS_QUOTED: usize = 200;

/// Why typed text is not a move. The words in it are clipped, ready to be quoted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum MoveError {
    #[error("Type a word that is one move away from “{from}”.")]
    Empty { from: String },
    #[error("That word {0}.")]
    NotAWord(WordError),
    #[error("“{word}” is the wrong length: it has {}, and these words have {wanted}.", counted(*.letters, "letter"))]
    WrongLength { word: String, letters: usize, wanted: usize },
    #[error("You are on “{word}” now. Make a move.")]
    Unchanged { word: String },
    #[error("“{word}” is not one letter away from “{from}”: {differences} letters differ.")]
    TooFar { word: String, from: String, differences: usize },
    #[error("No move leads from “{from}” to “{word}”. You may {}.", .moves.instruction())]
    NoSuchMove { word: String, from: String, moves: Moves },
    #[error("“{word}” is left out of this puzzle. Find a way round it.")]
    Avoided { word: String },
    #[error("“{word}” is not in this dictionary.")]
    NotListed { word: String },
}

pub struct Referee<'a> {
    pub prepared: &'a PreparedQuestion,
    /// How common words are, where the list says.
    pub graded: Option<&'a GradedWords>,
}

impl Referee<'_> {
    /// The word in `typed`, if the player may move to it from the word `from`.
    pub fn judge(&self, from: &Word, typed: &str) -> Result<Word, MoveError> {
        let word = Word::parse(typed).map_err(|error| not_a_word(error, from))?;
        let moves = self.prepared.graph.words().moves();
        if word.alteration_to(from, moves).is_none() {
            return Err(not_a_move(&word, from, moves));
        }
        if self.prepared.avoided.contains(&word) {
            return Err(MoveError::Avoided { word: quoted(&word) });
        }
        if self.prepared.graph.words().find(&word).is_none() {
            return Err(MoveError::NotListed { word: quoted(&word) });
        }
        Ok(word)
    }

    /// `None` where the puzzle has no ladder.
    ///
    /// It runs a fixed number of searches, however many moves there are.
    pub fn standing(&self, moves: &[Word]) -> Option<Standing> {
        let best = commonest_way(self.prepared, self.graded);
        let start = best.first()?;
        let end = best.last()?.clone();

        let mut steps_to_end = StepsToEnd::new(&self.prepared.graph, self.prepared.end?);
        let mut rungs = Vec::new();
        for word in iter::once(start).chain(moves) {
            rungs.push(Rung { word: word.clone(), remaining: steps_to_end.steps_from(word) });
        }

        let hint = self.way_on(&rungs[moves.len()].word, &end, &[]).get(1).cloned();
        Some(Standing { end, best, rungs, hint, detour: Detour::Steps(0) })
    }

    /// The same standing, with a hint whose way to the end has none of the `turned_down` words, if there is such a way.
    pub fn hinting_round(&self, turned_down: &[Word], standing: Standing) -> Standing {
        let Some(remaining) = standing.current().remaining.filter(|_| !turned_down.is_empty()) else { return standing };
        match self.way_on(&standing.current().word, &standing.end, turned_down).as_slice() {
            [] => Standing { detour: Detour::Impossible, ..standing },
            way => Standing { hint: way.get(1).cloned(), detour: Detour::Steps(way.len() - 1 - remaining), ..standing },
        }
    }

    fn way_on(&self, here: &Word, end: &Word, avoid: &[Word]) -> Vec<Word> {
        let graph = &self.prepared.graph;
        let question = Question { moves: graph.words().moves(), avoid: avoid.to_vec(), ..classic_question(here, end) };
        commonest_way(&question.prepare(graph), self.graded)
    }
}

pub(super) fn classic_question(start: &Word, end: &Word) -> Question {
    Question {
        start: start.clone(),
        end: Some(end.clone()),
        rule: Rule::Classic,
        moves: Moves::default(),
        avoid: Vec::new(),
    }
}

/// A shortest ladder, in the commonest words where `graded` says which those are. Empty if there is none.
pub fn commonest_way(prepared: &PreparedQuestion, graded: Option<&GradedWords>) -> Vec<Word> {
    let words = prepared.graph.words();
    let ladders = Ladders::new(prepared.graph.clone(), &prepared.breadth_first());
    let rank = match graded {
        Some(graded) => ladders.cheapest(|id| graded.obscurity(&words.word(id))).unwrap_or(0),
        None => 0,
    };
    let ladder = ladders.nth(rank).unwrap_or_default();
    ladder.into_iter().map(|id| words.word(id)).collect()
}

fn not_a_move(word: &Word, from: &Word, moves: Moves) -> MoveError {
    if word == from {
        MoveError::Unchanged { word: quoted(word) }
    } else if moves != Moves::CHANGE {
        MoveError::NoSuchMove { word: quoted(word), from: quoted(from), moves }
    } else if word.length() != from.length() {
        MoveError::WrongLength { word: quoted(word), letters: word.length(), wanted: from.length() }
    } else {
        MoveError::TooFar { word: quoted(word), from: quoted(from), differences: word.distance(from) }
    }
}

fn not_a_word(error: WordError, from: &Word) -> MoveError {
    match error {
        WordError::Empty => MoveError::Empty { from: quoted(from) },
        error => MoveError::NotAWord(error),
    }
}

fn quoted(word: &Word) -> String {
    clipped(&word.to_string(), MOST_CHARS_QUOTED)
}
