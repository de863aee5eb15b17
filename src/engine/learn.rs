//! Jobs for the Learn page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Job, JobError, Outcome, Query, job::JobContext, library::Library};
use crate::{
    lesson::{
        Mistake, TriedLetters,
        exercise::{Exercise, ExerciseKind, MOST_NODES},
        marking::Mark,
        mistaken_run::{Parting, Run, Verdict, run},
        practice::Move,
    },
    network::NetworkQuestion,
    search::{PreparedQuestion, Replay, Search},
};

/// Runs every mistake, and returns the replay of the one that is `shown`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RunMistakes {
    pub query: Query,
    pub shown: Mistake,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct MistakeReport {
    pub query: Query,
    pub end_listed: bool,
    pub letters: TriedLetters,
    /// In the order of [`Mistake::ALL`].
    verdicts: Vec<Verdict>,
    pub shown: Mistake,
    pub correct: ShownRun,
    pub mistaken: ShownRun,
    pub parting: Option<Parting>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct ShownRun {
    pub verdict: Verdict,
    pub replay: Rc<Replay>,
    /// The value of `level` at each step.
    pub counter: Rc<[usize]>,
}

impl MistakeReport {
    pub fn verdict_of(&self, mistake: Mistake) -> Verdict {
        self.verdicts[mistake as usize]
    }
}

impl ShownRun {
    fn new(run: Run, prepared: &PreparedQuestion) -> Self {
        let verdict = run.verdict();
        let replay = Replay::new(Search::BreadthFirst, prepared, run.trace);
        Self { verdict, replay: Rc::new(replay), counter: run.levels.into() }
    }
}

impl Job for RunMistakes {
    type Output = MistakeReport;

    fn run(self, context: JobContext) -> Outcome<MistakeReport> {
        let Self { query, shown } = self;
        let prepared = context.library.prepare_to_stray(query.with_end()?)?;
        let correct = run(&prepared, None);
        if correct.returns.is_none() {
            return Err(JobError::TooDenseForMistakes.into());
        }
        let mistaken = run(&prepared, Some(shown));
        let mut verdicts = Vec::new();
        for mistake in Mistake::ALL {
            (context.progress)(verdicts.len() as f32 / Mistake::ALL.len() as f32);
            verdicts.push(if mistake == shown { mistaken.verdict() } else { run(&prepared, Some(mistake)).verdict() });
        }
        // That mistake searches where the rule would refuse to.
        let is_refused = prepared.is_refused && shown != Mistake::EndUnchecked;
        Ok(MistakeReport {
            query,
            end_listed: prepared.end_listed,
            letters: TriedLetters::of(prepared.graph.words().alphabet()),
            verdicts,
            shown,
            parting: mistaken.parting(&correct, &prepared),
            correct: ShownRun::new(correct, &prepared),
            mistaken: ShownRun::new(mistaken, &PreparedQuestion { is_refused, ..prepared }),
        })
    }
}

/// The exercises for `count` seeds in a row.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeExercises {
    pub kind: ExerciseKind,
    pub first_seed: u32,
    pub count: u32,
}

impl Job for MakeExercises {
    type Output = Vec<Exercise>;

    fn run(self, _: JobContext) -> Outcome<Vec<Exercise>> {
        Ok((0..self.count).map(|index| Exercise::from_seed(self.kind, self.first_seed.wrapping_add(index))).collect())
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeOwnExercise(pub Query);

impl Job for MakeOwnExercise {
    type Output = Exercise;

    fn run(self, context: JobContext) -> Outcome<Exercise> {
        own_exercise(&self.0, context.library)
    }
}

fn own_exercise(query: &Query, library: &mut Library) -> Outcome<Exercise> {
    let prepared = library.prepare(query.with_end()?)?;
    // As the list's summary counts them: an end that is not in the list does not count.
    let words = prepared.graph.words().count() - prepared.unlisted().len();
    if words > MOST_NODES {
        return Err(JobError::TooLongForExercise { words }.into());
    }
    Ok(Exercise::of(&prepared))
}

/// What it takes to make an exercise again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum ExerciseSource {
    Seeded(ExerciseKind, u32),
    Words(Query),
    Network(NetworkQuestion),
}

/// Plays each student's moves again, on their exercise.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MarkHandIns(pub Vec<(ExerciseSource, Vec<Move>)>);

impl Job for MarkHandIns {
    /// `None` where there is no such exercise.
    type Output = Vec<Option<Mark>>;

    fn run(self, context: JobContext) -> Outcome<Self::Output> {
        let mark = |(source, moves): (ExerciseSource, Vec<Move>)| {
            let exercise = match source {
                ExerciseSource::Seeded(kind, seed) => Exercise::from_seed(kind, seed),
                ExerciseSource::Words(query) => own_exercise(&query, context.library).ok()?,
                ExerciseSource::Network(question) => Exercise::on(question)?,
            };
            Some(Mark::of(exercise, &moves))
        };
        Ok(self.0.into_iter().map(mark).collect())
    }
}
