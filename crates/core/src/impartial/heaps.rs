//! A board of heaps, each with its own rules.

use std::fmt::Write;

use super::{HeapGame, IllegalMove, Move, SetupError, whole_number};

/// The most heaps that a board starts with. Splitting makes more.
pub const MAX_HEAPS: usize = 12;
/// The most tokens in a heap on a board.
pub const MAX_HEAP_SIZE: u32 = 100;

/// One heap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    /// Its tokens.
    pub size: u32,
    /// The rules that it is played by.
    pub game: HeapGame,
}

/// A sum of heap games. An emptied heap keeps its place, and the parts of a split heap stand side
/// by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heaps {
    heaps: Vec<Heap>,
    misere: bool,
}

impl Heaps {
    /// A board under normal play.
    pub fn new(heaps: Vec<Heap>) -> Result<Self, SetupError> {
        match heaps.len() {
            0 => Err(SetupError::Empty),
            count if count > MAX_HEAPS => Err(SetupError::TooManyHeaps),
            _ if heaps.iter().any(|heap| heap.size > MAX_HEAP_SIZE) => {
                Err(SetupError::HeapTooLarge)
            }
            _ => Ok(Self { heaps, misere: false }),
        }
    }

    /// Reads sizes such as `3,4,5`, played by `game`. `7@kayles` is played by another game.
    ///
    /// The amounts after `@subtract:` run up to the next heap with an `@`, or to a `;`.
    ///
    /// ```
    /// use nimtower_core::impartial::{HeapGame, Heaps};
    ///
    /// let board = Heaps::parse("9@subtract:1,3,4;5", &HeapGame::Nim)?;
    /// assert_eq!(board.heaps()[0].game.to_string(), "subtract:1,3,4");
    /// assert_eq!(board.heaps()[1].size, 5);
    /// # Ok::<(), nimtower_core::impartial::SetupError>(())
    /// ```
    pub fn parse(text: &str, game: &HeapGame) -> Result<Self, SetupError> {
        if text.trim().is_empty() {
            return Err(SetupError::Empty);
        }
        let mut heaps = Vec::new();
        for group in text.split(';') {
            let mut items = group.split(',').peekable();
            while let Some(item) = items.next() {
                if heaps.len() == MAX_HEAPS {
                    return Err(SetupError::TooManyHeaps);
                }
                let (size, game) = match item.split_once('@') {
                    None => (item, game.clone()),
                    Some((size, name)) => {
                        let (has_list, mut name) = (name.contains(':'), name.to_owned());
                        while let Some(amount) = items.next_if(|i| has_list && !i.contains('@')) {
                            name.extend([",", amount]);
                        }
                        (size, name.parse().map_err(SetupError::Game)?)
                    }
                };
                let size = whole_number(size).ok_or(SetupError::NotANumber)?;
                heaps.push(Heap { size, game });
            }
        }
        Self::new(heaps)
    }

    /// The board as [`parse`](Self::parse) reads it with the same `game`.
    pub fn to_text(&self, game: &HeapGame) -> String {
        let (mut text, mut separator) = (String::new(), "");
        for heap in &self.heaps {
            // Writing to a string cannot fail.
            let _ = write!(text, "{separator}{}", heap.size);
            separator = ",";
            if heap.game != *game {
                let _ = write!(text, "@{}", heap.game);
                if matches!(heap.game, HeapGame::Subtraction(_)) {
                    separator = ";";
                }
            }
        }
        text
    }

    /// The same heaps under misère play, in which whoever takes the last token loses.
    pub fn into_misere(mut self) -> Result<Self, SetupError> {
        if self.heaps.iter().any(|heap| heap.game != HeapGame::Nim) {
            return Err(SetupError::MisereNeedsNim);
        }
        self.misere = true;
        Ok(self)
    }

    /// Whether whoever takes the last token loses.
    pub fn is_misere(&self) -> bool {
        self.misere
    }

    /// The heaps in their order on the board.
    pub fn heaps(&self) -> &[Heap] {
        &self.heaps
    }

    /// How many heaps have more than one token.
    pub(super) fn large_heaps(&self) -> usize {
        self.heaps.iter().filter(|heap| heap.size > 1).count()
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> {
        (0..).zip(&self.heaps).flat_map(|(heap, found)| {
            let options = found.game.options(found.size);
            options.map(move |(left, right)| Move::Heap { heap, left, right })
        })
    }

    pub(super) fn check(&self, step: Move) -> Result<(), IllegalMove> {
        let Move::Heap { heap, left, right } = step else {
            return Err(IllegalMove::WrongGame);
        };
        let heap = self.heaps.get(heap as usize);
        let heap = heap.ok_or(IllegalMove::NoSuchHeap)?;
        heap.game.check(heap.size, left, right)
    }

    /// Makes a move that has passed [`check`](Self::check).
    pub(super) fn apply(&mut self, step: Move) {
        if let Move::Heap { heap, left, right } = step {
            let index = heap as usize;
            self.heaps[index].size = if left > 0 { left } else { right };
            if left > 0 && right > 0 {
                let game = self.heaps[index].game.clone();
                self.heaps.insert(index + 1, Heap { size: right, game });
            }
        }
    }
}
