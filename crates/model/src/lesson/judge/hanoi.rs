//! A game of Hanoi, written as its moves without commas: `ACABCB`.

use nimtower_core::hanoi::{Goal as End, Move, Peg, Position, Puzzle, Solver};

use super::{Finding, Ruling, begins_with};
use crate::hanoi::{Mode, Setup, replay};
use crate::lesson::{Goal, Mistake};
use crate::options::Options;

/// A longer game is not looked at: judging happens after every move.
const MOST_MOVES: usize = 5_000;
/// A longer game is kept without its circles.
const KEPT_MOVES: usize = 64;

struct Game {
    puzzle: Puzzle,
    is_duel: bool,
    moves: Vec<Move>,
    /// The start, and the position after each move.
    path: Vec<Position>,
}

impl Game {
    /// Unless a move is unreadable or illegal.
    fn replay(options: &Options, answer: &str) -> Option<Self> {
        let setup = Setup::read(options).0;
        let (puzzle, is_duel) = (setup.puzzle, setup.mode == Mode::Duel);
        let (mut moves, mut path) = (Vec::new(), vec![puzzle.start()]);
        for letters in answer.as_bytes().chunks(2) {
            let peg = |index| Peg::from_letter(char::from(*letters.get(index)?));
            let step = Move::new(peg(0)?, peg(1)?);
            path.push(puzzle.variant().apply(*path.last()?, step).ok()?);
            moves.push(step);
        }
        Some(Self {
            puzzle,
            is_duel,
            moves,
            path,
        })
    }

    fn distances(&self) -> impl Fn(Position) -> u128 + use<> {
        let solver = Solver::search(&self.puzzle).finish();
        move |position| solver.distance(position).moves
    }

    fn shows(&self, mistake: Mistake) -> bool {
        match (mistake, &self.path[..]) {
            (Mistake::Opening(moves), _) => begins_with(&spell(&self.moves, ","), moves),
            (Mistake::Passed(pattern), path) => path.iter().any(|it| matches(pattern, *it)),
            (Mistake::Detour, [.., before, after]) => {
                let distance = self.distances();
                distance(*after) >= distance(*before)
            }
            _ => false,
        }
    }
}

fn matches(pattern: &str, position: Position) -> bool {
    let mut pairs = pattern.chars().zip(position.pegs());
    pairs.all(|(wanted, peg)| wanted == '?' || wanted == peg.letter())
}

fn spell(moves: &[Move], joint: &str) -> String {
    let words: Vec<_> = moves.iter().map(Move::to_string).collect();
    words.join(joint)
}

pub(super) fn with_moves(options: Options, answer: &str) -> Options {
    let moves = Game::replay(&options, answer).map(|game| spell(&game.moves, ","));
    options.with("moves", moves.unwrap_or_default())
}

pub(super) fn rule<'a>(goal: Goal, options: Options, answer: &str) -> Ruling<'a> {
    if answer.len() > 2 * MOST_MOVES {
        return Ruling::Missed(Finding::Wrong, Box::new(|_| false));
    }
    let Some(game) = Game::replay(&options, answer) else {
        return Ruling::Open;
    };
    let (count, end) = (game.moves.len(), replay(&with_moves(options, answer)));
    let finding = match goal {
        Goal::Reach(pattern) if matches(pattern, end.position) => return Ruling::Met,
        _ if !end.solved || matches!(goal, Goal::Reach(_)) => end.is_over.then_some(Finding::Lost),
        Goal::Fewest if count as u128 > game.distances()(game.path[0]) => {
            Some(Finding::TooLong(count))
        }
        _ => return Ruling::Met,
    };
    let fits = Box::new(move |mistake| game.shows(mistake));
    match finding {
        Some(finding) => Ruling::Missed(finding, fits),
        None => Ruling::Playing(fits),
    }
}

pub(super) fn solve(goal: Goal, options: Options) -> Option<String> {
    let puzzle = Game::replay(&options, "")?.puzzle;
    let puzzle = match goal {
        Goal::Reach(pattern) => towards(&puzzle, pattern)?,
        _ => puzzle,
    };
    let solver = Solver::search(&puzzle).finish();
    let mut moves = Vec::new();
    for (step, position) in solver.path(puzzle.start()).take(MOST_MOVES) {
        moves.push(step);
        if matches!(goal, Goal::Reach(pattern) if matches(pattern, position)) {
            break;
        }
    }
    Some(spell(&moves, ""))
}

/// The puzzle that ends in a position of this pattern, with the free disks left at their start.
fn towards(puzzle: &Puzzle, pattern: &str) -> Option<Puzzle> {
    let (start, mut end) = (puzzle.start(), puzzle.start());
    (pattern.len() == usize::from(start.disks())).then_some(())?;
    for (disk, letter) in (1..).zip(pattern.chars()).filter(|(_, it)| *it != '?') {
        end = end.with(disk, Peg::from_letter(letter)?);
    }
    Puzzle::new(puzzle.variant(), start, End::Position(end)).ok()
}

/// A long game without the moves that only led back to an earlier position. In a duel they count.
pub(super) fn condense(options: Options, answer: &str) -> String {
    let is_long = |game: &Game| game.moves.len() > KEPT_MOVES && !game.is_duel;
    let Some(game) = Game::replay(&options, answer).filter(is_long) else {
        return answer.into();
    };
    let (mut moves, mut next) = (Vec::new(), 0);
    while let Some(last_visit) = game.path.iter().rposition(|it| *it == game.path[next])
        && let Some(step) = game.moves.get(last_visit)
    {
        moves.push(*step);
        next = last_visit + 1;
    }
    spell(&moves, "")
}
