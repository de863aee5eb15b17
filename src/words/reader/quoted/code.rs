//! The strings of source code, and the part that each plays.

use std::borrow::Cow;

use super::lexer::{Lexer, Token};
use crate::words::reader::{
    layout::StringRole,
    text::{QuoteKind, content_lines, count_distinct, is_separator, is_wordlike, tokens},
};

/// Stands in for the token before the first and the one after the last.
const EDGE: Token = Token::Mark(';');
const COMMA: Token = Token::Mark(',');
const COLON: Token = Token::Mark(':');

pub fn walk(text: &str, visit: &mut dyn FnMut(&StringRole, &str)) {
    let mut lexer = Lexer::new(text).peekable();
    let mut before = EDGE;
    let mut last_name = "";
    let mut depth: usize = 0;
    while let Some(token) = lexer.next() {
        let after = lexer.peek().copied().unwrap_or(EDGE);
        match token {
            Token::Open('{') => depth += 1,
            Token::Close('}') => depth = depth.saturating_sub(1),
            Token::Name(name) => {
                // JavaScript writes its keys without quotes.
                if after == COLON && depth > 0 && matches!(before, Token::Open('{') | COMMA) {
                    visit(&StringRole::KeyAtDepth(depth), name);
                }
                last_name = name;
            }
            Token::Text(string) => {
                if matches!(before, Token::Open(_)) && after == COMMA {
                    visit(&StringRole::FirstListed, &unescaped(string));
                }
                let role = match before {
                    _ if after == COLON => StringRole::KeyAtDepth(depth),
                    Token::Mark(':' | '=') => StringRole::ValueOf(last_name.to_owned()),
                    _ if before == COMMA || after == COMMA => StringRole::Listed,
                    // As in `["cold".to_owned(), …]`.
                    Token::Open(_) if after == Token::Mark('.') => StringRole::Listed,
                    _ => StringRole::Item,
                };
                visit(&role, &unescaped(string));
                last_name = string;
            }
            Token::Words(words) => {
                for word in tokens(&unescaped(words)) {
                    visit(&StringRole::Listed, word);
                }
            }
            _ => {}
        }
        before = token;
    }
}

/// Decodes escapes such as `\u00e9`, which most languages write as JSON does.
fn unescaped(string: &str) -> Cow<'_, str> {
    if !string.contains('\\') {
        return Cow::Borrowed(string);
    }
    match serde_json::from_str(&format!("\"{string}\"")) {
        Ok(decoded) => Cow::Owned(decoded),
        Err(_) => Cow::Borrowed(string),
    }
}

/// Whether text with no name is source code: it has strings in brackets, or is one line of strings.
pub fn fits(sample: &str) -> bool {
    let mut strings = 0;
    let mut opens_list = false;
    let mut before = EDGE;
    for token in Lexer::new(sample) {
        match token {
            Token::Words(_) => return true,
            Token::Text(_) => {
                strings += 1;
                opens_list |= matches!(before, Token::Open(_));
            }
            Token::Name(_) => opens_list |= before == Token::Open('{'),
            _ => {}
        }
        before = token;
    }
    let opens_with_quote = sample.trim_start().starts_with(|c| QuoteKind::of(c).is_some());
    let is_line_of_strings = opens_with_quote && content_lines(sample).count() == 1;
    strings >= 2 && (opens_list || is_line_of_strings) && !is_rows_of_words(sample)
}

/// Definitions can hold brackets and quotes too, but each of their lines opens with another word.
fn is_rows_of_words(sample: &str) -> bool {
    let lines: Vec<&str> = content_lines(sample).collect();
    let mut with_quotes = lines.clone();
    with_quotes.retain(|line| line.contains(|c| QuoteKind::of(c).is_some()));
    lines.len() >= 3 && mostly_open_with_words(&lines) && mostly_open_with_words(&with_quotes)
}

fn mostly_open_with_words(lines: &[&str]) -> bool {
    let mut first_words = Vec::new();
    for line in lines {
        let mut parts = line.split(|c| is_separator(c) || c == ':');
        let first = parts.find(|part| part.contains(char::is_alphabetic)).unwrap_or("");
        if is_wordlike(first) && !line.starts_with([' ', '\t']) && !line.contains('=') {
            first_words.push(first);
        }
    }
    2 * count_distinct(first_words) > lines.len()
}

/// Whether every string and bracket closes, and no item lacks its quotes. Then no word can have been lost.
pub fn is_whole(text: &str) -> bool {
    let mut lexer = Lexer::new(text);
    let mut open_brackets: isize = 0;
    let mut before = EDGE;
    let mut is_after_bare_item = false;
    for token in lexer.by_ref() {
        if is_after_bare_item && token != COLON {
            return false;
        }
        match token {
            Token::Open(_) => open_brackets += 1,
            Token::Close(_) => open_brackets -= 1,
            _ => {}
        }
        is_after_bare_item = matches!(token, Token::Name(_)) && matches!(before, Token::Open('[') | COMMA);
        before = token;
    }
    open_brackets == 0 && !lexer.has_broken_string
}
