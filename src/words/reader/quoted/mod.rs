//! Quoted words: JSON, source code and LeetCode test cases.

mod code;
mod json;
mod lexer;
mod roles;
mod test_case;
mod unquoted;

pub use roles::guess_roles;
pub use test_case::find_test_case;

use super::{
    collector::Collector,
    error::ReadError,
    layout::StringRole,
    report::SkipReason,
    text::{content_lines, tokens},
};

pub fn split(text: &str, wanted: &StringRole, collector: &mut Collector) -> Result<(), ReadError> {
    let (text, words_after) = unquoted::list_and_words_after(text);
    let mut take = |role: &StringRole, string: &str| {
        collector.advance(string.len() + 1);
        if wanted.includes(role) {
            collector.add(string);
        }
    };
    match json::ValidJson::parse(text) {
        Ok(json) => json.walk(&mut take)?,
        Err(_) => {
            code::walk(text, &mut take);
            unquoted::find_strays(text, &mut |stray| collector.skip(SkipReason::NotQuoted, stray));
        }
    }
    content_lines(words_after).flat_map(tokens).for_each(|word| collector.add(word));
    Ok(())
}
