//! Jobs for the Code page.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Job, Outcome, Query, job::JobContext};
use crate::{
    judge::{Judge, JudgeMessage, JudgeReply, JudgeRequest, LadderInput},
    words::fold_case,
};

/// A learner's program is not given a longer list. LeetCode's longest has 5,000 words.
pub const MOST_INPUT_WORDS: usize = 100_000;

impl Job for JudgeMessage {
    type Output = JudgeReply;

    fn run(self, context: JobContext) -> Outcome<JudgeReply> {
        Ok(match self {
            // Tests can be downloaded during a Check, which must not be dropped for them.
            Self::Start(JudgeRequest::Tests { .. }) => Judge::default().handle(self),
            _ => context.judge.handle(self),
        })
    }
}

/// Turns the form's input into a program's three arguments.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct MakeInput(pub Query);

impl Job for MakeInput {
    /// `None` when the list has more than [`MOST_INPUT_WORDS`] words of that length.
    type Output = Option<LadderInput>;

    fn run(self, context: JobContext) -> Outcome<Self::Output> {
        let prepared = context.library.prepare(self.0.with_end()?)?;
        let words = prepared.graph.words();
        if words.count() > MOST_INPUT_WORDS {
            return Ok(None);
        }
        let end = prepared.end.unwrap_or(prepared.start);
        // The graph holds both ends, even where the list does not.
        let is_listed = |id| (id != prepared.start || prepared.start_listed) && (id != end || prepared.end_listed);
        let mut listed: Vec<String> = words.ids().filter(|&id| is_listed(id)).map(|id| words.text(id)).collect();
        if let Some(order) = context.library.order_of(&self.0.list)? {
            restore_order(&mut listed, order);
        }
        Ok(Some(LadderInput { start: words.text(prepared.start), end: words.text(end), words: listed }))
    }
}

/// Puts each word where it first comes in `order`, since a wrong answer can depend on that.
fn restore_order(words: &mut [String], order: &str) {
    let mut places: FxHashMap<String, Option<usize>> = words.iter().map(|word| (word.clone(), None)).collect();
    for (index, given) in order.split([',', ' ']).enumerate() {
        if let Some(place) = places.get_mut(&fold_case(given)) {
            place.get_or_insert(index);
        }
    }
    words.sort_by_key(|word| places[word]);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{AnyJob, Engine, List, decode, encode},
        search::Rule,
    };

    fn ask<J: Job + Into<AnyJob>>(engine: &mut Engine, job: J) -> Outcome<J::Output> {
        decode::<J>(&engine.answer(&encode(job.into()), "", &mut |_| {}).unwrap()).unwrap()
    }

    #[test]
    fn a_program_gets_only_listed_words_in_the_order_given() {
        let job = MakeInput(Query::new("HIT", "cog", List::Words("HOT,long,cog,dot,hot".into())));
        let input = ask(&mut Engine::default(), job).unwrap().unwrap();
        assert_eq!(input.test_case(), "\"hit\"\n\"cog\"\n[\"hot\",\"cog\",\"dot\"]");
    }

    #[test]
    fn the_judge_reads_a_printed_log_without_a_sandbox() {
        let input = LadderInput { start: "a".into(), end: "b".into(), words: vec!["b".into()] };
        let request = JudgeRequest::Printed { log: "a\nb".into(), input, rule: Rule::LeetCode };
        let reply = ask(&mut Engine::default(), JudgeMessage::Start(request)).unwrap();
        assert!(matches!(reply, JudgeReply::Done(report) if report.diagnosis.is_none()));
    }
}
