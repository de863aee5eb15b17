//! A word was taken, and the next word of the ladder did not join the queue.

use std::collections::BTreeSet;

use super::{Evidence, Gap, code, count::has_returned_in_turn, terms::mentions};
use crate::{
    judge::{
        follow::{Following, SeenItem, SeenValue},
        outline::{GaugeId, GaugeKind, SiteId, SiteKind},
        report::{Diagnosis, DiagnosisKind},
    },
    wording::strong,
    words::WordId,
};

/// Unlisted words come only from spelling, so this many show a site that spells.
const LEAST_GUESSES: usize = 2;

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
        let side = walk.taken(self.step).side;
        let mut arrivals = walk.arrivals.iter().filter(|arrival| arrival.word == self.next && arrival.side == side);
        let has_joined = arrivals.any(|arrival| !walk.is_assumed || arrival.taken_at.is_some());
        let text = recording.words().text(self.next);
        let is_returned = self.evidence.claim.ladders().iter().flatten().any(|word| *word == text);
        let is_moved = |event: &SeenValue| {
            matches!(recording.site_of(event).kind, SiteKind::Append | SiteKind::Take)
                && event.word() == Some(self.next)
        };
        let was_moved = recording.events[walk.takes[0].place..].iter().any(is_moved);
        if is_unfinished || has_joined || is_returned || was_moved {
            return None;
        }
        let (place, letter) = self.change();
        let mut sentence = format!(
            "{}, but its neighbour {} never joined the queue. It is one step away: change letter {} to {}.",
            self.following.taking(self.step),
            self.following.word(self.next),
            place + 1,
            strong(letter),
        );
        let is_test = |event: &&SeenValue| recording.site_of(event).kind == SiteKind::Test;
        if let Some(test) = self.turn().iter().filter(is_test).rfind(|event| event.word() == Some(self.next)) {
            let site = recording.site_of(test);
            sentence += &format!(" It was last seen on line {}, being looked for in {}.", site.line, code(&site.name));
        }
        Some(self.diagnosis(None, sentence))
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
        if self.turn().iter().any(|event| event.word() == Some(self.next)) {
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

        let (from, to) = (self.following.word(self.taken), self.following.word(self.next));
        let is_astray =
            |&word: &WordId| !recording.is_allowed(word) && recording.words().distance(self.taken, word) > 1;
        if let Some(astray) = self.words_at(spelling[0]).find(is_astray) {
            let sentence = format!(
                "From {from}, line {line} spelled {}, which differs from it in {} letters, and never spelled {to}. Each \
                 guess must change one letter of the word, and a letter that was changed must be put back.",
                self.following.word(astray),
                recording.words().distance(self.taken, astray),
            );
            return Some(self.diagnosis(None, sentence));
        }
        let changes: Vec<(usize, String)> = guesses.iter().filter_map(|&word| self.change_to(word)).collect();
        let places: BTreeSet<usize> = changes.iter().map(|(place, _)| *place).collect();
        let letters: BTreeSet<&String> = changes.iter().map(|(_, letter)| letter).collect();
        let (place, letter) = self.change();
        let (turns, never) = if !places.contains(&place) {
            (places.len(), format!("never changes letter {}", place + 1))
        } else if !letters.contains(&letter) {
            (letters.len(), format!("never tries the letter {}", strong(letter)))
        } else {
            return None;
        };
        let at_fault = self.loop_with(turns, line);
        let subject = at_fault.map_or("The program".to_owned(), |line| format!("The loop on line {line}"));
        Some(self.diagnosis(at_fault, format!("{subject} {never}, so from {from} it did not find {to}.")))
    }

    /// The line of the innermost loop around `line` that makes so many turns each time. A word's own letter may be one more.
    fn loop_with(&self, turns: usize, line: u32) -> Option<u32> {
        let program = self.evidence.program;
        let take_line = self.following.walk.takes[self.step].line;
        let makes_turns = |&id: &GaugeId| {
            let reading = self.evidence.result.readings.get(id).copied().unwrap_or_default();
            let each_time = reading.amount.div_ceil(reading.times.max(1)) as usize;
            // The entries into a loop within an expression are not counted.
            let is_in_expression = reading.times == 0 && program.gauges[id].line == line;
            is_in_expression || (!program.gauges[id].covers(take_line) && (turns..=turns + 1).contains(&each_time))
        };
        program.loops_around(line).into_iter().find(makes_turns).map(|id| program.gauges[id].line)
    }
}
