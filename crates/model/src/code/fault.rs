//! Why a program has stopped.

use nimtower_core::hanoi::{self, Move, ReadError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub line: Option<u32>,
    pub cause: Cause,
}

impl Fault {
    /// Lines count from 1, so 0 is none.
    pub fn at(line: u32, cause: Cause) -> Self {
        let line = (line > 0).then_some(line);
        Self { line, cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    OtherLanguage,
    /// After this keyword.
    MissingColon(String),
    NeedsIndent,
    OddIndent,
    EmptyBlock,
    /// A bracket or a quote.
    Unclosed(char),
    Unopened(char),
    AssignmentInCondition,
    ElseIf,
    CallWithoutBrackets(String),
    CapitalKeyword(String),
    Syntax,

    /// A starter's `___` is still there.
    Gap,
    UnknownName {
        name: String,
        nearest: Option<String>,
    },
    NotYetDefined(String),
    UnquotedPeg(String),
    /// A function changes a variable from outside without `global`.
    LocalVariable,
    NotAPeg(String),
    NoModule(String),
    ArgumentCount {
        function: String,
        takes: u32,
        given: u32,
    },
    /// The `None` of an empty peg was compared with a number.
    ComparedNone,
    Index,
    Types(String),
    /// Any other, as the interpreter words it.
    Exception(String),
    /// It has reached for the world outside, or the interpreter has broken down.
    Aborted,
    /// What it has printed is nearly a list of moves.
    Unreadable(ReadError),

    /// In this function, if it is known.
    Recursion(Option<String>),
    Illegal {
        number: usize,
        step: Move,
        why: hanoi::Fault,
    },
    Timeout,

    TooLong,
    TooManyMoves,
    TooMuchOutput,
    TooMuchMemory,
}

impl Cause {
    /// Its name for scripts.
    pub fn code(&self) -> &'static str {
        use Cause::*;
        match self {
            OtherLanguage
            | MissingColon(_)
            | NeedsIndent
            | OddIndent
            | EmptyBlock
            | Unclosed(_)
            | Unopened(_)
            | AssignmentInCondition
            | ElseIf
            | CallWithoutBrackets(_)
            | CapitalKeyword(_)
            | Syntax => "syntax",
            Gap
            | UnknownName { .. }
            | NotYetDefined(_)
            | UnquotedPeg(_)
            | LocalVariable
            | NotAPeg(_)
            | NoModule(_)
            | ArgumentCount { .. }
            | ComparedNone
            | Index
            | Types(_)
            | Exception(_)
            | Aborted
            | Unreadable(_) => "runtime",
            Recursion(_) => "recursion",
            Illegal { .. } => "illegal-move",
            Timeout => "timeout",
            TooLong | TooManyMoves | TooMuchOutput | TooMuchMemory => "too-much",
        }
    }

    /// Whether a run with more disks is not worth trying.
    pub(super) fn ends_exam(&self) -> bool {
        matches!(self.code(), "syntax" | "timeout" | "too-much")
    }
}
