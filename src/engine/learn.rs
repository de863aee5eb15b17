//! Jobs for the Learn page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Context, Job, Outcome, Query, refuse};
use crate::{
    lesson::{
        Mistake,
        exercise::Exercise,
        mistaken_run::{Verdict, run},
        practice::MOST_WORDS,
    },
    search::{Replay, Search},
    wording::grouped,
};

/// Runs every mistake, and returns the replay of the one given.
#[derive(Serialize, Deserialize)]
pub struct RunMistakes(pub Query, pub Mistake);

#[derive(Debug, Serialize, Deserialize)]
pub struct MistakeReport {
    pub query: Query,
    pub end_listed: bool,
    pub correct: Verdict,
    /// In the order of [`Mistake::ALL`].
    pub verdicts: Vec<Verdict>,
    pub shown: Mistake,
    /// The correct search, and the mistaken one.
    pub replays: [Rc<Replay>; 2],
    /// For each of the two, the value of `level` at each step.
    pub counters: [Rc<[usize]>; 2],
    /// The first step at which they differ, and how.
    pub parting: Option<(usize, String)>,
}

impl Job for RunMistakes {
    type Output = MistakeReport;

    fn run(self, Context { library, progress, .. }: Context) -> Outcome<MistakeReport> {
        let Self(query, shown) = self;
        let (_, posed) = library.pose_pair(&query)?;
        let (correct, mistaken) = (run(&posed, None), run(&posed, Some(shown)));
        let (verdict, counters) = (correct.verdict(), [&correct, &mistaken].map(|run| run.levels[..].into()));
        verdict.returns.ok_or_else(|| refuse("This list is too dense to run each mistake on. Use a smaller one."))?;
        let verdict_of = |&mistake: &Mistake| {
            progress(f32::from(mistake as u8) / Mistake::ALL.len() as f32);
            if mistake == shown { mistaken.verdict() } else { run(&posed, Some(mistake)).verdict() }
        };
        let verdicts = Mistake::ALL.iter().map(verdict_of).collect();
        let parting = mistaken.parting(&correct, &posed);
        let mut replays = [correct, mistaken].map(|run| Replay::new(Search::BreadthFirst, &posed, run.trace));
        replays[1].refused &= shown != Mistake::EndUnchecked;
        Ok(MistakeReport {
            query,
            counters,
            end_listed: posed.end_listed,
            correct: verdict,
            verdicts,
            shown,
            replays: replays.map(Rc::new),
            parting,
        })
    }
}

/// The exercises for a first seed and a number of seeds.
#[derive(Serialize, Deserialize)]
pub struct MakeExercises(pub u32, pub u32);

impl Job for MakeExercises {
    type Output = Vec<Exercise>;

    fn run(self, _: Context) -> Outcome<Vec<Exercise>> {
        Ok((0..self.1).map(|index| Exercise::from_seed(self.0.wrapping_add(index))).collect())
    }
}

#[derive(Serialize, Deserialize)]
pub struct OwnExercise(pub Query);

impl Job for OwnExercise {
    type Output = Exercise;

    fn run(self, Context { library, .. }: Context) -> Outcome<Exercise> {
        let (_, posed) = library.pose_pair(&self.0)?;
        let words = posed.graph.words();
        if words.count() > MOST_WORDS {
            let count = grouped(words.count());
            return Err(refuse(format!(
                "That is {count} words of this length. To search by hand, give a list of at most {MOST_WORDS}."
            )));
        }
        Ok(Exercise { words: words.clone(), start: posed.start, end: posed.end.unwrap_or(posed.start) })
    }
}
