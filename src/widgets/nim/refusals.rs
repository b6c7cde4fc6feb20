//! Why an option or a move is refused, in words.

use nimtower_core::impartial::{
    ChompError, GameError, IllegalMove, MAX_AMOUNT, MAX_CHOMP_COLUMNS, MAX_CHOMP_ROWS,
    MAX_COINS_PER_SIDE, MAX_HEAP_SIZE, MAX_HEAPS, MAX_NODES, MAX_RULES, SetupError,
};
use nimtower_model::nim::{GraphFault, Illegal, MAX_MOVES, MAX_NAME_BYTES, Refusal, Rules, Why};

use crate::i18n::{Lang, nim as text};

pub fn option(lang: Lang, why: &Why) -> String {
    let move_refused = |&number, why| text::MoveRefused { number, why }.text(lang);
    match why {
        Why::Game(error) => game(lang, *error),
        Why::Board(error) => board(lang, *error),
        Why::Chomp(ChompError::TooLarge) => {
            text::ChompTooLarge { rows: MAX_CHOMP_ROWS, columns: MAX_CHOMP_COLUMNS }.text(lang)
        }
        Why::Chomp(ChompError::Empty) => text::chomp_empty(lang).into(),
        Why::Chomp(_) => text::chomp_row_grows(lang).into(),
        Why::Graph(fault) => graph(lang, fault),
        Why::TwoHeaps => text::two_heaps(lang).into(),
        Why::BoardIsIn(option) => text::BoardIsIn { option }.text(lang),
        Why::TooLargeToUnfold => text::TooLargeToUnfold { most: MAX_NODES }.text(lang),
        Why::FillNeedsHeaps => text::not_a_heap_game(lang).into(),
        Why::NeedsFill => text::needs_fill(lang).into(),
        Why::BadAnswers => text::BadAnswers { most: MAX_MOVES }.text(lang),
        Why::UnreadableMove(number, rules) => move_refused(number, notation(lang, rules)),
        Why::IllegalMove(number, cause) => move_refused(number, illegal(lang, *cause)),
        Why::TooManyMoves => text::TooManyMoves { most: MAX_MOVES }.text(lang),
    }
}

pub fn notation(lang: Lang, rules: &Rules) -> String {
    let example = match rules {
        Rules::Heaps(_) | Rules::Misere | Rules::Coins(_) => return text::not_a_move(lang).into(),
        Rules::Wythoff => "3/5",
        Rules::Chomp => "2.3",
        Rules::Graph => "a-b",
    };
    text::NotAMoveLike { example }.text(lang)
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
        SetupError::HeapTooLarge => text::HeapTooLarge { most: MAX_HEAP_SIZE }.text(lang),
        SetupError::Game(GameError::Unknown) => text::not_a_heap_game(lang).into(),
        SetupError::Game(error) => game(lang, error),
        SetupError::MisereNeedsNim => text::misere_needs_nim(lang).into(),
        SetupError::NotACoin => text::not_a_coin(lang).into(),
        SetupError::TooManyCoins => text::TooManyCoins { most: MAX_COINS_PER_SIDE }.text(lang),
        SetupError::UnevenRows => text::uneven_rows(lang).into(),
    }
}

fn graph(lang: Lang, fault: &GraphFault) -> String {
    match fault {
        GraphFault::BadName => text::BadName { most: MAX_NAME_BYTES }.text(lang),
        GraphFault::BadEdge => text::bad_edge(lang).into(),
        GraphFault::BadPlace => text::BadPlace { most: MAX_NODES - 1 }.text(lang),
        GraphFault::NoNodes => text::no_nodes(lang).into(),
        GraphFault::TooManyNodes => text::TooManyNodes { most: MAX_NODES }.text(lang),
        GraphFault::Cycle(names) => {
            let round: Vec<_> = names.iter().chain(names.first()).map(|it| it.as_str()).collect();
            text::Cycle { nodes: round.join(" → ") }.text(lang)
        }
        GraphFault::UnknownNode(node) => text::UnknownNode { node }.text(lang),
        GraphFault::TooManyTokens => text::TooManyTokens { most: MAX_NODES }.text(lang),
        GraphFault::LastToken => text::last_token(lang).into(),
    }
}

pub fn action(lang: Lang, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Illegal(cause) => illegal(lang, *cause),
        Refusal::NoMoveHere => text::no_move_here(lang).into(),
        Refusal::Stranded => text::stranded(lang).into(),
        Refusal::NotYourTurn => text::not_your_turn(lang).into(),
        Refusal::GameOver => text::game_over(lang).into(),
        Refusal::NotAValue => text::not_a_value(lang).into(),
        Refusal::Graph(fault) => graph(lang, fault),
    }
}

fn illegal(lang: Lang, cause: Illegal) -> String {
    match cause {
        Illegal::Tray(cause) => illegal_in_tray(lang, cause),
        Illegal::OffLine => text::off_line(lang).into(),
        Illegal::Poisoned => text::poisoned(lang).into(),
        Illegal::NoSuchSquare => text::no_such_square(lang).into(),
        Illegal::NoToken(node) => text::NoToken { node }.text(lang),
        Illegal::NoEdge(from, to) => text::NoEdge { from, to }.text(lang),
    }
}

fn illegal_in_tray(lang: Lang, cause: IllegalMove) -> String {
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
