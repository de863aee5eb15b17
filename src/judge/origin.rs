//! Which of a program's returns gave its answer.

use super::{
    outline::{LoadedProgram, Site},
    protocol::{CaseResult, PassedReturn},
};

impl LoadedProgram {
    /// The return that worked the answer out, which says more than one that hands it on.
    pub fn origin_of<'a>(&'a self, result: &'a CaseResult) -> Option<(&'a Site, &'a PassedReturn)> {
        let is_answer = |(site, passed): &(&Site, &PassedReturn)| match result.value.items() {
            // The two were cut short at different places.
            Some(_) => passed.value.items().is_some(),
            // One with no value may be a helper's, in a function that has none of its own.
            None => passed.value == result.value && !site.name.is_empty(),
        };
        let passed = result.returns.iter().rev().map_while(|passed| Some((self.sites.get(passed.site)?, passed)));
        let mut answers = passed.take_while(|each| result.fault.is_none() && is_answer(each));
        let mut origin = answers.next()?;
        for inner in answers {
            // A helper that counts letters may happen to give the same number.
            let is_from_search =
                inner.0.is_in_loop && [origin, inner].iter().all(|(site, _)| site.name.contains(char::is_alphabetic));
            if !is_from_search && !self.is_own_call(&origin.0.name) {
                break;
            }
            origin = inner;
        }
        Some(origin)
    }

    /// Whether an expression only calls one of the program's functions.
    pub fn is_own_call(&self, expression: &str) -> bool {
        let called = expression.split_once('(').and_then(|(called, _)| called.rsplit('.').next());
        self.functions.iter().any(|function| function.name.rsplit('.').next() == called)
    }
}
