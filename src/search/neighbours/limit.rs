//! The limit on the work of the slow methods, which would otherwise run for minutes on a large list.

use serde::{Deserialize, Serialize};

const MOST_CHECKS: u64 = 100_000_000;

/// The method would need this many checks, which is over the limit, so it did not run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooCostly {
    pub checks: u64,
}

pub fn within_limit(checks: u64) -> Result<(), TooCostly> {
    if checks > MOST_CHECKS { Err(TooCostly { checks }) } else { Ok(()) }
}
