//! Makes fair puzzles: par is the true shortest in the whole list, and its common words alone can make it.
//!
//! A seed must always give the same puzzle, so the order in which random numbers are drawn is fixed.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    difficulty::{Difficulty, Grade},
    game::{classic_question, commonest_way},
    remaining::StepsToEnd,
    vocabulary::Vocabulary,
};
use crate::{
    random::Random,
    search::{Graph, Question, distances_from},
    words::{Word, WordId},
};

/// A set gives up after this many tries for each puzzle that it should have.
const TRIES_PER_PUZZLE: usize = 4;
const STEPS: RangeInclusive<u32> = 3..=8;
/// A list of one's own with fewer words than this that have a neighbour may also give puzzles of two steps.
const FEW_WORDS: usize = 200;
const STARTS_TRIED: usize = 3000;
/// Each start costs at least one search, so a huge list gets only as many starts as this many words allow.
const MOST_WORDS_SEARCHED: usize = 2_000_000;
const ENDS_TRIED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadePuzzle {
    pub question: Question,
    /// Measured on the common words.
    pub difficulty: Difficulty,
    /// The commonest at par.
    pub ladder: Vec<Word>,
}

pub struct Maker {
    vocabulary: Vocabulary,
    common: Arc<Graph>,
    whole: Option<Graph>,
    /// The common words that may start or end a puzzle.
    ends: Vec<WordId>,
    limits: Limits,
}

struct Limits {
    steps: RangeInclusive<u32>,
    /// Ends that share most of their letters make a dull puzzle.
    fewest_differences: u32,
    starts_tried: usize,
}

impl Maker {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let common = Arc::new(Graph::new(vocabulary.common()));
        let words = common.words();
        let mut ends: Vec<WordId> = words.ids().filter(|&id| vocabulary.is_good_end(&words.word(id))).collect();
        let length = words.length() as u32;
        let fewest_differences = length.saturating_sub(2).clamp(3, 4).min(length);
        let mut limits = Limits { steps: STEPS, fewest_differences, starts_tried: STARTS_TRIED };
        if matches!(vocabulary, Vocabulary::Unmarked(_)) {
            ends.retain(|&id| common.neighbour_count(id) > 0);
            limits.starts_tried = (MOST_WORDS_SEARCHED / words.count().max(1)).clamp(1, STARTS_TRIED);
            if ends.len() < FEW_WORDS {
                limits = Limits { steps: 2..=*STEPS.end(), fewest_differences: 2, ..limits };
            }
        }
        Self { whole: vocabulary.whole().map(Graph::new), vocabulary, common, ends, limits }
    }

    /// `None` if no puzzle of this grade turns up.
    pub fn make(&self, grade: Grade, random: &mut Random) -> Option<MadePuzzle> {
        for _ in 0..self.limits.starts_tried {
            let start = *random.pick(&self.ends)?;
            if let Some(puzzle) = self.make_from(start, grade, random) {
                return Some(puzzle);
            }
        }
        None
    }

    /// The commonest ladder of each of up to `count` puzzles. None holds both ends of an earlier one.
    pub fn make_set(
        &self,
        grade: Grade,
        count: usize,
        random: &mut Random,
        progress: &mut dyn FnMut(f32),
    ) -> Vec<Vec<Word>> {
        let mut ladders: Vec<Vec<Word>> = Vec::new();
        for _ in 0..count * TRIES_PER_PUZZLE {
            let Some(MadePuzzle { ladder, .. }) = self.make(grade, random) else { break };
            let has_ends_of =
                |other: &Vec<Word>| [&other[0], &other[other.len() - 1]].into_iter().all(|end| ladder.contains(end));
            if !ladders.iter().any(has_ends_of) {
                ladders.push(ladder);
            }
            progress(ladders.len() as f32 / count as f32);
            if ladders.len() == count {
                break;
            }
        }
        ladders
    }

    fn make_from(&self, start: WordId, grade: Grade, random: &mut Random) -> Option<MadePuzzle> {
        let words = self.common.words();
        let fair_ends = self.fair_ends(start)?;
        for _ in 0..ENDS_TRIED {
            // Leaving early when there are no ends would draw fewer numbers, and so change later puzzles.
            let Some(&end) = random.pick(&fair_ends) else { continue };
            let question = classic_question(&words.word(start), &words.word(end));
            let prepared = question.prepare(&self.common);
            let Some(difficulty) = Difficulty::of(&prepared).filter(|found| found.grade() == grade) else { continue };
            let ladder = commonest_way(&prepared, self.vocabulary.graded());
            if self.vocabulary.is_pleasant(&ladder, grade) {
                return Some(MadePuzzle { question, difficulty, ladder });
            }
        }
        None
    }

    /// The ends that are as near to `start` in common words as they are in the whole list.
    fn fair_ends(&self, start: WordId) -> Option<Vec<WordId>> {
        let words = self.common.words();
        let steps = distances_from(&self.common, start);
        let mut ends = self.ends.clone();
        ends.retain(|&end| {
            self.limits.steps.contains(&steps[end.index()])
                && words.distance(start, end) >= self.limits.fewest_differences
        });
        if let Some(whole) = &self.whole {
            // A ladder runs both ways, so the steps to the start word are also the steps from it.
            let mut in_whole = StepsToEnd::new(whole, whole.words().find(&words.word(start))?);
            ends.retain(|&end| in_whole.steps_from(&words.word(end)) == Some(steps[end.index()] as usize));
        }
        Some(ends)
    }
}
