//! Words that were typed around or into a list of strings, and so have no quotes.

use super::lexer::{Lexer, Token};
use crate::words::reader::text::{SAMPLE_BYTES, content_lines, is_separator, is_wordlike, top};

pub fn has_only_words(text: &str) -> bool {
    content_lines(text).flat_map(|line| line.split(is_separator)).all(|part| part.is_empty() || is_wordlike(part))
}

/// A list, and the words that were typed after its last bracket. What ends a whole program is not taken for words.
pub fn list_and_words_after(text: &str) -> (&str, &str) {
    let Some(bracket) = text.rfind([']', '}', ')']) else { return (text, "") };
    let (list, after) = text.split_at(bracket + 1);
    if opens_with_list(list) && has_only_words(after) { (list, after) } else { (text, "") }
}

/// As in `["cold", …` or `words = ["cold", …`.
fn opens_with_list(text: &str) -> bool {
    let mut lines = content_lines(top(text, SAMPLE_BYTES)).skip_while(|line| has_only_words(line));
    lines.next().is_some_and(|line| line.trim_start().starts_with(['[', '{']) || line.contains('='))
}

/// Finds the lines of bare words above a list, and the bare names among its strings.
pub fn find_strays(text: &str, visit: &mut dyn FnMut(&str)) {
    content_lines(text).take_while(|line| has_only_words(line)).for_each(&mut *visit);
    let mut lexer = Lexer::new(text).peekable();
    let mut open_brackets = Vec::new();
    let mut before = Token::Mark(';');
    while let Some(token) = lexer.next() {
        match token {
            Token::Open(bracket) => open_brackets.push(bracket),
            Token::Close(_) => drop(open_brackets.pop()),
            Token::Name(name) if open_brackets.last() == Some(&'[') => {
                let next = lexer.peek().copied();
                let begins_item = matches!(before, Token::Open(_) | Token::Mark(',') | Token::Text(_) | Token::Name(_));
                let ends_item =
                    matches!(next, Some(Token::Close(_) | Token::Mark(',') | Token::Text(_) | Token::Name(_)));
                let is_index = matches!((before, next), (Token::Open(_), Some(Token::Close(_))));
                if begins_item && ends_item && !is_index {
                    visit(name);
                }
            }
            _ => {}
        }
        before = token;
    }
}
