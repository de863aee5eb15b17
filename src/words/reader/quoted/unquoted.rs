//! Words that were typed around or into a list of strings, and so have no quotes.

use super::lexer::{Lexer, Token};
use crate::words::reader::text::{SAMPLE_BYTES, content_lines, is_separator, is_wordlike, top};

pub fn has_only_words(text: &str) -> bool {
    content_lines(text).flat_map(|line| line.split(is_separator)).all(|part| part.is_empty() || is_wordlike(part))
}

/// A list that stands alone, and the words that were typed after its last bracket.
pub fn list_and_words_after(text: &str) -> (&str, &str) {
    let is_alone = first_line_of_code(text).starts_with(['[', '{']);
    // Strings there belong to the list, which may have been cut short.
    around_last_bracket(text).filter(|(_, after)| is_alone && !after.contains(['"', '[', '{'])).unwrap_or((text, ""))
}

fn around_last_bracket(text: &str) -> Option<(&str, &str)> {
    Some(text.split_at(text.rfind([']', '}']).or_else(|| text.rfind(')'))? + 1))
}

fn first_line_of_code(text: &str) -> &str {
    content_lines(top(text, SAMPLE_BYTES)).find(|line| !has_only_words(line)).unwrap_or("").trim_start()
}

/// Finds the lines of bare words above a list or below one that is given a name, and the bare names among its strings.
pub fn find_strays(text: &str, visit: &mut dyn FnMut(&str)) {
    content_lines(text).take_while(|line| has_only_words(line)).for_each(&mut *visit);
    find_bare_items(text, visit);
    // They are not read, since they may be code, as `export default words` is.
    if let Some((_, after)) = around_last_bracket(text).filter(|_| first_line_of_code(text).contains('=')) {
        let lines = content_lines(after.trim_start_matches([')', ';'])).map(str::trim);
        lines.filter(|line| line.starts_with(char::is_alphabetic) && !line.ends_with(';')).for_each(visit);
    }
}

fn find_bare_items(text: &str, visit: &mut dyn FnMut(&str)) {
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
