//! Says how a mistaken search first differs from the correct one.

use serde::{Deserialize, Serialize};

use crate::{
    wording::{counted, grouped, listed, strong},
    words::{Lexicon, WordId},
};

const MOST_NAMED: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parting {
    pub position: usize,
    pub how: String,
}

/// What a search did with one word from its queue.
pub struct RunTurn {
    pub taken: WordId,
    pub added: Vec<WordId>,
    /// The value of its counter `level`.
    pub level: usize,
}

/// `correct` is `None` where the correct search has returned by now.
pub fn differing_turns(
    position: usize,
    correct: Option<RunTurn>,
    mistaken: RunTurn,
    words: &Lexicon,
) -> Option<Parting> {
    let taken = strong(words.text(mistaken.taken));
    let how = match correct {
        None => format!("the correct search has already returned; this one takes {taken}."),
        Some(correct) if correct.taken != mistaken.taken => {
            let right = strong(words.text(correct.taken));
            format!("the correct search takes {right}; this one takes {taken}.")
        }
        Some(correct) if correct.added != mistaken.added => {
            // Only the first few words of each are named, and they must not be the same few.
            let alike = correct.added.iter().zip(&mistaken.added).take_while(|(right, wrong)| right == wrong).count();
            let skipped = if alike < MOST_NAMED { 0 } else { alike };
            let right = names(&correct.added[skipped..], words);
            let wrong = names(&mistaken.added[skipped..], words);
            let lead = if skipped == 0 {
                ". The".into()
            } else {
                format!(" and add the same {}. Then the", counted(skipped, "word"))
            };
            format!("both take {taken}{lead} correct search adds {right}; this one adds {wrong}.")
        }
        Some(correct) if correct.level != mistaken.level => {
            let right = correct.level;
            let wrong = mistaken.level;
            format!("both take {taken}, but the level being filled is {right}, and this counter says {wrong}.")
        }
        Some(_) => return None,
    };
    Some(Parting { position, how: format!("At step {}, {how}", grouped(position)) })
}

/// For two searches that agree up to `position`, where the mistaken one returns.
pub fn differing_answers(position: usize, right: usize, wrong: usize) -> Option<Parting> {
    if right == wrong {
        return None;
    }
    let steps = counted(position, "step");
    let how = format!("They agree for {steps}. Then the correct search returns {right} and this one returns {wrong}.");
    Some(Parting { position, how })
}

fn names(added: &[WordId], words: &Lexicon) -> String {
    if added.is_empty() {
        return "nothing".into();
    }
    let first_few = added.iter().take(MOST_NAMED).map(|&word| words.text(word));
    listed(first_few, added.len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::graph_of;

    #[test]
    fn two_long_turns_are_named_from_where_they_differ() {
        let graph = graph_of("a b c d e f g h i");
        let turn =
            |added: [usize; 7]| RunTurn { taken: WordId::new(0), added: added.map(WordId::new).into(), level: 1 };
        let parting = differing_turns(1, Some(turn([1, 2, 3, 4, 5, 6, 7])), turn([1, 2, 3, 4, 5, 6, 8]), graph.words());
        assert_eq!(
            parting.unwrap().how,
            "At step 1, both take *a* and add the same 6 words. Then the correct search adds *h*; this one adds *i*."
        );
    }
}
