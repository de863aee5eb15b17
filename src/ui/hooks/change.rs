//! Reacts to a property that changes.

use yew::prelude::*;

/// Calls `on_change` with each new value, but not with the first.
#[hook]
pub fn use_change<T>(value: T, on_change: Callback<T>)
where
    T: Clone + PartialEq + 'static,
{
    let is_first = use_mut_ref(|| true);
    use_effect_with(value, move |value| {
        if !is_first.replace(false) {
            on_change.emit(value.clone());
        }
    });
}
