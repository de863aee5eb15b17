//! A Run or a Check, from the press of its button to its outcome, and the language that it needs.

use super::findings::Findings;
use crate::{
    browser::sandbox::SandboxError,
    engine::Query,
    judge::Language,
    search::Rule,
    ui::{hooks::Shared, problem::Problem},
};

/// What the user has asked to be done with the program.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Run(Query),
    Check(Rule),
    /// A Check that counts every case that passes.
    Mark(Rule),
}

#[derive(Clone, PartialEq)]
pub enum Trial {
    None,
    /// For the language to load, or the program's file to be read.
    Waiting(Request),
    Running {
        request: Request,
        activity: String,
    },
    Stopped,
    Judged(Shared<Findings>),
    /// A sentence for an alert.
    Refused(String),
    /// The form says what is wrong.
    BadInput(Problem),
    /// Trying again may help.
    Failed {
        request: Request,
        sentence: String,
    },
}

impl Trial {
    /// What Stop would call off.
    pub fn under_way(&self) -> Option<&Request> {
        match self {
            Self::Waiting(request) | Self::Running { request, .. } => Some(request),
            _ => None,
        }
    }

    pub fn findings(&self) -> Option<Shared<Findings>> {
        if let Self::Judged(findings) = self { Some(findings.clone()) } else { None }
    }
}

/// What runs the chosen language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Runtime {
    /// A language may be a large download, so it waits for a sign that it is wanted.
    Unwanted,
    Loading(Language),
    Ready,
    Failed(Language, SandboxError),
}
