//! Jobs that hand a list to the worker.

use serde::{Deserialize, Serialize};

use super::{
    Job, JobError, ListSummary, Outcome,
    job::JobContext,
    library::{HeldList, Library},
};
use crate::{
    network::{MOST_TEXT_BYTES, lookalike},
    words::{
        ListFile,
        reader::{ListLayout, Reading, read_in_order},
    },
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AddListFile {
    pub file: ListFile,
    pub text: String,
}

impl Job for AddListFile {
    type Output = ();

    fn run(self, context: JobContext) -> Outcome<()> {
        context.library.add_file(self.file, &self.text)
    }
}

/// Reads the request's attachment as the user's own list.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReadList {
    pub file_name: Option<String>,
    /// `None` leaves it to the reader.
    pub layout: Option<ListLayout>,
    /// The digest that it is stored under. Links that use it still work if the reader now finds other words.
    pub stored_as: Option<String>,
}

impl Job for ReadList {
    type Output = ListSummary;

    fn run(self, context: JobContext) -> Outcome<ListSummary> {
        context.library.read_own(context.attachment, self, context.progress)
    }
}

impl Library {
    pub fn read_own(&mut self, text: &str, how: ReadList, progress: &mut dyn FnMut(f32)) -> Outcome<ListSummary> {
        // After a reload the form and the search both ask for the stored list, and a long one is slow to read.
        if let Some(held) = &self.own
            && how.stored_as.is_some()
            && how.stored_as == held.stored_as
            && !held.summary.is_editable
        {
            return Ok(held.summary.clone());
        }
        // A list that comes with its layout has been read before, or the user has asked for it to be read as words.
        if how.layout.is_none()
            && how.stored_as.is_none()
            && text.len() <= MOST_TEXT_BYTES
            && let Some(kind) = lookalike(text)
        {
            return Err(JobError::NotWords { kind, text: text.to_owned() }.into());
        }
        // Two large lists may not fit in memory together.
        self.own = None;
        let reading = read_in_order(text, how.file_name.as_deref(), how.layout, progress);
        let Reading { dictionary, report, order } = reading.map_err(JobError::Read)?;
        // A test case may have an empty list, and a table may have its words in another column.
        if dictionary.count() == 0 && report.test_case.is_none() && report.table.is_none() {
            return Err(JobError::NoWords { skipped: report.skipped.last().cloned() }.into());
        }
        let summary = ListSummary::new(text, &dictionary, order.as_deref(), report);
        self.own = Some(HeldList { summary: summary.clone(), dictionary, order, stored_as: how.stored_as });
        Ok(summary)
    }
}
