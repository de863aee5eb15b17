//! What the probes of a whole program refer to, by number.

use std::{collections::HashMap, ops::Range};

use serde::Serialize;

use crate::class::{Method, Pc};

const MOST_NAME_CHARS: usize = 120;

#[derive(Debug, Default, Serialize)]
pub struct Outline {
    pub sites: Vec<Site>,
    pub gauges: Vec<Gauge>,
    pub places: Vec<Place>,
    /// For the method of a lambda, what the lambda is handed to, such as `words.forEach`.
    #[serde(skip)]
    pub(super) receivers: HashMap<String, String>,
    /// Their places in the source.
    #[serde(skip)]
    pub(super) loops: Vec<Range<usize>>,
}

#[derive(Debug, Serialize)]
pub struct Site {
    kind: SiteKind,
    line: u32,
    name: String,
    is_in_loop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteKind {
    Append,
    Add,
    Store,
    Bind,
    Parameter,
    Take,
    Remove,
    Test,
    Identity,
    Return,
}

#[derive(Debug, Serialize)]
pub struct Gauge {
    kind: GaugeKind,
    pub line: u32,
    last_line: u32,
    name: String,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum GaugeKind {
    Loop,
    Call,
    Scan,
    Walk,
    Least,
    Shift,
    Splice,
    Copy,
    Allot,
    Sort,
}

/// How far a call has got.
#[derive(Debug, PartialEq, Serialize)]
pub struct Place {
    class: String,
    method: String,
    line: u32,
    /// The name, the slot and the descriptor of each that is in scope.
    variables: Vec<(String, u16, String)>,
}

fn shortened(name: &str) -> String {
    name.chars().take(MOST_NAME_CHARS).collect()
}

impl Site {
    pub fn new(kind: SiteKind, line: u32, name: String, is_in_loop: bool) -> Self {
        Self { kind, line, name: shortened(&name), is_in_loop }
    }
}

impl Gauge {
    pub fn new(kind: GaugeKind, (line, last_line): (u32, u32), name: String) -> Self {
        Self { kind, line, last_line, name: shortened(&name) }
    }
}

impl Place {
    pub fn new(method: &Method, line: u32, pcs: &[Pc]) -> Self {
        let in_scope = method.variables.iter().filter(|variable| pcs.iter().any(|pc| variable.scope.contains(pc)));
        let mut variables: Vec<_> =
            in_scope.map(|each| (each.name.clone(), each.slot, each.descriptor.clone())).collect();
        variables.sort_by_key(|variable| variable.1);
        Self { class: method.member.class.clone(), method: method.member.name.clone(), line, variables }
    }
}

impl Outline {
    pub(super) fn add_site(&mut self, site: Site) -> usize {
        self.sites.push(site);
        self.sites.len() - 1
    }

    pub(super) fn add_gauge(&mut self, gauge: Gauge) -> usize {
        self.gauges.push(gauge);
        self.gauges.len() - 1
    }

    pub(super) fn add_place(&mut self, place: Place) -> usize {
        if self.places.last() != Some(&place) {
            self.places.push(place);
        }
        self.places.len() - 1
    }

    pub(super) fn is_in_loop(&self, offset: usize) -> bool {
        self.loops.iter().any(|each| each.contains(&offset))
    }
}
