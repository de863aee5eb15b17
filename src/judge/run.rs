//! Run: one input, with the program's search followed and diagnosed.

use super::{
    answer::{CaseGrade, Claim, returned_text},
    cases::teaching_inputs,
    diagnose::{Evidence, diagnose, notes_on_right_run, quoted, repeat, skipped_note},
    follow::{Following, Recording, Roles, learn_roles},
    protocol::{CaseResult, Limits, SiteId},
    reference::Reference,
    report::{JudgeReport, ProgramRun},
    request::LearnerProgram,
    sandbox::SandboxLink,
    sizing::{self, Refusal},
    subject::{MOST_PRINTED_CHARS, MOST_SMALL_WORDS, Subject, Watching},
};
use crate::{
    search::Rule,
    wording::{clipped, counted, strong},
};

const TEACHING_TURNS: u64 = 50_000;
/// For a program that got the teaching inputs right, and so is likely to end.
const PATIENT_LIMITS: Limits = Limits { turns: 1 << 40, milliseconds: 8_000 };
/// For one that had to be stopped on them.
const WARY_TURNS: u64 = 1_000_000;
/// A list with more words than this can be too much for a right program that tries every route.
const MOST_TINY_WORDS: usize = 8;

const NOT_FOLLOWED: &str = "Its search cannot be followed: no line was seen to take the words one by one, beginning \
    with the start word.";
const NO_TAKES: &str = "It took no word from its queue on this input, so there is no search to follow.";

pub async fn run(link: SandboxLink, program: LearnerProgram, reference: Reference) -> JudgeReport {
    match Subject::load(link, program).await {
        Ok(subject) => match sizing::refusal(&subject, &reference).await {
            Some(refusal) => report_refusal(&subject, refusal).await,
            None => show_run(&subject, &reference).await,
        },
        Err(diagnosis) => JudgeReport { diagnosis: Some(diagnosis), ..JudgeReport::default() },
    }
}

async fn report_refusal(subject: &Subject, refusal: Refusal) -> JudgeReport {
    if let Some(part) = refusal.stopped_on {
        let mut report = show_run(subject, &part).await;
        if report.diagnosis.is_some() {
            let words = counted(part.input.words.len(), "word");
            report
                .notes
                .insert(0, format!("This is a run on {words} from the list, which were tried before the rest."));
            return report;
        }
    }
    JudgeReport { notes: vec![refusal.sentence], ..JudgeReport::default() }
}

/// What the teaching inputs showed of a program.
#[derive(Default)]
pub struct Study {
    roles: Option<Roles>,
    /// The sites that the roles and the counter need.
    watched: Vec<SiteId>,
    was_right: bool,
    was_stopped: bool,
}

pub async fn show_run(subject: &Subject, reference: &Reference) -> JudgeReport {
    let study = if subject.has_hung { Study { was_stopped: true, ..Study::default() } } else { study(subject).await };
    let mut limits = subject.limits_for(&reference.input);
    if study.was_right && reference.input.words.len() > MOST_TINY_WORDS {
        limits = PATIENT_LIMITS;
    } else if study.was_stopped {
        limits = Limits { turns: limits.turns.min(WARY_TURNS), milliseconds: subject.brief_ms() };
    }
    let alone = std::slice::from_ref(reference);
    let result = subject.record(alone, Watching::Sites(&study.watched), limits).await.remove(0);
    report_of(subject, reference, &result, Some(&study))
}

async fn study(subject: &Subject) -> Study {
    let teaching = teaching_inputs().map(|input| Reference::new(input, Rule::LeetCode));
    let limits = Limits { turns: TEACHING_TURNS, milliseconds: subject.brief_ms() };
    let results = subject.record(&teaching, Watching::Everything, limits).await;
    let sites = &subject.loaded.sites;
    let pairs = || teaching.iter().zip(&results);
    let recordings: Vec<_> =
        pairs().map(|(reference, result)| Recording::new(reference, sites, &result.events)).collect();
    let was_right = pairs().all(|(reference, result)| subject.grade(result, reference) == CaseGrade::Right);
    let roles = learn_roles(&recordings, was_right);
    let mut watched = roles.as_ref().map(Roles::sites).unwrap_or_default();
    let last_returns = results.iter().filter_map(|result| sites.get(result.return_site?));
    let counters: Vec<&str> = last_returns.map(|site| site.name.as_str()).filter(|name| !name.is_empty()).collect();
    for (id, site) in sites.iter().enumerate() {
        if site.is_return() || counters.contains(&site.name.as_str()) {
            watched.push(id);
        }
    }
    Study { roles, watched, was_right, was_stopped: results.iter().any(|result| result.is_stopped) }
}

