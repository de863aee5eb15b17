//! What is wrong with the ladders that a program returned.

use std::collections::BTreeSet;

use super::{Evidence, missed::Miss, quoted};
use crate::{
    judge::{
        answer::Claim,
        follow::{Following, SeenItem},
        outline::SiteKind,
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
            "It returned a shortest ladder, of {}, and also {}, which has {}. Keep only the ladders of the first level \
             that reaches the end word.",
            counted(reference.length(), "word"),
            shown(bad),
            grouped(bad.len()),
        );
        return diagnosis(DiagnosisKind::NotShortest, sentence);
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
    let missing = first_missing(evidence)?;
    let returned_steps = || evidence.claim.ladders().iter().flat_map(|ladder| ladder.windows(2));
    let unused: Vec<&[String]> =
        missing.windows(2).filter(|&pair| !returned_steps().any(|step| step == pair)).collect();
    let miss = |pair: &[String]| {
        let taken = walk.first_arrivals(Side::Start, recording)[recording.id_of(&pair[0])?.index()]?;
        Some(Miss::new(evidence, following, walk.arrivals[taken].taken_at?, recording.id_of(&pair[1])?))
    };
    let missed =
        unused.iter().filter_map(|pair| miss(pair)).find_map(|miss| miss.overlooked().or_else(|| miss.never_reached()));
    missed.or_else(|| {
        let pair = unused.last()?;
        let kept = returned_steps().find(|step| step[1] == pair[1])?;
        let sentence = format!(
            "It left out {}. {} can be reached from {} as well as from {}, in the same number of steps, and that step \
             is in none of its ladders. To list every ladder, keep all of a word’s parents in the level before it.",
            shown(&missing),
            strong(&pair[1]),
            strong(&pair[0]),
            strong(&kept[0]),
        );
        Some(Diagnosis::new(DiagnosisKind::Count, None, sentence).at(usize::MAX).taught_in(None))
    })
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
