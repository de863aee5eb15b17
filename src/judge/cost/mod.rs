//! Says where a right program's work goes, and how to save it.

mod waste;

use std::collections::BTreeMap;

use super::{
    answer::Goal,
    cases::growing_inputs,
    fault::FaultKind,
    follow::{Following, Recording},
    language::Rates,
    outline::{GaugeKind, LoadedProgram},
    protocol::{CaseResult, Limits, Watching},
    reference::Reference,
    report::{Diagnosis, DiagnosisKind, JudgeReport, WorkComparison},
    request::EnglishTexts,
    study::Study,
    subject::{MOST_SMALL_WORDS, Subject},
};
use crate::{
    search::{Method, Search},
    wording::{counted, grouped},
};
use waste::{Repetition, Waste};

const COUNTING: &str = "Counting its work";
/// Enough takes to tell whether words are taken more than once.
const MOST_COUNTED_EVENTS: usize = 20_000;
/// The blind alleys have half as many words as the ordinary input, so this many times its steps are ample.
pub const ALLEY_ALLOWANCE: u64 = 4;
const MOST_NOTES: usize = 3;

/// A call whose work was counted line by line.
pub struct Measured {
    pub reference: Reference,
    pub result: CaseResult,
}

impl Measured {
    fn size(&self) -> usize {
        self.reference.input.words.len()
    }

    /// For each gauge.
    fn steps(&self, program: &LoadedProgram, rates: Rates) -> Vec<u64> {
        let rate = |kind| match kind {
            GaugeKind::Loop | GaugeKind::Call => 1,
            GaugeKind::Scan => rates.scan,
            GaugeKind::Walk => rates.walk,
            GaugeKind::Least => rates.least,
            GaugeKind::Shift => rates.shift,
            GaugeKind::Splice => rates.splice,
            GaugeKind::Copy => rates.copy,
            GaugeKind::Allot => rates.allot,
            GaugeKind::Sort => rates.sort,
        };
        let readings = program.gauges.iter().zip(&self.result.readings);
        readings.map(|(gauge, reading)| reading.amount.min(u32::MAX.into()) / rate(gauge.kind)).collect()
    }
}

/// `measured` ends with the input on which the program was too slow, if it was. The reasons go into `report`.
pub async fn explain_cost(
    subject: &Subject,
    study: &Study,
    measured: &[Measured],
    is_slow: bool,
    english: &EnglishTexts,
    report: &mut JudgeReport,
) -> Option<WorkComparison> {
    let last = measured.last()?;
    let shown = if is_slow { last } else { &measured[0] };
    let is_in_alleys = is_slow && measured.len() > 1 && last.result.steps / ALLEY_ALLOWANCE >= measured[0].result.steps;
    let is_small = shown.size() <= MOST_SMALL_WORDS;

    let mut trials = Vec::new();
    if !(is_small || is_in_alleys || shown.result.was_ended) {
        trials = grow(subject, english, shown).await;
    }
    let stopped = trials.pop_if(|trial| trial.result.fault.is_some());
    let growth: Option<[Measured; 2]> = trials.try_into().ok();
    let mut work = comparison(subject, shown, growth.as_ref());
    let mut wastes = waste::in_built_ins(subject, shown);
    let plain_steps =
        work.methods.iter().find(|(method, _)| *method == Method::Substitute).map_or(0, |&(_, steps)| steps);
    if is_in_alleys {
        wastes.push(waste::in_blind_alleys(shown));
    } else if is_slow || work.steps > 2 * plain_steps {
        let mut repetitions = Vec::new();
        for each in growth.iter().flatten().chain(growth.is_none().then_some(shown)) {
            repetitions.extend(count_takes(subject, study, each).await);
        }
        wastes.extend(growth.as_ref().and_then(|growth| waste::in_pairs(subject, shown, growth, &repetitions)));
        let repeats = repetitions.last().and_then(|repetition| waste::in_repeats(subject.goal, shown, repetition));
        wastes.extend(waste::in_recursion(subject, stopped.as_ref().unwrap_or(shown)).or(repeats));
    }
    wastes.sort_by_key(|waste| std::cmp::Reverse(waste.steps));

    if is_slow {
        let is_main = wastes.first().is_some_and(|waste| waste.steps >= shown.result.steps / 3);
        report.diagnosis = Some(slowness(&work, shown, is_main.then(|| wastes.remove(0))));
    }
    report.notes.extend(wastes.into_iter().take(MOST_NOTES).map(|waste| waste.sentence));
    work.lines.retain(|&(_, steps)| steps > 0);
    Some(work)
}

