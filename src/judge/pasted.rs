//! What a web page or a word processor does to a program's text, and how that text is indented.

use super::language::Language;

/// The characters of a program that only look like those that its language wants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OddCharacters {
    pub count: usize,
    /// What they are, in the plural, each kind once.
    pub kinds: Vec<&'static str>,
    /// Lines count from 1.
    pub lines: Vec<u32>,
    pub mended: String,
}

const FULL_WIDTH: &str = "full-width punctuation marks";

/// Its kind, and what it stands for.
fn plain_form(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            ("non-breaking or odd spaces", " ")
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => ("zero-width marks", ""),
        '“' | '”' | '„' => ("curly quotes", "\""),
        '‘' | '’' => ("curly quotes", "'"),
        '–' | '−' => ("long dashes", "-"),
        '；' => (FULL_WIDTH, ";"),
        '，' => (FULL_WIDTH, ","),
        '：' => (FULL_WIDTH, ":"),
        '（' => (FULL_WIDTH, "("),
        '）' => (FULL_WIDTH, ")"),
        _ => return None,
    })
}

/// Where in a program's text a character stands.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Code,
    LineComment,
    /// Up to this mark.
    Long(&'static str),
    /// Up to the end of the line, or a quote that is or stands for this one.
    Short {
        quote: &'static str,
        is_curly: bool,
    },
}

impl OddCharacters {
    /// In comments and strings they are the author's own, but for marks that cannot be seen in a string.
    pub fn find(text: &str, language: Language) -> Option<Self> {
        let facts = language.facts();
        let mut found = Self { count: 0, kinds: Vec::new(), lines: Vec::new(), mended: String::new() };
        let (mut place, mut line) = (Place::Code, 1);
        let mut rest = text.trim_start_matches('\u{feff}');
        while let Some(character) = rest.chars().next() {
            let odd = plain_form(character);
            let mut length = character.len_utf8();
            let quote = ["\"", "'"].into_iter().find(|&quote| odd.map_or(&rest[..length], |(_, plain)| plain) == quote);
            let mut is_fault = place == Place::Code;
            match place {
                Place::Code if rest.starts_with(facts.line_comment) => place = Place::LineComment,
                Place::Code => {
                    if let Some((open, close)) = facts.long_quotes.iter().find(|(open, _)| rest.starts_with(open)) {
                        (place, length) = (Place::Long(close), open.len());
                    } else if let Some(quote) = quote {
                        place = Place::Short { quote, is_curly: odd.is_some() };
                    }
                }
                Place::Long(close) if rest.starts_with(close) => (place, length) = (Place::Code, close.len()),
                Place::LineComment | Place::Short { .. } if character == '\n' => place = Place::Code,
                Place::Short { .. } if character == '\\' => {
                    length += rest[1..].chars().next().map_or(0, char::len_utf8)
                }
                Place::Short { quote: open, is_curly } if quote == Some(open) && (is_curly || odd.is_none()) => {
                    (place, is_fault) = (Place::Code, true);
                }
                Place::Short { .. } => is_fault = odd.is_some_and(|(_, plain)| plain.is_empty()),
                Place::Long(_) | Place::LineComment => {}
            }
            match odd.filter(|_| is_fault) {
                Some((kind, plain)) => found.note(kind, line, plain),
                None => found.mended.push_str(&rest[..length]),
            }
            line += rest[..length].matches('\n').count() as u32;
            rest = &rest[length..];
        }
        (found.count > 0).then_some(found)
    }

    fn note(&mut self, kind: &'static str, line: u32, plain: &str) {
        self.count += 1;
        self.mended.push_str(plain);
        if !self.kinds.contains(&kind) {
            self.kinds.push(kind);
        }
        if self.lines.last() != Some(&line) {
            self.lines.push(line);
        }
    }
}

/// One level of the text's own indentation.
pub fn indent_of(text: &str, language: Language) -> String {
    let margins =
        text.lines().filter(|line| !line.trim().is_empty()).map(|line| &line[..line.len() - line.trim_start().len()]);
    let margins: Vec<&str> = margins.collect();
    // One space is how the lines of a comment are lined up.
    let is_level = |step: &&str| *step == "\t" || (step.len() > 1 && step.bytes().all(|byte| byte == b' '));
    let steps: Vec<&str> =
        margins.windows(2).filter_map(|pair| pair[1].strip_prefix(pair[0])).filter(is_level).collect();
    let mut kinds = steps.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let commonest = kinds.into_iter().rev().max_by_key(|kind| steps.iter().filter(|&step| step == kind).count());
    commonest.unwrap_or(language.facts().usual_indent).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mended(text: &str, language: Language) -> Option<String> {
        OddCharacters::find(text, language).map(|odd| odd.mended)
    }

    #[test]
    fn code_is_mended_and_prose_is_left() {
        let pasted = "def f():\n\u{a0} x = “it’s” + 'a\u{200b}b' # it’s\n  return x – ‘1’";
        let odd = OddCharacters::find(pasted, Language::Python).unwrap();
        assert_eq!(odd.mended, "def f():\n  x = \"it’s\" + 'ab' # it’s\n  return x - '1'");
        assert_eq!((odd.count, odd.lines), (7, vec![2, 3]));
        assert_eq!(mended("\u{feff}\"\"\"“a”\n\u{a0}\"\"\"\nprint('it’s \\' – ', \"“\")", Language::Python), None);
        assert_eq!(mended("/* “a”\n */ `–` // ‘b’", Language::JavaScript), None);
        assert_eq!(mended("a // b\u{a0}", Language::Python).unwrap(), "a // b ");
    }

    #[test]
    fn the_indent_is_the_commonest_step_inwards() {
        assert_eq!(indent_of("a\n\tb\n\t\tc", Language::Python), "\t");
        assert_eq!(indent_of("a\n  b\n\n    c(\n            d)", Language::Python), "  ");
        assert_eq!(indent_of("/**\n * a\n */\nf {\n    b", Language::JavaScript), "    ");
        assert_eq!(indent_of("", Language::JavaScript), "  ");
    }
}
