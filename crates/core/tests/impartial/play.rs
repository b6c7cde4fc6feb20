use std::collections::HashMap;

use nimtower_core::impartial::{Coin, HeapGame, IllegalMove, Move, Position, Rule, Strength};
use nimtower_core::nimber::Nimber;
use nimtower_core::random::Random;

use crate::position;

/// Every move that `check` lets through, found by trying all that could be written down.
fn accepted_moves(position: &Position) -> Vec<Move> {
    let grid = |rows: usize, columns: usize| {
        (0..rows as u32).flat_map(move |row| (0..columns as u32).map(move |column| (row, column)))
    };
    let mut moves = Vec::new();
    match position {
        Position::Heaps(board) => {
            for (heap, found) in (0..).zip(board.heaps()) {
                let sizes = grid(found.size as usize + 1, found.size as usize + 1);
                let sizes = sizes.filter(|(left, right)| left >= right);
                moves.extend(sizes.map(|(left, right)| Move::Heap { heap, left, right }));
            }
        }
        Position::Coins(board) => {
            let coins = grid(board.rows().len(), board.rows()[0].len());
            let coins = coins.map(|(row, column)| Coin { row, column });
            for near in coins.clone() {
                for far in coins.clone() {
                    moves.push(Move::Corners { near, far });
                    if near.row == far.row {
                        let (row, first, last) = (near.row, near.column, far.column);
                        moves.push(Move::Run { row, first, last });
                    }
                }
            }
        }
    }
    moves.retain(|&step| position.check(step).is_ok());
    moves
}

/// Searches the game tree, knowing no theory, and holds each position in it against the analysis.
fn mover_wins(position: &Position, known: &mut HashMap<String, bool>) -> bool {
    let key = match position {
        Position::Heaps(board) => board.to_text(&HeapGame::Nim),
        Position::Coins(board) => board.to_string(),
    };
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let moves = accepted_moves(position);
    let mut winning = moves.clone();
    winning.retain(|&step| !mover_wins(&position.after(step).unwrap(), known));
    let wins = !winning.is_empty() || moves.is_empty() && position.is_misere();

    let same = |a: &[Move], b: &[Move]| a.len() == b.len() && a.iter().all(|m| b.contains(m));
    let analysis = position.analysis();
    assert!(same(&moves, &position.moves()), "{key}");
    assert!(same(&winning, &analysis.winning_moves), "{key}");
    assert_eq!(analysis.mover_wins, wins, "{key}");
    assert_eq!(position.mover_wins(), wins, "{key}");
    assert_eq!(position.nim_sum(), analysis.nim_sum, "{key}");
    assert_eq!(position.is_over(), moves.is_empty(), "{key}");
    for component in &analysis.components {
        let mex = (0..).map(Nimber).find(|n| !component.options.contains(n));
        assert_eq!(Some(component.value), mex, "{key}");
    }
    let random = &mut Random::new(known.len() as u64);
    let best = if winning.is_empty() { &moves } else { &winning };
    for (strength, allowed) in [(Strength::Perfect, best), (Strength::Easy, &moves)] {
        let choice = position.choose(strength, random);
        assert!(choice.map_or(moves.is_empty(), |step| allowed.contains(&step)));
    }
    known.insert(key, wins);
    wins
}

#[test]
fn the_computer_plays_like_exhaustive_search() {
    for (game, board) in [
        ("nim", "3,5,6,7"),
        ("misere", "3,4,5,6"),
        ("kayles", "5,9"),
        ("dawson", "8,13"),
        ("0.127", "7,12"),
        ("4.07", "4,7"),
        ("0.52", "6,11"),
        ("subtract:2,3", "9,10,11"),
        ("subtract:1,3,4", "7,8,9"),
        ("grundy", "7,10"),
        ("nim", "3,5@kayles,6@grundy,6@subtract:1,4"),
        ("ruler", "HHHHHHHHH"),
        ("ruler", "HHHHH/HHH"),
        ("corners", "THTH/HHHH/THHH/HHHH"),
        ("corners", "HHHHH/HHHHH/HHHHH"),
    ] {
        let mut known = HashMap::new();
        mover_wins(&position(game, board), &mut known);
        assert!(known.len() > 50, "{game} {board}");
    }
}

fn winning_moves(game: &str, board: &str) -> Vec<String> {
    let moves = position(game, board).analysis().winning_moves;
    moves.iter().map(Move::to_string).collect()
}

#[test]
fn a_subtraction_game_wins_by_its_own_amounts() {
    assert_eq!(winning_moves("subtract:2,3", "4"), ["1:1"]);
}

#[test]
fn misere_play_parts_from_normal_play_at_the_last_large_heap() {
    assert_eq!(winning_moves("nim", "1,1,2"), ["3:0"]);
    assert_eq!(winning_moves("misere", "1,1,2"), ["3:1"]);
    let rule = |board| position("misere", board).analysis().rule;
    assert_eq!(rule("1,1,2"), Rule::Misere);
    assert_eq!(rule("1,1,1"), Rule::MisereEndgame);
}

#[test]
fn the_easy_computer_follows_its_seed_and_makes_mistakes() {
    let start = position("nim", "3,4,5");
    let choice = |seed| start.choose(Strength::Easy, &mut Random::new(seed));
    let winning = start.analysis().winning_moves;
    assert!((0..20).all(|seed| choice(seed) == choice(seed)));
    assert!((0..20).any(|seed| !winning.contains(&choice(seed).unwrap())));
    let last = position("nim", "9").choose(Strength::Easy, &mut Random::new(0));
    assert_eq!(last, "1:0".parse().ok());
}

#[test]
fn perfect_play_wins_on_the_largest_boards() {
    let heaps = "100,".repeat(11) + "99";
    let coins = vec!["H".repeat(16); 15].join("/") + "/HHHHHHHHHHHHHHHT";
    for (game, board) in [("misere", &heaps), ("kayles", &heaps), ("corners", &coins)] {
        let (mut position, random) = (position(game, board), &mut Random::new(1));
        let mut players = [Strength::Perfect, Strength::Easy];
        while let Some(step) = position.choose(players[0], random) {
            position.play(step).unwrap();
            players.reverse();
        }
        let perfect_is_stuck = players[0] == Strength::Perfect;
        assert_eq!(perfect_is_stuck, position.is_misere(), "{game}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    use IllegalMove::*;
    let remainder = |taken, heaps| Remainder { taken, heaps };
    for (game, board, step, cause) in [
        ("nim", "3", "2:0", NoSuchHeap),
        ("nim", "3", "1:4294967298", HeapTooSmall { size: 3 }),
        ("nim", "3", "1:2+4294967295", HeapTooSmall { size: 3 }),
        ("nim", "3", "1:3", NoChange),
        ("nim", "3", "1:1+1", remainder(1, 2)),
        ("nim", "3", "1-2", WrongGame),
        ("kayles", "5", "1:2", Amount { taken: 3 }),
        ("dawson", "5", "1:4", remainder(1, 1)),
        ("0.2", "1", "1:0", remainder(1, 0)),
        ("grundy", "4", "1:2+2", EqualParts),
        ("ruler", "HT", "1-2", NotHeads),
        ("ruler", "HT", "2-1", Shape),
        ("ruler", "HT", "1-3", NoSuchCoin),
        ("corners", "TT/TH", "1.0-1.1", Shape),
        ("corners", "TT/TH", "1:0", WrongGame),
    ] {
        let mut played = position(game, board);
        assert_eq!(played.play(step.parse().unwrap()), Err(cause), "{step}");
        assert_eq!(played, position(game, board));
    }
}
