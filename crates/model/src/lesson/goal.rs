//! What a step can ask for, and the mistakes that an author can foresee. Each is written as its
//! keyword, and then what it needs: `number 15`, `position BB?`.

use std::fmt;
use std::str::FromStr;

use super::Cells;
use crate::exercise::Kind;
use crate::options::{Keyword, keywords};
use crate::prose::stored_as_text;

keywords! {
    pub enum GoalKind {
        Number = "number",
        Numbers = "numbers",
        Choose = "choose",
        Equation = "equation",
        Text = "text",
        Solve = "solve",
        Fewest = "fewest",
        Reach = "reach",
        Cell = "cell",
        Win = "win",
        WinningMove = "winning-move",
        Evaluate = "evaluate",
        Program = "program",
    }
}

impl GoalKind {
    /// The widget in which it is met, unless the answer is typed or picked.
    pub fn widget(self) -> Option<Kind> {
        match self {
            Self::Number | Self::Numbers | Self::Equation | Self::Choose | Self::Text => None,
            Self::Solve | Self::Fewest | Self::Reach => Some(Kind::Hanoi),
            Self::Cell => Some(Kind::Table),
            Self::Win | Self::WinningMove => Some(Kind::Nim),
            Self::Evaluate => Some(Kind::Calc),
            Self::Program => Some(Kind::Code),
        }
    }

    /// Whether it is judged after every move, and not when the pupil asks.
    pub fn is_played(self) -> bool {
        matches!(self.widget(), Some(Kind::Hanoi | Kind::Nim | Kind::Code))
    }

    /// Whether trying and failing is the way to meet it, so that mistakes cost no points.
    pub fn is_open_ended(self) -> bool {
        self.is_played() && self != Self::WinningMove || self == Self::Evaluate
    }

    /// What may follow its keyword.
    pub fn example(self) -> &'static str {
        match self {
            Self::Number => "15",
            Self::Numbers => "31, 63",
            Self::Equation => "4*x = 7",
            Self::Reach => "??C",
            Self::Cell => "row=4 value=1",
            Self::Evaluate => "2 using w",
            Self::Choose | Self::Text | Self::Solve | Self::Fewest => "",
            Self::Win | Self::WinningMove | Self::Program => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Type this number.
    Number(u128),
    /// Type these numbers.
    Numbers(Vec<u128>),
    /// Pick the choice with this number, counted from 1.
    Choose(usize),
    /// Type an x for which both sides have the same value.
    Equation { left: String, right: String },
    /// Write anything. The teacher reads it, and it has no score.
    Text,
    /// Hanoi: reach the widget's goal, or win its duel.
    Solve,
    /// Hanoi: reach the widget's goal by a shortest path.
    Fewest,
    /// Hanoi: reach a position, in which `?` is any peg.
    Reach(String),
    /// Table: select one of these cells.
    Cell(Cells),
    /// Nim: beat the computer.
    Win,
    /// Nim: begin with a move after which the opponent must lose.
    WinningMove,
    /// Calculator: get this value from an expression that holds each of these words.
    Evaluate { value: String, words: String },
    /// Programming: pass the test with the fewest moves.
    Program,
}

impl Goal {
    /// From what follows the keyword.
    pub fn read(kind: GoalKind, text: &str) -> Option<Self> {
        let sides = |joint| text.split_once(joint).map(|(a, b)| (a.trim().into(), b.trim().into()));
        let bare = |goal| text.is_empty().then_some(goal);
        match kind {
            GoalKind::Number => text.parse().ok().map(Self::Number),
            GoalKind::Numbers => numbers(text).map(Self::Numbers),
            GoalKind::Choose => text.parse().ok().map(Self::Choose),
            GoalKind::Equation => sides("=").map(|(left, right)| Self::Equation { left, right }),
            GoalKind::Text => bare(Self::Text),
            GoalKind::Solve => bare(Self::Solve),
            GoalKind::Fewest => bare(Self::Fewest),
            GoalKind::Reach => pattern(text).map(Self::Reach),
            GoalKind::Cell => Cells::read(text).map(Self::Cell),
            GoalKind::Program => bare(Self::Program),
            GoalKind::Win => bare(Self::Win),
            GoalKind::WinningMove => bare(Self::WinningMove),
            GoalKind::Evaluate => {
                sides(" using ").map(|(value, words)| Self::Evaluate { value, words })
            }
        }
    }

