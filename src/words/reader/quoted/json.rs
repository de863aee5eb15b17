//! JSON and JSON Lines. The strings are visited as they are parsed, since a tree of a large file would not fit in
//! the worker's memory.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::words::reader::{error::ReadError, layout::StringRole};

pub struct ValidJson<'a> {
    text: &'a str,
    /// JSON Lines has more than one.
    values: usize,
}

impl<'a> ValidJson<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let mut values = 0;
        for value in serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>() {
            value.map_err(not_json)?;
            values += 1;
        }
        Ok(Self { text, values })
    }

    /// Calls `visit` with each string, once for each part that it plays. Fails on nesting over 128 deep.
    pub fn walk(&self, visit: &mut dyn FnMut(&StringRole, &str)) -> Result<(), ReadError> {
        let mut parser = serde_json::Deserializer::from_str(self.text);
        for _ in 0..self.values {
            let walker = JsonWalker { visit, key_role: None, place: JsonPlace::LaterItem, depth: 0 };
            walker.deserialize(&mut parser).map_err(not_json)?;
        }
        Ok(())
    }
}

fn not_json(error: serde_json::Error) -> ReadError {
    ReadError::NotJson { line: error.line(), column: error.column() }
}

#[derive(Clone, Copy, PartialEq)]
enum JsonPlace {
    FirstItem,
    LaterItem,
    Member,
}

/// Visits the strings in one value.
struct JsonWalker<'a> {
    visit: &'a mut dyn FnMut(&StringRole, &str),
    /// The nearest key above the value.
    key_role: Option<&'a StringRole>,
    place: JsonPlace,
    /// The number of objects around the value.
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for JsonWalker<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for JsonWalker<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_str<E>(self, string: &str) -> Result<(), E> {
        if self.place == JsonPlace::FirstItem {
            (self.visit)(&StringRole::FirstListed, string);
        }
        if self.place != JsonPlace::Member {
            (self.visit)(&StringRole::Listed, string);
        }
        if let Some(role) = self.key_role {
            (self.visit)(role, string);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let mut place = JsonPlace::FirstItem;
        loop {
            let walker = JsonWalker { visit: self.visit, key_role: self.key_role, place, depth: self.depth };
            if items.next_element_seed(walker)?.is_none() {
                return Ok(());
            }
            place = JsonPlace::LaterItem;
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let depth = self.depth + 1;
        while let Some(key) = members.next_key::<String>()? {
            (self.visit)(&StringRole::KeyAtDepth(depth), &key);
            // pandas and PHP write a list as an object whose keys are its indexes.
            let is_index = key.parse::<u32>().is_ok();
            let own_role = StringRole::ValueOf(key);
            let key_role = if is_index { self.key_role.or(Some(&own_role)) } else { Some(&own_role) };
            let place = if is_index { JsonPlace::LaterItem } else { JsonPlace::Member };
            members.next_value_seed(JsonWalker { visit: self.visit, key_role, place, depth })?;
        }
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
