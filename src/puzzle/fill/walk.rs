//! A depth-first walk over the ways to fill the rungs, which tries the commonest words first.

use std::{collections::BTreeSet, rc::Rc};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FillIn, matching::can_all_differ, outlook::Outlook};
use crate::words::WordId;

/// Among more solutions than are kept, the hunt for commoner ones stops after this many words are placed.
const MOST_PLACINGS_FOR_ORDER: usize = 400_000;
const PLACINGS_BEFORE_LOOKING: usize = 8;
/// No quick way is known to tell whether every puzzle can be filled, so a walk gives up after looking at this many words.
const MOST_WORK: usize = 30_000_000;
const WORK_PER_REPORT: usize = 50_000;
/// A rung with more words than this always has one to spare, since no puzzle has so many rungs.
const MOST_SCARCE_WORDS: usize = 60;
/// Each round of that hunt allows this many times as much obscurity above the least as the round before.
const SLACK_GROWTH: u32 = 2;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FilledLadder {
    cost: u32,
    words: Vec<WordId>,
}

/// What lies below a word.
enum Branch {
    /// It has solutions, or was not searched to its end.
    Open,
    /// It has none for as long as these words are all in use above it.
    Blocked(Vec<WordId>),
}

pub struct RungWalk<'a> {
    puzzle: &'a FillIn<'a>,
    outlook: &'a Outlook,
    progress: &'a mut dyn FnMut(f32),
    /// The cheapest `most` that have been met.
    found: BTreeSet<FilledLadder>,
    most: usize,
    /// A solution that costs this much or more is not looked for.
    bound: u32,
    placings: usize,
    work: usize,
    /// For each rung, the words that can stand on it, where they are few.
    scarce_words: Vec<Option<Vec<WordId>>>,
    /// With none, the walk stops as soon as it has `most` solutions.
    most_placings: Option<usize>,
    path: Vec<WordId>,
    /// For a rung and the word above it, the words that can stand there, the most promising first.
    choices: FxHashMap<(usize, Option<WordId>), Rc<[WordId]>>,
    /// What was found to block a word on a rung, so that the same dead end is not searched from every way into it.
    blocked: FxHashMap<(usize, WordId), Vec<WordId>>,
}

impl<'a> RungWalk<'a> {
    pub fn new(puzzle: &'a FillIn, outlook: &'a Outlook, most: usize, progress: &'a mut dyn FnMut(f32)) -> Self {
        Self {
            puzzle,
            outlook,
            progress,
            found: BTreeSet::new(),
            most,
            bound: u32::MAX,
            placings: 0,
            work: 0,
            scarce_words: (0..puzzle.rungs.len()).map(|rung| outlook.few_words_on(rung, MOST_SCARCE_WORDS)).collect(),
            most_placings: None,
            path: Vec::new(),
            choices: FxHashMap::default(),
            blocked: FxHashMap::default(),
        }
    }

    /// Finds every solution, or else `most` of them, and says how many. It may give up before that.
    pub fn find_any(&mut self) -> usize {
        if self.has_enough_words(0, None) {
            self.fill_next_rung(0);
        }
        self.found.len()
    }

    /// There may be solutions that it neither found nor passed over.
    pub fn has_given_up(&self) -> bool {
        self.work >= MOST_WORK && self.found.len() < self.most
    }

    /// Replaces those found with cheaper ones. The cheapest are looked for first, so they survive the limit on work.
    pub fn find_commonest(&mut self) {
        self.most_placings = Some(self.placings + MOST_PLACINGS_FOR_ORDER);
        let least = self.choices_for(0, None).first().and_then(|&word| self.outlook.cost_from(0, word)).unwrap_or(0);
        let mut slack: u32 = 1;
        loop {
            self.bound = least.saturating_add(slack).min(self.dearest_found());
            self.fill_next_rung(0);
            if self.bound >= self.dearest_found() || self.must_stop() {
                return;
            }
            slack = slack.saturating_mul(SLACK_GROWTH);
        }
    }

    pub fn into_ladders(self) -> impl Iterator<Item = Vec<WordId>> {
        self.found.into_iter().map(|solution| solution.words)
    }

    fn dearest_found(&self) -> u32 {
        self.found.last().map_or(u32::MAX, |solution| solution.cost)
    }

    fn must_stop(&self) -> bool {
        self.work >= MOST_WORK || self.most_placings.map_or(self.found.len() == self.most, |most| self.placings >= most)
    }

