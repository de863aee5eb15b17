//! Jobs that make fresh puzzles from a list: one to play, or a set to print.

use serde::{Deserialize, Serialize};

use super::{
    FillRungs, Job, JobError, List, MakeUnique, Outcome, Query, Refusal,
    job::JobContext,
    library::{Library, ListPart},
};
use crate::{
    puzzle::{Grade, PuzzleKind, Vocabulary, fill::Pattern, maker::Maker},
    random::Random,
    words::{Lengths, Moves, Word},
};

/// The lengths that a list is asked for.
pub fn puzzle_lengths(list: &List) -> Lengths {
    if list.builtin().is_some() { 3..=6 } else { 2..=12 }
}

impl PuzzleKind {
    /// With the nearest length that `list` is asked for.
    pub fn suiting(self, list: &List) -> Self {
        let lengths = puzzle_lengths(list);
        Self { length: self.length.clamp(*lengths.start(), *lengths.end()), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    pub list: List,
    pub kind: PuzzleKind,
    pub seed: u32,
}

impl MakePuzzle {
    /// Every list of one language gives the same puzzles, since par is the same in all of them.
    pub fn gives_the_same_as(&self, other: &Self) -> bool {
        let source = |list: &List| list.builtin().map_or(list.clone(), |list| List::Builtin(list.whole()));
        (source(&self.list), self.kind, self.seed) == (source(&other.list), other.kind, other.seed)
    }

    fn maker(&self, library: &Library, length: usize) -> Outcome<Maker> {
        let Some(list) = self.list.builtin() else {
            return Ok(Maker::new(Vocabulary::Unmarked(library.lexicon(&self.part(length))?)));
        };
        let graded = library.builtin(list.whole(), length..=length)?;
        Ok(Maker::new(match list.language() {
            Some(language) => Vocabulary::Other(language, graded),
            None => Vocabulary::English(graded),
        }))
    }

    fn part(&self, length: usize) -> ListPart {
        ListPart { list: self.list.clone(), lengths: length..=length, moves: Moves::CHANGE }
    }

    fn random(&self) -> Random {
        Random(self.seed.into())
    }

    /// Says that none turned up, and what the list can give instead.
    fn refusal(&self, context: JobContext) -> Outcome<Refusal> {
        let wanted = self.kind;
        let words = context.library.lexicon(&self.part(wanted.length))?.count();
        let mut lengths: Vec<usize> = puzzle_lengths(&self.list).collect();
        lengths.sort_by_key(|length| length.abs_diff(wanted.length));
        for (done, &length) in lengths.iter().enumerate() {
            (context.progress)(done as f32 / lengths.len() as f32);
            let maker = self.maker(context.library, length)?;
            let mut kinds = Grade::ALL.into_iter().map(|grade| PuzzleKind { length, grade });
            let other = kinds.find(|&kind| kind != wanted && maker.make(kind.grade, &mut self.random()).is_some());
            if other.is_some() {
                return Ok(JobError::NoPuzzleFound { wanted, words, other }.into());
            }
        }
        Ok(JobError::NoPuzzleFound { wanted, words, other: None }.into())
    }
}

impl Job for MakePuzzle {
    type Output = Query;

    fn run(self, context: JobContext) -> Outcome<Query> {
        let made = self.maker(context.library, self.kind.length)?.make(self.kind.grade, &mut self.random());
        let Some(made) = made else { return Err(self.refusal(context)?) };
        Ok(Query::new(&made.question.start.to_string(), &made.question.required_end()?.to_string(), self.list))
    }
}

/// Gives up to `count` puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzleSet {
    pub each: MakePuzzle,
    pub count: usize,
    /// Letters are given until each has one solution in the list.
    pub is_unique: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPuzzle {
    /// In the commonest words.
    pub ladder: Vec<Word>,
    pub given: Vec<Pattern>,
}

impl Job for MakePuzzleSet {
    type Output = Vec<SetPuzzle>;

    fn run(self, context: JobContext) -> Outcome<Vec<SetPuzzle>> {
        let Self { each, count, is_unique } = self;
        let maker = each.maker(context.library, each.kind.length)?;
        // Finding the ladders counts as the first part of the work, and giving letters as the rest.
        let first_part = if is_unique { 0.5 } else { 1.0 };
        let mut on_found = |fraction| (context.progress)(fraction * first_part);
        let ladders = maker.make_set(each.kind.grade, count, &mut each.random(), &mut on_found);
        let mut puzzles = Vec::new();
        for (done, ladder) in ladders.into_iter().enumerate() {
            let mut given = Pattern::ends_of(&ladder);
            if is_unique {
                let puzzle = FillRungs { query: Query::new("", "", each.list.clone()), rungs: given };
                let job = MakeUnique { puzzle, answer: ladder.clone() };
                let fraction = first_part + (1.0 - first_part) * done as f32 / count as f32;
                given = match job.rungs(context.library, &mut |_| (context.progress)(fraction)) {
                    Err(Refusal::Error(JobError::TooManyWays)) => continue,
                    other => other?,
                };
            }
            puzzles.push(SetPuzzle { ladder, given });
        }
        if puzzles.is_empty() { Err(each.refusal(context)?) } else { Ok(puzzles) }
    }
}
