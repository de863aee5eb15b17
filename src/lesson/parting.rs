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
            let right = names(&correct.added, words);
            let wrong = names(&mistaken.added, words);
            format!("both take {taken}. The correct search adds {right}; this one adds {wrong}.")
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
