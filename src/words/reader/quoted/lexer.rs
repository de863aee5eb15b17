//! Cuts source code into tokens, by the rules that most languages share.

use crate::words::reader::text::QuoteKind;

/// Quotes whose strings may run over several lines.
const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];
/// What comes between a string of many words and the list of them.
const SPLITTING_CALLS: [&str; 4] = [".split", ".strip().split", ".trim().split", ".lines"];

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// A string, without its quotes.
    Text(&'a str),
    /// Many words in one: `"cold cord".split()`, `%w[cold cord]` or `qw(cold cord)`.
    Words(&'a str),
    Name(&'a str),
    Open(char),
    Close(char),
    Mark(char),
}

pub struct Lexer<'a> {
    /// The text after the last token.
    pub rest: &'a str,
    /// Whether a string has been seen that lacks a quote.
    pub has_broken_string: bool,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.skip_comments();
        let first = self.rest.chars().next()?;
        if let Some(token) = self.word_list().or_else(|| self.pair_of_marks()) {
            return Some(token);
        }
        if first.is_alphabetic() || first == '_' {
            return Some(self.name());
        }
        if QuoteKind::of(first).is_some() {
            return Some(self.string(first));
        }
        self.take(first.len_utf8());
        Some(match first {
            '[' | '{' | '(' => Token::Open(first),
            ']' | '}' | ')' => Token::Close(first),
            _ => Token::Mark(first),
        })
    }
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, has_broken_string: false }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    /// Takes the text up to `closing`, and passes over that too.
    fn take_until(&mut self, closing: &str) -> &'a str {
        let (taken, rest) = self.rest.split_once(closing).unwrap_or((self.rest, ""));
        self.rest = rest;
        taken
    }

    fn skip_comments(&mut self) {
        loop {
            self.rest = self.rest.trim_start();
            match self.rest.as_bytes() {
                // Clojure's set and Rust's raw string.
                [b'#', b'{' | b'"', ..] => return,
                [b'#', ..] | [b'/', b'/', ..] | [b'-', b'-', b' ', ..] | [b'`', b'`', b'`', ..] => {
                    self.take(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()))
                }
                [b'/', b'*', ..] => self.take_until("*/"),
                _ => return,
            };
        }
    }

    fn word_list(&mut self) -> Option<Token<'a>> {
        let closing = match self.rest.as_bytes() {
            [b'%' | b'q', b'w', b'(', ..] => ")",
            [b'%' | b'q', b'w', b'[', ..] => "]",
            [b'%' | b'q', b'w', b'{', ..] => "}",
            _ => return None,
        };
        self.take(3);
        Some(Token::Words(self.take_until(closing)))
    }

    /// Two characters that would mislead if they were read one by one.
    fn pair_of_marks(&mut self) -> Option<Token<'a>> {
        let token = match self.rest.as_bytes() {
            // A Rust lifetime and a Lisp list have a quote that never closes.
            [b'&' | b'<', b'\'', ..] => Token::Mark('&'),
            [b'\'', b'(', b'"', ..] => Token::Open('('),
            [b'=', b'>', ..] => Token::Mark(':'),
            [b':', b':', ..] => Token::Mark('.'),
            _ => return None,
        };
        self.take(2);
        Some(token)
    }

    fn name(&mut self) -> Token<'a> {
        let mut end = self.rest.len();
        for (at, c) in self.rest.char_indices() {
            // After one letter, as in Python's u'cold', a quote opens a string. Later it is an apostrophe.
            let is_apostrophe = at > 1 && QuoteKind::of(c) == Some(QuoteKind::Single);
            if !(c.is_alphanumeric() || c == '_' || is_apostrophe) {
                end = at;
                break;
            }
        }
        let name = self.take(end);
        match self.rest.chars().next() {
            Some(quote @ ('"' | '\'')) if name.len() == 1 => self.string(quote),
            _ => Token::Name(name),
        }
    }

    fn string(&mut self, opening: char) -> Token<'a> {
        let content = match LONG_QUOTES.into_iter().find(|quote| self.rest.starts_with(quote)) {
            Some(quote) => {
                self.take(quote.len());
                self.take_until(quote)
            }
            None => {
                self.take(opening.len_utf8());
                self.rest_of_short_string(opening)
            }
        };
        let is_split = SPLITTING_CALLS.iter().any(|call| self.rest.starts_with(call));
        if is_split { Token::Words(content) } else { Token::Text(content) }
    }

    /// A string that never closes ends with its line.
    fn rest_of_short_string(&mut self, opening: char) -> &'a str {
        let mut is_escaped = false;
        let mut has_space = false;
        let mut end = self.rest.len();
        for (at, c) in self.rest.char_indices() {
            if c == '\n' || c == '\r' {
                end = at;
                break;
            }
            // Curly quotes in a sentence are part of it. After one word, they are a word processor's doing.
            let is_in_sentence = opening.is_ascii() && !c.is_ascii() && has_space;
            if !is_escaped && !is_in_sentence && QuoteKind::of(c) == QuoteKind::of(opening) {
                // A quote with a letter after it is an apostrophe, or opens the next string.
                if !self.rest[at + c.len_utf8()..].starts_with(char::is_alphabetic) {
                    let content = self.take(at);
                    self.take(c.len_utf8());
                    return content;
                }
                self.has_broken_string |= c == '"';
            }
            has_space |= c == ' ';
            is_escaped = !is_escaped && c == '\\';
        }
        self.has_broken_string = true;
        self.take(end)
    }
}
