//! Every runner must say the same of the same program. `tests/programs/conformance/` has that program in each language.

use std::fs;

use serde_json::{Value as Json, json};

use super::host::RunnerHost;
use crate::judge::{
    Language, SandboxOrder,
    fault::FaultKind,
    outline::{GaugeKind, LoadedProgram, SiteKind},
    protocol::{CaseResult, RunnerAnswer},
    value::{Value, WordShape},
};

struct Trial {
    host: RunnerHost,
    source: String,
    loaded: LoadedProgram,
}

fn ask(host: &mut RunnerHost, order: &Json) -> RunnerAnswer {
    let order = SandboxOrder { request: order.to_string(), time_limit_ms: 20_000, activity: String::new() };
    RunnerAnswer::read(&host.carry_out(&order), 1)
}

fn loading(language: Language, source: &str) -> Json {
    let limits = json!({"steps": 1_000, "milliseconds": 9_000});
    json!({"load": {"source": source, "limits": limits, "rates": language.facts().rates, "file": "", "most_printed": 0}})
}

fn calling(function: &str, sites: usize) -> Json {
    let limits = json!({"steps": 100_000, "milliseconds": 9_000});
    let case = json!({"function": function, "arguments": ["cold", ["cord", "card", "ward"]], "file": "warm\n", "limits": limits});
    let sites = Vec::from_iter(0..sites);
    let watching = json!({"sites": sites, "pausing": sites, "equating": [], "most_at_site": 99, "most_events": 99, "most_parts": 9, "most_snapshots": 99});
    json!({"call": {
        "cases": [case], "watching": watching, "reads_gauges": true, "left_out": [], "is_fresh": true,
        "milliseconds": 9_000, "most_stops": 1, "most_printed": 99,
    }})
}

impl Trial {
    fn of_each_language() -> impl Iterator<Item = Self> {
        Language::ALL.into_iter().map(|language| {
            let path = format!("{}/tests/programs/conformance/{}.txt", env!("CARGO_MANIFEST_DIR"), language.id());
            let source = fs::read_to_string(path).unwrap();
            let mut host = RunnerHost::new(language);
            assert!(ask(&mut host, &calling("any", 0)).is_vacant);
            let loaded = ask(&mut host, &loading(language, &source)).program.unwrap().unwrap();
            Self { host, source, loaded }
        })
    }

    fn call(&mut self, function: &str) -> CaseResult {
        let name = &self.loaded.functions.iter().find(|each| each.name.ends_with(function)).unwrap().name;
        ask(&mut self.host, &calling(name, self.loaded.sites.len())).results.remove(0)
    }

    /// The label in the comment at the end of a line.
    fn label(&self, line: u32) -> &str {
        self.source.lines().nth(line as usize - 1).unwrap().rsplit_once('@').map_or("", |(_, label)| label)
    }
}

#[test]
fn sites_report_the_same_words_and_numbers() {
    let shape = WordShape { length: 4, is_key: &|text| text != "path" };
    for mut trial in Trial::of_each_language() {
        let result = trial.call("moves");
        let mut seen = Vec::new();
        for event in &result.events {
            let site = &trial.loaded.sites[event.site];
            let numbers = event.value.numbers(&shape).into_iter().map(|number| number.to_string());
            let items = Vec::from_iter(event.value.words(&shape).into_iter().chain(numbers)).join(" ");
            seen.extend((!trial.label(site.line).is_empty()).then_some((site.kind, items)));
        }
        let expected = [
            (SiteKind::Parameter, "cold"),
            (SiteKind::Parameter, "cord card ward"),
            (SiteKind::Append, "cold 1"),
            (SiteKind::Add, "cold"),
            (SiteKind::Store, "cold 2"),
            (SiteKind::Test, "cold"),
            (SiteKind::Remove, "cold"),
            (SiteKind::Take, "cold 1"),
            (SiteKind::Bind, "cold"),
            (SiteKind::Bind, "cold 2"),
            (SiteKind::Bind, "cold 3"),
            (SiteKind::Bind, "cold"),
        ];
        assert_eq!(seen, expected.map(|(kind, items)| (kind, items.to_owned())), "{}", trial.source);
        let (site, passed) = trial.loaded.origin_of(&result).unwrap();
        assert_eq!(trial.label(site.line), "return");
        assert!(passed.variables.contains(&("word".into(), Value::Text("cold".into()))));
        assert!(result.snapshots.iter().any(|snapshot| trial.label(snapshot.line) == "store"));
    }
}

#[test]
fn values_are_the_same_trees() {
    let expected = json!(["cold", 1, true, null, {"set": ["cold"]}, {"map": [["cold", [2]]]}, {"record": [["word", "cold"], ["depth", 3]]}]);
    for mut trial in Trial::of_each_language() {
        assert_eq!(trial.call("values").value, Value::from(expected.clone()));
        let result = trial.call("surroundings");
        assert_eq!((result.value, result.printed.as_str()), (Value::Text("warm\n".into()), "cold\n"));
    }
}

#[test]
fn work_is_counted_alike() {
    for mut trial in Trial::of_each_language() {
        let result = trial.call("works");
        let readings =
            trial.loaded.gauges.iter().zip(&result.readings).filter(|(gauge, _)| !trial.label(gauge.line).is_empty());
        let counted: Vec<_> = readings
            .filter(|(_, each)| each.amount > 0)
            .map(|(gauge, each)| (gauge.kind, each.amount, each.times))
            .collect();
        let expected =
            [(GaugeKind::Loop, 3, 1), (GaugeKind::Scan, 6, 3), (GaugeKind::Copy, 3, 1), (GaugeKind::Shift, 2, 1)];
        assert_eq!(counted, expected, "{}", trial.source);
    }
}

#[test]
fn faults_have_the_same_kinds_and_lines() {
    for mut trial in Trial::of_each_language() {
        for (function, kind) in [
            ("raises", FaultKind::Raised),
            ("recurses", FaultKind::OutOfStack),
            ("spins", FaultKind::Stopped),
            ("imports", FaultKind::Missing),
        ] {
            let fault = trial.call(function).fault.unwrap();
            assert_eq!((fault.kind, trial.label(fault.line().unwrap())), (kind, function));
            assert!(fault.variables.iter().any(|(name, _)| name == "word"), "{function}");
        }
    }
    for language in Language::ALL {
        let fault = ask(&mut RunnerHost::new(language), &loading(language, "\n\n) (")).program.unwrap().unwrap_err();
        assert_eq!((fault.kind, fault.line()), (FaultKind::Compile, Some(3)));
    }
}