    fn spend(&mut self, work: usize) {
        let reports = self.work / WORK_PER_REPORT;
        self.work += work;
        if self.work / WORK_PER_REPORT > reports {
            (self.progress)((self.found.len() as f32 / self.most as f32).max(self.work as f32 / MOST_WORK as f32));
        }
    }

    /// `spent` is the cost of the words in `path`.
    fn fill_next_rung(&mut self, spent: u32) -> Branch {
        let rung = self.path.len();
        if rung == self.puzzle.rungs.len() {
            self.keep(spent);
            return Branch::Open;
        }
        let mut blockers = Vec::new();
        let mut is_open = false;
        let mut has_looked = false;
        let placings_before = self.placings;
        let above = self.path.last().copied();
        for &word in self.choices_for(rung, above).iter() {
            let least_cost = spent + self.outlook.cost_from(rung, word).expect("a choice has a way on");
            if least_cost >= self.bound || self.must_stop() {
                return Branch::Open;
            }
            match self.place(word, spent) {
                Branch::Open => is_open = true,
                Branch::Blocked(words) => blockers.extend(words),
            }
            // Once a search below has come to nothing, a quick look may show that every other will too.
            if !is_open && self.placings > placings_before + PLACINGS_BEFORE_LOOKING && !has_looked {
                has_looked = true;
                if !self.has_way_on(rung, above, &mut FxHashSet::default()) || !self.has_enough_words(rung, above) {
                    return Branch::Blocked(self.path.clone());
                }
            }
        }
        blockers.sort_unstable();
        blockers.dedup();
        if is_open { Branch::Open } else { Branch::Blocked(blockers) }
    }

    fn place(&mut self, word: WordId, spent: u32) -> Branch {
        let rung = self.path.len();
        if self.path.contains(&word) {
            return Branch::Blocked(vec![word]);
        }
        if let Some(blockers) = self.blocked.get(&(rung, word))
            && blockers.iter().all(|blocker| self.path.contains(blocker))
        {
            return Branch::Blocked(blockers.clone());
        }
        self.placings += 1;
        self.path.push(word);
        let mut branch = self.fill_next_rung(spent + self.puzzle.costs[word.index()]);
        self.path.pop();
        if let Branch::Blocked(blockers) = &mut branch {
            blockers.retain(|&blocker| blocker != word);
            self.blocked.insert((rung, word), blockers.clone());
        }
        branch
    }

    fn keep(&mut self, cost: u32) {
        self.found.insert(FilledLadder { cost, words: self.path.clone() });
        if self.found.len() > self.most {
            self.found.pop_last();
            self.bound = self.bound.min(self.dearest_found());
        }
    }

    /// Whether the rungs from `rung` on can be filled without the words in `path`, even if they repeat each other.
    /// Without this, using up the end word's neighbours early would cost a search of every way between.
    fn has_way_on(&mut self, rung: usize, above: Option<WordId>, tried: &mut FxHashSet<(usize, WordId)>) -> bool {
        rung == self.puzzle.rungs.len()
            || self.choices_for(rung, above).iter().any(|&word| {
                !self.path.contains(&word) && tried.insert((rung, word)) && self.has_way_on(rung + 1, Some(word), tried)
            })
    }

    /// Whether the words that are still within reach are enough to give each rung from `first` on a different one.
    fn has_enough_words(&mut self, first: usize, above: Option<WordId>) -> bool {
        let mut candidates = Vec::new();
        let mut on_rung_above = Some(vec![above]);
        for rung in first..self.puzzle.rungs.len() {
            let mut words = match on_rung_above.take() {
                Some(above) => above.into_iter().flat_map(|word| self.choices_for(rung, word).to_vec()).collect(),
                None if self.scarce_words[rung].is_none() => continue,
                None => self.scarce_words[rung].clone().unwrap_or_default(),
            };
            words.sort_unstable();
            words.dedup();
            words.retain(|word| !self.path.contains(word));
            if words.len() <= MOST_SCARCE_WORDS {
                on_rung_above = Some(words.iter().copied().map(Some).collect());
                candidates.push(words);
            }
        }
        can_all_differ(&candidates)
    }

    fn choices_for(&mut self, rung: usize, above: Option<WordId>) -> Rc<[WordId]> {
        let graph = self.puzzle.graph;
        let choices = self.choices.entry((rung, above)).or_insert_with(|| {
            let mut words = above.map_or_else(|| graph.words().ids().collect(), |above| graph.neighbours(above));
            words.retain(|&word| self.outlook.cost_from(rung, word).is_some());
            words.sort_by_key(|&word| self.outlook.cost_from(rung, word));
            words.into()
        });
        let choices = Rc::clone(choices);
        self.spend(1 + choices.len());
        choices
    }
}
