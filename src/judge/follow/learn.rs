//! Chooses the roles whose actions look most like a search.

use rustc_hash::FxHashSet;

use super::{
    fit::Fit,
    recording::{Recording, SeenItem},
    roles::{Numbering, Parentage, Pick, Roles, SiteRole},
    walker::walk,
};
use crate::{
    judge::outline::{SiteId, SiteKind},
    words::WordId,
};

/// Bounds the work on a very long program.
const MOST_ROLES: usize = 120;
const MOST_TAKE_ROLES: usize = 24;
const MOST_NUMBERINGS: usize = 8;

#[derive(Clone, Debug)]
struct FittedRoles {
    roles: Roles,
    fit: Fit,
}

/// What the first word at a site must be for the site to be tried as the one that takes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    AnEnd,
    AnEndFromContainer,
    NeighbourOfStart,
}

/// `was_right` is whether the program gave the right answers, and so must have searched far.
pub fn learn_roles(recordings: &[Recording], was_right: bool) -> Option<Roles> {
    let learner = RoleLearner { recordings, first: recordings.first()? };
    // A queue class is handed each word too, and in an order that can look more like a search than the true one.
    let from_container = learner.best_with_puts(None, Opening::AnEndFromContainer).filter(is_convincing);
    let by_words = match learner.best_with_puts(None, Opening::AnEnd) {
        Some(best) if learner.is_by_parameter(&best) && from_container.is_some() => from_container,
        best => best,
    };
    let mut best = learner.best_numbered_or(by_words.clone()).or_else(|| learner.best_of_the_unusual());
    if best.is_none() && !was_right {
        best = learner.short_search(by_words);
    }
    best.map(|best| Roles { manner: best.fit.manner(), is_tentative: !best.fit.is_convincing(), ..best.roles })
}

fn is_convincing(fitted: &FittedRoles) -> bool {
    fitted.fit.is_convincing()
}

