//! Follows the number that a program gives each word: in a table, beside the word, or as the count of levels.
//! Along a ladder, it must go up by one at each step.

use super::{Evidence, passed_over};
use crate::{
    judge::{
        follow::{Arrival, ArrivalId, Following, SeenValue},
        outline::SiteKind,
        quoting::code,
        report::{Diagnosis, DiagnosisKind},
        terms::{Term, mentions, terms_of},
    },
    wording::counted,
};

/// A word's number, and the event that gave it.
#[derive(Clone, Copy)]
struct Giving {
    number: i64,
    place: usize,
}

struct Numbers<'a> {
    evidence: &'a Evidence<'a>,
    following: &'a Following<'a>,
    /// A shortest one, as the search made it.
    ladder: &'a [ArrivalId],
    term: Term<'a>,
    /// By how much the answer is too high. Only an error in that direction can account for it.
    excess: i64,
}

pub fn wrong_number(evidence: &Evidence, following: &Following, ladder: &[ArrivalId]) -> Option<Diagnosis> {
    let excess = evidence.excess().filter(|_| evidence.claim.ladders().is_empty())?;
    // A pattern between two words is a step of its own.
    if following.walk.has_patterns {
        return None;
    }
    terms_of(&evidence.return_site?.name).into_iter().find_map(|term| {
        let numbers = Numbers { evidence, following, ladder, term, excess };
        numbers.in_table().or_else(|| numbers.beside_words()).or_else(|| numbers.in_counter())
    })
}

