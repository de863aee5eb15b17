mod calendar;
mod fairness;
mod game;
mod record;

use std::sync::Arc;

use crate::{
    search::Graph,
    testing::english_file,
    words::{Builtin, GradedWords},
};

/// The built-in words of one length.
struct English {
    graded: GradedWords,
    common: Arc<Graph>,
    large: Arc<Graph>,
}

impl English {
    fn of_length(length: usize) -> Self {
        let graded = GradedWords::parse(length, &english_file(length)).unwrap();
        let common = Arc::new(Graph::new(graded.lexicon(Builtin::Common)));
        let large = Arc::new(Graph::new(graded.lexicon(Builtin::Large)));
        Self { graded, common, large }
    }
}
