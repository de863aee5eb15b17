//! Run: one input, with the program's search followed and diagnosed.

use super::{
    answer::{CaseGrade, returned_text},
    diagnose::{CountingHabit, Evidence, diagnose, notes_on_program, repeat, repeats_note},
    follow::{Following, Recording},
    identity::mistaken_identity,
    protocol::{CaseResult, Limits, Watching},
    quoting::{quoted, with_bold_in_capitals},
    reference::Reference,
    report::{DiagnosisKind, JudgeReport, ProgramRun},
    request::LearnerProgram,
    sandbox::SandboxLink,
    sizing::{self, Refusal},
    study::Study,
    subject::{MOST_PRINTED_CHARS, MOST_SMALL_WORDS, Subject},
    variables::variables_by_position,
};
use crate::{
    search::Rule,
    wording::{clipped, counted, strong},
};

/// For a program that got the teaching inputs right, and so is likely to end.
const PATIENT_MS: u32 = 10_000;
/// For one that had to be stopped on them.
const WARY_STEPS: u64 = 1_000_000;
const ENDLESS_EVENTS: usize = 1_500;
/// A list with more words than this can be too much for a right program that tries every route.
const MOST_TINY_WORDS: usize = 8;

const NOT_FOLLOWED: &str = "Its search cannot be followed: no line was seen to take the words one by one, beginning \
    with the start word.";
const NO_TAKES: &str = "It took no word from its queue on this input, so there is no search to follow.";

pub async fn run(link: SandboxLink, program: LearnerProgram, reference: Reference) -> JudgeReport {
    let subject = match Subject::load(link, program).await {
        Ok(subject) => subject,
        Err(diagnosis) => return JudgeReport { diagnosis: Some(diagnosis), ..JudgeReport::default() },
    };
    let study = Study::of(&subject).await;
    let mut report = match sizing::refusal(&subject, &reference).await {
        Some(refusal) => report_refusal(&subject, &study, refusal).await,
        None => show_run(&subject, &study, &reference).await,
    };
    if let Some(diagnosis) = &mut report.diagnosis
        && diagnosis.kind == DiagnosisKind::Unknown
    {
        diagnosis.sentence.push_str(" Check looks for a smaller input, on which it may be plain.");
    }
    report
}

