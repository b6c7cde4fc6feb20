//! A game in hindsight: how far the goal was, and which moves were wasted.

use nimtower_core::hanoi::Solver;

use super::History;

const MOST_POINTS: u128 = 256;
const MOST_SLIPS: usize = 100;

/// A move that brought the goal no closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// The number of moves before it.
    pub after: u128,
    /// The distance before it.
    pub distance: u128,
    /// The moves that it added to the game.
    pub cost: u128,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// Moves made, and the distance then. A long game is sampled evenly.
    pub points: Vec<(u128, u128)>,
    /// The earliest ones.
    pub slips: Vec<Slip>,
    /// Moves beyond the minimum, if the rest is played perfectly.
    pub excess: u128,
    /// Whether the distances are proved, and not only the best known.
    pub exact: bool,
}

impl Review {
    pub fn of(history: &History, solver: &Solver) -> Self {
        let distance = |count| solver.distance(history.position_at(count));
        let (end, mut exact) = (history.len(), true);
        let parts = end.clamp(1, MOST_POINTS);
        let point = |part| {
            let count = end * part / parts;
            let distance = distance(count);
            exact &= distance.exact;
            (count, distance.moves)
        };
        let points = (0..=parts).map(point).collect();

        // The length of the game, played perfectly from each point on, grows at each slip and at
        // no other move. So halving finds the slips without a look at every move.
        let length = |count| count + distance(count).moves;
        let (mut slips, mut spans) = (Vec::new(), vec![(0, end)]);
        while slips.len() < MOST_SLIPS
            && let Some((from, to)) = spans.pop()
        {
            match length(to).saturating_sub(length(from)) {
                0 => {}
                cost if to - from == 1 => {
                    slips.push(Slip { after: from, distance: distance(from).moves, cost })
                }
                _ => spans.extend([(from.midpoint(to), to), (from, from.midpoint(to))]),
            }
        }
        Self { points, slips, excess: length(end).saturating_sub(length(0)), exact }
    }
}
