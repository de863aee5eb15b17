//! Enough of Java's grammar to tell code from comments and strings, and to match brackets.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// A name, a literal or a single mark.
    pub text: &'a str,
    pub start: usize,
    /// How many brackets of any kind are around it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(is_in_name)
    }
}

pub fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut start, mut depth) = (0, 0_usize);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => rest[2..].find("*/").map_or(rest.len(), |end| end + 4),
            '"' if rest.starts_with("\"\"\"") => quoted_length(rest, "\"\"\""),
            '"' | '\'' => quoted_length(rest, &rest[..1]),
            _ if is_in_name(first) => rest.find(|each| !is_in_name(each)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() && (first != '/' || length == 1) {
            depth = depth.saturating_sub(usize::from(")]}".contains(first)));
            tokens.push(Token { text: &rest[..length], start, depth });
            depth += usize::from("([{".contains(first));
        }
        start += length;
    }
    tokens
}

/// A string that is never closed ends with its line, unless it is a text block.
fn quoted_length(text: &str, quote: &str) -> usize {
    let mut characters = text.char_indices().skip(quote.len());
    while let Some((offset, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if quote.len() == 1 => return offset,
            _ if text[offset..].starts_with(quote) => return offset + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// The place of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    (open + 1..tokens.len()).find(|&at| tokens[at].depth <= tokens[open].depth)
}

/// The name of the class, interface, enum or record that these tokens begin to declare.
pub fn declared_type<'a>(heading: &[Token<'a>]) -> Option<&'a str> {
    let declares = |pair: &&[Token]| {
        matches!(pair[0].text, "class" | "interface" | "enum" | "record")
            && pair[1].is_name()
            && pair[0].depth == heading[0].depth
    };
    heading.windows(2).find(declares).map(|pair| pair[1].text)
}
