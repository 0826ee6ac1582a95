//! Copying a battle into one that exists, with no allocation.

/// Most lists of a battle are empty, and those cost no call to `memcpy`.
#[inline]
pub(super) fn copy_list<T: Copy>(list: &mut Vec<T>, from: &[T]) {
    list.clear();
    if !from.is_empty() {
        list.extend_from_slice(from);
    }
}
