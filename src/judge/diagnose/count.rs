//! A search that is sound, with an answer that is not.

use super::{Evidence, Gap};
use crate::{
    judge::{
        answer::{Claim, Goal},
        follow::Following,
        outline::{Site, SiteKind},
        reference::Reference,
        report::{Diagnosis, DiagnosisKind},
        terms::terms_of,
    },
    search::Side,
    wording::{counted, strong},
};

/// By how many words a claim is too long, where there is a ladder.
pub fn excess(claim: &Claim, reference: &Reference) -> Option<i64> {
    let claimed = match claim {
        Claim::Length(length) => *length,
        _ => claim.length()? as i64,
    };
    (reference.length() > 0).then(|| claimed.saturating_sub(reference.length() as i64))
}

/// How the program's answer is out on bare ladders of several lengths, where order and marking make no difference.
#[derive(Debug, Default)]
pub struct CountingHabit(Vec<(usize, Option<i64>)>);

impl CountingHabit {
    pub fn of<'a>(trials: impl Iterator<Item = (&'a Reference, Claim)>) -> Self {
        Self(trials.map(|(reference, claim)| (reference.length(), excess(&claim, reference))).collect())
    }

    /// The excess that it has on every ladder whose length `is_meant`.
    fn excess_where(&self, is_meant: impl Fn(usize) -> bool) -> Option<i64> {
        let mut excesses = self.0.iter().filter(|(length, _)| is_meant(*length)).map(|&(_, excess)| excess);
        let first = excesses.next()??;
        (self.0.len() > 2 && excesses.all(|excess| excess == Some(first))).then_some(first)
    }

    /// It finds a shorter way along some bare ladder.
    fn is_short_cutting(&self) -> bool {
        self.0.iter().any(|&(_, excess)| excess.is_some_and(|excess| excess < 0))
    }

    pub fn finds_none(&self) -> bool {
        self.0.iter().all(|(length, excess)| *length == 2 || excess.is_none())
    }

    /// Two words, with no word between them, are often a case of their own.
    pub fn is_sound(&self) -> bool {
        self.excess_where(|length| length > 2) == Some(0)
    }
}

pub fn at_return(evidence: &Evidence, sentence: String) -> Diagnosis {
    Diagnosis::new(DiagnosisKind::Count, evidence.return_line(), sentence).at(usize::MAX)
}

fn too_many(excess: i64) -> String {
    format!("{} too {}", excess.unsigned_abs(), if excess > 0 { "many" } else { "few" })
}

pub fn right_answer(evidence: &Evidence) -> String {
    match (evidence.reference.length(), evidence.goal) {
        (0, Goal::OneLadder | Goal::AllLadders) => "There is no ladder.".to_owned(),
        (0, goal) => format!("There is no ladder, so the answer is {}.", goal.expected(evidence.reference)),
        (length, _) => format!("The shortest ladder has {}.", counted(length, "word")),
    }
}

pub fn unreadable(evidence: &Evidence) -> Option<Diagnosis> {
    let wanted = match evidence.goal {
        Goal::LeetCodeLength | Goal::Length | Goal::Mutations => "a number",
        Goal::OneLadder => "a list of words",
        Goal::AllLadders => "a list of ladders",
    };
    let what = match evidence.return_site {
        Some(site) => format!("Line {} returned {}", site.line, evidence.returned),
        None => format!("The function returned {}", evidence.returned),
    };
    let sentence = format!("{what}, where {wanted} is wanted. {}", right_answer(evidence));
    let line = evidence.return_site.filter(|site| !evidence.program.is_own_call(&site.name)).map(|site| site.line);
    (*evidence.claim == Claim::Unreadable).then(|| Diagnosis { line, ..at_return(evidence, sentence).taught_in(None) })
}

/// It is out by the same number here as on every bare ladder.
pub fn always_out(evidence: &Evidence) -> Option<Diagnosis> {
    let excess = evidence.excess().filter(|&excess| excess != 0 && evidence.claim.ladders().is_empty())?;
    evidence.habit.excess_where(|_| true).filter(|&usual| usual == excess)?;
    let lesson = match (evidence.goal, excess) {
        (Goal::Mutations, 1) => " That counts the genes. The answer counts the changes between them.",
        (Goal::LeetCodeLength | Goal::Length, -1) => {
            " That counts the steps. The answer counts the words, with both ends."
        }
        _ => "",
    };
    let start = line_of_first_number(evidence).map_or(String::new(), |line| format!(", on line {line}"));
    let sentence = format!(
        "Here {}, which is {}, as on every plain ladder of 2 to 7 words.{lesson} Mend either that or the number that the \
         count starts from{start}.",
        evidence.returning(),
        too_many(excess),
    );
    // Either line can be right, given the other.
    Some(Diagnosis { line: None, ..at_return(evidence, sentence) })
}