    pub fn kind(&self) -> GoalKind {
        match self {
            Self::Number(_) => GoalKind::Number,
            Self::Numbers(_) => GoalKind::Numbers,
            Self::Choose(_) => GoalKind::Choose,
            Self::Equation { .. } => GoalKind::Equation,
            Self::Text => GoalKind::Text,
            Self::Solve => GoalKind::Solve,
            Self::Fewest => GoalKind::Fewest,
            Self::Reach(_) => GoalKind::Reach,
            Self::Cell(_) => GoalKind::Cell,
            Self::Win => GoalKind::Win,
            Self::WinningMove => GoalKind::WinningMove,
            Self::Evaluate { .. } => GoalKind::Evaluate,
            Self::Program => GoalKind::Program,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.kind().keyword())?;
        match self {
            Self::Number(number) => write!(out, " {number}"),
            Self::Numbers(numbers) => write!(out, " {}", spell_numbers(numbers)),
            Self::Choose(number) => write!(out, " {number}"),
            Self::Equation { left, right } => write!(out, " {left} = {right}"),
            Self::Reach(pattern) => write!(out, " {pattern}"),
            Self::Cell(cells) => write!(out, "{cells}"),
            Self::Evaluate { value, words } => write!(out, " {value} using {words}"),
            Self::Text | Self::Solve | Self::Fewest | Self::Win | Self::WinningMove => Ok(()),
            Self::Program => Ok(()),
        }
    }
}

impl FromStr for Goal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (kind, rest) = text.split_once(' ').unwrap_or((text, ""));
        Self::read(GoalKind::from_keyword(kind).ok_or(())?, rest).ok_or(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Any,
    /// This number, list, choice or value.
    Answer(String),
    Less,
    More,
    /// The game began with these moves.
    Opening(String),
    /// The game passed this Hanoi position, in which `?` is any peg.
    Passed(String),
    /// The last Hanoi move led no nearer to the goal.
    Detour,
    Selected(Cells),
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => Ok(()),
            Self::Answer(answer) => write!(out, "answer {answer}"),
            Self::Less => out.write_str("less"),
            Self::More => out.write_str("more"),
            Self::Opening(moves) => write!(out, "moves {moves}"),
            Self::Passed(pattern) => write!(out, "position {pattern}"),
            Self::Detour => out.write_str("detour"),
            Self::Selected(cells) => write!(out, "cell{cells}"),
        }
    }
}

impl FromStr for Mistake {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match text.split_once(' ').unwrap_or((text, "")) {
            ("", "") => Self::Any,
            ("answer", answer) => Self::Answer(answer.into()),
            ("less", "") => Self::Less,
            ("more", "") => Self::More,
            ("moves", moves) => Self::Opening(moves.into()),
            ("position", position) => Self::Passed(pattern(position).ok_or(())?),
            ("detour", "") => Self::Detour,
            ("cell", conditions) => Self::Selected(Cells::read(conditions).ok_or(())?),
            _ => return Err(()),
        })
    }
}

stored_as_text!(Goal, Mistake);

fn numbers(list: &str) -> Option<Vec<u128>> {
    let words = list.split([',', ';', ' ']).filter(|word| !word.is_empty());
    let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    (!numbers.is_empty()).then_some(numbers)
}

pub(super) fn spell_numbers(numbers: &[u128]) -> String {
    Vec::from_iter(numbers.iter().map(u128::to_string)).join(",")
}

fn pattern(position: &str) -> Option<String> {
    let position = position.to_ascii_uppercase();
    let is_good = !position.is_empty() && position.chars().all(|c| matches!(c, 'A'..='H' | '?'));
    is_good.then_some(position)
}
