//! What the drawing of a search needs that does not depend on the viewport: above all, which band holds each word.
//!
//! Every entry has a slot in a band, for good. A slot stands empty while its entry is not drawn: after A* has moved
//! the word to an earlier band, or where the word stands on the other side of a bidirectional search.

use std::{ops::Range, rc::Rc};

use super::entry_groups::EntryGroups;
use crate::search::{Edge, Entry, EntryId, EntryRange, Replay, Search, Side};

/// Up to this many entries, edges outside the search tree are drawn too.
const SMALL_SEARCH: usize = 32;
/// The width of a letter of the monospaced font, in ems.
const NARROW_LETTER: f64 = 0.6;
/// The same for scripts that come from a fallback font, such as Devanagari and Chinese.
const WIDE_LETTER: f64 = 1.0;

#[derive(Debug)]
pub struct Picture {
    pub replay: Rc<Replay>,
    /// Bands that grow from the start word. Those from the end word come last, deepest first.
    start_bands: usize,
    band_count: usize,
    /// For each band, its entries in the order of their slots.
    members: EntryGroups,
    /// For each band, the entries whose arrival leaves one of its slots empty.
    emptiers: EntryGroups,
    /// Each entry's slot in its band.
    slots: Vec<u32>,
    /// From the earlier entry to the later. Empty unless the search is small.
    pub(super) edges_outside_tree: Vec<Edge>,
    /// In ems.
    pub(super) letter_width: f64,
}

/// A level that is on show, for the text that stands in for the picture.
pub struct Level<'a> {
    pub name: String,
    /// The words drawn in it.
    pub count: usize,
    members: &'a [EntryId],
    replay: &'a Replay,
    position: usize,
}

impl Level<'_> {
    /// The first `most` words, in the order in which they are drawn.
    pub fn words(&self, most: usize) -> Vec<String> {
        let drawn = self.members.iter().filter(|&&id| self.replay.is_drawn(id, self.position));
        drawn.take(most).map(|&id| self.replay.text(id)).collect()
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.replay, &other.replay)
    }
}

impl Picture {
    pub fn new(replay: Rc<Replay>) -> Self {
        let trace = &replay.trace;
        let start_bands = level_count(&replay, Side::Start);
        // With no ladder, an empty band stays open for the words that are never reached.
        let stays_open = trace.ladder.is_empty() && replay.reached(replay.last_position()) < replay.list_size;
        let band_count = start_bands + usize::from(stays_open) + level_count(&replay, Side::End);
        let band_of = |id| band_for(trace.entry(id), band_count);

        let members = EntryGroups::new(band_count, trace.ids(), |id| Some(band_of(id)));
        let emptiers = EntryGroups::new(band_count, trace.ids(), |id| emptied_by(&replay, id).map(band_of));
        let mut slots = vec![0; trace.entries.len()];
        for band in 0..band_count {
            for (slot, id) in members.all(band).iter().enumerate() {
                slots[id.index()] = slot as u32;
            }
        }
        let has_wide_letters = replay.writes_with(is_wide);
        Self {
            start_bands,
            band_count,
            members,
            emptiers,
            slots,
            edges_outside_tree: if is_small(&replay) { edges_outside_tree(&replay) } else { Vec::new() },
            letter_width: if has_wide_letters { WIDE_LETTER } else { NARROW_LETTER },
            replay,
        }
    }

    pub fn is_drawn(&self, id: EntryId, position: usize) -> bool {
        self.replay.is_drawn(id, position)
    }

    /// Otherwise the camera follows the frontier. A search from both ends has two, and both must stay in view.
    pub fn is_shown_whole(&self, is_over: bool) -> bool {
        is_over || self.replay.search == Search::Bidirectional
    }

