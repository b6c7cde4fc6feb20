//! The minimum excludant.

/// The least number that is not among `values`.
///
/// ```
/// use nimtower_core::nimber::mex;
///
/// assert_eq!(mex(&[0, 1, 5, 1]), 2);
/// assert_eq!(mex(&[]), 0);
/// ```
pub fn mex(values: &[u64]) -> u64 {
    // n values cannot exclude more than the first n numbers.
    let mut seen = vec![false; values.len()];
    for &value in values {
        if value < seen.len() as u64 {
            seen[value as usize] = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count() as u64
}
