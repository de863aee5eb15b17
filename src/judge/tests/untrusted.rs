//! A program can post anything in the runner's name, and the judge must still come to an end.

use serde_json::{Value, json};

use super::host::{assert_can_be_staged, input};
use crate::{
    judge::{Judge, JudgeMessage, JudgeReply, JudgeRequest, Language, LearnerProgram, SandboxOutput},
    random::Random,
    search::Rule,
};

const SITES: usize = 6;

fn loaded() -> Value {
    let site = |kind| json!({"kind": kind, "line": 1, "name": "n", "is_in_loop": true});
    let gauge = |kind| json!({"kind": kind, "line": 1, "last_line": 2, "name": "*n"});
    let parameter = |name| json!({"name": name, "type": "", "is_required": true});
    json!({"loaded": {
        "functions": [{"name": "ladderLength", "parameters": (["a", "b", "wordList"].map(parameter))}],
        "sites": (["bind", "append", "bind", "return", "store", "remove"].map(site)),
        "gauges": (["loop", "scan"].map(gauge)),
        "statements": [],
        "printed": "",
    }})
}

fn any_result(random: &mut Random) -> Value {
    let values = [
        json!(0),
        json!(3),
        json!(5),
        json!(i64::MIN),
        json!(i64::MAX),
        json!(null),
        json!("*"),
        json!([[]]),
        json!(["hit", "hot", "cot", "cot", "dot", "cog"]),
    ];
    let value = random.pick(&values);
    let fault = json!({"kind": "stopped", "name": "", "message": "", "lines": [1]});
    json!({"result": {
        "value": value,
        "fault": (random.below(6) == 0).then_some(fault),
        "steps": random.below(9),
        "readings": vec![[random.below(9), random.below(2), 0]; random.below(3)],
        "snapshots": [{"place": random.below(40), "line": 1, "variables": []}],
        "returns": [{"site": random.below(SITES + 1), "value": value, "variables": []}],
    }})
}

fn any_events(random: &mut Random) -> Value {
    let words = ["hit", "hot", "dot", "dog", "lot", "log", "cog", "cot", "h*t", "é", "HOT"];
    let mut events = Vec::new();
    for _ in 0..random.below(30) {
        let item = if random.below(8) == 0 { json!(random.below(9) as i64 - 2) } else { json!(random.pick(&words)) };
        let site = if random.below(60) == 0 { SITES } else { random.below(2) + 2 * random.below(5).saturating_sub(2) };
        events.push(json!([site, [item, random.below(3)]]));
    }
    json!({"events": events})
}

/// The beginning of a search on the teaching input, so that roles are learned and then applied to nonsense.
fn teaching_events() -> Value {
    json!({"events": [[0, ["cat"]], [1, ["bat"]], [1, ["cot"]], [0, ["bat"]], [1, ["bad"]]]})
}

#[test]
fn nonsense_from_the_sandbox_still_ends_in_a_report() {
    let mut random = Random(12);
    for _ in 0..1_500 {
        let words = ["hit cog hot dot dog lot log cog", "hit cog hot dot", "hit hit hit hot", "hit cog"];
        let mut judge = Judge::default();
        let mut reply = judge.handle(JudgeMessage::Start(JudgeRequest::Run {
            program: LearnerProgram { language: Language::Python, source: String::new() },
            input: input(random.pick(&words).unwrap()),
            rule: *random.pick(&[Rule::Classic, Rule::LeetCode]).unwrap(),
        }));
        while let JudgeReply::Ask(order) = &reply {
            let events = if order.request.contains("owl") { teaching_events() } else { any_events(&mut random) };
            let mut messages = [loaded(), events, any_result(&mut random)].map(|message| message.to_string()).to_vec();
            if random.below(20) == 0 {
                messages[random.below(3)] = "{".to_owned();
            }
            reply = judge.handle(JudgeMessage::Resume(SandboxOutput { messages, was_ended: random.below(20) == 0 }));
        }
        let JudgeReply::Done(report) = reply else { panic!("{reply:?}") };
        let sentence = report.diagnosis.as_ref().map_or("", |diagnosis| &diagnosis.sentence);
        assert!(sentence.matches('*').count().is_multiple_of(2), "{sentence}");
        assert_can_be_staged(&report);
    }
}

#[test]
fn an_input_with_no_answer_is_refused() {
    let request = JudgeRequest::Printed { log: String::new(), input: input("hit cold"), rule: Rule::Classic };
    assert!(matches!(Judge::default().handle(JudgeMessage::Start(request)), JudgeReply::Refused(_)));
}
