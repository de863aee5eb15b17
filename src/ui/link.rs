//! Links, which are a public format: docs/links.md lists what must keep working.

use crate::{
    engine::{List, Problem, Query},
    search::{Method, Rule, Search},
    words::Builtin,
};

/// Some chat and mail programs cut longer links.
pub const MOST_LINK_CHARS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub path: String,
    parameters: Vec<(String, String)>,
}

/// What every page is given.
#[derive(Clone, PartialEq, yew::Properties)]
pub struct PageProps {
    pub link: Link,
    /// Counts the links followed, since following the same one again opens it afresh.
    pub visit: u32,
}

pub fn broken(name: &str, value: &str, expected: &str) -> Problem {
    Problem::new(format!(
        "This link is broken: “{name}={value}” should be {expected}. Correct the link, or start afresh here."
    ))
}

impl Link {
    pub fn to(path: &str) -> Self {
        Self { path: path.into(), parameters: Vec::new() }
    }

    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, parameters) = fragment.split_once('?').unwrap_or((fragment, ""));
        Self {
            path: path.trim_matches('/').into(),
            parameters: form_urlencoded::parse(parameters.as_bytes()).into_owned().collect(),
        }
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.parameters.push((name.into(), value.into()));
        self
    }

    pub fn with_if(self, wanted: bool, name: &str, value: &str) -> Self {
        if wanted { self.with(name, value) } else { self }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// The place in `ids` of a parameter's value.
    pub fn choice(&self, name: &str, ids: &[&str]) -> Result<Option<usize>, Problem> {
        let place = |value| {
            ids.iter()
                .position(|id| *id == value)
                .ok_or_else(|| broken(name, value, &format!("one of {}", ids.join(", "))))
        };
        self.get(name).map(place).transpose()
    }

    pub fn number(&self, name: &str) -> Result<Option<usize>, Problem> {
        self.get(name).map(|value| value.parse().map_err(|_| broken(name, value, "a whole number"))).transpose()
    }

    pub fn search(&self, name: &str) -> Result<Option<Search>, Problem> {
        Ok(self.choice(name, &Search::ALL.map(Search::id))?.map(|index| Search::ALL[index]))
    }

    pub fn parameters(&self) -> String {
        let mut serializer = form_urlencoded::Serializer::new(String::new());
        self.parameters.iter().fold(&mut serializer, |serializer, (name, value)| serializer.append_pair(name, value));
        // These are safe in a fragment, and easier to read and shorter as they are.
        serializer.finish().replace("%2C", ",").replace("%3A", ":")
    }

    pub fn href(&self) -> String {
        format!("#{}{}{}", self.path, if self.parameters.is_empty() { "" } else { "?" }, self.parameters())
    }

    pub fn with_query(self, query: &Query) -> Self {
        let link = self.with("from", &query.from).with("to", &query.to);
        let link = match &query.list {
            List::Builtin(list) => link.with("list", list.id()),
            List::Words(words) => link.with("words", words),
            List::Own(digest) => link.with("list", &format!("own:{digest}")),
        };
        link.with_if(query.rule == Rule::LeetCode, "rule", "leetcode")
            .with_if(!query.avoid.is_empty(), "avoid", &query.avoid.join(","))
            .with_if(query.search != Search::default(), "search", query.search.id())
            .with_if(query.method != Method::default(), "neighbours", query.method.id())
    }

    pub fn has_query(&self) -> bool {
        ["from", "to", "words"].iter().any(|name| self.get(name).is_some())
    }

    /// As much of the search as can be read, and what is wrong with the rest.
    pub fn query(&self) -> (Query, Option<Problem>) {
        let mut query = Query::new(self.get("from").unwrap_or(""), self.get("to").unwrap_or(""), List::default());
        let problem = self.read_options(&mut query).err();
        (query, problem)
    }

    fn read_options(&self, query: &mut Query) -> Result<(), Problem> {
        query.list = match (self.get("words"), self.get("list").and_then(|list| list.strip_prefix("own:"))) {
            (Some(words), _) => List::Words(words.into()),
            (_, Some(digest)) => List::Own(digest.into()),
            _ => self
                .choice("list", &Builtin::ALL.map(Builtin::id))?
                .map_or(List::default(), |index| List::Builtin(Builtin::ALL[index])),
        };
        query.avoid =
            self.get("avoid").unwrap_or("").split(',').filter(|word| !word.is_empty()).map(str::to_owned).collect();
        query.rule = [Rule::Classic, Rule::LeetCode][self.choice("rule", &["classic", "leetcode"])?.unwrap_or(0)];
        query.search = self.search("search")?.unwrap_or_default();
        query.method = Method::ALL[self.choice("neighbours", &Method::ALL.map(Method::id))?.unwrap_or(0)];
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn published_links_read_and_write_the_same() {
        for href in [
            "#solve?from=cold&to=warm&list=standard",
            "#solve?from=hit&to=cog&words=hot,dot,dog&rule=leetcode&avoid=dot,lot&search=astar&neighbours=pairs",
            "#play?from=c%C3%B4te&to=a%26b%3D%23&list=own:00ff",
        ] {
            let link = Link::parse(href);
            let (query, problem) = link.query();
            assert_eq!((Link::to(&link.path).with_query(&query).href().as_str(), problem), (href, None));
        }
    }

    #[test]
    fn a_broken_link_names_its_fault_and_keeps_its_words() {
        let (query, problem) = Link::parse("#solve?from=cold&list=huge").query();
        assert_eq!(query.from, "cold");
        assert!(problem.unwrap().message.contains("“list=huge” should be one of common, standard, large"));
    }
}
