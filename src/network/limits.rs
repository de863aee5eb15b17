//! How large a maze or a graph may be.

/// The most rows, and the most columns.
pub const MOST_SIDE: usize = 200;
pub const MOST_EDGES: usize = 100_000;
pub const MOST_NODES: usize = 2 * MOST_EDGES;
pub const MOST_NAME_CHARS: usize = 64;
/// It holds the most edges between names of 30 letters, with room to spare.
pub const MOST_TEXT_BYTES: usize = 8_000_000;
