//! Most of these drive the real runners, with `python3` and `node`.

mod corpus;
mod downloads;
mod host;
mod inputs;
mod logs;
mod runs;
mod untrusted;
