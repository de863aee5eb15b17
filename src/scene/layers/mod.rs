//! The layers of a frame that show the search itself. Each adds its shapes to the scene.

pub mod edges;
pub mod haze;
pub mod headers;
pub mod stripes;
pub mod unreached;
pub mod words;
