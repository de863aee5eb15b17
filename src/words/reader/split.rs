//! Sends a text to the module that reads its layout.

use super::{
    annotated,
    collector::Collector,
    error::ReadError,
    hunspell,
    layout::ListLayout,
    quoted,
    report::TablePreview,
    separated, table,
    text::{is_comma, is_separator},
};

/// Hands the entries of `text` to the collector. A table that has rows also gives its preview.
pub fn split(text: &str, layout: &ListLayout, collector: &mut Collector) -> Result<Option<TablePreview>, ReadError> {
    match layout {
        ListLayout::Separated => separated::split(text, is_separator, collector),
        ListLayout::Commas => separated::split(text, is_comma, collector),
        ListLayout::Annotated => annotated::split(text, collector),
        ListLayout::Hunspell => hunspell::split(text, collector),
        ListLayout::Quoted(role) => quoted::split(text, role, collector)?,
        ListLayout::Table(layout) => return Ok(table::split(text, *layout, collector)),
    }
    Ok(None)
}