impl Numbers<'_> {
    fn line_of(&self, giving: Giving) -> u32 {
        let recording = self.following.recording;
        recording.site_of(&recording.events[giving.place]).line
    }

    fn is_term(&self, event: &SeenValue, kinds: &[SiteKind]) -> bool {
        let site = self.following.recording.site_of(event);
        kinds.contains(&site.kind) && self.term.is(&site.name)
    }

    fn bears_on_answer(&self, error: i64) -> bool {
        error != 0 && error.signum() == self.excess.signum()
    }

    /// Each word of the ladder after the word that it came from. Where two sides meet, a word has two numbers.
    fn steps_of_ladder(&self) -> impl Iterator<Item = (Arrival, Arrival)> {
        let walk = &self.following.walk;
        let ladder = || self.ladder.iter().map(|&id| walk.arrivals[id]);
        let has_one_number = move |arrival: &Arrival| ladder().filter(|other| other.word == arrival.word).count() == 1;
        ladder().filter(has_one_number).filter_map(|arrival| Some((walk.arrivals[arrival.parent?], arrival)))
    }

    fn wrong_step(&self, (parent, child): (Arrival, Arrival), before: i64, given: Giving) -> Option<Diagnosis> {
        let Following { walk, .. } = self.following;
        let line = self.line_of(given);
        let sentence = format!(
            "Line {line} gave {} the number {}, but it came from {}, which has {before}. Each word’s number must be one \
             more than that of the word before it.",
            self.following.word(child.word),
            given.number,
            self.following.word(parent.word),
        );
        let position = parent.taken_at.map_or(walk.takes.len(), |step| step + 1);
        let diagnosis = Diagnosis::new(DiagnosisKind::Distance, Some(line), sentence).at(position);
        self.bears_on_answer(given.number.saturating_sub(before).saturating_sub(1)).then_some(diagnosis)
    }

    /// As in `far[word] = 3`.
    fn in_table(&self) -> Option<Diagnosis> {
        let Following { recording, walk, .. } = self.following;
        // Before the search, a table may be filled with a mark for "not seen".
        let givings = |arrival: Arrival| -> Vec<Giving> {
            let is_giving = |&(place, event): &(usize, &SeenValue)| match arrival.parent {
                Some(_) => place > walk.takes[0].place && self.is_term(event, &[SiteKind::Store]),
                None => place < walk.takes[0].place || self.is_term(event, &[SiteKind::Store]),
            };
            let stores = recording
                .events
                .iter()
                .enumerate()
                .filter(|(_, each)| each.word() == Some(arrival.word))
                .filter(is_giving);
            stores.filter_map(|(place, event)| Some(Giving { number: event.number()?, place })).collect()
        };
        self.steps_of_ladder().find_map(|(parent, child)| {
            let given = givings(child);
            let first = *given.first()?;
            let until_used = child.taken_at.map_or(usize::MAX, |step| walk.takes[step].place);
            let last = *given.iter().rfind(|giving| giving.place < until_used || child.word == recording.end)?;
            if last.number > first.number && self.excess > 0 {
                return Some(self.overwritten(child, first, last));
            }
            let before = givings(parent).into_iter().rfind(|giving| giving.place < last.place)?;
            // It may have been given its number from another word, or from a copy that travels in the queue.
            let is_from_parent = walk.turn(parent.taken_at?, recording).contains(&last.place);
            let carried = parent.place.map_or(&[][..], |place| &recording.events[place].numbers);
            let is_only_number = carried.is_empty() || carried.contains(&before.number);
            self.wrong_step((parent, child), before.number, last).filter(|_| is_from_parent && is_only_number)
        })
    }

    fn overwritten(&self, arrival: Arrival, first: Giving, last: Giving) -> Diagnosis {
        let line = self.line_of(last);
        let sentence = format!(
            "Line {line} overwrote the number of {}: it was {}, and became {}, by a longer route. A word’s first number \
             is its shortest, so mark it as seen when it joins the queue.",
            self.following.word(arrival.word),
            first.number,
            last.number,
        );
        let position = self.following.walk.takes.partition_point(|take| take.place < last.place);
        Diagnosis::new(DiagnosisKind::Distance, Some(line), sentence).at(position).taught_in(Some("seen"))
    }

    /// The term's first value from a take on, where that came out of the queue with the word.
    fn taken_with(&self, arrival: Arrival) -> Option<i64> {
        let Following { recording, walk, .. } = self.following;
        let turn = walk.turn(arrival.taken_at?, recording);
        let line = walk.takes[arrival.taken_at?].line;
        // The names of one line are bound in any order.
        let is_on_line = |&place: &usize| recording.site_of(&recording.events[place]).line == line;
        let is_bound_here = |&place: &usize| is_on_line(&place) && recording.events[place].word().is_none();
        let first = (0..turn.start).rev().take_while(is_bound_here).last().unwrap_or(turn.start);
        recording.events[first..turn.end].iter().find(|event| self.is_term(event, &[SiteKind::Bind]))?.number()
    }

    /// As in `queue.append((word, 3))`.
    fn beside_words(&self) -> Option<Diagnosis> {
        let recording = self.following.recording;
        self.steps_of_ladder().find_map(|(parent, child)| {
            let place = child.place?;
            let put = &recording.events[place].numbers;
            let number = self.taken_with(child).filter(|number| put.contains(number))?;
            self.wrong_step((parent, child), self.taken_with(parent)?, Giving { number, place })
        })
    }

    /// As in `level += 1`.
    fn in_counter(&self) -> Option<Diagnosis> {
        let Following { recording, walk, .. } = self.following;
        let is_carried = |arrival: &Arrival| {
            arrival.place.is_some_and(|place| {
                let put = &recording.events[place];
                !put.numbers.is_empty() && recording.site_of(put).kind != SiteKind::Store
            })
        };
        let Term::Counter(name) = self.term else { return None };
        if walk.end_root().is_some() || walk.arrivals.iter().any(is_carried) {
            return None;
        }
        let events = recording.events.iter().enumerate();
        let bindings = events.filter(|(_, event)| self.is_term(event, &[SiteKind::Bind, SiteKind::Parameter]));
        let givings: Vec<Giving> =
            bindings.filter_map(|(place, event)| Some(Giving { number: event.number()?, place })).collect();
        let at_take = |step: usize| givings.iter().rfind(|giving| giving.place < walk.takes[step].place).copied();
        let values: Vec<Giving> = (0..walk.takes.len()).map(at_take).collect::<Option<_>>()?;
        let rise = |step: usize| values[step].number.saturating_sub(values[step - 1].number);
        let due = |step: usize| walk.taken(step).depth as i64 - walk.taken(step - 1).depth as i64;
        let step = (1..values.len()).find(|&step| self.bears_on_answer(rise(step).saturating_sub(due(step))))?;

        // A counter of levels is right only for words that are taken level by level.
        let passings = (0..walk.arrivals.len())
            .filter(|&id| !walk.arrivals[id].is_repeat)
            .filter_map(|id| passed_over(self.following, id));
        if let Some(disorder) =
            passings.min_by_key(|cause| cause.position).filter(|cause| cause.position <= Some(step + 1))
        {
            return Some(disorder);
        }
        // Nor is the counter at fault if the search should have been over, or if a repeat was passed over.
        let has_taken_end =
            (0..step).any(|earlier| walk.taken(earlier).word == recording.end && walk.taken(earlier).depth > 0);
        let mut repeats = (0..walk.arrivals.len()).filter_map(|id| passed_over(self.following, id));
        if has_taken_end || repeats.any(|cause| cause.position <= Some(step + 1)) {
            return None;
        }
        let moment = |step: usize| {
            let taken = walk.taken(step);
            format!(
                "{} at {} ({} away)",
                values[step].number,
                self.following.word(taken.word),
                counted(taken.depth, "step")
            )
        };
        let since: Vec<Giving> =
            givings.iter().filter(|giving| walk.turn(step - 1, recording).contains(&giving.place)).copied().collect();
        let (line, reason) = self.fault_of_counter(step, &since, due(step));
        let sentence = format!("{} is {}, and {}. {reason}", code(name), moment(step - 1), moment(step));
        Some(Diagnosis::new(DiagnosisKind::Count, line, sentence).at(step + 1))
    }

    /// `givings` are those since the take before. A line is blamed only where no other could be at fault.
    fn fault_of_counter(&self, step: usize, givings: &[Giving], due: i64) -> (Option<u32>, String) {
        let Following { recording, walk, .. } = self.following;
        let program = self.evidence.program;
        let taking_loop = program.loops_around(walk.takes[step].line).first().map(|&id| &program.gauges[id]);
        let site_at = |place: usize| recording.site_of(&recording.events[place]);
        // A parameter is given its number by a call on some other line.
        let raising = if let [only] = givings {
            Some(site_at(only.place)).filter(|site| site.kind == SiteKind::Bind)
        } else {
            None
        };
        let is_raised_between_levels = recording.sites.iter().any(|site| {
            self.term.is(&site.name) && site.is_in_loop && taking_loop.is_some_and(|gauge| !gauge.covers(site.line))
        });
        match (taking_loop, raising) {
            (_, Some(site)) if due == 1 => {
                (Some(site.line), format!("Line {} must raise it by exactly one.", site.line))
            }
            (Some(gauge), _) if is_raised_between_levels && givings.len() <= 1 => {
                let how = if due == 0 { "ended before its level did" } else { "ran on into the next level" };
                let put = walk.taken(step).place.map(site_at).filter(|put| mentions(&gauge.name, &put.name));
                let why = put.map_or(String::new(), |put| {
                    format!(": it goes by {} while line {} adds to that", code(&put.name), put.line)
                });
                (
                    None,
                    format!("The loop on line {} {how}{why}. One run of it must take exactly one level.", gauge.line),
                )
            }
            (Some(gauge), Some(site)) if gauge.covers(site.line) => (
                Some(site.line),
                format!("Line {} raised it within a level. It must go up once for each level.", site.line),
            ),
            _ => (None, "It must go up by one for each level.".to_owned()),
        }
    }
}
