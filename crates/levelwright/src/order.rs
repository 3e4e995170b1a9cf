//! Sorting and collecting that keep WebAssembly small. The standard library compiles its sort again
//! for each type and closure, and for each `collect` into a `BTreeMap`, at over a kilobyte a time.

/// A stable sort.
pub(crate) fn sort_by_key<T>(items: &mut [T], key: impl Fn(&T) -> i64) {
    let sources = ranking(&mut items.iter().map(key));
    let mut is_placed = vec![false; items.len()];
    for start in 0..items.len() {
        // Follow one cycle of the permutation.
        let mut at = start;
        while !std::mem::replace(&mut is_placed[at], true) && sources[at] != start {
            items.swap(at, sources[at]);
            at = sources[at];
        }
    }
}

/// The indices of the keys, from the least to the greatest. Equal ones keep their order.
pub(crate) fn ranking(keys: &mut dyn Iterator<Item = i64>) -> Vec<usize> {
    let mut pairs: Vec<(i64, usize)> = keys.zip(0..).collect();
    pairs.sort_unstable();
    pairs.into_iter().map(|(_, index)| index).collect()
}

/// The same for numbers.
pub(crate) fn order_of(values: &[f64]) -> Vec<usize> {
    ranking(&mut values.iter().copied().map(number_key))
}

/// A key that sorts as `f64::total_cmp` does.
pub(crate) fn number_key(value: f64) -> i64 {
    let bits = value.to_bits().cast_signed();
    if bits < 0 { bits ^ i64::MAX } else { bits }
}

/// Collects by inserting one at a time.
pub(crate) fn gather<C: Default + Extend<T>, T>(items: impl IntoIterator<Item = T>) -> C {
    let mut collection = C::default();
    collection.extend(items);
    collection
}

#[cfg(test)]
mod tests {
    use crate::{Draws, Seed};

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        for length in 0..200 {
            let value =
                |at| Draws::new(Seed::default(), length).at(at).integer(-9..=9) as f64 / 4.0;
            let mut ours: Vec<(f64, u64)> = (0..length).map(|at| (value(at), at)).collect();
            let mut theirs = ours.clone();
            super::sort_by_key(&mut ours, |item| super::number_key(item.0));
            theirs.sort_by(|a, b| a.0.total_cmp(&b.0));
            assert_eq!(ours, theirs);
        }
    }
}
