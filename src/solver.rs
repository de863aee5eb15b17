//! The public face of the library.

use std::sync::{Arc, Mutex, PoisonError};

use crate::{
    search::{Graph, Ladders, Question, Rule, Trace, lengths},
    words::{
        Casing, Dictionary, Lengths, MAX_LETTERS, Moves, WordId,
        reader::{self, Reading},
    },
};

/// Why a list or a word was refused. Its message names the cause and what to do.
///
/// ```
/// use word_ladder::{Rule, Solver};
///
/// let error = Solver::new("cat")?.solve("c4t", "dog", Rule::Classic).unwrap_err();
/// assert!(error.to_string().contains("not a letter"));
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// In the order of `Moves::SETS`.
type GraphsByMoves = [Mutex<Option<Arc<Graph>>>; Moves::SETS.len()];

/// A dictionary, ready to be searched. Each word length is indexed when it is first asked for.
///
/// Threads can share one solver, and then share its indexes too.
///
/// ```
/// use word_ladder::{Rule, Solver};
///
/// let solver = Solver::new("cat cot cog dog")?;
/// let solution = std::thread::scope(|scope| {
///     let search = scope.spawn(|| solver.solve("cat", "dog", Rule::Classic));
///     search.join().unwrap()
/// })?;
/// assert_eq!(solution.ladder(), ["cat", "cot", "cog", "dog"]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Debug)]
pub struct Solver {
    dictionary: Dictionary,
    casing: Casing,
    /// Indexed by number of letters. Those of several lengths together are at 0.
    graphs: Vec<GraphsByMoves>,
}

impl Solver {
    /// Reads a word list in any layout that the app reads. Entries that are not words are skipped.
    ///
    /// # Errors
    ///
    /// When the text is over 128 MB, or is not plain text, as after a failed decoding.
    ///
    /// # Examples
    ///
    /// ```
    /// let solver = word_ladder::Solver::new("Cat, cat, dog, 42")?;
    /// assert_eq!(solver.word_count(), 2);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn new(list: &str) -> Result<Self, Error> {
        let Reading { dictionary, report, .. } = reader::read(list, None, None, &mut |_| {}).map_err(Error::new)?;
        Ok(Self {
            dictionary,
            casing: report.casing,
            graphs: (0..=MAX_LETTERS).map(|_| GraphsByMoves::default()).collect(),
        })
    }

    /// Distinct words, of all lengths.
    pub fn word_count(&self) -> usize {
        self.dictionary.count()
    }

    /// Searches breadth-first, and stops after the level in which `end` appears.
    ///
    /// # Errors
    ///
    /// When either word is not 1 to 64 letters, or their lengths differ. "No ladder" is not an error.
    ///
    /// # Examples
    ///
    /// ```
    /// use word_ladder::{Rule, Solver};
    ///
    /// let solver = Solver::new("cord card ward")?;
    /// assert_eq!(solver.solve("cold", "warm", Rule::Classic)?.length(), 5);
    /// assert_eq!(solver.solve("cold", "heat", Rule::Classic)?.length(), 0);
    /// # Ok::<(), word_ladder::Error>(())
    /// ```
    pub fn solve(&self, start: &str, end: &str, rule: Rule) -> Result<Solution, Error> {
        self.solve_with(start, end, rule, Moves::default())
    }

    /// The same with other [`Moves`]. If they add and drop letters, the two words may differ in length, and each
    /// length is indexed when a search first comes near it.
    ///
    /// # Errors
    ///
    /// As for [`Self::solve`].
    pub fn solve_with(&self, start: &str, end: &str, rule: Rule, moves: Moves) -> Result<Solution, Error> {
        let [start, end] = [start, end].map(|word| self.casing.settle(word));
        let question = Question::parse_with(&start, &end, rule, moves).map_err(Error::new)?;
        question.required_end().map_err(Error::new)?;
        let mut needed = lengths::first_lengths(&question);
        loop {
            let prepared = question.prepare(&self.graph(needed, moves));
            let trace = prepared.breadth_first();
            let Some(wider) = lengths::wider_lengths(&prepared.graph, trace.taken_nodes()) else {
                let ladders = Ladders::new(Arc::clone(&prepared.graph), &trace);
                return Ok(Solution { graph: prepared.graph, trace, ladders });
            };
            needed = wider;
        }
    }

    /// It has at least the `needed` lengths.
    fn graph(&self, mut needed: Lengths, moves: Moves) -> Arc<Graph> {
        let shelf = if moves.allows(Moves::ADD_DROP) { 0 } else { *needed.start() };
        let set = Moves::SETS.iter().position(|&set| set == moves).expect("no set of moves is empty");
        let mut kept = self.graphs[shelf][set].lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(graph) = kept.as_ref() {
            if lengths::covers(graph.indexed_lengths(), &needed) {
                return Arc::clone(graph);
            }
            needed = lengths::spanning(graph.indexed_lengths(), &needed);
        }
        let words = self.dictionary.lexicon_of(needed.clone()).under(moves);
        let graph = Arc::new(Graph::of_lengths(words, needed, kept.as_deref()));
        Arc::clone(kept.insert(graph))
    }
}