    /// The levels that have a word drawn at `position`, in the order of their bands.
    pub fn levels(&self, position: usize) -> impl Iterator<Item = Level<'_>> {
        let empty = self.empty_bands(self.replay.trace.shown(position));
        let begun = (0..empty.start).chain(empty.end..self.band_count);
        begun.filter_map(move |band| self.level(band, position))
    }

    /// `None` if the band has no word drawn at `position`.
    pub(super) fn level(&self, band: usize, position: usize) -> Option<Level<'_>> {
        let shown = self.replay.trace.shown(position);
        let members = self.shown_members(band, shown);
        let count = members.len() - self.emptiers.among(band, shown).len();
        if count == 0 {
            return None;
        }
        Some(Level { name: self.level_name(members[0]), count, members, replay: &self.replay, position })
    }

    /// How many words are drawn in some bands at `position`.
    pub(super) fn words_in(&self, bands: Range<usize>, position: usize) -> usize {
        let shown = self.replay.trace.shown(position);
        bands.map(|band| self.shown_members(band, shown).len() - self.emptiers.among(band, shown).len()).sum()
    }

    /// "Level 2", or a name that suits the search.
    pub(super) fn level_name(&self, id: EntryId) -> String {
        let Entry { depth, side, .. } = self.replay.trace.entry(id);
        match side {
            Side::Start if self.replay.search.has_levels() => format!("Level {depth}"),
            Side::Start => format!("Depth {depth}"),
            Side::End => format!("{depth} from end"),
        }
    }

    pub(super) fn is_small(&self) -> bool {
        is_small(&self.replay)
    }

    pub(super) fn band_count(&self) -> usize {
        self.band_count
    }

    pub(super) fn band_of(&self, id: EntryId) -> usize {
        band_for(self.replay.trace.entry(id), self.band_count)
    }

    pub(super) fn slot_of(&self, id: EntryId) -> usize {
        self.slots[id.index()] as usize
    }

    /// The entry of each slot, drawn or not, in the order in which they arrive.
    pub(super) fn members(&self, band: usize) -> &[EntryId] {
        self.members.all(band)
    }

    pub(super) fn shown_members(&self, band: usize, shown: EntryRange) -> &[EntryId] {
        self.members.among(band, shown)
    }

    /// The bands between the two sides that none of `shown` has arrived in.
    pub(super) fn empty_bands(&self, shown: EntryRange) -> Range<usize> {
        let has_begun = |band| self.members(band).first().is_some_and(|&id| shown.contains(id));
        let first = first_band_where(0..self.start_bands, |band| !has_begun(band));
        let end = first_band_where(self.start_bands..self.band_count, has_begun);
        first..end
    }
}

fn is_small(replay: &Replay) -> bool {
    replay.trace.entries.len() <= SMALL_SEARCH
}

fn level_count(replay: &Replay, side: Side) -> usize {
    let entries = replay.trace.entries.iter().filter(|entry| entry.side == side);
    entries.map(|entry| entry.depth as usize + 1).max().unwrap_or(0)
}

fn band_for(entry: Entry, band_count: usize) -> usize {
    match entry.side {
        Side::Start => entry.depth as usize,
        Side::End => band_count - 1 - entry.depth as usize,
    }
}

/// The entry whose slot is empty once `id` has arrived.
fn emptied_by(replay: &Replay, id: EntryId) -> Option<EntryId> {
    if replay.met_entry(id).is_some() { Some(id) } else { replay.replaced_entry(id) }
}

/// A binary search: `holds` is false for some bands and then true for the rest.
fn first_band_where(mut bands: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while !bands.is_empty() {
        let middle = bands.start.midpoint(bands.end);
        if holds(middle) {
            bands.end = middle;
        } else {
            bands.start = middle + 1;
        }
    }
    bands.start
}

/// The scripts from Devanagari on are wide, but for the extended Latin and Greek letters among them.
fn is_wide(character: char) -> bool {
    let is_latin_or_greek = ('\u{1e00}'..'\u{2000}').contains(&character);
    character >= '\u{900}' && !is_latin_or_greek
}

fn edges_outside_tree(replay: &Replay) -> Vec<Edge> {
    // A repeat that A* finds takes over the word's edges. Any other would only double them.
    let has_edges = |&id: &EntryId| replay.search == Search::AStar || !replay.is_repeat(id);
    let mut edges = Vec::new();
    for to in replay.trace.ids().filter(has_edges) {
        for from in EntryRange::new(EntryId::START, to).filter(has_edges) {
            let earlier = replay.trace.entry(from);
            let later = replay.trace.entry(to);
            // An edge that skipped a band would run under its labels.
            let is_near = earlier.depth.abs_diff(later.depth) <= 1;
            // The levels have no arrows, so a one-way edge back to an earlier level would look like a way on.
            let is_joined = (earlier.depth <= later.depth && replay.looks_along(from, to))
                || (later.depth <= earlier.depth && replay.looks_along(to, from));
            if is_near && later.parent != from && is_joined {
                edges.push(Edge { from, to });
            }
        }
    }
    edges
}
