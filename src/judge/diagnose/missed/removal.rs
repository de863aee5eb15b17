//! A loop skips a word when the one before it is removed from under it.

use super::Miss;
use crate::{
    judge::{
        follow::Following,
        outline::{GaugeKind, SiteKind},
        quoting::code,
        report::Diagnosis,
        terms::mentions,
    },
    words::WordId,
};

impl Miss<'_> {
    /// The word before it was removed from the list that a loop was going through.
    pub(super) fn skipped_after_removal(&self) -> Option<Diagnosis> {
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
}
