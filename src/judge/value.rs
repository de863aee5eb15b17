//! A value of the learner's program, in any language, and the words and numbers in it.

use serde::Deserialize;
use serde_json::Value as Json;

use super::language::Language;

/// Words are looked for this many containers deep.
const MOST_DEPTH: usize = 3;

/// A runner sends JSON: a sequence as an array, and each variant after it as an object with one field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "Json")]
pub enum Value {
    #[default]
    Nothing,
    Truth(bool),
    Number(i64),
    Text(String),
    Sequence(Vec<Value>),
    Set(Vec<Value>),
    /// Each entry is a sequence of a key and a value. A plain object in JavaScript is a map.
    Map(Vec<Value>),
    /// An object of a class, with entries as a map has.
    Record(Vec<Value>),
    /// Anything else, as its language prints it: `inf`, `undefined`, `1.5`.
    Other(String),
    /// Ends a container of which this many parts were left out.
    More(u64),
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        let all = |parts: Vec<Json>| parts.into_iter().map(Self::from).collect();
        match json {
            Json::Null => Self::Nothing,
            Json::Bool(truth) => Self::Truth(truth),
            Json::Number(number) => number.as_i64().map_or_else(|| Self::Other(number.to_string()), Self::Number),
            Json::String(text) => Self::Text(text),
            Json::Array(parts) => Self::Sequence(all(parts)),
            Json::Object(fields) => match fields.into_iter().next() {
                Some((kind, Json::Array(parts))) if kind == "set" => Self::Set(all(parts)),
                Some((kind, Json::Array(entries))) if kind == "map" => Self::Map(all(entries)),
                Some((_, Json::Array(fields))) => Self::Record(all(fields)),
                Some((_, Json::Number(count))) => Self::More(count.as_u64().unwrap_or(0)),
                Some((_, Json::String(text))) => Self::Other(text),
                _ => Self::Nothing,
            },
        }
    }
}

/// What a word looks like in one input.
pub struct WordShape<'a> {
    pub length: usize,
    /// Whether a text could be a key in a table of words: a word of the input, or a pattern such as `h*t`.
    pub is_key: &'a dyn Fn(&str) -> bool,
}

impl WordShape<'_> {
    fn fits(&self, text: &str) -> bool {
        text.chars().count() == self.length
    }
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// Those of a sequence or a set.
    pub fn items(&self) -> Option<&[Self]> {
        if let Self::Sequence(items) | Self::Set(items) = self { Some(items) } else { None }
    }

    fn entry(&self) -> Option<(&Self, &Self)> {
        if let [key, value] = self.items()? { Some((key, value)) } else { None }
    }

    /// Whether it is a sequence whose end was left out.
    pub fn is_cut_short(&self) -> bool {
        matches!(self, Self::Sequence(items) if matches!(items.last(), Some(Self::More(_))))
    }

    /// A table of words holds its keys. Any other map, such as `{"path": […]}`, holds its values.
    fn parts(&self, shape: &WordShape) -> Vec<&Self> {
        match self {
            Self::Sequence(items) | Self::Set(items) => items.iter().collect(),
            Self::Map(entries) | Self::Record(entries) => {
                let (keys, values): (Vec<&Self>, Vec<&Self>) = entries.iter().filter_map(Self::entry).unzip();
                let is_key = |key: &&Self| key.text().is_none_or(|text| shape.fits(text) && (shape.is_key)(text));
                let kinds = values.iter().filter(|value| !matches!(value, Self::Nothing | Self::Other(_)));
                let mut kinds = kinds.map(|value| std::mem::discriminant(*value));
                let is_uniform = kinds.next().is_none_or(|first| kinds.all(|kind| kind == first));
                if matches!(self, Self::Map(_)) && is_uniform && keys.iter().all(is_key) { keys } else { values }
            }
            _ => Vec::new(),
        }
    }

    /// The texts of the words' length that lie nearest to its surface. A sequence of single letters spells one.
    pub fn words(&self, shape: &WordShape) -> Vec<String> {
        self.words_below(shape, 0)
    }

    fn words_below(&self, shape: &WordShape, depth: usize) -> Vec<String> {
        if let Self::Text(text) = self {
            return Vec::from_iter(shape.fits(text).then(|| text.clone()));
        }
        let parts = if depth < MOST_DEPTH { self.parts(shape) } else { Vec::new() };
        let texts: Vec<&str> = parts.iter().filter_map(|part| part.text()).collect();
        let words: Vec<String> = texts.iter().filter(|text| shape.fits(text)).map(|&text| text.to_owned()).collect();
        if !words.is_empty() {
            words
        } else if parts.len() == shape.length && texts.len() == shape.length && shape.fits(&texts.concat()) {
            vec![texts.concat()]
        } else {
            parts.iter().flat_map(|part| part.words_below(shape, depth + 1)).collect()
        }
    }

    /// Itself, or the numbers at its surface. A table of one word has that word's number.
    pub fn numbers(&self, shape: &WordShape) -> Vec<i64> {
        if let Self::Map(entries) = self
            && let [only] = &entries[..]
            && let Some((Self::Text(_), Self::Number(number))) = only.entry()
        {
            return vec![*number];
        }
        std::iter::once(self).chain(self.parts(shape)).filter_map(Self::number).collect()
    }

    pub fn make_lowercase(&mut self) {
        match self {
            Self::Text(text) => text.make_ascii_lowercase(),
            Self::Sequence(parts) | Self::Set(parts) | Self::Map(parts) | Self::Record(parts) => {
                parts.iter_mut().for_each(Self::make_lowercase);
            }
            _ => {}
        }
    }

    /// Roughly as it would be written in a program. `comma` stands between the parts of a container.
    pub fn written(&self, language: Language, comma: &str) -> String {
        let [nothing, yes, no] = language.facts().literals;
        let joined =
            |parts: &[Self], write: &dyn Fn(&Self) -> String| Vec::from_iter(parts.iter().map(write)).join(comma);
        let write = |part: &Self| part.written(language, comma);
        let write_entry = |entry: &Self| match entry.entry() {
            Some((Self::Text(name), value)) if matches!(self, Self::Record(_)) => format!("{name}: {}", write(value)),
            Some((key, value)) => format!("{}: {}", write(key), write(value)),
            None => write(entry),
        };
        match self {
            Self::Nothing => nothing.to_owned(),
            Self::Truth(truth) => if *truth { yes } else { no }.to_owned(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => Json::from(text.as_str()).to_string(),
            Self::Sequence(items) => format!("[{}]", joined(items, &write)),
            Self::Set(items) => format!("{{{}}}", joined(items, &write)),
            Self::Map(entries) | Self::Record(entries) => format!("{{{}}}", joined(entries, &write_entry)),
            Self::Other(text) => text.clone(),
            Self::More(count) => format!("… {count} more"),
        }
    }
}
