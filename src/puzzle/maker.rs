//! Makes fair puzzles: par is the true shortest in Large English, and Common English alone can make it.

use std::rc::Rc;

use super::{Difficulty, Grade, game::commonest_way};
use crate::{
    random::Random,
    search::{Graph, Question, Rule, distances_from},
    words::{Builtin, GradedWords, Word},
};

/// Ends are no rarer than this SCOWL size.
const FAMILIAR_SIZE: u8 = 20;
const STEPS: std::ops::RangeInclusive<u32> = 3..=8;
const STARTS_TRIED: usize = 3000;
const ENDS_TRIED: usize = 8;
/// Familiar by their size, but technical or mere grammar. Model-labelled.
const POOR_ENDS: &str = include_str!("poor_ends.txt");

/// Grim or likely to raise a giggle, so neither an end nor on the ladder that hints follow. Model-labelled.
const UNSUITABLE: &str = include_str!("unsuitable.txt");

/// Common by their size, but not words that most players would think of. Model-labelled.
const OBSCURE: &str = include_str!("obscure.txt");

fn is_among(list: &str, word: &Word) -> bool {
    let text = word.to_string();
    list.split_ascii_whitespace().any(|listed| listed == text)
}

pub struct Maker<'a> {
    graded: &'a GradedWords,
    common: Rc<Graph>,
    large: Rc<Graph>,
    ends: Vec<Word>,
}

impl<'a> Maker<'a> {
    pub fn new(graded: &'a GradedWords) -> Self {
        let graph = |list| Rc::new(Graph::new(graded.lexicon(list)));
        let (common, large) = (graph(Builtin::Common), graph(Builtin::Large));
        let is_good_end = |word: &Word| {
            let text = word.to_string();
            let looks_inflected =
                (text.ends_with('s') && !text.ends_with("ss")) || (text.len() > 4 && text.ends_with("ed"));
            graded.size(word).is_some_and(|size| size <= FAMILIAR_SIZE)
                // Few six-letter words are joined by ladders at all, and most of those are inflected.
                && (!looks_inflected || text.len() > 5)
                && !is_among(POOR_ENDS, word) && !is_among(UNSUITABLE, word)
        };
        let ends = common.words().ids().map(|id| common.words().word(id)).filter(is_good_end).collect();
        Self { graded, common, large, ends }
    }

    pub fn make(&self, grade: Grade, random: &mut Random) -> Option<(Question, Difficulty)> {
        (0..STARTS_TRIED).find_map(|_| {
            let start = random.pick(&self.ends)?;
            let fair_ends = self.fair_ends(start)?;
            (0..ENDS_TRIED).find_map(|_| {
                let end = Some((*random.pick(&fair_ends)?).clone());
                let question = Question { start: start.clone(), end, rule: Rule::Classic, avoid: Vec::new() };
                let difficulty = Difficulty::of(&question.pose(&self.common))?;
                (difficulty.grade() == grade && self.has_pleasant_way(&question, grade))
                    .then_some((question, difficulty))
            })
        })
    }

    /// A harder puzzle may need a word or two that is common without being familiar.
    fn has_pleasant_way(&self, question: &Question, grade: Grade) -> bool {
        let way = commonest_way(&question.pose(&self.common), Some(self.graded));
        let unfamiliar = way.iter().filter(|word| self.graded.size(word) > Some(FAMILIAR_SIZE)).count();
        unfamiliar <= grade as usize + usize::from(question.start.length() > 5)
            && !way.iter().any(|word| is_among(UNSUITABLE, word) || is_among(OBSCURE, word))
    }

    fn fair_ends(&self, start: &Word) -> Option<Vec<&Word>> {
        let in_common = distances_from(&self.common, self.common.words().find(start)?);
        let in_large = distances_from(&self.large, self.large.words().find(start)?);
        let is_fair = |end: &Word| {
            let steps = in_common[self.common.words().find(end)? as usize];
            Some(STEPS.contains(&steps) && steps == in_large[self.large.words().find(end)? as usize])
        };
        // Ends that share most of their letters make a dull puzzle.
        Some(
            self.ends
                .iter()
                .filter(|end| start.distance(end) >= 3.max(start.length() - 2) && is_fair(end) == Some(true))
                .collect(),
        )
    }
}