/// The program on two lists, one twice the size of the other, up to the first that it does not finish.
async fn grow(subject: &Subject, english: &EnglishTexts, like: &Measured) -> Vec<Measured> {
    let mut growth = Vec::new();
    for input in growing_inputs(english) {
        let reference = Reference::new(input, like.reference.rule);
        let result = subject.measure(&reference, subject.limits_for(&reference.input), COUNTING).await;
        let has_finished = result.fault.is_none();
        growth.push(Measured { reference, result });
        if !has_finished {
            break;
        }
    }
    growth
}

async fn count_takes(subject: &Subject, study: &Study, measured: &Measured) -> Option<Repetition> {
    let roles = study.roles.as_ref().filter(|_| !measured.result.was_ended)?;
    let reference = &measured.reference;
    let usual = study.watching(subject, &reference.input);
    let watching = Watching { sites: roles.sites(), pausing: Vec::new(), most_events: MOST_COUNTED_EVENTS, ..usual };
    let limits = subject.limits_for(&reference.input);
    let limits = Limits { steps: limits.steps.min(subject.facts().most_steps / 3), ..limits };
    let result = subject.record(std::slice::from_ref(reference), &watching, limits).await.remove(0);
    let recording = Recording::new(reference, &subject.loaded.sites, &result.events);
    let is_whole = result.fault.is_none() && !result.is_cut_short;
    Repetition::of(&Following::new(&recording, roles, None), is_whole)
}

fn slowness(work: &WorkComparison, shown: &Measured, reason: Option<Waste>) -> Diagnosis {
    let busiest = work.lines.iter().max_by_key(|(_, steps)| steps).filter(|(_, steps)| *steps > 0);
    let list = counted(shown.size(), "word");
    let unexplained = match (shown.result.fault_kind(), busiest) {
        (Some(FaultKind::OutOfStack), _) => {
            format!("Its calls went too deep on a list of {list}. A loop has no such limit.")
        }
        (_, Some((line, steps))) => {
            let share = (100 * steps / work.steps.max(1)).min(100);
            format!(
                "Line {line} took {share}% of the steps that were counted on a list of {list}. We could not confirm why."
            )
        }
        (_, None) => format!("It ran out of time or memory on a list of {list}, in work that we cannot count."),
    };
    let line = reason.as_ref().and_then(|reason| reason.line).or(busiest.map(|&(line, _)| line));
    let (sentence, chapter) = reason.map_or((unexplained, None), |reason| (reason.sentence, reason.chapter));
    Diagnosis { kind: DiagnosisKind::Cost, line, sentence, chapter: chapter.map(str::to_owned), position: None }
}

fn comparison(subject: &Subject, shown: &Measured, growth: Option<&[Measured; 2]>) -> WorkComparison {
    let rates = subject.facts().rates;
    let mut lines = BTreeMap::new();
    for (gauge, steps) in subject.loaded.gauges.iter().zip(shown.steps(&subject.loaded, rates)) {
        *lines.entry(gauge.line).or_default() += steps;
    }
    let input = &shown.reference.input;
    let unit = format!(
        "A step is one turn of a loop or one call, or about as much work inside a built-in: {} compared, or {} \
         moved. Ours are the turns of plain programs that find {}.",
        counted(rates.scan as usize, "item"),
        rates.shift,
        if subject.goal == Goal::AllLadders { "one ladder" } else { "the same answer" }
    );
    WorkComparison {
        start: input.start.clone(),
        end: input.end.clone(),
        list_size: input.words.len(),
        steps: shown.result.steps,
        has_finished: shown.result.fault.is_none(),
        lines: lines.into_iter().collect(),
        methods: Method::ALL.map(|method| (method, plain_steps(method, &shown.reference))).to_vec(),
        growth: growth.map(growth_sentence),
        unit,
    }
}

fn growth_sentence([small, large]: &[Measured; 2]) -> String {
    format!(
        "From {} words to {}, its steps grow {:.1} times: {} to {}",
        small.size(),
        large.size(),
        large.result.steps as f64 / small.result.steps.max(1) as f64,
        grouped(small.result.steps),
        grouped(large.result.steps)
    )
}

/// The turns that the loops of a plain program make, if it finds neighbours in this way.
fn plain_steps(method: Method, reference: &Reference) -> u64 {
    let letters = reference.word_length() as u64;
    let size = reference.input.words.len() as u64;
    let Ok(trace) = reference.prepared.run(Search::BreadthFirst, Method::Buckets) else { return 0 };
    let takes = trace.steps.len() as u64;
    match method {
        Method::Buckets => (size + takes) * (1 + letters) + u64::from(trace.checks(trace.steps.len())),
        Method::Substitute => takes * (1 + letters + 26 * letters),
        Method::Pairs => size * size.saturating_sub(1) / 2 * (1 + letters),
    }
}
