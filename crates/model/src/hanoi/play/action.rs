//! What can happen to a match, and what it asks of its view.

use nimtower_core::hanoi::{DuelSolver, ListFormat, Move, Position, Solver};

use super::{BlindAction, EditorAction, Narration, Panel, Sequel};
use crate::career::Stop;
use crate::hanoi::{Change, Field, Gesture, Setup, View};

/// Whose board it is. Only a race has a second one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone)]
pub enum Action {
    Gesture(Seat, Gesture),
    /// Ends every hold.
    PutBack,
    Play(Seat, Move),
    Undo(Seat),
    Redo,
    Reset,
    /// Goes back to the game that has made way for a fresh board.
    Resume,
    /// Takes up what a win has offered.
    GoOn(Sequel),
    /// Goes to the position after so many moves of the history.
    Seek(u128),
    /// Does so from the review, in order to play on.
    TryAgainFrom(u128),
    /// Has the solver walk to a position of the graph.
    Travel(Position),

    /// Shows the next step of the hint.
    Hint,
    /// Asks for [`Match::best_move`](super::Match::best_move), as a script does.
    AskForMove,
    CancelSearch,
    Searching(f32),
    Searched(Solver),

    Solve,
    /// Makes one move of the solver.
    Step,
    /// Plays the history on by itself.
    Watch,
    Pause,
    /// An index into [`SPEEDS`](super::SPEEDS).
    SetSpeed(usize),
    SetNarration(Narration),
    /// The next move of a run is due.
    Advance,

    DuelSolved(DuelSolver),
    /// The computer's move in a duel is due.
    Reply,
    Blind(BlindAction),
    /// Resets the blind mode, to write another list.
    Cover,
    /// Shows the legend after so many moves.
    Jump(u64),
    JumpToTyped(String),

    OpenPanel(Option<Panel>),
    ToggleView(View),
    Change(Change),
    /// A text was entered in the set-up form.
    Enter(Field, String),
    Shuffle,
    /// Opens another puzzle, with the same views.
    TakeOn(Setup),
    /// Opens a level or a daily puzzle.
    GoTo(Stop),
    Editor(EditorAction),
    SetSound(bool),
    DownloadLog,
    DownloadMoves(ListFormat),
    MovesWritten {
        text: String,
        is_csv: bool,
    },

    /// The clock shows another second.
    Tick,
    /// The page may end without another word.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Sound(Tone),
    /// A light tap on a phone, when a disk lands.
    Vibrate,
    FocusBoard,
    /// The field of the blind mode.
    FocusList,
    /// From and to, in UTF-16 units.
    SelectInList(u32, u32),
    ShowVerdict,
    DownloadLog(String),
    DownloadMoves {
        text: String,
        is_csv: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Disk(u8),
    Refusal,
    Win,
}
