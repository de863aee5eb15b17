//! Makes fair puzzles: par is the true shortest in Large English, and Common English alone can make it.
//!
//! A seed must always give the same puzzle, so the order in which random numbers are drawn is fixed.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    difficulty::{Difficulty, Grade},
    game::{classic_question, commonest_way},
    remaining::StepsToEnd,
};
use crate::{
    random::Random,
    search::{Graph, PreparedQuestion, Question},
    words::{Builtin, GradedWords, Word},
};

pub const PUZZLE_LENGTHS: [usize; 4] = [3, 4, 5, 6];
/// A set gives up after this many tries for each puzzle that it should have.
const TRIES_PER_PUZZLE: usize = 4;
/// Ends are no rarer than this SCOWL size.
const FAMILIAR_SIZE: u8 = 20;
const STEPS: RangeInclusive<usize> = 3..=8;
const STARTS_TRIED: usize = 3000;
const ENDS_TRIED: usize = 8;
/// Few words of this length are joined by ladders at all, so the rules are looser for them.
const LONG_WORD: usize = 6;

/// Familiar by their size, but technical or mere grammar. Model-labelled.
const POOR_ENDS: &str = include_str!("poor_ends.txt");
/// Grim or likely to raise a giggle, so neither an end nor on the ladder that hints follow. Model-labelled.
const UNSUITABLE: &str = include_str!("unsuitable.txt");
/// Common by their size, but not words that most players would think of. Model-labelled.
const OBSCURE: &str = include_str!("obscure.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MadePuzzle {
    pub question: Question,
    /// Measured on Common English.
    pub difficulty: Difficulty,
}

pub struct Maker<'a> {
    graded: &'a GradedWords,
    common: Arc<Graph>,
    large: Graph,
    /// The words that may start or end a puzzle.
    ends: Vec<Word>,
}

impl<'a> Maker<'a> {
    pub fn new(graded: &'a GradedWords) -> Self {
        let common = Arc::new(Graph::new(graded.lexicon(Builtin::Common)));
        let large = Graph::new(graded.lexicon(Builtin::Large));
        let common_words = common.words().ids().map(|id| common.words().word(id));
        let ends = common_words.filter(|word| is_good_end(word, graded)).collect();
        Self { graded, common, large, ends }
    }

    /// `None` if no puzzle of this grade turns up.
    pub fn make(&self, grade: Grade, random: &mut Random) -> Option<MadePuzzle> {
        for _ in 0..STARTS_TRIED {
            let start = random.pick(&self.ends)?;
            if let Some(puzzle) = self.make_from(start, grade, random) {
                return Some(puzzle);
            }
        }
        None
    }

    /// The commonest ladder of each of up to `count` puzzles. No two have the same pair of ends.
    pub fn make_set(
        &self,
        grade: Grade,
        count: usize,
        random: &mut Random,
        progress: &mut dyn FnMut(f32),
    ) -> Vec<Vec<Word>> {
        let mut ladders: Vec<Vec<Word>> = Vec::new();
        for _ in 0..count * TRIES_PER_PUZZLE {
            let Some(puzzle) = self.make(grade, random) else { break };
            let ladder = commonest_way(&puzzle.question.prepare(&self.common), Some(self.graded));
            let has_same_ends =
                |other: &Vec<Word>| [&other[0], &other[other.len() - 1]].into_iter().all(|end| ladder.contains(end));
            if !ladders.iter().any(has_same_ends) {
                ladders.push(ladder);
            }
            progress(ladders.len() as f32 / count as f32);
            if ladders.len() == count {
                break;
            }
        }
        ladders
    }

    fn make_from(&self, start: &Word, grade: Grade, random: &mut Random) -> Option<MadePuzzle> {
        let fair_ends = self.fair_ends(start)?;
        for _ in 0..ENDS_TRIED {
            // Leaving early when there are no ends would draw fewer numbers, and so change later puzzles.
            let Some(end) = random.pick(&fair_ends) else { continue };
            let question = classic_question(start, end);
            let prepared = question.prepare(&self.common);
            let Some(difficulty) = Difficulty::of(&prepared) else { continue };
            if difficulty.grade() == grade && self.has_pleasant_way(&prepared, grade) {
                return Some(MadePuzzle { question, difficulty });
            }
        }
        None
    }

    /// The ends that are as near to `start` in Common English as they are in Large.
    fn fair_ends(&self, start: &Word) -> Option<Vec<&Word>> {
        // A ladder runs both ways, so the steps to the start word are also the steps from it.
        let mut in_common = StepsToEnd::new(&self.common, self.common.words().find(start)?);
        let mut in_large = StepsToEnd::new(&self.large, self.large.words().find(start)?);
        // Ends that share most of their letters make a dull puzzle.
        let fewest_differences = (start.length() - 2).max(3);
        let mut fair_ends = Vec::new();
        for end in &self.ends {
            if start.distance(end) < fewest_differences {
                continue;
            }
            let Some(steps) = in_common.steps_from(end) else { continue };
            if STEPS.contains(&steps) && in_large.steps_from(end) == Some(steps) {
                fair_ends.push(end);
            }
        }
        Some(fair_ends)
    }

    fn has_pleasant_way(&self, prepared: &PreparedQuestion, grade: Grade) -> bool {
        let way = commonest_way(prepared, Some(self.graded));
        if way.iter().any(|word| is_among(UNSUITABLE, word) || is_among(OBSCURE, word)) {
            return false;
        }
        let unfamiliar = way.iter().filter(|word| !is_familiar(word, self.graded)).count();
        unfamiliar <= most_unfamiliar_words(grade, prepared.graph.words().length())
    }
}

/// A harder puzzle may need a word or two that is common without being familiar.
fn most_unfamiliar_words(grade: Grade, word_length: usize) -> usize {
    let for_grade = match grade {
        Grade::Easy => 0,
        Grade::Medium => 1,
        Grade::Hard => 2,
    };
    if word_length >= LONG_WORD { for_grade + 1 } else { for_grade }
}

fn is_good_end(word: &Word, graded: &GradedWords) -> bool {
    // Most of the long words that have ladders are inflected.
    if word.length() < LONG_WORD && looks_inflected(word) {
        return false;
    }
    is_familiar(word, graded) && !is_among(POOR_ENDS, word) && !is_among(UNSUITABLE, word)
}

fn is_familiar(word: &Word, graded: &GradedWords) -> bool {
    graded.size(word).is_some_and(|size| size <= FAMILIAR_SIZE)
}

fn looks_inflected(word: &Word) -> bool {
    let text = word.to_string();
    let looks_plural = text.ends_with('s') && !text.ends_with("ss");
    let looks_past = word.length() > 4 && text.ends_with("ed");
    looks_plural || looks_past
}

fn is_among(list: &str, word: &Word) -> bool {
    let text = word.to_string();
    list.split_ascii_whitespace().any(|listed| listed == text)
}
