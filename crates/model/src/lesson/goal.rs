//! What a step can ask for, and the mistakes that an author can foresee.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Type this number.
    Number(u128),
    /// Type these numbers, which are separated by commas.
    Numbers(&'static str),
    /// Type an x for which both sides have the same value.
    Equation(&'static str, &'static str),
    /// Pick the choice with this number, counted from 1.
    Choose(usize),
    /// Hanoi: reach the widget's goal, or win its duel.
    Solve,
    /// Hanoi: reach the widget's goal by a shortest path.
    Fewest,
    /// Hanoi: reach a position, in which `?` is any peg.
    Reach(&'static str),
    /// Table: select one of these cells.
    Cell(Cells),
    /// Nim: beat the computer.
    Win,
    /// Nim: begin with a move after which the opponent must lose.
    WinningMove,
    /// Calculator: get this value from an expression that holds each of these words.
    Evaluate(&'static str, &'static str),
}

impl Goal {
    /// The page of the widget in which it is met, unless it is a question.
    pub fn widget(self) -> Option<&'static str> {
        match self {
            Self::Number(_) | Self::Numbers(_) | Self::Equation(..) | Self::Choose(_) => None,
            Self::Solve | Self::Fewest | Self::Reach(_) => Some("hanoi"),
            Self::Cell(_) => Some("table"),
            Self::Win | Self::WinningMove => Some("nim"),
            Self::Evaluate(..) => Some("calc"),
        }
    }

    /// Whether it is judged after every move, and not when the pupil asks.
    pub fn is_played(self) -> bool {
        matches!(self.widget(), Some("hanoi" | "nim"))
    }

    /// Whether trying and failing is the way to meet it, so that mistakes cost no points.
    pub fn is_open_ended(self) -> bool {
        self.is_played() && self != Self::WinningMove || matches!(self, Self::Evaluate(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Any,
    /// This number, list, choice or value.
    Answer(&'static str),
    Less,
    More,
    /// The game began with these moves.
    Opening(&'static str),
    /// The game passed this Hanoi position, in which `?` is any peg.
    Passed(&'static str),
    /// The last Hanoi move led no nearer to the goal.
    Detour,
    Selected(Cells),
}

/// The cells of a table that meet every condition given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells {
    /// One cell, or its mirror image.
    pub at: Option<(u64, u64)>,
    pub row: Option<u64>,
    pub column: Option<u64>,
    pub value: Option<u64>,
    pub diagonal: Option<bool>,
}

impl Cells {
    pub fn contains(&self, row: u64, column: u64, value: u64) -> bool {
        let is = |wanted: Option<u64>, found| wanted.is_none_or(|wanted| wanted == found);
        let is_here = |at| at == (row, column) || at == (column, row);
        self.at.is_none_or(is_here)
            && is(self.row, row)
            && is(self.column, column)
            && is(self.value, value)
            && self.diagonal.is_none_or(|on| on == (row == column))
    }
}
