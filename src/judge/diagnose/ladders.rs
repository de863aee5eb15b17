//! What is wrong with the ladders that a program returned.

use std::collections::BTreeSet;

use super::{Evidence, missed::Miss};
use crate::{
    judge::{
        answer::Claim,
        follow::{Following, SeenItem},
        outline::SiteKind,
        quoting::quoted,
        report::{Diagnosis, DiagnosisKind},
    },
    search::Side,
    wording::{counted, grouped, strong},
};

fn shown(ladder: &[String]) -> String {
    format!("“{}”", quoted(&ladder.join(" → ")))
}

/// The first shortest ladder that it did not return.
fn first_missing(evidence: &Evidence) -> Option<Vec<String>> {
    let Claim::AllLadders(ladders) = evidence.claim else { return None };
    evidence.reference.ladders(ladders.len() as u64 + 1).into_iter().find(|ladder| !ladders.contains(ladder))
}

/// It found shortest ladders, and returned them in the wrong shape or in bad company.
pub fn misshapen(evidence: &Evidence) -> Option<Diagnosis> {
    let reference = evidence.reference;
    let ladders = evidence.claim.ladders();
    let diagnosis = |kind, sentence| Some(Diagnosis::new(kind, None, sentence).at(usize::MAX));
    let Some(bad) = ladders.iter().find(|ladder| !reference.is_shortest_ladder(ladder)) else {
        let mut met = BTreeSet::new();
        let twice = ladders.iter().find(|&ladder| !met.insert(ladder))?;
        return Some(Diagnosis::unknown(&format!("It returned {} more than once.", shown(twice))));
    };
    if ladders.iter().any(|ladder| reference.is_shortest_ladder(ladder)) && reference.is_ladder(bad) {
        let sentence = format!(
            "It returned a shortest ladder, of {}, and also {}, which has {}. Only the shortest are wanted.",
            counted(reference.length(), "word"),
            shown(bad),
            grouped(bad.len()),
        );
        return diagnosis(DiagnosisKind::NotShortest, sentence);
    }
    if bad.is_empty() {
        return Some(Diagnosis::unknown(
            "It returned a ladder with no words in it. Was that list emptied after it was stored?",
        ));
    }
    let (start, end) = (std::slice::from_ref(&reference.input.start), std::slice::from_ref(&reference.input.end));
    let mendings = [
        (bad.iter().rev().cloned().collect(), "runs backwards"),
        ([start, bad].concat(), "lacks the start word"),
        ([bad, end].concat(), "lacks the end word"),
        ([start, bad, end].concat(), "lacks both ends"),
    ];
    let (_, fault) = mendings.iter().find(|(mended, _)| reference.is_shortest_ladder(mended))?;
    diagnosis(DiagnosisKind::Count, format!("It returned {}, which is a shortest ladder but {fault}.", shown(bad)))
        .map(|diagnosis| diagnosis.taught_in(None))
}

/// A step of a ladder that is too long comes from a parent that was overwritten.
pub fn wrong_parent(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let ladder = evidence.claim.ladders().iter().find(|ladder| ladder.len() > evidence.reference.length())?;
    let distances = recording.distances_from(recording.start);
    ladder.windows(2).find_map(|pair| {
        let (parent, word) = (recording.id_of(&pair[0])?, recording.id_of(&pair[1])?);
        let mut parents = recording.events.iter().enumerate().filter_map(|(place, event)| match event.items[..] {
            [SeenItem::Word(key), SeenItem::Word(value)]
                if key == word && recording.site_of(event).kind == SiteKind::Store =>
            {
                Some((place, value))
            }
            _ => None,
        });
        let (_, first) = parents.next().filter(|(_, first)| distances[first.index()] < distances[parent.index()])?;
        let (place, _) = parents.next_back().filter(|&(_, last)| last == parent)?;
        let line = recording.site_of(&recording.events[place]).line;
        let sentence = format!(
            "Line {line} overwrote the parent of {}: it was {}, and became {}, which is further from the start. A \
             word’s first parent is its nearest, so set it only once.",
            following.word(word),
            following.word(first),
            following.word(parent),
        );
        let position = walk.takes.partition_point(|take| take.place < place);
        Some(Diagnosis::new(DiagnosisKind::Distance, Some(line), sentence).at(position).taught_in(Some("seen")))
    })
}