/// Where little else is known, a site that passes unlisted words is taken for one that only tries spellings.
fn is_listed(fitted: &FittedRoles) -> bool {
    fitted.fit.unlisted == 0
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
    /// Numbers are tried as words only if the words themselves leave something to explain.
    fn best_numbered_or(&self, by_words: Option<FittedRoles>) -> Option<FittedRoles> {
        let mut best = by_words.filter(is_convincing);
        if best.as_ref().is_none_or(|best| best.fit.strays > 0) {
            for numbering in self.numberings() {
                keep_better(&mut best, self.best_with_puts(Some(numbering), Opening::AnEnd).filter(is_convincing));
            }
        }
        best
    }

    /// In order: a queue whose puts are hidden, a recursion, a queue that begins with the start word's neighbours,
    /// a stack whose puts are hidden, and a loop that steps from word to word.
    fn best_of_the_unusual(&self) -> Option<FittedRoles> {
        let without_puts = |parentage, opening| self.best_without_puts(parentage, opening).filter(is_convincing);
        let assumed = without_puts(Parentage::Assumed, Opening::AnEnd);
        let in_order = assumed.clone().filter(|fitted| fitted.fit.climbs == 0);
        in_order
            .or_else(|| without_puts(Parentage::Route, Opening::AnEnd))
            .or_else(|| self.best_with_puts(None, Opening::NeighbourOfStart).filter(is_convincing).filter(is_listed))
            .or(assumed)
            .or_else(|| without_puts(Parentage::Route, Opening::NeighbourOfStart))
    }

    fn is_by_parameter(&self, fitted: &FittedRoles) -> bool {
        fitted.roles.takes.iter().all(|role| self.first.sites[role.site].kind == SiteKind::Parameter)
    }

    /// Whether each of its values is one word, a word with its parent, or a path: not a whole queue.
    fn holds_one_item(&self, site: SiteId) -> bool {
        let is_step = |pair: &[SeenItem]| match pair {
            [SeenItem::Word(first), SeenItem::Word(second)] => self.first.are_neighbours(*first, *second),
            _ => true,
        };
        self.first.places_of(site).iter().all(|&place| self.first.events[place].items.windows(2).all(is_step))
    }

    fn fitted(&self, roles: Roles) -> FittedRoles {
        let mut fit = Fit::default();
        for recording in self.recordings {
            fit.add(&walk(recording, &roles.actions(recording), roles.parentage), recording);
        }
        // A loop over the whole list seems to put every word. Only a container can really be given a wrong one.
        let is_bound = |role: &SiteRole| self.first.sites[role.site].kind.is_holding() && role.pick != Pick::All;
        if fit.strays > 0 && roles.puts.iter().any(is_bound) {
            fit.score = -1;
        }
        FittedRoles { roles, fit }
    }

    /// The sites with events, in the order of their first.
    fn active_sites(&self) -> Vec<SiteId> {
        let mut met = FxHashSet::default();
        let events =
            self.recordings.iter().flat_map(|recording| &recording.events).filter(|event| !event.items.is_empty());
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
        numberings.truncate(MOST_NUMBERINGS);
        numberings
    }

    fn possible_takes(&self, numbering: Option<Numbering>, opening: Opening) -> Vec<SiteRole> {
        let mut takes = self.possible_roles(numbering);
        takes.retain(|&role| {
            let alone = Roles { numbering, ..Roles::taking(role, Parentage::InHand) };
            let Some(first_word) = alone.actions(self.first).first().map(|action| action.word) else { return false };
            let is_an_end = first_word == self.first.start || first_word == self.first.end;
            let opens_well = match opening {
                Opening::AnEnd => is_an_end,
                Opening::AnEndFromContainer => is_an_end && self.first.sites[role.site].kind == SiteKind::Take,
                Opening::NeighbourOfStart => self.first.are_neighbours(first_word, self.first.start),
            };
            let site = &self.first.sites[role.site];
            let is_passed_again = site.is_in_loop || self.first.places_of(role.site).len() > 1;
            opens_well && is_passed_again && site.kind.is_holding() && role.pick != Pick::All
        });
        takes.sort_by_key(|role| !self.holds_one_item(role.site));
        takes.truncate(MOST_TAKE_ROLES);
        takes
    }

    fn possible_puts(&self, numbering: Option<Numbering>) -> Vec<SiteRole> {
        let mut puts = self.possible_roles(numbering);
        // The list itself may be handed from call to call, and is no level.
        let is_whole_list =
            |site| self.values_at(site).next().is_some_and(|items| items.len() + 1 >= self.first.list.len());
        puts.retain(|role| role.pick != Pick::All || !is_whole_list(role.site));
        let unlikeliness = |kind: SiteKind| (!kind.is_filling(), kind != SiteKind::Append);
        puts.sort_by_key(|role| (role.pick == Pick::All, unlikeliness(self.first.sites[role.site].kind)));
        puts
    }

    fn best_with_puts(&self, numbering: Option<Numbering>, opening: Opening) -> Option<FittedRoles> {
        let takes = self.possible_takes(numbering, opening);
        let puts = self.possible_puts(numbering);
        let mut best = None;
        for &take in &takes {
            let has_patterns =
                take.is_numbered || self.values_at(take.site).flatten().any(|&item| item == SeenItem::Pattern);
            let parentages: &[Parentage] =
                if has_patterns { &[Parentage::InHand, Parentage::FirstNeighbour] } else { &[Parentage::InHand] };
            for &parentage in parentages {
                for &put in puts.iter().filter(|put| put.site != take.site) {
                    let fitted = self.fitted(Roles { puts: vec![put], numbering, ..Roles::taking(take, parentage) });
                    keep_better(&mut best, Some(fitted).filter(|fitted| fitted.fit.is_consistent()));
                }
            }
        }
        let best = best?;
        Some(if best.fit.has_both_sides() { best } else { self.with_other_side(best, &takes, &puts) })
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
                if both.fit.has_both_sides()
                    && both.fit.strays <= one_side.fit.strays
                    && both.fit.is_consistent()
                    && both.fit.score > best.fit.score
                {
                    best = both;
                }
            }
        }
        best
    }

    fn best_without_puts(&self, parentage: Parentage, opening: Opening) -> Option<FittedRoles> {
        let mut best = None;
        for take in self.possible_takes(None, opening) {
            let fitted = self.fitted(Roles::taking(take, parentage));
            keep_better(&mut best, Some(fitted).filter(|fitted| fitted.fit.is_consistent() && is_listed(fitted)));
        }
        best
    }

    /// For a wrong program that gets no further than its first few words.
    fn short_search(&self, by_words: Option<FittedRoles>) -> Option<FittedRoles> {
        let has_moved = |fitted: &FittedRoles| fitted.fit.score > 0;
        let by_numbers = || {
            let all = self.numberings().into_iter().filter_map(|each| self.best_with_puts(Some(each), Opening::AnEnd));
            all.filter(|fitted| fitted.fit.strays == 0).min_by_key(|fitted| -fitted.fit.score)
        };
        by_words
            .filter(has_moved)
            .or_else(|| self.best_without_puts(Parentage::Route, Opening::AnEnd).filter(has_moved))
            .or_else(|| self.best_without_puts(Parentage::InHand, Opening::AnEnd))
            .or_else(|| by_numbers().filter(has_moved))
            .or_else(|| self.best_without_puts(Parentage::Route, Opening::NeighbourOfStart).filter(has_moved))
    }
}
