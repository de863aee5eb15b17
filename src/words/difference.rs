//! Finds the letter that a change has changed, however the letters are stored.

/// The position at which two words differ, if there is exactly one.
#[inline]
pub fn only_difference<T: PartialEq>(first: &[T], second: &[T]) -> Option<usize> {
    let mut difference = None;
    for (position, (ours, theirs)) in first.iter().zip(second).enumerate() {
        if ours != theirs {
            if difference.is_some() {
                return None;
            }
            difference = Some(position);
        }
    }
    difference
}