/// It returned only some of the shortest ladders.
pub fn left_out(evidence: &Evidence, following: &Following) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let is_sound = evidence.claim.ladders().iter().all(|ladder| evidence.reference.is_shortest_ladder(ladder));
    let missing = first_missing(evidence).filter(|_| is_sound)?;
    let returned_steps = || evidence.claim.ladders().iter().flat_map(|ladder| ladder.windows(2));
    let unused: Vec<&[String]> =
        missing.windows(2).filter(|&pair| !returned_steps().any(|step| step == pair)).collect();
    let miss = |pair: &[String]| {
        let taken = walk.first_arrivals(Side::Start, recording)[recording.id_of(&pair[0])?.index()]?;
        Some(Miss::new(evidence, following, walk.arrivals[taken].taken_at?, recording.id_of(&pair[1])?))
    };
    let missed = unused.iter().filter_map(|pair| miss(pair)).find_map(|miss| {
        miss.overlooked().or_else(|| miss.never_reached().filter(|found| found.kind != DiagnosisKind::Unknown))
    });
    missed.or_else(|| unused.iter().find_map(|pair| overwritten_routes(following, pair))).or_else(|| {
        let pair = unused.iter().find(|pair| miss(pair).is_some_and(|miss| miss.was_left_alone()))?;
        let kept = returned_steps().find(|step| step[1] == pair[1])?;
        let sentence = format!(
            "It left out {}. {} can be reached from {} as well as from {}, in the same number of steps, but it was \
             not stored when {2} was taken. To list every ladder, keep all of a word’s parents in the level before it.",
            shown(&missing),
            strong(&pair[1]),
            strong(&pair[0]),
            strong(&kept[0]),
        );
        Some(Diagnosis::new(DiagnosisKind::Count, None, sentence).at(usize::MAX).taught_in(None))
    })
}

/// What was stored for a word while one of its parents was in hand was replaced while another was.
fn overwritten_routes(following: &Following, step: &[String]) -> Option<Diagnosis> {
    let Following { recording, walk, .. } = following;
    let (parent, word) = (recording.id_of(&step[0])?, recording.id_of(&step[1])?);
    let is_store = |&place: &usize| {
        let event = &recording.events[place];
        let is_of_routes = event.numbers.is_empty() && event.items.first() == Some(&SeenItem::Word(word));
        recording.site_of(event).kind == SiteKind::Store && is_of_routes
    };
    let taken = walk.arrivals[walk.first_arrivals(Side::Start, recording)[parent.index()]?];
    let first = walk.turn(taken.taken_at?, recording).find(is_store)?;
    let site = recording.events[first].site;
    let mut later_takes =
        (taken.taken_at? + 1..walk.takes.len()).filter(|&later| walk.taken(later).depth == taken.depth);
    let later = later_takes.find(|&later| {
        walk.turn(later, recording).filter(is_store).any(|place| recording.events[place].site == site)
    })?;
    let line = recording.sites[site].line;
    let sentence = format!(
        "Line {line} stored something for {} when {} was taken, and stored over it when {} was. No ladder that was \
         returned has the step from {1}. To list every ladder, add to what a word has.",
        following.word(word),
        following.word(parent),
        following.word(walk.taken(later).word),
    );
    Some(Diagnosis::new(DiagnosisKind::Distance, None, sentence).at(later + 1).taught_in(None))
}

/// What is wrong with the answer, where the reason is not known.
pub fn unexplained(evidence: &Evidence) -> Option<Diagnosis> {
    let reference = evidence.reference;
    let seen = match evidence.claim.ladders().iter().find(|ladder| !reference.is_shortest_ladder(ladder)) {
        Some(bad) if reference.is_ladder(bad) => format!("{} is a ladder, but not a shortest one.", shown(bad)),
        Some(bad) => format!("{} is not a ladder from the start word to the end word.", shown(bad)),
        None => format!("It left out {}.", shown(&first_missing(evidence)?)),
    };
    Some(Diagnosis::unknown(&seen))
}
