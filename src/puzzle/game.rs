//! Judges a player's moves, and says where they stand.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{
    search::{Graph, Ladders, Posed, Question, Rule, UNREACHED, distances_from},
    wording::counted,
    words::{GradedWords, Word, WordError},
};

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
    /// The commonest word that keeps par or, once par is lost, that leads on through common words alone.
    pub hint: Option<Word>,
}

/// A shortest ladder, in the commonest words where `graded` says which those are. Empty if there is none.
pub fn commonest_way(posed: &Posed, graded: Option<&GradedWords>) -> Vec<Word> {
    let words = posed.graph.words();
    let ladders = Ladders::new(posed.graph.clone(), &posed.breadth_first());
    let rank = graded.and_then(|graded| ladders.cheapest(&|id| graded.obscurity(&words.word(id))));
    ladders.nth(rank.unwrap_or(0)).unwrap_or_default().into_iter().map(|id| words.word(id)).collect()
}

pub struct Referee<'a> {
    pub posed: &'a Posed,
    /// How common words are, where the list says.
    pub graded: Option<&'a GradedWords>,
}

impl Referee<'_> {
    fn end(&self) -> Option<Word> {
        self.posed.end.map(|end| self.posed.graph.words().word(end))
    }

    /// It also serves a word that has left the list since a game was saved.
    fn way_from(&self, word: &Word, graph: &Rc<Graph>) -> Vec<Word> {
        let question = Question { start: word.clone(), end: self.end(), rule: Rule::Classic, avoid: Vec::new() };
        commonest_way(&question.pose(graph), self.graded)
    }

    /// `None` where the puzzle has no ladder.
    pub fn standing(&self, moves: &[Word], common: Option<&Rc<Graph>>) -> Option<Standing> {
        let start = self.posed.graph.words().word(self.posed.start);
        let (best, here) = (commonest_way(self.posed, self.graded), moves.last().unwrap_or(&start));
        let distances = distances_from(&self.posed.graph, self.posed.end?);
        let remaining = |word: &Word| match self.posed.graph.words().find(word) {
            Some(id) => Some(distances[id as usize]).filter(|&steps| steps != UNREACHED).map(|steps| steps as usize),
            None => self.way_from(word, &self.posed.graph).len().checked_sub(1),
        };
        let shortest = self.way_from(here, &self.posed.graph);
        let can_make_par = moves.len() + shortest.len() == best.len();
        let common_way = common.filter(|_| !can_make_par).map(|common| self.way_from(here, common));
        Some(Standing {
            end: self.end()?,
            rungs: std::iter::once(&start)
                .chain(moves)
                .map(|word| Rung { word: word.clone(), remaining: remaining(word) })
                .collect(),
            hint: common_way.iter().chain([&shortest]).find_map(|way| way.get(1)).cloned(),
            best: Some(best).filter(|best| !best.is_empty())?,
        })
    }

    pub fn judge(&self, from: &Word, typed: &str) -> Result<Word, String> {
        let word = Word::parse(typed).map_err(|error| match error {
            WordError::Empty => format!("Type a word that is one letter away from “{from}”."),
            error => format!("That word {error}."),
        })?;
        if word.length() != from.length() {
            return Err(format!(
                "“{word}” is the wrong length: it has {}, and these words have {}.",
                counted(word.length(), "letter"),
                from.length()
            ));
        }
        match word.distance(from) {
            0 => Err(format!("You are on “{word}” now. Change one letter.")),
            1 if self.posed.graph.words().find(&word).is_none() => Err(format!("“{word}” is not in this dictionary.")),
            1 => Ok(word),
            letters => Err(format!("“{word}” is not one letter away from “{from}”: {letters} letters differ.")),
        }
    }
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
        self.rungs
            .iter()
            .zip(0..)
            .position(|(rung, steps)| rung.remaining.is_none_or(|remaining| steps + remaining > self.par()))
    }

    pub fn coaching(&self) -> String {
        let here = &self.current().word;
        let outlook = match self.current().remaining {
            Some(remaining) => format!("From *{here}*, the end is {} away.", counted(remaining, "step")),
            None => format!("No ladder leads on from *{here}*."),
        };
        match self.par_lost_at() {
            None => format!("{outlook} Par is still possible."),
            Some(step) => format!(
                "{outlook} Par was lost at step {step}, *{}* to *{}*.",
                self.rungs[step - 1].word,
                self.rungs[step].word
            ),
        }
    }

    /// A square for each move, by whether it led closer, kept its distance or led away. It names no word.
    pub fn squares(&self) -> String {
        let square =
            |pair: &[Rung]| match pair[1].remaining.unwrap_or(usize::MAX).cmp(&pair[0].remaining.unwrap_or(usize::MAX))
            {
                std::cmp::Ordering::Less => '🟩',
                std::cmp::Ordering::Equal => '🟨',
                std::cmp::Ordering::Greater => '⬛',
            };
        self.rungs.windows(2).map(square).collect()
    }
}
