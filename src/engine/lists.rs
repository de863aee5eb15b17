//! Jobs that hand a list to the worker.

use serde::{Deserialize, Serialize};

use super::{Job, JobError, ListSummary, Outcome, job::JobContext, library::HeldList};
use crate::words::{
    EnglishFile, GradedWords,
    reader::{ListLayout, Reading, read},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AddEnglish {
    pub file: EnglishFile,
    pub text: String,
}

impl Job for AddEnglish {
    type Output = ();

    fn run(self, context: JobContext) -> Outcome<()> {
        let words = GradedWords::parse(self.file.length, &self.text).ok_or(JobError::DamagedEnglish)?;
        context.library.add_english(self.file, words);
        Ok(())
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
        let JobContext { library, attachment, progress, .. } = context;
        // After a reload the form and the search both ask for the stored list, and a long one is slow to read.
        if let Some(held) = &library.own
            && self.stored_as.is_some()
            && self.stored_as == held.stored_as
            && !held.summary.is_editable
        {
            return Ok(held.summary.clone());
        }
        // Two large lists may not fit in memory together.
        library.own = None;
        let reading = read(attachment, self.file_name.as_deref(), self.layout, progress);
        let Reading { dictionary, report } = reading.map_err(JobError::Read)?;
        // A test case may have an empty list, and a table may have its words in another column.
        if dictionary.count() == 0 && report.test_case.is_none() && report.table.is_none() {
            return Err(JobError::NoWords { skipped: report.skipped.last().cloned() }.into());
        }
        let summary = ListSummary::new(attachment, &dictionary, report);
        library.own = Some(HeldList { summary: summary.clone(), dictionary, stored_as: self.stored_as });
        Ok(summary)
    }
}
