//! A word was taken, and the next word of the ladder did not join the queue.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{Evidence, Gap, count::has_returned_in_turn};
use crate::{
    judge::{
        follow::{Following, Manner, SeenItem, SeenValue},
        outline::{GaugeId, GaugeKind, SiteId, SiteKind},
        quoting::code,
        report::{Diagnosis, DiagnosisKind},
        terms::mentions,
    },
    wording::strong,
    words::WordId,
};

/// Unlisted words come only from spelling, so this many show a site that spells.
const LEAST_GUESSES: usize = 2;
/// A loop that tries fewer has been left early, and is not short of letters.
const LEAST_LETTERS: usize = 2;

/// One take, and the neighbour that it did not add.
pub struct Miss<'a> {
    evidence: &'a Evidence<'a>,
    following: &'a Following<'a>,
    step: usize,
    taken: WordId,
    next: WordId,
}

/// Where the record shows why the neighbour was never looked at.
pub fn overlooked(evidence: &Evidence, following: &Following, gap: &Gap) -> Option<Diagnosis> {
    Miss::new(evidence, following, gap.step(following)?, gap.next).overlooked()
}

pub fn never_reached(evidence: &Evidence, following: &Following, gap: &Gap) -> Option<Diagnosis> {
    let miss = Miss::new(evidence, following, gap.step(following)?, gap.next);
    miss.never_reached().or_else(|| miss.reached_late())
}

impl<'a> Miss<'a> {
    pub fn new(evidence: &'a Evidence, following: &'a Following, step: usize, next: WordId) -> Self {
        Self { evidence, following, step, taken: following.walk.taken(step).word, next }
    }

    pub fn overlooked(&self) -> Option<Diagnosis> {
        let is_unfinished = has_returned_in_turn(self.evidence, self.following, self.step);
        if is_unfinished || self.evidence.result.is_cut_short {
            return None;
        }
        self.skipped_after_removal().or_else(|| self.never_spelled())
    }

    /// The word is in no put, no take and no ladder that was returned.
    pub fn never_reached(&self) -> Option<Diagnosis> {
        let Following { recording, walk, .. } = self.following;
        let is_unfinished = has_returned_in_turn(self.evidence, self.following, self.step);
        let mut arrivals = walk.arrivals.iter().filter(|arrival| arrival.word == self.next && arrival.parent.is_some());
        let has_joined = arrivals.any(|arrival| !walk.is_assumed || arrival.taken_at.is_some());
        let text = recording.words().text(self.next);
        let is_returned = self.evidence.claim.ladders().iter().flatten().any(|word| *word == text);
        let was_moved = self.following.sightings(self.next).any(|event| self.is_moving(event));
        if is_unfinished || has_joined || is_returned || was_moved {
            return None;
        }
        // Many programs never add the end word, or a word of the other side, but stop when they come upon it.
        let is_goal = self.next == recording.end || walk.arrivals.iter().any(|arrival| arrival.word == self.next);
        if let Some(sighting) = self.in_hand().filter(|_| is_goal) {
            let seen = format!(
                "{}, and came upon {} on line {}, and yet {}.",
                self.following.taking(self.step),
                self.following.word(self.next),
                recording.site_of(sighting).line,
                self.evidence.returning(),
            );
            return Some(Diagnosis::unknown(&seen).at(self.step + 1));
        }
        let (place, letter) = self.change();
        let never =
            if self.following.manner == Manner::Recursion { "was never taken" } else { "never joined the queue" };
        let mut sentence = format!(
            "{}, but its neighbour {} {never}. It is one step away: change letter {} to {}.",
            self.following.taking(self.step),
            self.following.word(self.next),
            place + 1,
            strong(letter),
        );
        let is_test =
            |event: &&SeenValue| recording.site_of(event).kind == SiteKind::Test && recording.site_of(event).is_in_loop;
        if let Some(test) = self.turn().iter().filter(is_test).find(|event| event.word() == Some(self.next)) {
            let site = recording.site_of(test);
            sentence += &format!(" Line {} looked for it in {}.", site.line, code(&site.name));
        }
        Some(self.diagnosis(None, sentence))
    }

    /// The last time in this take that the word was given a name.
    fn in_hand(&self) -> Option<&SeenValue> {
        self.turn()
            .iter()
            .rfind(|event| event.word() == Some(self.next) && self.following.recording.site_of(event).kind.is_holding())
    }

    /// A comprehension has no name, and may hold no more than guesses.
    fn is_moving(&self, event: &SeenValue) -> bool {
        let site = self.following.recording.site_of(event);
        site.kind == SiteKind::Take || (site.kind.is_filling() && !site.name.is_empty())
    }

