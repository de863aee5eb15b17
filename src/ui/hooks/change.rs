//! Reacts to a property that changes.

use yew::prelude::*;

/// Calls `on_change` with each new value, but not with the first.
#[hook]
pub fn use_change<T>(value: T, on_change: Callback<T>)
where
    T: Clone + PartialEq + 'static,
{
    // The value can change before the first effect runs.
    let last = use_mut_ref(|| value.clone());
    use_effect_with(value, move |value| {
        if last.replace(value.clone()) != *value {
            on_change.emit(value.clone());
        }
    });
}