async fn report_refusal(subject: &Subject, study: &Study, refusal: Refusal) -> JudgeReport {
    if let Some(part) = refusal.stopped_on {
        let mut report = show_run(subject, study, &part).await;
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

pub async fn show_run(subject: &Subject, study: &Study, reference: &Reference) -> JudgeReport {
    let mut limits = subject.limits_for(&reference.input);
    if study.was_stopped {
        limits = Limits { steps: limits.steps.min(WARY_STEPS), milliseconds: limits.milliseconds.min(PATIENT_MS) };
    } else if reference.input.words.len() > MOST_TINY_WORDS {
        limits = Limits { steps: 2 * subject.facts().most_steps, milliseconds: PATIENT_MS };
    }
    let alone = std::slice::from_ref(reference);
    let mut watching = study.watching(subject, &reference.input);
    // The beginning of an endless run is enough, and the whole would take long to record.
    if study.was_stopped && (subject.has_hung || subject.measure(reference, limits, "Running").await.is_exhausted()) {
        watching.most_at_site = ENDLESS_EVENTS;
    }
    let result = subject.record(alone, &watching, limits).await.remove(0);
    let is_wrong = subject.grade(&result, reference) == CaseGrade::Wrong;
    let habit = if is_wrong { counting_habit(subject).await } else { CountingHabit::default() };
    let mut report = ObservedRun { subject, study, reference, result: &result, watching: &watching, habit }.report();
    if report.diagnosis.is_some() {
        report.diagnosis = mistaken_identity(subject, reference, &result, limits).await.or(report.diagnosis);
    }
    report
}

/// For a run during which the sandbox was ended, and which is not worth ending it for again.
pub fn report_hang(subject: &Subject, reference: &Reference, result: &CaseResult) -> JudgeReport {
    let (study, watching, habit) = (Study::default(), Watching::default(), CountingHabit::default());
    ObservedRun { subject, study: &study, reference, result, watching: &watching, habit }.report()
}

async fn counting_habit(subject: &Subject) -> CountingHabit {
    let bare = subject.assignment().bare_ladders().into_iter().map(|input| Reference::new(input, Rule::LeetCode));
    let bare: Vec<Reference> = bare.collect();
    let results = subject.call_afresh(&bare, 1, "Looking for the cause").await;
    CountingHabit::of(bare.iter().zip(results.iter().map(|result| subject.claim(result))))
}

struct ObservedRun<'a> {
    subject: &'a Subject,
    study: &'a Study,
    reference: &'a Reference,
    result: &'a CaseResult,
    watching: &'a Watching,
    habit: CountingHabit,
}

impl ObservedRun<'_> {
    fn report(&self) -> JudgeReport {
        let &Self { subject, reference, result, .. } = self;
        let returned = returned_text(result, subject.language);
        let claim = subject.claim(result);
        let is_cut_short = self.study.lacks_actions(result, self.watching);
        let recording = Recording::new(reference, &subject.loaded.sites, &result.events);
        let claimed = claim.length().filter(|_| !is_cut_short);
        let following = self.study.roles.as_ref().map(|roles| Following::new(&recording, roles, claimed));
        let search = match &following {
            None => Err(NOT_FOLLOWED.to_owned()),
            Some(following) if following.walk.takes.is_empty() => Err(NO_TAKES.to_owned()),
            Some(following) => Ok(following.for_stage(is_cut_short)),
        };

        let is_right = subject.grade(result, reference) == CaseGrade::Right;
        let mut report = JudgeReport::default();
        if is_right {
            report.notes.extend(following.as_ref().and_then(|following| repeats_note(following, subject.goal)));
        } else if let Some(excuse) = self.excuse(following.as_ref()) {
            report.notes.push(excuse);
        } else {
            report.diagnosis = Some(diagnose(&Evidence {
                program: &subject.loaded,
                function: &subject.calling.function,
                goal: subject.goal,
                reference,
                result,
                claim: &claim,
                returned: quoted(returned.as_deref().unwrap_or_default()),
                return_site: subject.loaded.origin_of(result).map(|(site, _)| site),
                following: following.as_ref(),
                has_every_action: !is_cut_short,
                habit: &self.habit,
            }));
        }
        if let Some(diagnosis) = report.diagnosis.as_mut().filter(|_| subject.calling.is_about_genes()) {
            diagnosis.sentence = with_bold_in_capitals(&diagnosis.sentence);
        }
        report.notes.extend(notes_on_program(&subject.loaded, &subject.calling, report.diagnosis.as_ref()));

        let has_whole_search = search.as_ref().is_ok_and(|search| !search.is_cut_short);
        let staged = following.as_ref().filter(|_| search.is_ok());
        report.run = Some(ProgramRun {
            start: reference.input.start.clone(),
            end: reference.input.end.clone(),
            function: quoted(&subject.calling.function),
            returned,
            expected: subject.goal.expected(reference),
            is_right,
            printed: clipped(&format!("{}{}", subject.loaded.printed, result.printed), MOST_PRINTED_CHARS - 1),
            variables: variables_by_position(subject, result, staged, has_whole_search),
            search,
            right_search: reference.replay(),
        });
        report
    }

    /// Why a run without the right answer may still be the run of a right program.
    fn excuse(&self, following: Option<&Following>) -> Option<String> {
        let &Self { subject, study, reference, result, .. } = self;
        let size = reference.input.words.len();
        if reference.rule == Rule::Classic && !reference.prepared.end_listed && subject.finds_none(result) {
            return Some(format!(
                "{} is not in the list, so by LeetCode’s rule there is no ladder, as your program says. The form allows \
                 an unlisted end word. Tick “End word must be in the dictionary” to make it agree.",
                strong(&reference.input.end)
            ));
        }
        if study.was_right
            && let Some(promise) = subject.assignment().broken_promise(&reference.input)
        {
            return Some(format!(
                "Your program does not give our answer here, but LeetCode promises that {promise}, so it need not."
            ));
        }
        let is_out_of_time = result.is_stopped() && size > MOST_TINY_WORDS;
        let is_out_of_room = result.is_exhausted() && size > MOST_SMALL_WORDS;
        // A very slow program is stopped on the teaching inputs too, but it does not go round in circles.
        let is_circling = following.and_then(|following| repeat(following, subject.goal)).is_some();
        let may_be_right = study.was_right || (subject.passes_sample && !is_circling);
        (may_be_right && (is_out_of_time || is_out_of_room)).then(|| {
            let list = counted(size, "word");
            format!("Your program did not finish on this list of {list}. Check tells whether it is only slow.")
        })
    }
}
