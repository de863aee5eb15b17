//! A test case: a start word, an end word and a bracketed list, in a problem's notation or in code.

use super::{
    lexer::{Lexer, Token},
    unquoted::has_only_words,
};
use crate::words::reader::{
    report::{CaseSource, TestCase},
    text::{QuoteKind, is_as_long_as, is_word, top},
};

/// The ends must come within this much of the top of the text.
const SEARCHED_BYTES: usize = 64 << 10;
/// LeetCode's own name is first.
const START_NAMES: [&str; 6] = ["beginword", "startword", "begin", "start", "source", "from"];
const END_NAMES: [&str; 6] = ["endword", "targetword", "end", "target", "goal", "to"];
/// Room for a type or a constructor between a name and its string.
const MOST_TOKENS_TO_VALUE: usize = 6;

pub struct FoundCase<'a> {
    pub ends: TestCase,
    pub list: &'a str,
}

/// A word, and its index among the tokens.
#[derive(Clone, Copy)]
struct EndWord<'a> {
    word: &'a str,
    index: usize,
}

pub fn find_test_case(text: &str) -> Option<FoundCase<'_>> {
    let text = top(text, usize::MAX);
    let sample = top(text, SEARCHED_BYTES);
    if !sample.contains(|c| QuoteKind::of(c).is_some()) {
        return None;
    }
    let tokens: Vec<Token> = Lexer::new(sample).collect();
    let [start, end] = named_ends(&tokens).or_else(|| unnamed_ends(&tokens))?;

    let opens_list = |index: usize| {
        let is_end = index + 1 == start.index || index + 1 == end.index;
        matches!(tokens[index], Token::Open(_)) && !is_end && string_at(&tokens, index + 1).is_some()
    };
    let opening = (0..tokens.len()).find(|&index| opens_list(index));
    let first_word = opening.and_then(|index| string_at(&tokens, index + 1)).unwrap_or(start.word);

    // Two strings above a list in a program are no test case unless they could be the ends of its ladder.
    let could_be_ends = is_as_long_as(start.word, end.word) && is_as_long_as(start.word, first_word);
    let has_leetcode_name = named_string(&tokens, &START_NAMES[..1]).is_some();
    if !(could_be_ends || has_leetcode_name) || !is_word(start.word) || !is_word(end.word) {
        return None;
    }
    let list = match opening {
        Some(index) => list_from(text, index),
        None if tokens.windows(2).any(|pair| matches!(pair, [Token::Open(_), Token::Close(_)])) => "",
        None => return None,
    };
    let source = if has_leetcode_name { CaseSource::LeetCode } else { source_of(&tokens) };
    Some(FoundCase { ends: TestCase { start: start.word.to_owned(), end: end.word.to_owned(), source }, list })
}

/// LeetCode's box has the three values with no names, and its problem about genes calls the list `bank`.
fn source_of(tokens: &[Token]) -> CaseSource {
    let has_name = |names: &[&str]| {
        tokens.windows(2).any(|pair| match pair {
            [Token::Name(name) | Token::Text(name), Token::Mark('=' | ':')] => {
                names.iter().any(|known| known.eq_ignore_ascii_case(name))
            }
            _ => false,
        })
    };
    if matches!(tokens, [Token::Text(_), Token::Text(_), Token::Open('['), ..]) || has_name(&["bank"]) {
        CaseSource::LeetCode
    } else if has_name(&["dict", "dictionary"]) {
        CaseSource::Classic
    } else {
        CaseSource::Unknown
    }
}

/// The string at `index`, unless it is a key.
fn string_at<'a>(tokens: &[Token<'a>], index: usize) -> Option<&'a str> {
    match tokens.get(index..)? {
        [Token::Text(_), Token::Mark(':'), ..] => None,
        [Token::Text(string), ..] => Some(string),
        _ => None,
    }
}

fn named_ends<'a>(tokens: &[Token<'a>]) -> Option<[EndWord<'a>; 2]> {
    Some([named_string(tokens, &START_NAMES)?, named_string(tokens, &END_NAMES)?])
}

/// The first string that is given one of the names.
fn named_string<'a>(tokens: &[Token<'a>], names: &[&str]) -> Option<EndWord<'a>> {
    for (at, pair) in tokens.windows(2).enumerate() {
        let [Token::Name(name) | Token::Text(name), Token::Mark('=' | ':')] = pair else { continue };
        if !names.contains(&name.to_ascii_lowercase().replace('_', "").as_str()) {
            continue;
        }
        for (index, token) in tokens.iter().enumerate().skip(at + 2).take(MOST_TOKENS_TO_VALUE) {
            if matches!(token, Token::Open('[' | '{') | Token::Mark(',' | ';')) {
                break;
            }
            if let Some(word) = string_at(tokens, index) {
                return Some(EndWord { word, index });
            }
        }
    }
    None
}

/// The first two strings, if they are not themselves a list and a bracket opens before the third.
fn unnamed_ends<'a>(tokens: &[Token<'a>]) -> Option<[EndWord<'a>; 2]> {
    let mut ends = Vec::new();
    let mut depth: usize = 0;
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            Token::Text(_) if ends.len() == 2 && depth > 0 => break,
            Token::Text(_) if ends.len() == 2 || depth > 0 => return None,
            // Keys and their values are a record.
            Token::Mark(':') if ends.len() == 1 => return None,
            Token::Text(word) => ends.push(EndWord { word, index }),
            Token::Open(_) if !ends.is_empty() => depth += 1,
            Token::Close(_) if ends.len() == 2 && depth == 0 && is_empty_pair(&tokens[..index]) => break,
            Token::Close(_) if !ends.is_empty() => depth = depth.checked_sub(1)?,
            _ => {}
        }
    }
    ends.try_into().ok()
}

fn is_empty_pair(tokens: &[Token]) -> bool {
    matches!(tokens, [.., Token::Open(_), Token::Close(_)])
}

/// The text from the bracket that is token number `opening` to the one that closes it, with any words typed after.
fn list_from(text: &str, opening: usize) -> &str {
    let mut lexer = Lexer::new(text);
    lexer.nth(opening);
    let list = &text[text.len() - lexer.rest.len() - 1..];
    let mut depth = 1;
    let mut strings = 0;
    while depth > 0 {
        match lexer.next() {
            Some(Token::Open(_)) => depth += 1,
            Some(Token::Close(_)) => depth -= 1,
            Some(Token::Text(_)) => strings += 1,
            Some(_) => {}
            None => break,
        }
    }
    // In `add("hot"); add("dot");` each word has brackets of its own.
    let is_one_of_many = strings == 1 && list.starts_with('(');
    if is_one_of_many || has_only_words(lexer.rest) { list } else { &list[..list.len() - lexer.rest.len()] }
}
