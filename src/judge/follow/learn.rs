//! Chooses the roles whose actions look most like a search.

use rustc_hash::FxHashSet;

use super::{
    recording::{Recording, SeenItem},
    roles::{Numbering, Pick, Roles, SiteRole},
    walk::Walk,
    walker::{Parentage, walk},
};
use crate::{
    judge::protocol::{SiteId, SiteKind},
    search::Side,
    words::WordId,
};

/// Fewer explained takes than this could be chance.
const ENOUGH_TAKES: usize = 5;
/// Bounds the work on a very long program.
const MOST_ROLES: usize = 120;
const MOST_TAKE_ROLES: usize = 24;

/// How well some roles explain the recordings.
#[derive(Clone, Copy, Debug, Default)]
struct Fit {
    score: i64,
    /// Distinct words that were taken after being put.
    explained: usize,
    unexplained: usize,
    /// Of the explained, those that are not neighbours of the word that they came from.
    strays: usize,
    sides_taken: usize,
}

impl Fit {
    fn is_consistent(self) -> bool {
        self.score >= 0 && self.unexplained * 10 <= self.explained
    }

    fn is_convincing(self) -> bool {
        self.is_consistent() && self.explained >= ENOUGH_TAKES
    }

    /// Each word counts once for each thing that it shows, so that a site does not win by being busy.
    fn add(&mut self, walk: &Walk, recording: &Recording) {
        let mut blemished: FxHashSet<WordId> = walk.retakes.iter().copied().collect();
        for (id, arrival) in walk.arrivals.iter().enumerate() {
            let Some(parent) = arrival.parent else { continue };
            let is_step = recording.are_neighbours(walk.arrivals[parent].word, arrival.word);
            let is_sound = is_step && recording.is_allowed(arrival.word);
            if walk.unexplained.contains(&id) {
                self.unexplained += 1;
                self.score -= 2;
            } else if arrival.taken_at.is_some() && !arrival.is_repeat {
                self.explained += 1;
                self.strays += usize::from(!is_step);
                self.score += if is_sound { 5 } else { 2 };
            } else if is_sound && !arrival.is_repeat {
                self.score += 1;
            } else if arrival.taken_at.is_none() {
                blemished.insert(arrival.word);
            }
        }
        // Reading ladders back after the search is a search too, but it goes up and down.
        for pair in walk.takes.windows(2) {
            let earlier = walk.arrivals[pair[0].arrival];
            let later = walk.arrivals[pair[1].arrival];
            if earlier.side == later.side && later.depth < earlier.depth {
                blemished.insert(later.word);
            }
        }
        self.score -= blemished.len() as i64;
        let is_searched = |side| walk.takes.iter().filter(|take| walk.arrivals[take.arrival].side == side).count() > 1;
        let sides_taken = usize::from(is_searched(Side::Start)) + usize::from(is_searched(Side::End));
        self.sides_taken = self.sides_taken.max(sides_taken);
    }
}

#[derive(Clone, Debug)]
struct FittedRoles {
    roles: Roles,
    fit: Fit,
}

/// What the first word at a site must be for the site to be tried as the one that takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    AnEnd,
    NeighbourOfStart,
}

/// `was_right` is whether the program gave the right answers, and so must have searched far.
pub fn learn_roles(recordings: &[Recording], was_right: bool) -> Option<Roles> {
    let learner = RoleLearner { recordings, first: recordings.first()? };
    let convincing = |fitted: &FittedRoles| fitted.fit.is_convincing();
    let by_words = learner.best_with_puts(None, Opening::AnEnd);
    let mut best = by_words.clone().filter(convincing);
    if best.as_ref().is_none_or(|best| best.fit.strays > 0) {
        for numbering in learner.numberings() {
            keep_better(&mut best, learner.best_with_puts(Some(numbering), Opening::AnEnd).filter(convincing));
        }
    }
    let best = best
        .or_else(|| learner.best_without_puts().filter(convincing))
        .or_else(|| learner.best_with_puts(None, Opening::NeighbourOfStart).filter(convincing));
    match best {
        Some(best) => Some(best.roles),
        None if was_right => None,
        None => learner.short_search(by_words),
    }
}

/// Of equals, the earlier stays.
fn keep_better(best: &mut Option<FittedRoles>, other: Option<FittedRoles>) {
    if other.as_ref().map(|other| other.fit.score) > best.as_ref().map(|best| best.fit.score) {
        *best = other;
    }
}

struct RoleLearner<'a> {
    recordings: &'a [Recording<'a>],
    first: &'a Recording<'a>,
}

