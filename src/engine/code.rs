//! Jobs for the Code page.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Job, List, Outcome, Query, job::JobContext};
use crate::judge::{Judge, JudgeMessage, JudgeReply, JudgeRequest, LadderInput};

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
        let listed = words.ids().filter(|&id| is_listed(id)).map(|id| words.text(id)).collect();
        Ok(Some(LadderInput { start: words.text(prepared.start), end: words.text(end), words: listed }))
    }
}

impl MakeInput {
    /// Puts the words of the user's own list back in the order of `text`, since a wrong answer can depend on it.
    pub fn restore_order(&self, words: &mut [String], text: &str) {
        if matches!(self.0.list, List::Builtin(_)) {
            return;
        }
        let text = text.to_lowercase();
        // A test case names its two ends before its list, so it is a word's last place that counts.
        let places: FxHashMap<&str, usize> = text.split(|letter: char| !letter.is_alphabetic()).zip(0..).collect();
        words.sort_by_key(|word| places.get(word.as_str()).copied().unwrap_or(usize::MAX));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{AnyJob, Engine, decode, encode},
        search::Rule,
    };

    fn ask<J: Job + Into<AnyJob>>(engine: &mut Engine, job: J) -> Outcome<J::Output> {
        decode::<J>(&engine.answer(&encode(job.into()), "", &mut |_| {}).unwrap()).unwrap()
    }

    #[test]
    fn a_program_gets_only_listed_words_in_the_order_given() {
        let job = MakeInput(Query::new("HIT", "cog", List::Words("cog,dot,hot,long".into())));
        let mut input = ask(&mut Engine::default(), job.clone()).unwrap().unwrap();
        job.restore_order(&mut input.words, r#""hit" "cog" ["HOT","long","cog","dot"]"#);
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
