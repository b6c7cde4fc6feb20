//! The names and rules of games.

use nimtower_core::impartial::{CoinGame, HeapGame, OctalCode};
use nimtower_model::nim::{Board, Rules, Setup};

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
const WYTHOFF: Family = ("wythoff", text::name_wythoff);
const CHOMP: Family = ("chomp", text::name_chomp);
const GRAPH: Family = ("graph", text::name_graph);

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
    WYTHOFF,
    CHOMP,
    GRAPH,
];

pub fn family(rules: &Rules) -> Family {
    match rules {
        Rules::Heaps(game) => heap_family(game),
        Rules::Misere => MISERE,
        Rules::Coins(CoinGame::Ruler) => RULER,
        Rules::Coins(CoinGame::Corners) => CORNERS,
        Rules::Wythoff => WYTHOFF,
        Rules::Chomp => CHOMP,
        Rules::Graph => GRAPH,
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

/// The games whose rules apply.
pub fn heap_games(setup: &Setup) -> Vec<HeapGame> {
    match (&setup.rules, setup.fill) {
        (Rules::Heaps(game), Some(_)) => vec![game.clone()],
        _ => setup.start.heap_games(),
    }
}

pub fn title(lang: Lang, setup: &Setup) -> String {
    match (&setup.rules, &heap_games(setup)[..]) {
        (Rules::Heaps(_), [only]) => name(lang, only),
        (Rules::Heaps(_), _) => text::title(lang).into(),
        (other, _) => family(other).1(lang).into(),
    }
}

/// A few words that tell a set-up from others.
pub fn setup(lang: Lang, setup: &Setup) -> String {
    let game = title(lang, setup);
    let sizes = setup.start.heaps().iter().map(|heap| heap.size.to_string());
    let board = match (&setup.start, setup.fill) {
        (_, Some(last)) => text::AboutFill { last }.text(lang),
        (Board::Graph(graph), _) => text::AboutGraph { count: graph.nodes().len() }.text(lang),
        (Board::Tray(tray), _) if tray.coin_game().is_some() => {
            text::AboutCoins { count: tray.spots().count() }.text(lang)
        }
        (Board::Tray(_), _) => sizes.collect::<Vec<_>>().join(", "),
        (other, _) => setup.spell(other).replace(',', ", "),
    };
    format!("{game}: {board}")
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
        HeapGame::Subtraction(set) => {
            text::RuleSubtract { amounts: either(lang, set.amounts()) }.text(lang)
        }
        _ if *game == HeapGame::kayles() => text::rule_kayles(lang).into(),
        _ if *game == HeapGame::dawson() => text::rule_dawson(lang).into(),
        HeapGame::Octal(code) => octal_rule(lang, code) + " " + text::rule_octal(lang),
    }
}

/// The rule without a word on how to pick.
pub fn bare_rule(lang: Lang, game: &HeapGame) -> String {
    match game {
        HeapGame::Nim => text::bare_nim(lang).into(),
        HeapGame::Grundy => text::bare_grundy(lang).into(),
        _ if *game == HeapGame::dawson() => text::bare_dawson(lang).into(),
        HeapGame::Octal(code) if has_parameter(game) => octal_rule(lang, code),
        _ => rule(lang, game),
    }
}

fn either(lang: Lang, amounts: &[u32]) -> String {
    let mut amounts: Vec<_> = amounts.iter().map(|&n| lang.count(n.into())).collect();
    match amounts.pop().unwrap_or_default() {
        only if amounts.is_empty() => only,
        last => text::Either { others: amounts.join(", "), last }.text(lang),
    }
}

fn octal_rule(lang: Lang, code: &OctalCode) -> String {
    let sentences = (0u32..).zip(code.digits()).filter_map(|entry| match entry {
        (_, 0) => None,
        (0, _) => Some(text::rule_octal_split(lang).into()),
        (amount, 7) => Some(text::RuleOctalFree { amount }.text(lang)),
        (amount, &digit) => Some(text::RuleOctalDigit { amount, digit }.text(lang)),
    });
    sentences.collect::<Vec<String>>().join(" ")
}
