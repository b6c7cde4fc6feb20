//! A position of any game, as it lies on the table.

mod analysis;
mod gesture;
mod moves;
mod picker;
mod tray;
mod unfold;

pub use analysis::{Analysis, Part, Place};
pub use moves::{Illegal, Move, MoveInWords};
use nimtower_core::impartial::{Chomp, Heap, IllegalMove, Position, Strength, Wythoff};
use nimtower_core::random::Random;
pub use picker::{NoMove, Picker};
pub use tray::{HeapName, Token, Tray};

use super::graph::Graph;
use super::spot::Spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Tray(Tray),
    Wythoff(Wythoff),
    Chomp(Chomp),
    Graph(Graph),
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self::Tray(Tray::new(position))
    }
}

/// Where Wythoff's queen stands: the first heap is her row, and the second her column.
fn square(queen: Wythoff) -> Spot {
    let [row, column] = queen.heaps();
    Spot { row, column }
}

impl Board {
    pub fn tray(&self) -> Option<&Tray> {
        match self {
            Self::Tray(tray) => Some(tray),
            _ => None,
        }
    }

    pub fn graph(&self) -> Option<&Graph> {
        match self {
            Self::Graph(graph) => Some(graph),
            _ => None,
        }
    }

    /// The heaps of a sum of heap games.
    pub fn heaps(&self) -> &[Heap] {
        self.tray().map_or(&[], Tray::heaps)
    }

    /// All legal moves. Of two that mirror each other in one heap, one is listed.
    pub fn moves(&self) -> Vec<Move> {
        match self {
            Self::Tray(tray) => tray.position().moves().into_iter().map(Move::Tray).collect(),
            Self::Wythoff(queen) => queen.options().map(square).map(Move::Queen).collect(),
            Self::Chomp(bar) => bar.squares().skip(1).map(Move::Bite).collect(),
            Self::Graph(graph) => graph.slides().map(|it| Move::Slide(it.0, it.1)).collect(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Tray(tray) => tray.position().is_over(),
            _ => self.moves().is_empty(),
        }
    }

    pub fn is_misere(&self) -> bool {
        self.tray().is_some_and(|tray| tray.position().is_misere())
    }

    /// The position's Grundy value under normal play.
    pub fn nim_sum(&self) -> u64 {
        match self {
            Self::Tray(tray) => tray.position().nim_sum().0,
            Self::Wythoff(queen) => queen.value().0,
            Self::Chomp(bar) => bar.value().0,
            Self::Graph(graph) => graph.tokens().fold(0, |sum, it| sum ^ graph.value(it)),
        }
    }

    /// Whether the player to move can force a win, or has won already.
    pub fn mover_wins(&self) -> bool {
        match self {
            Self::Tray(tray) => tray.position().mover_wins(),
            _ => self.nim_sum() != 0,
        }
    }

    pub fn check(&self, step: Move) -> Result<(), Illegal> {
        match (self, step) {
            (Self::Tray(tray), Move::Tray(step)) => {
                tray.position().check(step).map_err(Illegal::Tray)
            }
            _ => self.after(step).map(drop),
        }
    }

    /// Makes a move. A refused one changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        match (self, step) {
            (Self::Tray(tray), Move::Tray(step)) => tray.play(step).map_err(Illegal::Tray)?,
            (Self::Wythoff(queen), Move::Queen(to)) => {
                let reached = queen.options().find(|option| square(*option) == to);
                *queen = reached.ok_or(Illegal::OffLine)?;
            }
            (Self::Chomp(_), Move::Bite(Spot { row: 0, column: 0 })) => Err(Illegal::Poisoned)?,
            (Self::Chomp(bar), Move::Bite(at)) => {
                *bar = bar.after(at).ok_or(Illegal::NoSuchSquare)?
            }
            (Self::Graph(graph), Move::Slide(from, to)) => {
                let start = graph.find(from).filter(|&node| graph.tokens_on(node) > 0);
                let start = start.ok_or(Illegal::NoToken(from))?;
                let end = graph.find(to).filter(|it| graph.options(start).contains(it));
                graph.slide(start, end.ok_or(Illegal::NoEdge(from, to))?);
            }
            _ => Err(Illegal::Tray(IllegalMove::WrongGame))?,
        }
        Ok(())
    }

    pub fn after(&self, step: Move) -> Result<Self, Illegal> {
        let mut next = self.clone();
        next.play(step).map(|()| next)
    }

    /// The computer's move, unless the game is over.
    pub fn choose(&self, strength: Strength, random: &mut Random) -> Option<Move> {
        if let Self::Tray(tray) = self {
            return tray.position().choose(strength, random).map(Move::Tray);
        }
        let option = |step| Some((step, self.after(step).ok()?));
        let mut options: Vec<_> = self.moves().into_iter().filter_map(option).collect();
        if let Some((last, _)) = options.iter().find(|(_, next)| next.length() == 0) {
            return Some(*last);
        }
        if strength == Strength::Perfect {
            let longest = options.iter().map(|(_, next)| next.length()).max();
            match self.mover_wins() {
                true => options.retain(|(_, next)| !next.mover_wins()),
                false => options.retain(|(_, next)| Some(next.length()) == longest),
            }
        }
        random.pick(&options).map(|(step, _)| *step)
    }

    /// The spots that can be picked.
    pub fn stops(&self) -> Vec<Spot> {
        match self {
            Self::Tray(tray) => tray.spots().filter(|it| tray.is_occupied(*it)).collect(),
            Self::Wythoff(queen) => queen.options().chain([*queen]).map(square).collect(),
            Self::Chomp(bar) => bar.squares().collect(),
            Self::Graph(graph) => graph.nodes().iter().map(|node| node.spot).collect(),
        }
    }

    /// What a legal move takes or turns, or where it leads from and to.
    pub fn touched_by(&self, step: Move) -> Vec<Spot> {
        match (self, step) {
            (Self::Tray(tray), Move::Tray(step)) => tray.touched_by(step),
            (Self::Wythoff(queen), Move::Queen(to)) => vec![square(*queen), to],
            (Self::Chomp(bar), Move::Bite(at)) => {
                let is_bitten = |it: &Spot| it.row >= at.row && it.column >= at.column;
                bar.squares().filter(is_bitten).collect()
            }
            (Self::Graph(graph), Move::Slide(from, to)) => {
                let ends = [from, to].into_iter().filter_map(|name| graph.find(name));
                ends.map(|node| graph.nodes()[node].spot).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The most moves that the game can still last, where the core doesn't choose the moves.
    fn length(&self) -> usize {
        match self {
            Self::Tray(_) => usize::MAX,
            Self::Wythoff(queen) => queen.heaps().iter().sum::<u32>() as usize,
            Self::Chomp(bar) => bar.squares().count() - 1,
            Self::Graph(graph) => graph.tokens().map(|node| graph.height(node)).sum(),
        }
    }
}
