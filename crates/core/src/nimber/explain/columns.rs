//! A sum as binary addition without carries.

/// One binary place of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BinaryColumn {
    /// The power of two that this place counts.
    pub weight: u8,
    /// The left operand's digit.
    pub left: bool,
    /// The right operand's digit.
    pub right: bool,
    /// The sum's digit: set where exactly one operand's is.
    pub sum: bool,
}

/// The places of `left` ⊕ `right`, highest first: as many as the operands need, and at least one.
///
/// ```
/// use nimtower_core::nimber::explain::binary_columns;
///
/// let digits: Vec<_> = binary_columns(5, 7).iter().map(|column| column.sum).collect();
/// assert_eq!(digits, [false, true, false]);
/// ```
pub fn binary_columns(left: u8, right: u8) -> Vec<BinaryColumn> {
    let column = |weight: u8| BinaryColumn {
        weight,
        left: left & weight != 0,
        right: right & weight != 0,
        sum: (left ^ right) & weight != 0,
    };
    let places = (0..=(left | right | 1).ilog2()).rev();
    places.map(|place| column(1 << place)).collect()
}
