//! The events of one call, with their words as ids.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    judge::{
        protocol::{EventItem, Site, SiteEvent, SiteId},
        reference::{Reference, lexicon_of},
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
    pub items: Vec<SeenItem>,
}

pub struct Recording<'a> {
    pub reference: &'a Reference,
    pub sites: &'a [Site],
    pub events: Vec<SeenValue>,
    /// Of the input's words, and of those that the program made up.
    pub graph: Graph,
    pub start: WordId,
    pub end: WordId,
    /// The list, in the order in which the program got it.
    pub list: Vec<WordId>,
    ids: FxHashMap<String, WordId>,
    is_allowed: Vec<bool>,
    /// The places in `events` of each site's events.
    places: Vec<Vec<usize>>,
}

impl<'a> Recording<'a> {
    pub fn new(reference: &'a Reference, sites: &'a [Site], events: &[SiteEvent]) -> Self {
        let input = &reference.input;
        let words = all_words(reference, events);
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
        for event in events.iter().filter(|event| event.site < sites.len()) {
            let items = event.items.iter().map(|item| match item {
                EventItem::Text(text) => ids.get(text).map_or(SeenItem::Pattern, |&id| SeenItem::Word(id)),
                EventItem::Number(number) => SeenItem::Number(*number),
            });
            places[event.site].push(seen.len());
            seen.push(SeenValue { site: event.site, items: items.collect() });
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

    /// The number that a name held just before each of these places in `events`, if it had one at all of them.
    pub fn numbers_of(&self, name: &str, places: &[usize]) -> Option<Vec<i64>> {
        let mut events = self.events.iter().enumerate().peekable();
        let mut held = None;
        let mut numbers = Vec::new();
        for &place in places {
            while let Some((_, event)) = events.next_if(|&(earlier, _)| earlier < place) {
                if let [SeenItem::Number(number)] = event.items[..]
                    && self.sites[event.site].name == name
                {
                    held = Some(number);
                }
            }
            numbers.push(held?);
        }
        Some(numbers)
    }

    /// The places in `events` of a site's events.
    pub fn places_of(&self, site: SiteId) -> &[usize] {
        &self.places[site]
    }
}

fn all_words(reference: &Reference, events: &[SiteEvent]) -> Lexicon {
    let input = &reference.input;
    let length = reference.word_length();
    let mut words: FxHashSet<&str> = input.words.iter().chain([&input.start, &input.end]).map(String::as_str).collect();
    let is_word = |text: &str| Word::parse(text).is_ok_and(|word| word.length() == length && word.to_string() == text);
    for item in events.iter().flat_map(|event| &event.items) {
        if let EventItem::Text(text) = item
            && !words.contains(text.as_str())
            && is_word(text)
        {
            words.insert(text);
        }
    }
    lexicon_of(length, words.into_iter())
}
