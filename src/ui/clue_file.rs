//! The English clues, downloaded when a sheet or a hint needs them.

use yew::prelude::*;

use super::{
    hooks::{Task, use_task_for},
    problem::Problem,
};
use crate::{browser::download, words::clues};

#[hook]
pub fn use_clue_file(is_wanted: bool) -> Task<String> {
    use_task_for(is_wanted.then_some(clues::FILE), |path, _| async {
        download::data_file(path).await.map_err(|_| Problem::ClueDownload)
    })
}
