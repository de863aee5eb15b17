//! A word was taken, and the next word of the ladder did not join the queue.

mod removal;
mod spelling;

use super::{Evidence, Gap, count::has_returned_in_turn};
use crate::{
    judge::{
        follow::{Following, Manner, SeenItem, SeenValue},
        outline::SiteKind,
        quoting::code,
        report::{Diagnosis, DiagnosisKind},
    },
    wording::strong,
    words::WordId,
};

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
}
