//! One stable sort for every type. The standard one adds some 10 KB of wasm for each type that it sorts.

use std::collections::BinaryHeap;

/// The items, lowest rank first.
pub(crate) fn by_rank<T>(items: Vec<T>, rank: impl Fn(&T) -> usize) -> Vec<T> {
    let order = BinaryHeap::from_iter(items.iter().map(rank).zip(0_usize..)).into_sorted_vec();
    let mut items: Vec<Option<T>> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}
