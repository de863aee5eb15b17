//! These drive the real runners with `python3` and `node`.

mod corpus;
mod host;
