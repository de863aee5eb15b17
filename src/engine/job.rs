//! What every job has in common.

use serde::{Serialize, de::DeserializeOwned};

use super::{Outcome, library::Library};
use crate::judge::Judge;

/// A request that the page makes and the worker runs.
pub trait Job {
    type Output: Serialize + DeserializeOwned;

    fn run(self, context: JobContext) -> Outcome<Self::Output>;
}

pub struct JobContext<'a> {
    pub(super) library: &'a mut Library,
    pub(super) judge: &'a mut Judge,
    /// The text of the file that came with the request, if one did.
    pub(super) attachment: &'a str,
    /// Hears the fraction of a long job that is done.
    pub(super) progress: &'a mut dyn FnMut(f32),
}
