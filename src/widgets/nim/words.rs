//! Games, rules and moves in words.

use nimtower_core::impartial::{CoinGame, Game, HeapGame, Move, OctalCode, Position};
use nimtower_model::nim::{Board, Opponent, Setup, Side};

use crate::i18n::{Lang, nim as text};

/// A family of games: a member's `game` option, and the family's name.
type Family = (&'static str, fn(Lang) -> &'static str);

const NIM: Family = ("nim", text::name_nim);
const KAYLES: Family = ("kayles", text::name_kayles);
const DAWSON: Family = ("dawson", text::name_dawson);
const SUBTRACTION: Family = ("subtract:1,3,4", text::name_subtract);
const OCTAL: Family = ("0.07", text::name_octal);
const GRUNDY: Family = ("grundy", text::name_grundy);
const MISERE: Family = ("misere", text::name_misere);
const RULER: Family = ("ruler", text::name_ruler);
const CORNERS: Family = ("corners", text::name_corners);

pub const HEAP_FAMILIES: &[Family] = &[NIM, KAYLES, DAWSON, SUBTRACTION, OCTAL, GRUNDY];
pub const FAMILIES: &[Family] = &[
    NIM,
    MISERE,
    KAYLES,
    DAWSON,
    SUBTRACTION,
    OCTAL,
    GRUNDY,
    RULER,
    CORNERS,
];

pub fn family(game: &Game) -> Family {
    match game {
        Game::Heaps(game) => heap_family(game),
        Game::Misere => MISERE,
        Game::Coins(CoinGame::Ruler) => RULER,
        Game::Coins(CoinGame::Corners) => CORNERS,
    }
}

pub fn heap_family(game: &HeapGame) -> Family {
    match game {
        HeapGame::Nim => NIM,
        HeapGame::Grundy => GRUNDY,
        HeapGame::Subtraction(_) => SUBTRACTION,
        _ if *game == HeapGame::kayles() => KAYLES,
        _ if *game == HeapGame::dawson() => DAWSON,
        HeapGame::Octal(_) => OCTAL,
    }
}

/// The entries of a drop-down list.
pub fn entries(lang: Lang, families: &[Family]) -> Vec<(&'static str, &'static str)> {
    let entry = |(option, name): &Family| (*option, name(lang));
    families.iter().map(entry).collect()
}

/// Whether the game has no name of its own, only amounts or a code.
pub fn has_parameter(game: &HeapGame) -> bool {
    [SUBTRACTION.0, OCTAL.0].contains(&heap_family(game).0)
}

pub fn name(lang: Lang, game: &HeapGame) -> String {
    let family = heap_family(game).1(lang);
    match game {
        HeapGame::Subtraction(amounts) => format!("{family} {amounts}"),
        HeapGame::Octal(code) if has_parameter(game) => format!("{family} {code}"),
        _ => family.into(),
    }
}

/// What a heap of this game is made of, as the styles call it.
pub fn piece(game: &HeapGame) -> &'static str {
    match heap_family(game).0 {
        "nim" => "token",
        "kayles" => "pin",
        "dawson" => "pawn",
        "grundy" => "marble",
        _ if matches!(game, HeapGame::Subtraction(_)) => "match",
        _ => "brick",
    }
}

pub fn rule(lang: Lang, game: &HeapGame) -> String {
    match game {
        HeapGame::Nim => text::rule_nim(lang).into(),
        HeapGame::Grundy => text::rule_grundy(lang).into(),
        HeapGame::Subtraction(set) => text::RuleSubtract {
            amounts: either(lang, set.amounts()),
        }
        .text(lang),
        _ if *game == HeapGame::kayles() => text::rule_kayles(lang).into(),
        _ if *game == HeapGame::dawson() => text::rule_dawson(lang).into(),
        HeapGame::Octal(code) => octal_rule(lang, code),
    }
}

fn either(lang: Lang, amounts: &[u32]) -> String {
    let mut amounts: Vec<_> = amounts.iter().map(|&n| lang.count(n.into())).collect();
    match amounts.pop().unwrap_or_default() {
        only if amounts.is_empty() => only,
        last => text::Either {
            others: amounts.join(", "),
            last,
        }
        .text(lang),
    }
}

fn octal_rule(lang: Lang, code: &OctalCode) -> String {
    let sentences = (0u32..).zip(code.digits()).filter_map(|entry| match entry {
        (_, 0) => None,
        (0, _) => Some(text::rule_octal_split(lang).into()),
        (amount, 7) => Some(text::RuleOctalFree { amount }.text(lang)),
        (amount, &digit) => Some(text::RuleOctalDigit { amount, digit }.text(lang)),
    });
    let mut sentences: Vec<_> = sentences.collect();
    sentences.push(text::rule_octal(lang).into());
    sentences.join(" ")
}

/// The number by which a row or column is shown. Turning Corners counts from 0, like its table.
pub fn number(position: &Position, index: u32) -> u32 {
    let is_table = matches!(position, Position::Coins(coins) if coins.game() == CoinGame::Corners);
    index + u32::from(!is_table)
}

/// A legal move on `board`, as part of a sentence.
pub fn step(lang: Lang, board: &Board, step: Move) -> String {
    match step {
        Move::Heap { heap, left, right } => {
            let (row, size) = (board.row_of(heap) + 1, board.heaps()[heap as usize].size);
            match size - left - right {
                0 => text::Split {
                    size,
                    row,
                    left,
                    right,
                }
                .text(lang),
                taken if left == 0 || right == 0 => text::Take { taken, size, row }.text(lang),
                taken => text::TakeInside {
                    taken,
                    size,
                    row,
                    left,
                    right,
                }
                .text(lang),
            }
        }
        Move::Run { row, first, last } => {
            let run = match first == last {
                true => text::TurnCoin { coin: last + 1 }.text(lang),
                false => text::TurnRun {
                    first: first + 1,
                    last: last + 1,
                }
                .text(lang),
            };
            match board.widths().len() {
                1 => run,
                _ => text::InRow {
                    r#move: run,
                    row: row + 1,
                }
                .text(lang),
            }
        }
        Move::Corners { near, far } => text::TurnCorners {
            top: near.row,
            left: near.column,
            bottom: far.row,
            right: far.column,
        }
        .text(lang),
    }
}

/// The key by which messages choose a side's name.
pub fn who(setup: &Setup, side: Side) -> &'static str {
    match (setup.opponent, side) {
        (Opponent::Computer(_), Side::You) => "you",
        (Opponent::Computer(_), Side::Opponent) => "computer",
        (Opponent::Human, Side::You) => "first",
        (Opponent::Human, Side::Opponent) => "second",
    }
}
