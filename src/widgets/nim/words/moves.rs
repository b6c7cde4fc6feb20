//! Moves, the parts of a board, and their values.

use nimtower_model::nim::{
    Board, Graph, HeapName, Move, MoveInWords, Opponent, Place, Setup, Side, Spot,
};

use crate::i18n::{Lang, nim as text};

/// A run of values this long is written with dots.
const LONG_RUN: usize = 4;

/// A legal move on `board`, as part of a sentence.
pub fn step(lang: Lang, board: &Board, step: Move) -> String {
    match board.put_in_words(step) {
        Some(MoveInWords::Heap { heap, size, left, right }) => {
            let row = heap_name(lang, heap);
            match size - left - right {
                0 => text::Split { size, row, left, right }.text(lang),
                taken if left == 0 || right == 0 => text::Take { taken, size, row }.text(lang),
                taken => text::TakeInside { taken, size, row, left, right }.text(lang),
            }
        }
        Some(MoveInWords::Run { row, first, last }) => {
            let step = match first == last {
                true => text::TurnCoin { coin: last }.text(lang),
                false => text::TurnRun { first, last }.text(lang),
            };
            match row {
                Some(row) => text::InRow { step, row }.text(lang),
                None => step,
            }
        }
        Some(MoveInWords::Corners(near, far)) => {
            text::TurnCorners { near: pair(near), far: pair(far) }.text(lang)
        }
        Some(MoveInWords::Queen(to)) => text::MoveQueen { square: pair(to) }.text(lang),
        Some(MoveInWords::Bite { row, column }) => text::Bite { row, column }.text(lang),
        Some(MoveInWords::Slide(from, to)) => text::Slide { from, to }.text(lang),
        None => step.to_string(),
    }
}

/// A legal move in a few symbols, where its heap, coin or token is known.
pub fn short_step(board: &Board, step: Move) -> String {
    match board.put_in_words(step) {
        Some(MoveInWords::Heap { left, right, .. }) => format!("→ {}", remainder(left, right)),
        Some(MoveInWords::Run { first, last, .. }) => format!("{first}–{last}"),
        Some(MoveInWords::Corners(near, far)) => format!("{}–{}", pair(near), pair(far)),
        Some(MoveInWords::Queen(to)) => format!("→ {}", pair(to)),
        Some(MoveInWords::Bite { row, column }) => pair(Spot { row, column }),
        Some(MoveInWords::Slide(_, to)) => format!("→ {to}"),
        None => step.to_string(),
    }
}

fn pair(Spot { row, column }: Spot) -> String {
    format!("({row},\u{a0}{column})")
}

/// What a move leaves of a heap.
pub fn remainder(left: u32, right: u32) -> String {
    match right {
        0 => left.to_string(),
        _ => format!("{left} + {right}"),
    }
}

/// What follows the word "row".
fn heap_name(lang: Lang, HeapName { row, part }: HeapName) -> String {
    part.map_or(row.to_string(), |part| text::RowAndHeap { row, part }.text(lang))
}

pub fn part(lang: Lang, board: &Board, place: Place) -> String {
    match (board, place) {
        (Board::Tray(tray), Place::Heap(heap)) => {
            text::Row { row: heap_name(lang, tray.name_of(heap)) }.text(lang)
        }
        (Board::Tray(tray), Place::Coin(coin)) => {
            text::Square { row: tray.number(coin.row), column: tray.number(coin.column) }.text(lang)
        }
        (Board::Graph(graph), Place::Token(node)) => {
            text::NodeNamed { node: graph.name(node) }.text(lang)
        }
        _ => text::this_position(lang).into(),
    }
}

/// Such as `mex{0, …, 4, 7}`, from ascending values.
pub fn mex(options: &[u64]) -> String {
    let mut parts = Vec::new();
    for run in options.chunk_by(|low, high| low + 1 == *high) {
        match run {
            [first, .., last] if run.len() >= LONG_RUN => parts.push(format!("{first}, …, {last}")),
            _ => parts.extend(run.iter().map(u64::to_string)),
        }
    }
    format!("mex{{{}}}", parts.join(", "))
}

pub fn with_value(lang: Lang, name: String, value: Option<u64>) -> String {
    match value {
        Some(value) => text::Worth { name, value }.text(lang),
        None => name,
    }
}

/// A node with its tokens and arrows, for those who don't see it.
pub fn node(lang: Lang, graph: &Graph, node: usize) -> String {
    let options: Vec<_> =
        graph.options(node).iter().map(|&it| graph.name(it).to_string()).collect();
    let (tokens, arrows) = (graph.tokens_on(node), options.len());
    text::Node { node: graph.name(node), tokens, arrows, options: options.join(", ") }.text(lang)
}

/// How a node gets its value.
pub fn node_value(lang: Lang, graph: &Graph, node: usize) -> String {
    let (options, name) = (graph.options(node), graph.name(node));
    if options.is_empty() {
        return text::EndNode { node: name }.text(lang);
    }
    let mut values: Vec<_> = options.iter().map(|&it| graph.value(it)).collect();
    values.sort_unstable();
    values.dedup();
    let equation = format!("G({name}) = {} = {}", mex(&values), graph.value(node));
    text::InnerNode { node: name, equation }.text(lang)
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
