//! The events of one call, with their words as ids.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    judge::{
        outline::{Site, SiteId},
        protocol::SiteEvent,
        reference::{Reference, lexicon_of},
        value::WordShape,
    },
    search::Graph,
    words::{Lexicon, Word, WordId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeenItem {
    Word(WordId),
    Number(i64),
    /// Any other string, such as `h*t`.
    Pattern,
}

impl SeenItem {
    pub fn word(&self) -> Option<WordId> {
        match self {
            Self::Word(word) => Some(*word),
            Self::Number(_) | Self::Pattern => None,
        }
    }
}

#[derive(Debug)]
pub struct SeenValue {
    pub site: SiteId,
    /// Its texts of the words' length or, if there are none, its numbers.
    pub items: Vec<SeenItem>,
    pub numbers: Vec<i64>,
    pub is_container: bool,
}

impl SeenValue {
    /// Where it holds one word and no other.
    pub fn word(&self) -> Option<WordId> {
        if let [SeenItem::Word(word)] = self.items[..] { Some(word) } else { None }
    }

    /// Alone, or at the end of a path.
    pub fn holds(&self, word: WordId) -> bool {
        self.items.last() == Some(&SeenItem::Word(word))
    }

    pub fn number(&self) -> Option<i64> {
        if let [number] = self.numbers[..] { Some(number) } else { None }
    }
}

pub struct Recording<'a> {
    pub reference: &'a Reference,
    pub sites: &'a [Site],
    /// In the places that the runner gave them.
    pub events: Vec<SeenValue>,
    /// Of the input's words, and of those that the program made up.
    pub graph: Graph,
    pub start: WordId,
    pub end: WordId,
    /// The list, in the order in which the program got it.
    pub list: Vec<WordId>,
    ids: FxHashMap<String, WordId>,
    is_allowed: Vec<bool>,
    /// The places in `events` of each site's events that hold anything.
    places: Vec<Vec<usize>>,
}

impl<'a> Recording<'a> {
    pub fn new(reference: &'a Reference, sites: &'a [Site], events: &[SiteEvent]) -> Self {
        let input = &reference.input;
        let given: FxHashSet<&str> = input.all_words().map(String::as_str).collect();
        let is_key = |text: &str| given.contains(text) || !text.chars().all(char::is_alphabetic);
        let shape = WordShape { length: input.start.chars().count(), is_key: &is_key };
        let events = &events[..events.iter().position(|event| event.site >= sites.len()).unwrap_or(events.len())];
        let texts: Vec<Vec<String>> = events.iter().map(|event| event.value.words(&shape)).collect();
        let words = all_words(reference, texts.iter().flatten());
        let ids: FxHashMap<String, WordId> = words.ids().map(|id| (words.text(id), id)).collect();
        let list: Vec<WordId> = input.words.iter().map(|word| ids[word]).collect();
        let start = ids[&input.start];
        let end = ids[&input.end];

        let mut is_allowed = vec![false; words.count()];
        for word in &list {
            is_allowed[word.index()] = true;
        }
        is_allowed[end.index()] = !reference.prepared.is_refused;
        is_allowed[start.index()] = true;

        let mut seen = Vec::new();
        let mut places = vec![Vec::new(); sites.len()];
        for (event, texts) in events.iter().zip(&texts) {
            let numbers = event.value.numbers(&shape);
            let item = |text| ids.get(text).map_or(SeenItem::Pattern, |&id| SeenItem::Word(id));
            let mut items: Vec<SeenItem> = texts.iter().map(item).collect();
            if items.is_empty() {
                items.extend(numbers.iter().copied().map(SeenItem::Number));
            } else if event.value.is_cut_short() {
                // The last word that was sent is not the last of the path.
                items.push(SeenItem::Pattern);
            }
            if !items.is_empty() {
                places[event.site].push(seen.len());
            }
            seen.push(SeenValue { site: event.site, items, numbers, is_container: event.value.items().is_some() });
        }
        Self { reference, sites, events: seen, graph: Graph::new(words), start, end, list, ids, is_allowed, places }
    }

    pub fn words(&self) -> &Lexicon {
        self.graph.words()
    }

    pub fn id_of(&self, text: &str) -> Option<WordId> {
        self.ids.get(text).copied()
    }

    /// Whether a ladder may have this word.
    pub fn is_allowed(&self, word: WordId) -> bool {
        self.is_allowed[word.index()]
    }

    pub fn are_neighbours(&self, first: WordId, second: WordId) -> bool {
        self.words().step(first, second).is_some()
    }

    /// In alphabetical order.
    pub fn allowed_neighbours(&self, word: WordId) -> Vec<WordId> {
        let mut neighbours = self.graph.neighbours(word);
        neighbours.retain(|&neighbour| self.is_allowed(neighbour));
        neighbours.sort_unstable();
        neighbours
    }

    pub fn site_of(&self, event: &SeenValue) -> &Site {
        &self.sites[event.site]
    }

    /// For each word, its steps from `root` by words that a ladder may have.
    pub fn distances_from(&self, root: WordId) -> Vec<Option<usize>> {
        let mut distances = vec![None; self.words().count()];
        distances[root.index()] = Some(0);
        let mut queue = VecDeque::from([(root, 0)]);
        while let Some((word, distance)) = queue.pop_front() {
            for neighbour in self.allowed_neighbours(word) {
                if distances[neighbour.index()].is_none() {
                    distances[neighbour.index()] = Some(distance + 1);
                    queue.push_back((neighbour, distance + 1));
                }
            }
        }
        distances
    }

    /// The places in `events` of a site's events.
    pub fn places_of(&self, site: SiteId) -> &[usize] {
        &self.places[site]
    }
}

fn all_words<'a>(reference: &'a Reference, texts: impl Iterator<Item = &'a String>) -> Lexicon {
    let length = reference.word_length();
    let mut words: FxHashSet<&str> = reference.input.all_words().map(String::as_str).collect();
    let is_word = |text: &str| Word::parse(text).is_ok_and(|word| word.length() == length && word.to_string() == text);
    for text in texts {
        if !words.contains(text.as_str()) && is_word(text) {
            words.insert(text);
        }
    }
    lexicon_of(length, words.into_iter())
}
