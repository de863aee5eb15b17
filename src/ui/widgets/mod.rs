//! Small components that know nothing of any page.

mod buttons;
mod chips;
mod code_block;
mod copy_button;
mod fields;
mod layout;
mod modal;
mod pager;
mod rungs;
mod text;
mod tiles;
mod word_button;

pub use buttons::{Button, DOUBLE_CLICK_MS, Icon, IconButton, PrintButton, is_double_click, is_second_click};
pub use chips::Chips;
pub use code_block::{CodeBlock, LineMark, MarkedLine};
pub use copy_button::{CopyButton, EmbedButton, ShareButton};
pub use fields::{Checkbox, Select, SelectOption, TextField};
pub use layout::{Disclosure, Form, ProgressBar};
pub use modal::Modal;
pub use pager::Pager;
pub use rungs::Rungs;
pub use text::{Paragraph, with_bold, with_quotes};
pub use tiles::{Tiles, capitals_class, letter_class, tile_class, tiles_class};
pub use word_button::{WordButton, WordOpener};
