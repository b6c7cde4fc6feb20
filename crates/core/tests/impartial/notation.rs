use nimtower_core::impartial::{
    CoinGame, Coins, Game, GameError, HeapGame, Heaps, Move, Position, SetupError,
};
use proptest::prelude::*;

use crate::position;

#[test]
fn games_print_in_one_spelling() {
    for (text, printed) in [
        (" NIM ", "nim"),
        ("misère", "misere"),
        (".770", "kayles"),
        ("0.137", "dawson"),
        ("4.", "4.0"),
        ("4.07", "4.07"),
        ("Subtract: 4,1, 1", "subtract:1,4"),
        ("corners", "corners"),
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), printed);
    }
}

#[test]
fn bad_games_are_refused_with_their_cause() {
    let amounts = |count: u32| (2..=count).fold("subtract:1".into(), |s, n| format!("{s},{n}"));
    let digits = |count| format!("0.{}", "7".repeat(count));
    for (text, cause) in [
        ("chess", Some(GameError::Unknown)),
        ("0.78", Some(GameError::OctalCode)),
        ("1.7", Some(GameError::OctalCode)),
        ("0.", Some(GameError::OctalCode)),
        ("subtract:", Some(GameError::Amount)),
        ("subtract:0,1", Some(GameError::Amount)),
        ("subtract:1000000", None),
        ("subtract:1000001", Some(GameError::Amount)),
        ("subtract:4294967297", Some(GameError::Amount)),
        (&amounts(100), None),
        (&amounts(101), Some(GameError::TooManyRules)),
        (&digits(100), None),
        (&digits(101), Some(GameError::TooManyRules)),
        ("misere", Some(GameError::NotAHeapGame)),
    ] {
        assert_eq!(text.parse::<HeapGame>().err(), cause, "{text}");
    }
}

#[test]
fn heaps_have_limits() {
    let heaps = |count| vec!["100"; count].join(",");
    for (text, cause) in [
        (heaps(12).as_str(), None),
        (&heaps(13), Some(SetupError::TooManyHeaps)),
        ("101", Some(SetupError::HeapTooLarge)),
        ("4294967297", Some(SetupError::HeapTooLarge)),
        ("9007199254740993", Some(SetupError::HeapTooLarge)),
        ("3,-1", Some(SetupError::NotANumber)),
        (" ", Some(SetupError::Empty)),
        ("3@ruler", Some(SetupError::Game(GameError::NotAHeapGame))),
    ] {
        assert_eq!(Heaps::parse(text, &HeapGame::Nim).err(), cause, "{text}");
    }
    let mixed = Heaps::parse("3,7@kayles", &HeapGame::Nim).unwrap();
    assert_eq!(mixed.into_misere(), Err(SetupError::MisereNeedsNim));
}

#[test]
fn coins_have_limits() {
    let coins = |rows, columns| vec!["H".repeat(columns); rows].join("/");
    for (text, cause) in [
        (coins(16, 16).as_str(), None),
        (&coins(17, 16), Some(SetupError::TooManyCoins)),
        (&coins(16, 17), Some(SetupError::TooManyCoins)),
        ("HT/H", Some(SetupError::UnevenRows)),
        ("HT/", Some(SetupError::Empty)),
        ("HX", Some(SetupError::NotACoin)),
    ] {
        assert_eq!(Coins::parse(text, CoinGame::Corners).err(), cause, "{text}");
    }
}

#[test]
fn the_amounts_of_a_heap_end_at_the_next_game_or_semicolon() {
    let read = Heaps::parse("2,7@subtract:1,3,5@kayles,4", &HeapGame::Nim).unwrap();
    assert_eq!(read.to_text(&HeapGame::Nim), "2,7@subtract:1,3;5@kayles,4");
    assert_eq!(read.heaps().len(), 4);
}

#[test]
fn moves_do_what_their_notation_says() {
    for (game, before, step, after) in [
        ("nim", "3,4,5", "2:1", "3,1,5"),
        ("nim", "1,1,2", "3:0", "1,1,0"),
        ("kayles", "7,3", "1:1+4", "1,4,3"),
        ("kayles", "7,3", "1:0+5", "5,3"),
        ("ruler", "HTTH", "2-4", "HHHT"),
        ("ruler", "H/TH", "2:2-2", "H/TT"),
        ("corners", "TTT/TTH", "0.0-1.2", "HTH/HTT"),
    ] {
        let read: Move = step.parse().unwrap();
        assert_eq!(read.to_string(), step);
        let played = position(game, before).after(read);
        assert_eq!(played, Ok(position(game, after)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn any_text_is_refused_or_read_back_the_same(
        text in "\\PC{0,12}|([0-9]{1,2}|[.:,;@+/ HT-]|4294967296|subtract:|0\\.|kayles){0,7}",
    ) {
        if let Ok(game) = text.parse::<Game>() {
            prop_assert_eq!(game.to_string().parse(), Ok(game));
        }
        if let Ok(heaps) = Heaps::parse(&text, &HeapGame::Nim) {
            let printed = heaps.to_text(&HeapGame::Nim);
            prop_assert_eq!(Heaps::parse(&printed, &HeapGame::Nim), Ok(heaps));
        }
        if let Ok(coins) = Coins::parse(&text, CoinGame::Ruler) {
            prop_assert_eq!(Coins::parse(&coins.to_string(), CoinGame::Ruler), Ok(coins));
        }
        if let Ok(step) = text.parse::<Move>() {
            prop_assert_eq!(step.to_string().parse(), Ok(step));
        }
    }

    #[test]
    fn any_written_move_is_refused_or_changes_the_board(
        text in "[1-3]:([0-9]|4294967295)(\\+[0-9])?|([1-3]:)?[1-4]-[1-4]|[0-2]\\.[0-3]-[0-2]\\.[0-3]",
    ) {
        let boards: [Position; 3] =
            [position("4.37", "5,8"), position("ruler", "HTH/HH"), position("corners", "HHH/HTH")];
        for board in boards {
            prop_assert_ne!(board.after(text.parse().unwrap()), Ok(board));
        }
    }
}