    /// The whole of this take went by, and the word was stored nowhere.
    pub fn was_left_alone(&self) -> bool {
        let program = self.evidence.program;
        let loops = program.loops_around(self.following.walk.takes[self.step].line);
        // What follows the last take of a level is about the whole level.
        let is_between_levels = |line| matches!(loops[..], [inner, outer, ..] if program.gauges[outer].covers(line) && !program.gauges[inner].covers(line));
        let is_stored = |event: &SeenValue| {
            let line = self.following.recording.site_of(event).line;
            self.is_moving(event) && event.items.contains(&SeenItem::Word(self.next)) && !is_between_levels(line)
        };
        let is_finished = self.step + 1 < self.following.walk.takes.len()
            || !self.evidence.return_site.is_some_and(|site| site.is_in_loop);
        is_finished && !self.evidence.result.is_cut_short && !self.turn().iter().any(is_stored)
    }

    /// The word joined, but from another word and further out. Why, the record does not say.
    fn reached_late(&self) -> Option<Diagnosis> {
        let walk = &self.following.walk;
        let taken = walk.taken(self.step);
        let id = walk.first_arrivals(taken.side, self.following.recording)[self.next.index()]?;
        let seen = format!(
            "{}, but its neighbour {} joined the queue only later, from {}.",
            self.following.taking(self.step),
            self.following.word(self.next),
            self.following.name(walk.arrivals[id].parent?),
        );
        (walk.arrivals[id].line.is_some() && walk.position_of(id) > self.step + 1)
            .then(|| Diagnosis::unknown(&seen).at(self.step + 1))
    }

    fn turn(&self) -> &[SeenValue] {
        let Following { recording, walk, .. } = self.following;
        &recording.events[walk.turn(self.step, recording)]
    }

    /// The place of the letter that the step changes, and the new letter.
    fn change(&self) -> (usize, String) {
        self.change_to(self.next).unwrap_or_default()
    }

    fn change_to(&self, word: WordId) -> Option<(usize, String)> {
        let words = self.following.recording.words();
        let place = words.step(self.taken, word)?;
        Some((place, words.word(word).letters()[place].to_string()))
    }

    fn diagnosis(&self, line: Option<u32>, sentence: String) -> Diagnosis {
        Diagnosis::new(DiagnosisKind::MissedNeighbour, line, sentence).at(self.step + 1)
    }

    /// The word before it was removed from the list that a loop was going through.
    fn skipped_after_removal(&self) -> Option<Diagnosis> {
        let Following { recording, walk, .. } = self.following;
        if self.in_hand().is_some() {
            return None;
        }
        walk.turn(self.step, recording).find_map(|place| {
            let event = &recording.events[place];
            let site = recording.site_of(event);
            let removed = event.word().filter(|_| matches!(site.kind, SiteKind::Remove | SiteKind::Take))?;
            let earlier = recording.places_of(event.site).iter().take_while(|&&earlier| earlier < place);
            let gone: Vec<WordId> = earlier.filter_map(|&earlier| recording.events[earlier].word()).collect();
            let left = recording.list.iter().filter(|word| !gone.contains(word));
            left.skip_while(|&&word| word != removed).nth(1).filter(|&&word| word == self.next)?;

            let gauges = &self.evidence.program.gauges;
            let is_copied = |line| gauges.iter().any(|gauge| gauge.kind == GaugeKind::Copy && gauge.line == line);
            let looping = gauges.iter().find(|gauge| {
                matches!(gauge.kind, GaugeKind::Loop | GaugeKind::Call)
                    && gauge.covers(site.line)
                    && !gauge.covers(walk.takes[self.step].line)
                    && mentions(&gauge.name, &site.name)
                    && !is_copied(gauge.line)
            })?;
            let sentence = format!(
                "Line {} removed {} from {} while the loop on line {} was going through it. The later words moved up, \
                 so the loop skipped {}, a neighbour of {}. Loop over a copy, or remove the words afterwards.",
                site.line,
                self.following.word(removed),
                code(&site.name),
                looping.line,
                self.following.word(self.next),
                self.following.word(self.taken),
            );
            Some(self.diagnosis(Some(site.line), sentence).taught_in(None))
        })
    }

    /// The words that passed a site in this turn.
    fn words_at(&self, site: SiteId) -> impl Iterator<Item = WordId> {
        self.turn()
            .iter()
            .filter(move |event| event.site == site)
            .flat_map(|event| &event.items)
            .filter_map(SeenItem::word)
    }

    /// The program spells its guesses, and this word is not among them.
    fn never_spelled(&self) -> Option<Diagnosis> {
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
