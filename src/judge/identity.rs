//! Java's `==` asks whether two strings are one object. It is named as the cause only if `equals` would have mended the run.

use super::{
    answer::CaseGrade,
    outline::{SiteId, SiteKind},
    protocol::{CaseResult, Limits, SiteEvent, Watching},
    quoting::{code, quoted},
    reference::Reference,
    report::{Diagnosis, DiagnosisKind},
    subject::Subject,
    value::Value,
};
use crate::wording::strong;

/// Each costs a run.
const MOST_SUSPECTS: usize = 4;

/// `result` is of a watched run that failed.
pub async fn mistaken_identity(
    subject: &Subject,
    reference: &Reference,
    result: &CaseResult,
    limits: Limits,
) -> Option<Diagnosis> {
    let sites = &subject.loaded.sites;
    let first_at = |site: SiteId| result.events.iter().find(|event| event.site == site);
    let identities = (0..sites.len()).filter(|&site| sites[site].kind == SiteKind::Identity);
    let suspects: Vec<&SiteEvent> = identities.filter_map(first_at).take(MOST_SUSPECTS).collect();
    let alone = suspects.chunks(1);
    for chosen in alone.chain((suspects.len() > 1).then_some(&suspects[..])) {
        let watching = Watching { equating: chosen.iter().map(|event| event.site).collect(), ..Watching::default() };
        let mended = subject.record(std::slice::from_ref(reference), &watching, limits).await.remove(0);
        if subject.grade(&mended, reference) == CaseGrade::Right {
            return Some(explain(subject, chosen));
        }
    }
    None
}

fn explain(subject: &Subject, chosen: &[&SiteEvent]) -> Diagnosis {
    let site = &subject.loaded.sites[chosen[0].site];
    let (things, value) = match &chosen[0].value {
        Value::Text(gene) if subject.calling.is_about_genes() => ("strings", strong(quoted(&gene.to_uppercase()))),
        Value::Text(text) => ("strings", strong(quoted(text))),
        number => ("boxed numbers", number.written(subject.language, ", ")),
    };
    let others = if chosen.len() > 1 { ", and wherever else it compares them so" } else { "" };
    let sentence = format!(
        "Line {} asks whether {} are the same object, as == and != do with {things}. Both were {value}, but they were \
         two objects. With “equals” there{others}, the program gets this input right.",
        site.line,
        Vec::from_iter(site.name.splitn(2, " and ").map(code)).join(" and "),
    );
    Diagnosis::new(DiagnosisKind::Identity, Some(site.line), sentence)
}
