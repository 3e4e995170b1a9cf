//! Small sums that several steps of measuring share.

/// The value that this share of the others lies under, or 0 if there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values = Vec::from_iter(values);
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f64 * share).round() as usize, f64::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}

pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) =
        values.into_iter().fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / f64::max(count, 1.0)
}

/// The least and the greatest.
pub(super) fn extent(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let nothing = (f64::INFINITY, f64::NEG_INFINITY);
    values.into_iter().fold(nothing, |(low, high), it| (low.min(it), high.max(it)))
}

/// `count` values from `low` to `high`, each the same multiple of the last.
pub(super) fn ladder(low: f64, high: f64, count: usize) -> impl Iterator<Item = f64> {
    (0..count).map(move |rung| low * libm::pow(high / low, rung as f64 / (count - 1) as f64))
}

/// Where a rising function gets to `target`, or else the nearer end of the range.
pub(super) fn solve(mut low: f64, mut high: f64, target: f64, rising: impl Fn(f64) -> f64) -> f64 {
    for _ in 0..20 {
        let middle = low.midpoint(high);
        *(if rising(middle) < target { &mut low } else { &mut high }) = middle;
    }
    low.midpoint(high)
}

/// Rounds so that the value prints with at most this many significant digits.
pub(super) fn to_digits(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// How many significant digits a value prints with.
pub(super) fn digits_of(value: f64) -> usize {
    format!("{value:e}").chars().take_while(|&it| it != 'e').filter(char::is_ascii_digit).count()
}

/// A share as a percentage with one decimal.
pub(super) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