impl RoleLearner<'_> {
    fn fitted(&self, roles: Roles) -> FittedRoles {
        let mut fit = Fit::default();
        for recording in self.recordings {
            fit.add(&walk(recording, &roles.actions(recording), roles.parentage), recording);
        }
        // A loop over the whole list seems to put every word. Only a container can really be given a wrong one.
        let is_bound = |role: &SiteRole| self.first.sites[role.site].kind == SiteKind::Bind && role.pick != Pick::All;
        if fit.strays > 0 && roles.puts.iter().any(is_bound) {
            fit.score = -1;
        }
        FittedRoles { roles, fit }
    }

    /// The sites with events, in the order of their first.
    fn active_sites(&self) -> Vec<SiteId> {
        let mut met = FxHashSet::default();
        let events = self.recordings.iter().flat_map(|recording| &recording.events);
        events.map(|event| event.site).filter(|&site| met.insert(site)).collect()
    }

    fn values_at(&self, site: SiteId) -> impl Iterator<Item = &[SeenItem]> {
        self.recordings.iter().flat_map(move |recording| {
            recording.places_of(site).iter().map(|&place| recording.events[place].items.as_slice())
        })
    }

    fn has_words(&self, site: SiteId) -> bool {
        self.values_at(site).flatten().any(|item| matches!(item, SeenItem::Word(_)))
    }

    fn possible_roles(&self, numbering: Option<Numbering>) -> Vec<SiteRole> {
        let mut roles = Vec::new();
        for site in self.active_sites() {
            let is_numbered = !self.has_words(site);
            if is_numbered && numbering.is_none() {
                continue;
            }
            let has_several = self.values_at(site).any(|items| items.len() > 1);
            let picks: &[Pick] = if has_several { &[Pick::Last, Pick::First, Pick::All] } else { &[Pick::First] };
            roles.extend(picks.iter().map(|&pick| SiteRole { site, pick, is_numbered }));
        }
        roles.truncate(MOST_ROLES);
        roles
    }

    fn numberings(&self) -> Vec<Numbering> {
        let mut numberings = vec![Numbering::StartLast, Numbering::StartFirst];
        for site in self.active_sites() {
            let items = self.first.places_of(site).iter().flat_map(|&place| &self.first.events[place].items);
            let words: Vec<WordId> = items.filter_map(SeenItem::word).collect();
            let distinct: FxHashSet<&WordId> = words.iter().collect();
            if distinct.len() == words.len() && words.len() >= self.first.list.len() {
                numberings.push(Numbering::AsSeenAt(site));
            }
        }
        numberings.truncate(8);
        numberings
    }

    fn possible_takes(&self, numbering: Option<Numbering>, opening: Opening) -> Vec<SiteRole> {
        let mut takes = self.possible_roles(numbering);
        takes.retain(|&role| {
            let alone = Roles { takes: vec![role], puts: Vec::new(), numbering, parentage: Parentage::InHand };
            let Some(first_word) = alone.actions(self.first).first().map(|action| action.word) else { return false };
            let opens_well = match opening {
                Opening::AnEnd => first_word == self.first.start || first_word == self.first.end,
                Opening::NeighbourOfStart => self.first.are_neighbours(first_word, self.first.start),
            };
            let site = &self.first.sites[role.site];
            let is_passed_again = site.is_in_loop || self.first.places_of(role.site).len() > 1;
            opens_well && is_passed_again && site.kind == SiteKind::Bind && role.pick != Pick::All
        });
        takes.truncate(MOST_TAKE_ROLES);
        takes
    }

    fn possible_puts(&self, numbering: Option<Numbering>) -> Vec<SiteRole> {
        let mut puts = self.possible_roles(numbering);
        puts.sort_by_key(|role| (role.pick == Pick::All, self.first.sites[role.site].kind));
        puts
    }

    fn best_with_puts(&self, numbering: Option<Numbering>, opening: Opening) -> Option<FittedRoles> {
        let takes = self.possible_takes(numbering, opening);
        let puts = self.possible_puts(numbering);
        let mut best = None;
        for parentage in [Parentage::InHand, Parentage::FirstNeighbour] {
            for &take in &takes {
                for &put in puts.iter().filter(|put| put.site != take.site) {
                    let fitted = self.fitted(Roles { takes: vec![take], puts: vec![put], numbering, parentage });
                    keep_better(&mut best, Some(fitted).filter(|fitted| fitted.fit.is_consistent()));
                }
            }
        }
        let best = best?;
        Some(if best.fit.sides_taken < 2 { self.with_other_side(best, &takes, &puts) } else { best })
    }

    /// A search from both ends may have a copy of its loop for each.
    fn with_other_side(&self, one_side: FittedRoles, takes: &[SiteRole], puts: &[SiteRole]) -> FittedRoles {
        let mut best = one_side.clone();
        let used = one_side.roles.sites();
        for &take in takes.iter().filter(|take| !used.contains(&take.site)) {
            for &put in puts.iter().filter(|put| put.site != take.site) {
                let mut roles = one_side.roles.clone();
                roles.takes.push(take);
                if !roles.puts.contains(&put) {
                    roles.puts.push(put);
                }
                let both = self.fitted(roles);
                if both.fit.sides_taken == 2 && both.fit.is_consistent() && both.fit.score > best.fit.score {
                    best = both;
                }
            }
        }
        best
    }

    fn best_without_puts(&self) -> Option<FittedRoles> {
        let mut best = None;
        for take in self.possible_takes(None, Opening::AnEnd) {
            let roles = Roles { takes: vec![take], puts: Vec::new(), numbering: None, parentage: Parentage::Assumed };
            keep_better(&mut best, Some(self.fitted(roles)).filter(|fitted| fitted.fit.is_consistent()));
        }
        best
    }

    /// For a wrong program that gets no further than its first few words.
    fn short_search(&self, with_puts: Option<FittedRoles>) -> Option<Roles> {
        if let Some(fitted) = with_puts.filter(|fitted| fitted.fit.score > 0) {
            return Some(fitted.roles);
        }
        let takes = self.possible_takes(None, Opening::AnEnd);
        let alone = |take| Roles { takes: vec![take], puts: Vec::new(), numbering: None, parentage: Parentage::InHand };
        takes.into_iter().map(alone).find(|roles| self.fitted(roles.clone()).fit.unexplained == 0)
    }
}
