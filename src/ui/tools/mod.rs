//! The tools beside the stage that words, mazes and graphs all have.

mod groups;
mod search_choices;
mod stepping;

pub use groups::{GroupButtons, ToolGroup, use_open_group};
pub use search_choices::SearchChoices;
pub use stepping::{LevelsInFull, Stepping};
