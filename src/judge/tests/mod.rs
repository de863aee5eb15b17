//! Most of these drive the real runners, with `python3` and `node`.

mod conformance;
mod corpus;
mod costs;
mod downloads;
mod host;
mod inputs;
mod logs;
mod runs;
mod untrusted;
