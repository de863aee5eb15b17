//! Jobs for the Play page. The page keeps the moves, so none of these holds a game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    Job, JobError, List, Outcome, Query, Solve, Solved, explain::explain, job::JobContext, ladders::EntryIndex,
    library::ListPart,
};
use crate::{
    puzzle::{
        Difficulty, Grade,
        game::{Referee, Standing},
    },
    search::{EntryId, QuestionError, Search},
    words::{ALL_LENGTHS, Lengths, Moves, Word},
};

/// Works out where a player stands after these moves.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AssessGame {
    pub query: Query,
    pub moves: Vec<String>,
    /// Hints keep off these words where they can.
    pub turned_down: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Assessment {
    pub standing: Standing,
    /// As the request had them.
    pub turned_down: Vec<String>,
    pub difficulty: Difficulty,
    /// The difficulty counts ladders of common words only.
    pub counts_common: bool,
    /// Where every ladder at par has a rare word: the steps that common words need, or 0 if they have no ladder.
    pub common_steps: Option<usize>,
    /// Every letter of the words that can be played.
    pub alphabet: Rc<[String]>,
    /// Those of the two ends that are not in the list.
    pub unlisted: Vec<Word>,
}

impl Assessment {
    /// Few players know a rare word, however short the ladder through it.
    pub fn grade(&self) -> Grade {
        if self.common_steps.is_some() { Grade::Hard } else { self.difficulty.grade() }
    }
}

impl Job for AssessGame {
    type Output = Assessment;

    fn run(self, context: JobContext) -> Outcome<Assessment> {
        let library = context.library;
        let prepared = &library.prepare_components(self.query.with_end()?)?;
        if Some(prepared.start) == prepared.end {
            return Err(JobError::SameEnds.into());
        }
        if prepared.is_refused {
            return Err(JobError::EndNotListed.into());
        }
        let graded = library.grades(&self.query.list);
        let lengths = if graded.is_none() && self.query.moves.allows(Moves::ADD_DROP) {
            ALL_LENGTHS
        } else {
            prepared.graph.indexed_lengths().clone()
        };
        let moves = parse_moves(&self.moves, &lengths).ok_or(JobError::UnreadableMoves)?;
        let in_common = match self.query.list.builtin() {
            Some(list) => {
                let common = ListPart { list: List::Builtin(list.common()), lengths, moves: self.query.moves };
                Some(self.query.question()?.prepare(&library.graph(&common)?))
            }
            None => None,
        };

        let referee = Referee { prepared, graded: graded.as_ref() };
        let turned_down: Vec<Word> = self.turned_down.iter().filter_map(|word| Word::parse(word).ok()).collect();
        let standing = referee.standing(&moves).map(|standing| referee.hinting_round(&turned_down, standing));
        let (Some(standing), Some(difficulty)) = (standing, Difficulty::of(prepared)) else {
            let no_ladder = explain(prepared);
            return Err(JobError::NothingToPlay { start: no_ladder.start, end: no_ladder.end }.into());
        };
        // A player finds the ladders of common words, so where those make par, they are the measure.
        let common = in_common.as_ref().and_then(Difficulty::of);
        let of_common = common.filter(|common| common.steps == difficulty.steps);
        let needs_rare_word = in_common.is_some() && of_common.is_none();
        let words = prepared.graph.words();
        Ok(Assessment {
            standing,
            turned_down: self.turned_down,
            difficulty: of_common.unwrap_or(difficulty),
            counts_common: of_common.is_some(),
            common_steps: needs_rare_word.then(|| common.map_or(0, |common| common.steps)),
            alphabet: words.alphabet().into(),
            unlisted: prepared.unlisted().into_iter().map(|word| words.word(word)).collect(),
        })
    }
}

fn parse_moves(moves: &[String], lengths: &Lengths) -> Option<Vec<Word>> {
    moves.iter().map(|text| Word::parse(text).ok().filter(|word| lengths.contains(&word.length()))).collect()
}

/// Judges a typed word as the move after `from`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct JudgeMove {
    pub query: Query,
    pub from: String,
    pub typed: String,
}

impl Job for JudgeMove {
    type Output = Word;

    fn run(self, context: JobContext) -> Outcome<Word> {
        let prepared = context.library.prepare_components(self.query.with_end()?)?;
        let from = Word::parse(&self.from).map_err(QuestionError::Start)?;
        let referee = Referee { prepared: &prepared, graded: None };
        Ok(referee.judge(&from, &self.query.list.spell(&self.typed)).map_err(JobError::Move)?)
    }
}

/// Runs the search behind a finished game, and finds the player's words in it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ReviewGame {
    pub query: Query,
    pub route: Vec<Word>,
    /// The ladder at par that is to be lit.
    pub ladder: Vec<Word>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct GameReview {
    pub solved: Solved,
    /// Words beyond the last level are left out.
    pub route: Vec<EntryId>,
    pub ladder: Vec<EntryId>,
}

impl Job for ReviewGame {
    type Output = GameReview;

    fn run(self, context: JobContext) -> Outcome<GameReview> {
        let query = self.query.by(Search::BreadthFirst);
        let prepared = context.library.prepare(&query)?;
        let solved = Solve(query).run(context)?;
        let index = EntryIndex::new(prepared.graph.words().count(), &solved.replay.trace);
        let entries_of = |words: &[Word]| -> Vec<EntryId> {
            index.entries_of(words.iter().filter_map(|word| prepared.graph.words().find(word)))
        };
        Ok(GameReview { route: entries_of(&self.route), ladder: entries_of(&self.ladder), solved })
    }
}