pub fn report_of(subject: &Subject, reference: &Reference, result: &CaseResult, study: Option<&Study>) -> JudgeReport {
    let sites = &subject.loaded.sites;
    let grade = subject.grade(result, reference);
    let returned = returned_text(result, subject.language());
    let claim = if returned.is_some() { Claim::read(&result.value, subject.goal) } else { Claim::Unreadable };
    let recording = Recording::new(reference, sites, &result.events);
    let roles = study.and_then(|study| study.roles.as_ref());
    let following =
        roles.map(|roles| Following::new(&recording, roles, claim.length().filter(|_| !result.is_cut_short)));
    let search = match &following {
        None => Err(NOT_FOLLOWED.to_owned()),
        Some(following) if following.walk.takes.is_empty() => Err(NO_TAKES.to_owned()),
        Some(following) => Ok(following.for_stage(result.is_cut_short)),
    };

    let mut report = JudgeReport::default();
    report.notes.extend(skipped_note(&subject.loaded.skipped));
    if grade == CaseGrade::Right {
        report.notes.extend(following.iter().flat_map(notes_on_right_run));
    } else if let Some(excuse) = excuse(subject, reference, result, study, following.as_ref()) {
        report.notes.push(excuse);
    } else {
        let evidence = Evidence {
            reference,
            result,
            claim: &claim,
            returned: quoted(returned.as_deref().unwrap_or_default()),
            return_site: result.return_site.and_then(|id| sites.get(id)).filter(|_| claim != Claim::Unreadable),
            following: following.as_ref(),
        };
        report.diagnosis = diagnose(&evidence);
    }
    report.run = Some(ProgramRun {
        start: reference.input.start.clone(),
        end: reference.input.end.clone(),
        function: quoted(&subject.calling.function),
        returned,
        expected: subject.goal.expected(reference),
        printed: clipped(&format!("{}{}", subject.loaded.printed, result.printed), MOST_PRINTED_CHARS - 1),
        search,
        right_search: reference.replay(),
    });
    report
}

/// Why a run without the right answer may still be the run of a right program.
fn excuse(
    subject: &Subject,
    reference: &Reference,
    result: &CaseResult,
    study: Option<&Study>,
    following: Option<&Following>,
) -> Option<String> {
    let size = reference.input.words.len();
    let was_right = study.is_some_and(|study| study.was_right);
    if reference.rule == Rule::Classic && !reference.prepared.end_listed && subject.finds_none(result) {
        return Some(format!(
            "{} is not in the list, so by LeetCode’s rule there is no ladder, as your program says. The form allows an \
             unlisted end word. Tick “End word must be in the dictionary” to make it agree.",
            strong(&reference.input.end)
        ));
    }
    if was_right && let Some(promise) = reference.broken_promise() {
        return Some(format!(
            "Your program does not give our answer here, but LeetCode promises that {promise}, so it need not."
        ));
    }
    let is_out_of_time = result.is_stopped && size > MOST_TINY_WORDS;
    let is_out_of_room = result.is_exhausted() && size > MOST_SMALL_WORDS;
    // A very slow program is stopped on the teaching inputs too, but it does not go round in circles.
    let may_be_right = was_right || (subject.passes_sample && following.and_then(repeat).is_none());
    if may_be_right && (is_out_of_time || is_out_of_room) {
        let list = counted(size, "word");
        return Some(format!(
            "Your program did not finish on this list of {list}. Check tells whether it is only slow."
        ));
    }
    None
}
