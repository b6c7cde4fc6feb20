//! A game of Hanoi, written as its moves without commas: `ACABCB`.

use nimtower_core::hanoi::{Duel, DuelSolver, Goal as End, Move, Peg, Position, Puzzle, Solver};
use nimtower_core::work::Pace;

use super::{Finding, Ruling};
use crate::hanoi::{Mode, Replay, Setup, Work};
use crate::lesson::{Goal, Key, Mistake};

/// A longer game is not looked at: judging happens after every move.
const MOST_MOVES: usize = 5_000;
/// A longer game is kept without its circles.
const KEPT_MOVES: usize = 64;

struct Game {
    puzzle: Puzzle,
    moves: Vec<Move>,
    /// The start, and the position after each move.
    path: Vec<Position>,
    end: Replay,
}

impl Game {
    /// Unless a move is unreadable or illegal.
    fn replay(setup: &Setup, answer: &str) -> Option<Self> {
        let (puzzle, mut work) = (setup.puzzle, Work::fresh(setup));
        let (mut moves, mut path) = (Vec::new(), vec![puzzle.start()]);
        for letters in answer.as_bytes().chunks(2) {
            let peg = |index| Peg::from_letter(char::from(*letters.get(index)?));
            let step = Move::new(peg(0)?, peg(1)?);
            work.history.push(step).ok()?;
            path.push(work.history.position());
            moves.push(step);
        }
        let is_legal = setup.mode != Mode::Duel || work.history.duel().is_ok();
        let end = Replay::of(setup, &work);
        is_legal.then_some(Self { puzzle, moves, path, end })
    }

    fn distances(&self) -> impl Fn(Position) -> u128 + use<> {
        let solver = Solver::search(&self.puzzle).finish();
        move |position| solver.distance(position).moves
    }

    /// Whether the mistake has just been made. Its hint speaks of the board as it is then.
    fn shows_now(&self, mistake: &Mistake) -> bool {
        match (mistake, &self.path[..]) {
            (Mistake::Opening(moves), _) => spell(&self.moves) == moves.replace(',', ""),
            (Mistake::Passed(pattern), [.., now]) => matches(pattern, *now),
            (Mistake::Detour, [.., before, after]) => {
                let distance = self.distances();
                distance(*after) >= distance(*before)
            }
            _ => false,
        }
    }

    fn has_shown(&self, mistake: &Mistake) -> bool {
        match mistake {
            Mistake::Opening(moves) => spell(&self.moves).starts_with(&moves.replace(',', "")),
            Mistake::Passed(pattern) => self.path.iter().any(|it| matches(pattern, *it)),
            _ => self.shows_now(mistake),
        }
    }
}

fn matches(pattern: &str, position: Position) -> bool {
    let mut pairs = pattern.chars().zip(position.pegs());
    pairs.all(|(wanted, peg)| wanted == '?' || wanted == peg.letter())
}

fn spell(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect()
}

pub(super) fn with_commas(answer: &str) -> String {
    let letters = Vec::from_iter(answer.chars());
    Vec::from_iter(letters.chunks(2).map(String::from_iter)).join(",")
}

pub(super) fn answer_in(work: &Work) -> String {
    let count = work.history.cursor().min(MOST_MOVES as u128 + 1);
    spell(&Vec::from_iter(work.history.moves().take(count as usize)))
}

pub(super) fn rule<'a>(goal: &Goal, setup: &Setup, answer: &str) -> Ruling<'a> {
    if answer.len() > 2 * MOST_MOVES {
        return Ruling::Missed(Finding::Wrong, Box::new(|_| false));
    }
    let Some(game) = Game::replay(setup, answer) else {
        return Ruling::Open;
    };
    let (count, end) = (game.moves.len(), game.end);
    let is_in_time = setup.max_moves.is_none_or(|most| count as u64 <= most);
    let finding = match goal {
        Goal::Reach(pattern) if is_in_time && matches(pattern, end.position) => return Ruling::Met,
        _ if !end.solved || matches!(goal, Goal::Reach(_)) => end.is_over.then_some(Finding::Lost),
        Goal::Fewest if count as u128 > game.distances()(game.path[0]) => {
            Some(Finding::TooLong(count))
        }
        _ => return Ruling::Met,
    };
    match finding {
        Some(finding) => Ruling::Missed(finding, Box::new(move |it| game.has_shown(it))),
        None => Ruling::Playing(Box::new(move |it| game.shows_now(it))),
    }
}

pub(super) async fn solve(goal: &Goal, setup: &Setup, pace: &Pace) -> Key {
    let puzzle = match goal {
        _ if setup.mode == Mode::Duel => return Key::of(play_duel(setup.puzzle, pace).await),
        Goal::Reach(pattern) => towards(&setup.puzzle, pattern),
        _ => Some(setup.puzzle),
    };
    let Some(puzzle) = puzzle else {
        return Key::default();
    };
    let solver = pace.run(Solver::search(&puzzle)).await;
    let (mut moves, mut here, mut has_more) = (Vec::new(), puzzle.start(), *goal != Goal::Fewest);
    for (step, next) in solver.path(here).take(MOST_MOVES) {
        let is_as_good =
            |&(_, it): &(Move, Position)| solver.distance(it).moves == solver.distance(next).moves;
        has_more = has_more || puzzle.variant().successors(here).filter(is_as_good).count() > 1;
        moves.push(step);
        here = next;
        pace.spend(500).await;
        if matches!(goal, Goal::Reach(pattern) if matches(pattern, here)) {
            break;
        }
    }
    Key { answers: vec![spell(&moves)], has_more }
}

/// The moves of both sides, if both play their best.
async fn play_duel(puzzle: Puzzle, pace: &Pace) -> Option<String> {
    let solver = pace.run(DuelSolver::search(&puzzle).ok()?).await;
    let mut duel = Duel::new(puzzle).ok()?;
    while let Some(step) = solver.best_move(&duel).filter(|_| duel.moves().len() < MOST_MOVES) {
        duel.play(step).ok()?;
        pace.spend(500).await;
    }
    Some(spell(duel.moves()))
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
pub(super) fn condense(setup: &Setup, answer: &str) -> String {
    let is_long = answer.len() > 2 * KEPT_MOVES && setup.mode != Mode::Duel;
    let Some(game) = is_long.then(|| Game::replay(setup, answer)).flatten() else {
        return answer.into();
    };
    let (mut moves, mut next) = (Vec::new(), 0);
    while let Some(last_visit) = game.path.iter().rposition(|it| *it == game.path[next])
        && let Some(step) = game.moves.get(last_visit)
    {
        moves.push(*step);
        next = last_visit + 1;
    }
    spell(&moves)
}
