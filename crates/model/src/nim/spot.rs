//! Places on a board, and the ways between them that the arrow keys take.

/// The place of a token, a coin, a square or a node.
pub use nimtower_core::impartial::Coin as Spot;

/// Every spot of a rectangle, row by row.
pub(super) fn grid(rows: u32, columns: u32) -> impl Iterator<Item = Spot> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Spot { row, column }))
}

/// The one of `stops` that lies nearest to `to`, in its row if that has any.
pub fn nearest(stops: &[Spot], to: Spot) -> Option<Spot> {
    let distance = |spot: &Spot| (spot.row.abs_diff(to.row), spot.column.abs_diff(to.column));
    stops.iter().copied().min_by_key(distance)
}

/// The one of `stops` that lies nearest to `from` in the direction of one step, if any does. Steps
/// along a row run on into the next.
pub fn neighbour(stops: &[Spot], from: Spot, down: i32, right: i32) -> Option<Spot> {
    let distance = |spot: &Spot| {
        let rows = spot.row as i32 - from.row as i32;
        let columns = spot.column as i32 - from.column as i32;
        let key = match down {
            0 => (rows * right, columns * right),
            _ => (rows * down, columns.abs()),
        };
        (key > (0, 0) && (down == 0 || rows != 0)).then_some((key, *spot))
    };
    let ahead = stops.iter().filter_map(distance);
    ahead.min_by_key(|(key, _)| *key).map(|(_, spot)| spot)
}
