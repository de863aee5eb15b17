//! The names from which a program works out the number that it returns.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term<'a> {
    /// `steps`, in `steps + 1`.
    Counter(&'a str),
    /// `far` in `far[word]`, or `node` in `node.depth`.
    Holder(&'a str),
}

impl Term<'_> {
    /// Whether a site's name, such as `far` or `self.far`, is this one.
    pub fn is(self, name: &str) -> bool {
        let (Self::Counter(own) | Self::Holder(own)) = self;
        without_owner(name) == own
    }
}

fn without_owner(name: &str) -> &str {
    name.strip_prefix("self.").or(name.strip_prefix("this.")).unwrap_or(name)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || "_$".contains(character)
}

/// Whether a name stands whole in a piece of code.
pub fn mentions(code: &str, name: &str) -> bool {
    let stands_alone = |(start, _): (usize, &str)| {
        !code[..start].ends_with(is_in_name) && !code[start + name.len()..].starts_with(is_in_name)
    };
    !name.is_empty() && code.match_indices(name).any(stands_alone)
}

/// Those that are added up. An expression that multiplies or divides has none, since its terms may count otherwise.
pub fn terms_of(expression: &str) -> Vec<Term<'_>> {
    let mut terms = Vec::new();
    let mut rest = expression;
    let mut depth = 0_usize;
    while let Some(first) = rest.chars().next() {
        if !is_in_name(first) {
            match first {
                '(' | '[' => depth += 1,
                ')' | ']' => depth = depth.saturating_sub(1),
                '*' | '/' | '>' | '<' if depth == 0 => return Vec::new(),
                _ => {}
            }
            rest = &rest[first.len_utf8()..];
            continue;
        }
        let is_field = expression[..expression.len() - rest.len()].ends_with('.');
        rest = without_owner(rest);
        let (name, after) = rest.split_at(rest.find(|each| !is_in_name(each)).unwrap_or(rest.len()));
        if depth == 0 && !is_field && !first.is_ascii_digit() && !after.starts_with('(') {
            terms.push(if after.starts_with(['[', '.']) { Term::Holder(name) } else { Term::Counter(name) });
        }
        rest = after;
    }
    terms
}

#[cfg(test)]
mod tests {
    use super::{Term::*, *};

    #[test]
    fn keys_arguments_and_fields_are_no_terms() {
        assert_eq!(terms_of("level + self.far[word] + 1"), [Counter("level"), Holder("far")]);
        assert_eq!(terms_of("lengths.get(end) ?? 0"), [Holder("lengths")]);
        assert_eq!(terms_of("len(path)"), []);
        assert_eq!(terms_of("far[x] // 2 + 1"), []);
        assert!(mentions("i < list.length", "list") && !mentions("wordlist", "list"));
    }
}
