//! Jobs that say more about a list: why there is no ladder, what finding neighbours costs, and its longest ladder.

use serde::{Deserialize, Serialize};

use super::{Context, Job, List, Outcome, Query, refuse};
use crate::{
    search::{Graph, Method, Posed, Search, TooCostly, bridges, longest_ladder},
    wording::counted,
    words::{Builtin, GradedWords, Word, WordId},
};

#[derive(Serialize, Deserialize)]
pub struct ExplainNoLadder {
    pub query: Query,
    /// Looking for a word that would join the sides needs Large English, which may have to be downloaded.
    pub with_bridge: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoLadder {
    /// Each end, and how many other words it can reach.
    pub reach: [(String, usize); 2],
    /// A word that would join the two sides, and the smallest built-in list that has it.
    pub bridge: Option<(String, Builtin)>,
}

impl NoLadder {
    pub(super) fn of(posed: &Posed, avoid: &[Word], english: Option<&GradedWords>) -> Self {
        let words = posed.graph.words();
        let sides = [posed.start, posed.end.unwrap_or(posed.start)].map(|end| {
            Search::BreadthFirst
                .run(&posed.graph, end, None)
                .entries
                .iter()
                .map(|entry| entry.word)
                .collect::<Vec<WordId>>()
        });
        let bridge = english.and_then(|english| {
            let large = english.lexicon(Builtin::Large);
            let outsiders = large.ids().map(|id| large.word(id)).filter(|word| !avoid.contains(word));
            let joined = Graph::new(words.amended(outsiders, &[]));
            let [first, second] = sides
                .each_ref()
                .map(|side| side.iter().filter_map(|&id| joined.words().find(&words.word(id))).collect::<Vec<_>>());
            let found = bridges(&joined, [&first, &second]).into_iter().map(|id| joined.words().word(id));
            let commonest = found.min_by_key(|word| english.size(word))?;
            Some((commonest.to_string(), english.smallest_list_with(&commonest)?))
        });
        Self { reach: sides.map(|side| (words.text(side[0]), side.len() - 1)), bridge }
    }

    /// Words to be set in bold are between asterisks.
    pub fn reason(&self) -> String {
        let [start, end] = self.reach.each_ref().map(|(word, others)| match others {
            0 => format!("*{word}* has no neighbours at all"),
            _ => format!("*{word}* can reach {}", counted(*others, "other word")),
        });
        let apart =
            if self.reach.iter().all(|(_, others)| *others > 0) { ", but no word is in both groups" } else { "" };
        format!("{start}, and {end}{apart}.")
    }
}

impl Job for ExplainNoLadder {
    type Output = NoLadder;

    fn run(self, Context { library, .. }: Context) -> Outcome<NoLadder> {
        let (question, posed) = library.pose_pair(&self.query)?;
        let english = self.with_bridge.then(|| library.english(Builtin::Large, question.start.length())).transpose()?;
        Ok(NoLadder::of(&posed, &question.avoid, english.as_deref()))
    }
}

/// Runs the search with each way of finding neighbours.
#[derive(Serialize, Deserialize)]
pub struct MeasureCosts(pub Query);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// In the order of [`Method::ALL`].
    pub checks: [Result<u32, TooCostly>; 3],
    /// Filing each word into a bucket for each of its letters.
    pub filings: usize,
}

impl Job for MeasureCosts {
    type Output = Costs;

    fn run(self, Context { library, .. }: Context) -> Outcome<Costs> {
        let (_, posed) = library.pose(&self.0)?;
        let checks =
            Method::ALL.map(|method| posed.run(self.0.search, method).map(|trace| trace.checks(trace.steps.len())));
        Ok(Costs { checks, filings: posed.graph.words().count() * posed.graph.words().length() })
    }
}

/// The two words of a length that are farthest apart, and the length of their ladder.
#[derive(Serialize, Deserialize)]
pub struct FindLongest(pub List, pub usize);

impl Job for FindLongest {
    type Output = (String, String, usize);

    fn run(self, Context { library, progress, .. }: Context) -> Outcome<Self::Output> {
        let Self(list, length) = self;
        let graph = library.graph(&list, length)?;
        match longest_ladder(&graph, progress) {
            Some(farthest) if farthest.steps > 0 => {
                Ok((graph.words().text(farthest.start), graph.words().text(farthest.end), farthest.steps as usize + 1))
            }
            _ => Err(refuse(format!(
                "No two words of {} in this list are one letter apart. Try another length.",
                counted(length, "letter")
            ))),
        }
    }
}
