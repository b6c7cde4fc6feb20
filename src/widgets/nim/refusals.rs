//! Why an option or a move is refused, in words.

use nimtower_core::impartial::{
    GameError, IllegalMove, MAX_AMOUNT, MAX_COINS_PER_SIDE, MAX_HEAP_SIZE, MAX_HEAPS, MAX_RULES,
    SetupError,
};
use nimtower_model::nim::{MAX_MOVES, Refusal, Why};

use crate::i18n::{Lang, nim as text};

pub fn option(lang: Lang, why: &Why) -> String {
    match *why {
        Why::Game(error) => game(lang, error),
        Why::Board(error) => board(lang, error),
        Why::HeapsInCoinGame => text::heaps_in_coin_game(lang).into(),
        Why::CoinsInHeapGame => text::coins_in_heap_game(lang).into(),
        Why::UnreadableMove(number) => text::MoveRefused {
            number,
            why: text::not_a_move(lang),
        }
        .text(lang),
        Why::IllegalMove(number, cause) => text::MoveRefused {
            number,
            why: illegal(lang, cause),
        }
        .text(lang),
        Why::TooManyMoves => text::TooManyMoves { most: MAX_MOVES }.text(lang),
    }
}

pub fn game(lang: Lang, error: GameError) -> String {
    match error {
        GameError::Unknown => text::unknown_game(lang).into(),
        GameError::OctalCode => text::bad_code(lang).into(),
        GameError::Amount => text::BadAmounts { most: MAX_AMOUNT }.text(lang),
        GameError::TooManyRules => text::TooManyRules { most: MAX_RULES }.text(lang),
        GameError::NotAHeapGame => text::not_a_heap_game(lang).into(),
    }
}

fn board(lang: Lang, error: SetupError) -> String {
    match error {
        SetupError::Empty => text::empty_board(lang).into(),
        SetupError::NotANumber => text::not_a_number(lang).into(),
        SetupError::TooManyHeaps => text::TooManyHeaps { most: MAX_HEAPS }.text(lang),
        SetupError::HeapTooLarge => text::HeapTooLarge {
            most: MAX_HEAP_SIZE,
        }
        .text(lang),
        SetupError::Game(error) => game(lang, error),
        SetupError::MisereNeedsNim => text::misere_needs_nim(lang).into(),
        SetupError::NotACoin => text::not_a_coin(lang).into(),
        SetupError::TooManyCoins => text::TooManyCoins {
            most: MAX_COINS_PER_SIDE,
        }
        .text(lang),
        SetupError::UnevenRows => text::uneven_rows(lang).into(),
    }
}

pub fn action(lang: Lang, refusal: Refusal) -> String {
    match refusal {
        Refusal::Illegal(cause) => illegal(lang, cause),
        Refusal::NoMoveHere => text::no_move_here(lang).into(),
        Refusal::NotYourTurn => text::not_your_turn(lang).into(),
        Refusal::GameOver => text::game_over(lang).into(),
    }
}

fn illegal(lang: Lang, cause: IllegalMove) -> String {
    match cause {
        IllegalMove::WrongGame => text::wrong_game(lang).into(),
        IllegalMove::NoSuchHeap => text::no_such_heap(lang).into(),
        IllegalMove::HeapTooSmall { size } => text::HeapTooSmall { size }.text(lang),
        IllegalMove::NoChange => text::no_change(lang).into(),
        IllegalMove::Amount { taken } => text::BadAmount { taken }.text(lang),
        IllegalMove::Remainder { taken, heaps } => text::BadRemainder { taken, heaps }.text(lang),
        IllegalMove::EqualParts => text::equal_parts(lang).into(),
        IllegalMove::NoSuchCoin => text::no_such_coin(lang).into(),
        IllegalMove::NotHeads => text::not_heads(lang).into(),
        IllegalMove::Shape => text::bad_shape(lang).into(),
    }
}
