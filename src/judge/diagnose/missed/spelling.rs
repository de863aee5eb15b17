//! What a program's guesses show of the letters and the places that it tries.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::Miss;
use crate::{
    judge::{
        follow::SeenItem,
        outline::{GaugeId, SiteId},
        report::Diagnosis,
    },
    wording::strong,
    words::WordId,
};

/// Unlisted words come only from spelling, so this many show a site that spells.
const LEAST_GUESSES: usize = 2;
/// A loop that tries fewer has been left early, and is not short of letters.
const LEAST_LETTERS: usize = 2;

impl Miss<'_> {
    /// The words that passed a site in this turn.
    fn words_at(&self, site: SiteId) -> impl Iterator<Item = WordId> {
        self.turn()
            .iter()
            .filter(move |event| event.site == site)
            .flat_map(|event| &event.items)
            .filter_map(SeenItem::word)
    }

    /// The program spells its guesses, and this word is not among them.
    pub(super) fn never_spelled(&self) -> Option<Diagnosis> {
        let recording = self.following.recording;
        let unlisted_at =
            |site| self.words_at(site).filter(|&word| !recording.is_allowed(word)).collect::<BTreeSet<_>>();
        let is_spelling = |&site: &SiteId| unlisted_at(site).len() >= LEAST_GUESSES;
        let mut met = BTreeSet::new();
        let sites = self.turn().iter().map(|event| event.site).filter(|&site| met.insert(site));
        let spelling: Vec<SiteId> = sites.filter(is_spelling).collect();
        let guesses: BTreeSet<WordId> = spelling.iter().flat_map(|&site| self.words_at(site)).collect();
        let line = recording.sites[*spelling.first()?].line;
        if guesses.contains(&self.next) {
            return None;
        }

        let is_astray =
            |&word: &WordId| !recording.is_allowed(word) && recording.words().distance(self.taken, word) > 1;
        let Some(astray) = self.words_at(spelling[0]).find(is_astray) else {
            return self.of_letters_tried(&guesses, line);
        };
        let before = self.words_at(spelling[0]).take_while(|&word| word != astray).last();
        let is_left_changed =
            before.is_some_and(|before| before != self.taken && recording.are_neighbours(before, astray));
        let sentence = format!(
            "From {}, line {line} spelled {}, which differs from it in {} letters, and never spelled {}. {}",
            self.following.word(self.taken),
            self.following.word(astray),
            recording.words().distance(self.taken, astray),
            self.following.word(self.next),
            if is_left_changed {
                "The letter that was changed before was not put back."
            } else {
                "Each guess must change one letter of the word in hand."
            }
        );
        Some(self.diagnosis(None, sentence))
    }

    /// A loop is blamed only if it goes through the same letters, or the same places, every time.
    fn of_letters_tried(&self, guesses: &BTreeSet<WordId>, line: u32) -> Option<Diagnosis> {
        let own = self.following.recording.words().word(self.taken);
        let mut tried: BTreeMap<usize, BTreeSet<String>> = BTreeMap::new();
        for (place, letter) in guesses.iter().filter_map(|&word| self.change_to(word)) {
            tried.entry(place).or_default().insert(letter);
        }
        let letters: BTreeSet<&String> = tried.values().flatten().collect();
        let has_every_letter = |(&place, at): (&usize, &BTreeSet<String>)| {
            letters.iter().all(|&each| at.contains(each) || *each == own.letters()[place])
        };
        let is_regular = tried.len() > 1 && letters.len() >= LEAST_LETTERS && tried.iter().all(has_every_letter);
        let (place, letter) = self.change();
        let (turns, never) = if !tried.contains_key(&place) {
            (tried.len()..=tried.len(), format!("never changes letter {}", place + 1))
        } else {
            // The word's own letter may be one more.
            (letters.len()..=letters.len() + 1, format!("never tries the letter {}", strong(&letter)))
        };
        let (from, to) = (self.following.word(self.taken), self.following.word(self.next));
        let at_fault = is_regular.then(|| self.loop_with(turns, line)).flatten();
        let sentence = match at_fault {
            Some(line) => format!("The loop on line {line} {never}, so from {from} it did not find {to}."),
            None => format!(
                "From {from}, line {line} never spelled {to}: it did not try {} as letter {}.",
                strong(letter),
                place + 1
            ),
        };
        Some(self.diagnosis(at_fault, sentence))
    }

    /// The line of the innermost loop around `line` that makes so many turns each time.
    fn loop_with(&self, turns: RangeInclusive<usize>, line: u32) -> Option<u32> {
        let program = self.evidence.program;
        let take_line = self.following.walk.takes[self.step].line;
        let makes_turns = |&id: &GaugeId| {
            let reading = self.evidence.result.readings.get(id).copied().unwrap_or_default();
            let each_time = reading.amount.div_ceil(reading.times.max(1)) as usize;
            // The entries into a loop within an expression are not counted.
            let is_in_expression = reading.times == 0 && program.gauges[id].line == line;
            is_in_expression || (!program.gauges[id].covers(take_line) && turns.contains(&each_time))
        };
        program.loops_around(line).into_iter().find(makes_turns).map(|id| program.gauges[id].line)
    }
}
