//! Claims about Nim and other impartial games.

use nimtower_core::impartial::{Coin, CoinGame, HeapGame, Heaps, Position};
use nimtower_core::nimber::Nimber;

fn heaps(text: &str) -> Position {
    Position::Heaps(Heaps::parse(text, &HeapGame::Nim).unwrap())
}

fn winning_moves(text: &str) -> Vec<String> {
    let moves = heaps(text).analysis().winning_moves;
    moves.iter().map(ToString::to_string).collect()
}

#[test]
fn the_positions_of_nim_have_the_winning_moves_that_the_lesson_names() {
    for lost in ["1,1", "4,4", "1,2,3", "3,5,6"] {
        assert!(!heaps(lost).analysis().mover_wins, "{lost}");
    }
    assert_eq!(winning_moves("4,7"), ["2:4"]);
    assert_eq!(winning_moves("1,2,7"), ["3:3"]);
    assert_eq!(winning_moves("5,9,10"), ["1:3"]);
}

#[test]
fn taking_up_to_three_is_lost_at_the_multiples_of_four() {
    for size in 1..=100 {
        let is_won = heaps(&format!("{size}@subtract:1,2,3")).analysis().mover_wins;
        assert_eq!(is_won, size % 4 != 0);
    }
    assert_eq!(winning_moves("10@subtract:1,2,3"), ["1:8"]);
}

#[test]
fn every_row_of_pins_is_won_and_rows_of_four_and_eight_cancel() {
    let kayles = HeapGame::kayles().sequence(200).unwrap().finish();
    assert!(!kayles.values[1..].contains(&0));
    assert!((1..=100).all(|pins| heaps(&format!("{pins}@kayles")).analysis().mover_wins));
    assert!(winning_moves("7@kayles").contains(&"1:3+3".into()));
    assert!(!heaps("4@kayles,8@kayles").analysis().mover_wins);
}

#[test]
fn a_head_is_worth_a_power_of_two_in_ruler_and_a_product_in_turning_corners() {
    for column in 0..16 {
        let place: u32 = column + 1;
        let ruler = CoinGame::Ruler.value(Coin { row: 0, column });
        assert_eq!(ruler, Nimber(1 << place.trailing_zeros()));
        for row in 0..16 {
            let product = Nimber(row.into()) * Nimber(column.into());
            assert_eq!(CoinGame::Corners.value(Coin { row, column }), product);
        }
    }
}