/// The line that, before any take, gives a number to the start word or to the counter that is returned.
fn line_of_first_number(evidence: &Evidence) -> Option<u32> {
    let Following { recording, walk, .. } = evidence.following?;
    let terms = terms_of(&evidence.return_site?.name);
    let numbered = || {
        recording.events[..walk.takes.first().map_or(0, |take| take.place)]
            .iter()
            .filter(|event| event.number().is_some())
    };
    let is_counter = |site: &Site| site.kind == SiteKind::Bind && terms.iter().any(|term| term.is(&site.name));
    let counter = numbered().map(|event| recording.site_of(event)).find(|site| is_counter(site));
    // A start word that is only being given an index gets it before the search is set up.
    let is_setting_up = |site: &&Site| site.kind != SiteKind::Take && !site.is_in_loop && !terms.is_empty();
    let with_start = numbered().filter(|event| event.word() == Some(recording.start));
    let beside_start = with_start.map(|event| recording.site_of(event)).rfind(is_setting_up);
    counter.or(beside_start).map(|site| site.line)
}

/// The search ran dry, as it should, and the answer says otherwise.
pub fn after_no_ladder(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let walk = &following.walk;
    let is_dry = |side| {
        let mut arrivals = walk.arrivals.iter().filter(|arrival| arrival.side == side && !arrival.is_repeat).peekable();
        arrivals.peek().is_some() && arrivals.all(|arrival| arrival.taken_at.is_some())
    };
    let end = strong(&evidence.reference.input.end);
    let sentence =
        format!("The search ended with no ladder to {end}, but {}. {}", evidence.returning(), right_answer(evidence));
    // A program that looked at the end word may have taken it for a neighbour.
    let has_seen_end = following.sightings(following.recording.end).any(|event| event.word().is_some());
    let is_after_search = evidence.return_site.is_some_and(|site| !site.is_in_loop)
        && evidence.claim.ladders().is_empty()
        && !(has_seen_end && evidence.claim.length() > Some(1) && evidence.habit.is_short_cutting());
    (walk.ladder.is_empty() && is_after_search && (is_dry(Side::Start) || is_dry(Side::End)))
        .then(|| at_return(evidence, sentence).taught_in(None))
}

/// It said that there is no ladder, from inside its loop, with work left to do.
pub fn gave_up(evidence: &Evidence, following: &Following, gap: &Gap) -> Option<Diagnosis> {
    let walk = &following.walk;
    let name = following.name(gap.reached);
    if evidence.claim.has_ladder() || walk.is_assumed || walk.end_root().is_some() {
        return None;
    }
    let is_waiting = walk.arrivals[gap.reached].taken_at.is_none();
    evidence.return_site.filter(|site| site.is_in_loop)?;
    let left =
        if is_waiting { format!("{name} was still waiting") } else { format!("it had not finished with {name}") };
    let sentence = format!(
        "From inside a loop, {} while {left}. There is no ladder only once the queue is empty.",
        evidence.returning()
    );
    let is_unfinished = gap.step(following).is_some_and(|step| has_returned_in_turn(evidence, following, step));
    (is_waiting || is_unfinished).then(|| at_return(evidence, sentence).taught_in(Some("queue")))
}

/// From inside a loop over the neighbours of that take, so that some may not have been tried yet.
pub fn has_returned_in_turn(evidence: &Evidence, following: &Following, step: usize) -> bool {
    let program = evidence.program;
    let around_return = evidence.return_line().map(|line| program.loops_around(line)).unwrap_or_default();
    let is_inner = |&id: &usize| !program.gauges[id].covers(following.walk.takes[step].line);
    following.walk.last_hand == Some(step)
        && (around_return.first().is_some_and(is_inner) || evidence.claim.has_ladder())
}

/// The end word joined by a shortest ladder, and the answer is that there is none.
pub fn overlooked_end(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    if evidence.claim.has_ladder() || following.walk.end_root().is_some() {
        return None;
    }
    let &end = following.walk.ladder.last()?;
    gave_up(evidence, following, &Gap { reached: end, next: following.recording.end }).or_else(|| {
        let step = following.walk.arrivals[end].taken_at?;
        let seen = format!("The search took the end word, {}, and yet {}.", following.name(end), evidence.returning());
        let always =
            || Diagnosis::new(DiagnosisKind::Count, None, format!("{seen} It says the same of every plain ladder."));
        Some(
            if evidence.habit.finds_none() { always().taught_in(None) } else { Diagnosis::unknown(&seen) }.at(step + 1),
        )
    })
}

/// A search from both ends that is right for every other length.
pub fn half_a_round(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    following.walk.end_root()?;
    let length = evidence.reference.length();
    let excess = evidence.excess().filter(|&excess| excess != 0)?;
    evidence.habit.excess_where(|other| other % 2 == length % 2).filter(|&usual| usual == excess)?;
    evidence.habit.excess_where(|other| other % 2 != length % 2).filter(|&usual| usual == 0)?;
    let (when, parity) = if length.is_multiple_of(2) {
        ("half-way through a round, when one side had gone a step further than the other", "an even")
    } else {
        ("at the end of a round, when each had gone as far as the other", "an odd")
    };
    let sentence = format!(
        "The sides met {when}, and {}, which is {}. It is out in that way whenever the ladder has {parity} number of \
         words, and right otherwise. Count one for each level of either side.",
        evidence.returning(),
        too_many(excess),
    );
    Some(at_return(evidence, sentence).taught_in(Some("both-ends")))
}
