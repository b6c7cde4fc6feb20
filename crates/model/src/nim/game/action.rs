//! What can be done in the widget, and what it answers.

use nimtower_core::impartial::HeapGame;

use crate::nim::board::{Illegal, Move};
use crate::nim::edit::Edit;
use crate::nim::graph::{GraphFault, Pen};
use crate::nim::plot::Plot;
use crate::nim::rules::Rules;
use crate::nim::setup::{Opponent, Side};
use crate::nim::spot::Spot;
use crate::options::{Feature, keywords};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A click or key press on a piece, a square or a cell of the graph's grid.
    Pick(Spot),
    /// Two picks in one go.
    Drag(Spot, Spot),
    /// A click on a square that no move leads to.
    Miss,
    /// Forgets a first pick.
    Cancel,
    /// Chooses between splitting and taking, in octal games that allow both.
    SetCutting(bool),
    Play(Move),
    /// Lets the computer move, if it is its turn.
    Reply,
    /// The next value of a strip that is filled in, as typed.
    Answer(String),
    /// The same, before it is entered.
    TypeAnswer(String),
    Undo,
    Redo,
    Reset,
    /// Returns to the work that Reset or another tab has replaced.
    BringBack,
    /// After a game: a new board for a winner, and another try for a loser.
    PlayOn,
    Hint,
    ToggleAnalysis,
    /// Shows the value of the graph's next node.
    RevealValue,
    HideValue,
    Open(Option<Panel>),
    /// Chooses the game of a sum that the strip and the plot show.
    ShowGame(usize),
    /// Selects a heap in the strip.
    SelectHeap(u32),
    Plot(PlotAction),
    Form(FormAction),
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlotAction {
    Count(usize),
    Progress(f32),
    Done(Plot),
    Cancel,
}

/// Changes of the set-up.
#[derive(Clone, Debug, PartialEq)]
pub enum FormAction {
    Rules(Rules),
    Opponent(Opponent),
    First(Side),
    Edit(Edit),
    Type(Field, String),
    /// Takes over what has been typed.
    Apply,
    Deal,
    /// Opens the position on the board as its graph.
    Unfold,
    /// Asks for the strip of this game in place of the board, or with none for the board again.
    Fill(Option<HeapGame>),
    /// The last heap of that strip, as typed.
    FillUpTo(String),
    /// Begins or goes on drawing the graph, or with none ends it.
    Draw(Option<Pen>),
    /// Returns to the set-up before the last change.
    TakeBack,
}

/// A field of the set-up panel that takes text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// An octal code, a subtraction game's amounts, or a graph's edges.
    Rule,
    /// Heaps, coins or tokens.
    Board,
}

keywords! {
    /// Named as its `data-panel`.
    pub enum Panel {
        Setup = "setup",
        Strip = "strip",
        Plot = "views",
        Share = "share",
    }
}

impl Panel {
    pub(super) fn feature(self) -> Feature {
        match self {
            Self::Setup => Feature::Setup,
            Self::Strip | Self::Plot => Feature::Views,
            Self::Share => Feature::Share,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The set-up panel has refused a change.
    ShowRefusal,
    /// The button that cancels the plot is gone.
    FocusPlot,
    /// The widget shows something else than a moment ago, which may be out of sight.
    ShowDesk,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    /// No legal move begins with what was picked.
    NoMoveHere,
    /// A head on the edge of Turning Corners.
    Stranded,
    NotYourTurn,
    GameOver,
    NotAValue,
    Graph(GraphFault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The first hint gives nothing away. In a game, it says whether that can be won.
    Nudge {
        can_win: bool,
    },
    Move(Move),
    /// In a strip, the first hint gathers the values whose mex is asked for.
    Options,
    Value(u32),
}
