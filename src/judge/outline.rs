//! What a runner finds in a program when it loads it.

use std::cmp::Reverse;

use serde::Deserialize;

use super::fault::Fault;

/// A site's place in [`LoadedProgram::sites`].
pub type SiteId = usize;
/// A gauge's place in [`LoadedProgram::gauges`].
pub type GaugeId = usize;

#[derive(Clone, Debug, Default, Deserialize)]
pub struct LoadedProgram {
    pub functions: Vec<Signature>,
    pub sites: Vec<Site>,
    pub gauges: Vec<Gauge>,
    /// Those of the top level.
    pub statements: Vec<Statement>,
    pub printed: String,
    /// The names of the methods that the runner has no way to call.
    #[serde(default)]
    pub uncallable: Vec<String>,
    /// The imports and classes that were done without.
    #[serde(default)]
    pub absent: Vec<String>,
    /// The classes that were passed over for later ones of the same name.
    #[serde(default)]
    pub superseded: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Signature {
    /// `ladderLength` or `Solution.ladderLength`.
    pub name: String,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Parameter {
    pub name: String,
    /// As the language, an annotation or the documentation gives it, or empty.
    pub r#type: String,
    pub is_required: bool,
    /// Its type lets it take a word or the name of a file, and no list.
    #[serde(default)]
    pub is_text: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Statement {
    /// The names that it binds, and those of the containers that it fills. `*` stands for all that a module has.
    pub gives: Vec<String>,
    /// The top-level names that it needs.
    pub uses: Vec<String>,
    #[serde(default)]
    pub fault: Option<Fault>,
}

/// A place in the program through which values pass.
#[derive(Clone, Debug, Deserialize)]
pub struct Site {
    pub kind: SiteKind,
    pub line: u32,
    /// As it is written: the name that is bound, the container, or what is returned.
    pub name: String,
    pub is_in_loop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SiteKind {
    /// A value joins a container that keeps repeats.
    Append,
    /// A value joins a set, or is stored in some other way.
    Add,
    /// A value is stored under a key. The event has a sequence of the two.
    Store,
    /// A name is given a value.
    Bind,
    Parameter,
    /// A container gives up a value.
    Take,
    /// A container is told to drop a value.
    Remove,
    /// A container is asked whether it has a value.
    Test,
    /// Two values were equal, and the program found that they were not the same object.
    Identity,
    /// It has no events. A case's result has the last few that were passed.
    Return,
}

impl SiteKind {
    /// The program has the value in hand.
    pub fn is_holding(self) -> bool {
        matches!(self, Self::Bind | Self::Parameter | Self::Take)
    }

    pub fn is_filling(self) -> bool {
        matches!(self, Self::Append | Self::Add | Self::Store)
    }
}

/// A place in the program at which work is counted.
#[derive(Clone, Debug, Deserialize)]
pub struct Gauge {
    pub kind: GaugeKind,
    pub line: u32,
    pub last_line: u32,
    /// As it is written: the container, the loop's heading, or what a function is handed to.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GaugeKind {
    Loop,
    Call,
    /// A list is searched for an item.
    Scan,
    /// A linked list is followed to a place.
    Walk,
    /// A container is searched for its least or greatest item.
    Least,
    /// The items of a list move along, since its front changes.
    Shift,
    /// Some of them do, since its middle changes.
    Splice,
    Copy,
    /// Room is made for items.
    Allot,
    Sort,
}

impl Gauge {
    pub fn covers(&self, line: u32) -> bool {
        (self.line..=self.last_line).contains(&line)
    }
}

impl LoadedProgram {
    /// The innermost comes first.
    pub fn loops_around(&self, line: u32) -> Vec<GaugeId> {
        let is_around = |&id: &GaugeId| self.gauges[id].kind == GaugeKind::Loop && self.gauges[id].covers(line);
        let mut loops: Vec<GaugeId> = (0..self.gauges.len()).filter(is_around).collect();
        loops.sort_by_key(|&id| Reverse((self.gauges[id].line, id)));
        loops
    }

    /// For each statement, whether the function needs what it gives, directly or through others.
    pub fn needed_by(&self, function: &str) -> Vec<bool> {
        self.giving(vec![top_name(function)])
    }

    fn giving<'a>(&'a self, mut names: Vec<&'a str>) -> Vec<bool> {
        let mut is_needed = vec![false; self.statements.len()];
        while let Some(name) = names.pop() {
            for (statement, is_needed) in self.statements.iter().zip(&mut is_needed) {
                if !*is_needed && statement.gives.iter().any(|given| given == name) {
                    *is_needed = true;
                    names.extend(statement.uses.iter().map(String::as_str));
                }
            }
        }
        is_needed
    }

    /// The statements that need not be run before a case: those that failed, and the program's own tests.
    pub fn idle_statements(&self, function: &str) -> Vec<usize> {
        let is_needed = self.needed_by(function);
        let defines_function = |statement: &Statement| statement.gives.iter().any(|name| name == top_name(function));
        let is_test = |statement: &Statement| {
            let is_used = self.giving(statement.uses.iter().map(String::as_str).collect());
            self.statements.iter().zip(is_used).any(|(other, is_used)| is_used && defines_function(other))
        };
        let is_idle =
            |&id: &usize| !is_needed[id] && (self.statements[id].fault.is_some() || is_test(&self.statements[id]));
        (0..self.statements.len()).filter(is_idle).collect()
    }
}

/// `Solution`, of `Solution.ladderLength`.
fn top_name(function: &str) -> &str {
    function.split('.').next().unwrap_or(function)
}
