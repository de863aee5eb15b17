//! Jobs that run a search and choose among its ladders.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Context, Job, List, Outcome, Query, refuse};
use crate::{
    search::{EntryId, Ladders, Posed, Replay, Search, TooCostly, Trace},
    wording::{grouped, words_and_steps},
    words::{Builtin, COMMON_SIZE, GradedWords, WordId},
};

pub const EXPORT_CAP: u64 = 10_000;
/// An export of very long ladders stops sooner, once it is this large.
const EXPORT_BYTES: usize = 20 << 20;
/// More edges of shortest ladders than this are not lit on the stage.
const MOST_LIT_EDGES: usize = 1500;

#[derive(Serialize, Deserialize)]
pub struct Solve(pub Query);

#[derive(Debug, Serialize, Deserialize)]
pub struct Solved {
    pub replay: Rc<Replay>,
    pub answer: Answer,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    pub ladder: Ladder,
    /// Words in a shortest ladder under the classic rule, whichever search and rule were used.
    pub classic_length: usize,
    pub end_listed: bool,
    /// Words of this length in the list.
    pub list_size: usize,
    /// The exact number of shortest ladders.
    pub count: String,
    /// This and the fields below are for breadth-first search only.
    pub shortest_edges: Vec<(EntryId, EntryId)>,
    pub unavoidable: Vec<EntryId>,
    /// On a built-in list: the rank of the ladder with the commonest words.
    pub commonest: Option<u64>,
    /// On a larger built-in list: the length in Common English, where that is not the same.
    pub common_length: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// Its place among the shortest ladders, in alphabetical order.
    pub rank: u64,
    pub entries: Vec<EntryId>,
    pub rare: Vec<EntryId>,
}

impl Ladder {
    fn new(rank: u64, entries: Vec<EntryId>, posed: &Posed, trace: &Trace, graded: Option<&GradedWords>) -> Self {
        let size = |id: EntryId| graded?.size(&posed.graph.words().word(trace.entry(id).word));
        Self { rank, rare: entries.iter().copied().filter(|&id| size(id) > Some(COMMON_SIZE)).collect(), entries }
    }
}

/// For a breadth-first trace, in which each word has one entry.
fn entry_finder(posed: &Posed, trace: &Trace) -> impl Fn(WordId) -> EntryId + use<> {
    let mut entries = vec![0; posed.graph.words().count()];
    trace.entries.iter().zip(0..).for_each(|(entry, id)| entries[entry.word as usize] = id);
    move |word| entries[word as usize]
}

impl Job for Solve {
    type Output = Solved;

    fn run(self, Context { library, .. }: Context) -> Outcome<Solved> {
        let Self(query) = self;
        let (question, posed) =
            if query.search.needs_end() { library.pose_pair(&query)? } else { library.pose(&query)? };
        let length = question.start.length();
        let graded = library.grades(&query.list, length)?;
        let trace = posed.run(query.search, query.method).map_err(|TooCostly(checks)| {
            refuse(format!(
                "“{}” would need {} comparisons here, over the limit of 100 million, so it was not run. Use wildcard buckets or a smaller list.",
                query.method.name(), grouped(checks),
            ))
        })?;
        let is_plain = query.search == Search::BreadthFirst;
        let classic =
            (!is_plain || posed.refused).then(|| Search::BreadthFirst.run(&posed.graph, posed.start, posed.end));
        let breadth_first = classic.as_ref().filter(|_| !posed.refused).unwrap_or(&trace);
        let ladders = Ladders::new(Rc::clone(&posed.graph), breadth_first);
        let mut answer = Answer {
            count: ladders.count(),
            ladder: Ladder::new(0, trace.ladder.clone(), &posed, &trace, graded.as_deref()),
            classic_length: classic.as_ref().unwrap_or(&trace).ladder.len(),
            end_listed: posed.end_listed,
            list_size: library.graph(&query.list, length)?.words().count(),
            ..Answer::default()
        };
        if is_plain {
            let entry_of = entry_finder(&posed, &trace);
            let edges = ladders
                .levels()
                .iter()
                .flatten()
                .flat_map(|&word| ladders.successors(word).into_iter().map(move |next| (word, next)));
            answer.shortest_edges =
                edges.take(MOST_LIT_EDGES).map(|(word, next)| (entry_of(word), entry_of(next))).collect();
            answer.unavoidable = ladders.unavoidable().into_iter().map(&entry_of).collect();
            answer.commonest = graded
                .as_ref()
                .and_then(|graded| ladders.cheapest(&|word| graded.obscurity(&posed.graph.words().word(word))));
            if graded.is_some() && !trace.ladder.is_empty() {
                let in_common = question.pose(&library.graph(&List::Builtin(Builtin::Common), length)?).breadth_first();
                answer.common_length = Some(in_common.ladder.len()).filter(|&common| common != trace.ladder.len());
            }
        }
        Ok(Solved { replay: Rc::new(Replay::new(query.search, &posed, trace)), answer })
    }
}

/// The shortest ladder at a rank.
#[derive(Serialize, Deserialize)]
pub struct PickLadder(pub Query, pub u64);

impl Job for PickLadder {
    type Output = Option<Ladder>;

    fn run(self, Context { library, .. }: Context) -> Outcome<Option<Ladder>> {
        let Self(query, rank) = self;
        let (question, posed) = library.pose(&query)?;
        let graded = library.grades(&query.list, question.start.length())?;
        let trace = posed.breadth_first();
        let words = Ladders::new(Rc::clone(&posed.graph), &trace).nth(rank);
        let entries = words.map(|words| words.into_iter().map(entry_finder(&posed, &trace)).collect());
        Ok(entries.map(|entries| Ladder::new(rank, entries, &posed, &trace, graded.as_deref())))
    }
}

/// The shortest ladders as text, one a line, up to [`EXPORT_CAP`].
#[derive(Serialize, Deserialize)]
pub struct ExportLadders(pub Query);

impl Job for ExportLadders {
    type Output = String;

    fn run(self, Context { library, .. }: Context) -> Outcome<String> {
        let (_, posed) = library.pose(&self.0)?;
        let ladders = Ladders::new(Rc::clone(&posed.graph), &posed.breadth_first());
        let (mut lines, mut rank) = (String::new(), 0);
        while let Some(ladder) = ladders.nth(rank).filter(|_| rank < EXPORT_CAP && lines.len() < EXPORT_BYTES) {
            lines += &ladder.into_iter().map(|word| posed.graph.words().text(word)).collect::<Vec<_>>().join(" ");
            lines.push('\n');
            rank += 1;
        }
        let capped = ladders.nth(rank).map_or(String::new(), |_| format!(" These are the first {}.", grouped(rank)));
        let length = words_and_steps(ladders.levels().len());
        Ok(format!("# Shortest ladders: {}. Each has {length}.{capped}\n{lines}", grouped(ladders.count())))
    }
}
