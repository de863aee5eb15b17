//! What is stored, for the components that list it.

use yew::prelude::*;

use crate::{
    browser::lists::{self, Catalogue, ChangeListener},
    ui::hooks::{Shared, use_latest, use_task_for},
};

/// The stored lists, kept up to date with every tab. Nothing is read until `is_wanted`.
#[hook]
pub fn use_catalogue(is_wanted: bool) -> Shared<Catalogue> {
    let listing = use_task_for(is_wanted.then_some(()), |(), _| async { Ok(lists::catalogue().await?) });
    let outdated = listing.clone();
    use_memo((), |()| ChangeListener::new(move || outdated.clear()));
    let empty = use_memo((), |()| Catalogue::default());
    use_latest(&listing).unwrap_or(Shared(empty))
}
