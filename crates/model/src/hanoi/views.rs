//! What the linked views show of a history.

use nimtower_core::hanoi::{Graph, Move, Position, Spot, TowerPath};

use super::History;

/// The moves on one page of the list. A power of two lines up the rhythm of the disks.
pub const PAGE: u128 = 16;
/// The most levels of the recursion tree that are shown at once.
pub const LEVELS: usize = 10;
/// The most positions of a trail: the whole graph of seven disks.
const TRAIL: usize = 2187;

/// How far back a game is searched for the point at which it left the classic solution.
const LONGEST_DETOUR: u128 = 256;

/// The page with the last of `count` moves.
pub fn page_of(count: u128) -> u128 {
    count.saturating_sub(1) / PAGE
}

/// The number, disk and way of each move on a page.
pub fn page(history: &History, page: u128) -> impl Iterator<Item = (u128, u8, Move)> {
    let mut position = history.position_at(page * PAGE);
    (page * PAGE + 1..=(page + 1) * PAGE).map_while(move |number| {
        let before = std::mem::replace(&mut position, history.position_at(number));
        let (disk, step) = before.move_to(position)?;
        Some((number, disk, step))
    })
}

/// Where a game is on the classic solution, or was last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub path: TowerPath,
    /// The moves of the solution up to there.
    pub count: u64,
    pub approach: Approach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Approach {
    /// By the solution's own move, or it is the start.
    Along,
    /// By another move.
    FromAside,
    /// The game has left the solution after so many of its own moves. The way back takes the later
    /// ones back.
    Astray { left_after: u128, way_back: Vec<Move> },
    /// It has been away for too long to list the way back.
    Lost,
}

impl Place {
    /// None if the puzzle is not about a tower on three pegs under the classic rules.
    pub fn of(history: &History) -> Option<Self> {
        let (puzzle, made) = (history.puzzle(), history.cursor());
        let first = TowerPath::all(puzzle).next()?;
        let on_path =
            |count| Some((count, TowerPath::through(puzzle, history.position_at(count))?));
        let mut earlier = (made.saturating_sub(LONGEST_DETOUR)..=made).rev();
        let Some((left_after, (path, count))) = earlier.find_map(on_path) else {
            return Some(Self { path: first, count: 0, approach: Approach::Lost });
        };
        let approach = if left_after < made {
            let back = |count| Some(history.move_after(count)?.1.reversed());
            let way_back = (left_after..made).rev().filter_map(back).collect();
            Approach::Astray { left_after, way_back }
        } else if count == 0 || path.step(count) == history.last_move() {
            Approach::Along
        } else {
            Approach::FromAside
        };
        Some(Self { path, count, approach })
    }
}

/// The innermost calls of the recursion, as many as fit.
pub struct Stack {
    /// The calls further out.
    pub hidden: usize,
    /// Each call, and whether it is the second of its caller's two.
    pub calls: Vec<(TowerPath, bool)>,
}

impl Stack {
    /// The stack during the last of `count` moves.
    pub fn of(path: TowerPath, count: u64) -> Self {
        let hidden = path.call_stack(count).count().saturating_sub(LEVELS);
        let is_second = |call: TowerPath| count.unbounded_shr(call.disks().into()) & 1 == 1;
        let calls = path.call_stack(count).skip(hidden);
        let calls = calls.map(|call| (call, is_second(call))).collect();
        Self { hidden, calls }
    }
}

/// The latest positions of a history, kept from one drawing to the next.
#[derive(Default)]
pub struct Trail {
    /// The number of moves before the first position.
    first: u128,
    positions: Vec<Position>,
}

impl Trail {
    /// The positions up to the cursor. Only those that are new since the last call are looked up.
    pub fn follow(&mut self, history: &History) -> &[Position] {
        let first = history.cursor().saturating_sub(TRAIL as u128 - 1);
        let passed = first.wrapping_sub(self.first);
        self.positions.drain(..passed.min(self.positions.len() as u128) as usize);
        self.first = first;
        self.positions.truncate((history.cursor() - first) as usize + 1);
        let at = |index: usize| history.position_at(first + index as u128);
        while let Some(&last) = self.positions.last()
            && last != at(self.positions.len() - 1)
        {
            self.positions.pop();
        }
        let missing = self.positions.len()..=(history.cursor() - first) as usize;
        self.positions.extend(missing.map(at));
        &self.positions
    }
}

/// The position nearest to a point, given in hundredths of a [`Spot`]'s units.
pub fn nearest(graph: Graph, across: i32, down: i32) -> Option<Position> {
    graph.positions().min_by_key(|&position| {
        let spot = graph.spot(position);
        let gap = |place: i16, point| i64::from(place) * 100 - i64::from(point);
        gap(spot.across, across).pow(2) + 3 * gap(spot.down, down).pow(2)
    })
}

/// The nearest position that lies in the direction of an arrow key.
pub fn beyond(graph: Graph, from: Position, direction: Spot) -> Option<Position> {
    let start = graph.spot(from);
    let cost = |position| {
        let spot = graph.spot(position);
        let (across, down) = (spot.across - start.across, spot.down - start.down);
        let is_ahead = across * direction.across + down * direction.down > 0;
        // Of two neighbours, the one that lies straighter ahead wins.
        let aside = across * direction.down + down * direction.across;
        let length = i32::from(across).pow(2) + 3 * i32::from(down).pow(2);
        is_ahead.then_some(((length, aside.abs()), position))
    };
    let found = graph.positions().filter_map(cost).min_by_key(|it| it.0);
    found.map(|(_, position)| position)
}
