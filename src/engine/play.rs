//! Jobs for the Play page. The page keeps the moves, so none of these holds a game.

use crate::wording::Plain;
use serde::{Deserialize, Serialize};

use super::{Context, Job, List, NoLadder, Outcome, Query, refuse};
use crate::{
    puzzle::{
        Difficulty, Grade,
        game::{Referee, Standing},
        maker::Maker,
    },
    random::Random,
    search::QuestionError,
    words::{Builtin, Word},
};

/// Where a player stands after these moves.
#[derive(Serialize, Deserialize)]
pub struct Stand(pub Query, pub Vec<String>);

#[derive(Debug, Serialize, Deserialize)]
pub struct Stood {
    pub standing: Standing,
    pub difficulty: Difficulty,
    /// The difficulty counts ladders of common words only.
    pub counts_common: bool,
}

impl Job for Stand {
    type Output = Stood;

    fn run(self, Context { library, .. }: Context) -> Outcome<Self::Output> {
        let Self(query, moves) = self;
        let (question, posed) = library.pose_pair(&query)?;
        let length = question.start.length();
        let graded = library.grades(&query.list, length)?;
        if Some(posed.start) == posed.end {
            return Err(refuse(
                "The start and the end are the same word, so there is nothing to play. Choose two different words.",
            ));
        }
        if posed.refused {
            return Err(refuse(
                "There is no ladder to play: the end word is not in the dictionary, and this rule says it must be.",
            ));
        }
        let moves: Option<Vec<Word>> =
            moves.iter().map(|text| Word::parse(text).ok().filter(|word| word.length() == length)).collect();
        let moves = moves.ok_or_else(|| {
            refuse("The saved moves of this game cannot be read. They are kept as they are; try another puzzle.")
        })?;
        let common = graded.as_ref().map(|_| library.graph(&List::Builtin(Builtin::Common), length)).transpose()?;
        let common = common.map(|graph| question.pose(&graph));
        let standing = Referee { posed: &posed, graded: graded.as_deref() }
            .standing(&moves, common.as_ref().map(|common| &common.graph));
        let Some((standing, difficulty)) = standing.zip(Difficulty::of(&posed)) else {
            let reason = NoLadder::of(&posed, &[], None).reason().plain();
            return Err(refuse(format!(
                "There is no ladder to play: {reason} Try other words or a larger dictionary."
            )));
        };
        // A player finds the ladders of common words, so where those make par, they are the measure.
        let in_common =
            common.and_then(|common| Difficulty::of(&common)).filter(|common| common.steps == difficulty.steps);
        Ok(Stood { standing, difficulty: in_common.unwrap_or(difficulty), counts_common: in_common.is_some() })
    }
}

/// A typed word as a move from the given one.
#[derive(Serialize, Deserialize)]
pub struct JudgeMove(pub Query, pub String, pub String);

impl Job for JudgeMove {
    type Output = Word;

    fn run(self, Context { library, .. }: Context) -> Outcome<Word> {
        let (_, posed) = library.pose_pair(&self.0)?;
        let from = Word::parse(&self.1).map_err(QuestionError::Start)?;
        Referee { posed: &posed, graded: None }.judge(&from, &self.2).map_err(refuse)
    }
}

#[derive(Serialize, Deserialize)]
pub struct MakePuzzle {
    pub length: usize,
    pub grade: Grade,
    pub seed: u32,
}

impl Job for MakePuzzle {
    type Output = Query;

    fn run(self, Context { library, .. }: Context) -> Outcome<Query> {
        let english = library.english(Builtin::Large, self.length)?;
        let made = Maker::new(&english).make(self.grade, &mut Random(self.seed.into()));
        let (question, _) =
            made.ok_or_else(|| refuse("No puzzle of that kind turned up. Try again, or choose another length."))?;
        Ok(Query::new(
            &question.start.to_string(),
            &question.required_end()?.to_string(),
            List::Builtin(Builtin::Large),
        ))
    }
}
