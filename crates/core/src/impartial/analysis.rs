//! Who wins a position, and why.

use super::{Coin, Coins, Heap, HeapGame, Heaps, Move};
use crate::nimber::Nimber;

/// A position taken apart into independent games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Every heap, or every coin that shows heads.
    pub components: Vec<Component>,
    /// The nim-sum of the components' values.
    pub nim_sum: Nimber,
    /// How the winner follows from the nim-sum.
    pub rule: Rule,
    /// Whether the player to move can force a win, or has won already.
    pub mover_wins: bool,
    /// The [legal moves](super::Position::moves) after which the other player loses.
    pub winning_moves: Vec<Move>,
}

/// One independent part of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Component {
    /// Where it lies.
    pub place: Place,
    /// Its Grundy value under normal play: the mex of `options`.
    pub value: Nimber,
    /// The distinct values that one move can turn it into, in ascending order.
    pub options: Vec<Nimber>,
}

/// Where a component lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The heap with this index.
    Heap(u32),
    /// A coin that shows heads.
    Coin(Coin),
}

/// The rule that decides a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Normal play: the player to move loses exactly if the nim-sum is 0.
    Normal,
    /// Misère Nim while some heap has two tokens or more: likewise.
    Misere,
    /// Misère Nim with single tokens only: the player to move loses exactly if the nim-sum is 1.
    MisereEndgame,
}

impl Rule {
    pub(super) fn for_heaps(misere: bool, large_heaps: usize) -> Self {
        match (misere, large_heaps) {
            (false, _) => Self::Normal,
            (true, 0) => Self::MisereEndgame,
            (true, _) => Self::Misere,
        }
    }

    /// The nim-sum with which the player to move loses.
    pub fn losing_sum(self) -> Nimber {
        Nimber((self == Self::MisereEndgame).into())
    }
}

impl Analysis {
    pub(super) fn of_heaps(board: &Heaps) -> Self {
        let (heaps, misere) = (board.heaps(), board.is_misere());
        let tables = ValueTables::new(heaps);
        let nim_sum = tables.sum(heaps);
        let large = board.large_heaps();
        let mut analysis = Self::new(nim_sum, Rule::for_heaps(misere, large));
        for (index, heap) in (0..).zip(heaps) {
            let mut component = Component::new(Place::Heap(index), tables.value(heap, heap.size));
            for (left, right) in heap.game.options(heap.size) {
                let option = tables.value(heap, left) + tables.value(heap, right);
                component.add_option(option);
                let large = large - usize::from(heap.size > 1) + usize::from(left > 1);
                let target = Rule::for_heaps(misere, large).losing_sum();
                if nim_sum + component.value + option == target {
                    let heap = index;
                    let step = Move::Heap { heap, left, right };
                    analysis.winning_moves.push(step);
                }
            }
            analysis.components.push(component);
        }
        analysis
    }

    pub(super) fn of_coins(board: &Coins) -> Self {
        let game = board.game();
        let nim_sum = board.nim_sum();
        let mut analysis = Self::new(nim_sum, Rule::Normal);
        for coin in board.heads() {
            let mut component = Component::new(Place::Coin(coin), game.value(coin));
            for (step, turned) in game.moves_from(coin) {
                component.add_option(component.value + turned);
                if turned == nim_sum {
                    analysis.winning_moves.push(step);
                }
            }
            analysis.components.push(component);
        }
        analysis
    }

    fn new(nim_sum: Nimber, rule: Rule) -> Self {
        Self {
            components: Vec::new(),
            nim_sum,
            rule,
            mover_wins: nim_sum != rule.losing_sum(),
            winning_moves: Vec::new(),
        }
    }
}

impl Component {
    fn new(place: Place, value: Nimber) -> Self {
        Self { place, value, options: Vec::new() }
    }

    fn add_option(&mut self, option: Nimber) {
        if let Err(place) = self.options.binary_search(&option) {
            self.options.insert(place, option);
        }
    }
}

/// The Grundy values of each game on a board, up to its largest heap.
pub(super) struct ValueTables<'a>(Vec<(&'a HeapGame, Vec<u32>)>);

impl<'a> ValueTables<'a> {
    pub fn new(heaps: &'a [Heap]) -> Self {
        let count = heaps.iter().map(|heap| heap.size).max().unwrap_or(0) as usize + 1;
        let mut tables: Vec<(&HeapGame, _)> = Vec::new();
        for Heap { game, .. } in heaps {
            if tables.iter().all(|(known, _)| *known != game) {
                tables.push((game, game.unlimited_sequence(count).finish().values));
            }
        }
        Self(tables)
    }

    pub fn sum(&self, heaps: &[Heap]) -> Nimber {
        heaps.iter().map(|heap| self.value(heap, heap.size)).sum()
    }

    /// The value of `size` tokens under the rules of `heap`.
    fn value(&self, heap: &Heap, size: u32) -> Nimber {
        let table = self.0.iter().find(|(game, _)| **game == heap.game);
        Nimber(table.map_or(0, |(_, values)| values[size as usize].into()))
    }
}