/// A finished search: its shortest ladders, and every word that it reached on the way.
///
/// ```
/// use word_ladder::{Rule, Solver};
///
/// let solution = Solver::new("cot bat")?.solve("cat", "bot", Rule::Classic)?;
/// assert_eq!(solution.length(), 3);
/// assert_eq!(solution.ladder(), ["cat", "bat", "bot"]);
/// assert_eq!(solution.ladder_count(), "2");
/// assert_eq!(solution.ladders().last().unwrap(), ["cat", "cot", "bot"]);
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Debug)]
pub struct Solution {
    graph: Arc<Graph>,
    trace: Trace,
    ladders: Ladders<Graph>,
}

/// A word that the search reached. [`Solution::trace`] yields them.
///
/// ```
/// use word_ladder::{Rule, Solver};
///
/// let solution = Solver::new("cot")?.solve("cat", "cog", Rule::Classic)?;
/// let last = solution.trace().last().unwrap();
/// assert_eq!(last.word, "cog");
/// assert_eq!(last.level, 2);
/// assert_eq!(last.parent.as_deref(), Some("cot"));
/// # Ok::<(), word_ladder::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// In lower case and NFC.
    pub word: String,
    /// Steps from the start word.
    pub level: usize,
    /// The word that it was first reached from. The start word has none.
    pub parent: Option<String>,
}

impl Solution {
    /// Words in a shortest ladder, which is one more than its steps; 0 when there is no ladder.
    pub fn length(&self) -> usize {
        self.trace.ladder.len()
    }

    /// The ladder through the first parents, which is the first in alphabetical order; empty when there is none.
    pub fn ladder(&self) -> Vec<String> {
        self.texts(self.trace.ladder_nodes())
    }

    /// The exact number of shortest ladders, in decimal digits, since no integer type holds them all.
    pub fn ladder_count(&self) -> String {
        self.ladders.count()
    }

    /// The shortest ladders in alphabetical order, each built when it is asked for.
    pub fn ladders(&self) -> impl Iterator<Item = Vec<String>> {
        (0..).map_while(|rank| self.ladders.nth(rank)).map(|ladder| self.texts(ladder))
    }

    /// Every word reached, in the order in which they joined the queue.
    pub fn trace(&self) -> impl Iterator<Item = Visit> {
        let words = self.graph.words();
        self.trace.entries.iter().map(|entry| Visit {
            word: words.text(entry.node),
            level: entry.depth as usize,
            parent: (entry.depth > 0).then(|| words.text(self.trace.entry(entry.parent).node)),
        })
    }

    fn texts(&self, ladder: Vec<WordId>) -> Vec<String> {
        ladder.into_iter().map(|id| self.graph.words().text(id)).collect()
    }
}
