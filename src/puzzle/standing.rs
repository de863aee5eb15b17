//! Where a player stands in a game, and how that is put into words.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use crate::{wording::counted, words::Word};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rung {
    pub word: Word,
    /// The fewest steps from here to the end, if it can be reached.
    pub remaining: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub end: Word,
    /// A ladder at par, in the commonest words.
    pub best: Vec<Word>,
    /// The start word, and then each move.
    pub rungs: Vec<Rung>,
    /// The next word of the commonest shortest way on.
    pub hint: Option<Word>,
    pub detour: Detour,
}

/// What it costs a hint to go round the words that the player has turned down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detour {
    Steps(usize),
    /// The hint leads through one of them after all.
    Impossible,
}

impl Standing {
    pub fn par(&self) -> usize {
        self.best.len() - 1
    }

    pub fn steps(&self) -> usize {
        self.rungs.len() - 1
    }

    pub fn current(&self) -> &Rung {
        &self.rungs[self.steps()]
    }

    pub fn is_won(&self) -> bool {
        self.current().word == self.end
    }

    /// The first move after which par was out of reach.
    pub fn par_lost_at(&self) -> Option<usize> {
        for (steps_taken, rung) in self.rungs.iter().enumerate() {
            let can_make_par = rung.remaining.is_some_and(|remaining| steps_taken + remaining <= self.par());
            if !can_make_par {
                return Some(steps_taken);
            }
        }
        None
    }

    pub fn coaching(&self) -> String {
        let here = &self.current().word;
        let outlook = match self.current().remaining {
            Some(remaining) => format!("From *{here}*, the end is {} away.", counted(remaining, "step")),
            None => format!("No ladder leads on from *{here}*."),
        };
        let Some(step) = self.par_lost_at() else {
            return format!("{outlook} Par is still possible.");
        };
        let from = &self.rungs[step - 1].word;
        let to = &self.rungs[step].word;
        format!("{outlook} Par was lost at step {step}, *{from}* to *{to}*.")
    }

    /// A square for each move, by whether it led closer, kept its distance or led away. It names no word.
    pub fn squares(&self) -> String {
        self.rungs.windows(2).map(|pair| square(&pair[0], &pair[1])).collect()
    }
}

fn square(from: &Rung, to: &Rung) -> char {
    // A word with no ladder to the end is farther away than any word that has one.
    let before = from.remaining.unwrap_or(usize::MAX);
    let after = to.remaining.unwrap_or(usize::MAX);
    match after.cmp(&before) {
        Ordering::Less => '🟦',
        Ordering::Equal => '🟨',
        Ordering::Greater => '⬛',
    }
}
