//! Learns, on fixed inputs, which of a program's lines take words and which add them.

use super::{
    answer::CaseGrade,
    follow::{Pick, Recording, Roles, learn_roles},
    input::LadderInput,
    outline::{SiteId, SiteKind},
    protocol::{CaseResult, Limits, Watching},
    reference::Reference,
    subject::Subject,
    terms::terms_of,
};
use crate::search::Rule;

const TEACHING_STEPS: u64 = 50_000;
/// On a list of up to this many words, every site is watched.
const MOST_WORDS_FOR_WHOLE_RECORD: usize = 40;
/// Enough for a path, or for the whole of a short list.
const MOST_PARTS: usize = 120;
const MOST_EVENTS: usize = 150_000;

#[derive(Default)]
pub struct Study {
    pub roles: Option<Roles>,
    /// The sites that give values to what it returns.
    counters: Vec<SiteId>,
    pub was_right: bool,
    pub was_stopped: bool,
}

impl Study {
    pub async fn of(subject: &Subject) -> Self {
        if subject.has_hung {
            return Self { was_stopped: true, ..Self::default() };
        }
        let sites = &subject.loaded.sites;
        let teaching = subject.assignment().teaching_inputs().map(|input| Reference::new(input, Rule::LeetCode));
        let watching = Watching {
            sites: (0..sites.len()).filter(|&id| sites[id].kind.is_holding() || sites[id].kind.is_filling()).collect(),
            most_at_site: 600,
            most_events: MOST_EVENTS,
            most_parts: MOST_PARTS,
            ..Watching::default()
        };
        let limits = Limits { steps: TEACHING_STEPS, ..subject.limits_for(&teaching[0].input) };
        let results = subject.record(&teaching, &watching, limits).await;
        let pairs = || teaching.iter().zip(&results);
        let recordings: Vec<_> =
            pairs().map(|(reference, result)| Recording::new(reference, sites, &result.events)).collect();
        let was_right = pairs().all(|(reference, result)| subject.grade(result, reference) == CaseGrade::Right);

        let origins = results.iter().filter_map(|result| subject.loaded.origin_of(result));
        let terms: Vec<_> = origins.flat_map(|(site, _)| terms_of(&site.name)).collect();
        let is_counter = |&id: &SiteId| {
            matches!(sites[id].kind, SiteKind::Bind | SiteKind::Store)
                && terms.iter().any(|term| term.is(&sites[id].name))
        };
        Self {
            roles: learn_roles(&recordings, was_right),
            counters: (0..sites.len()).filter(is_counter).collect(),
            was_right,
            was_stopped: results.iter().any(CaseResult::is_stopped),
        }
    }

    /// A short list is recorded whole, so that a claim can be held against all that happened.
    pub fn watching(&self, subject: &Subject, input: &LadderInput) -> Watching {
        let pausing = self.action_sites();
        let watching = Watching { pausing, most_events: MOST_EVENTS, most_snapshots: 600, ..Watching::default() };
        if input.words.len() <= MOST_WORDS_FOR_WHOLE_RECORD {
            let sites = (0..subject.loaded.sites.len()).collect();
            return Watching { sites, most_at_site: 12_000, most_parts: MOST_PARTS, ..watching };
        }
        let has_levels = self.roles.iter().flat_map(|roles| &roles.puts).any(|role| role.pick == Pick::All);
        let sites = &subject.loaded.sites;
        let identities = (0..sites.len()).filter(|&id| sites[id].kind == SiteKind::Identity).collect();
        Watching {
            sites: [self.action_sites(), self.counters.clone(), identities].concat(),
            most_at_site: MOST_EVENTS,
            most_parts: if has_levels { MOST_EVENTS } else { 4 * MOST_PARTS },
            ..watching
        }
    }

    /// Those that take and put.
    pub fn action_sites(&self) -> Vec<SiteId> {
        self.roles.as_ref().map(Roles::sites).unwrap_or_default()
    }

    /// Whether the record lacks some of the takes or puts.
    pub fn lacks_actions(&self, result: &CaseResult, watching: &Watching) -> bool {
        let is_full = |site| result.events.iter().filter(|event| event.site == site).count() >= watching.most_at_site;
        result.was_ended || result.events.len() >= watching.most_events || self.action_sites().into_iter().any(is_full)
    }
}
