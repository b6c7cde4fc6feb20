//! Arranging start and goal by hand, on two boards without rules.

use nimtower_core::hanoi::{Goal, Position};

use super::{Cue, Match};
use crate::hanoi::hand::{Hand, Handled};
use crate::hanoi::{Change, Gesture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    Open,
    Gesture(End, Gesture),
    Apply,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Editor {
    positions: [Position; 2],
    hands: [Hand; 2],
    /// The board that was used last.
    pub touched: Option<End>,
}

impl Editor {
    pub fn position(&self, end: End) -> Position {
        self.positions[end as usize]
    }

    pub fn held(&self, end: End) -> Option<u8> {
        self.hands[end as usize].held
    }
}

impl Match {
    /// While there is one, it takes the place of the game.
    pub fn editor(&self) -> Option<Editor> {
        self.editor
    }

    pub(super) fn handle_editor(&mut self, action: EditorAction) {
        let puzzle = self.setup.puzzle;
        let shown_goal = puzzle.ends().last().unwrap_or(puzzle.start());
        match (action, &mut self.editor) {
            (EditorAction::Gesture(end, gesture), Some(editor)) => {
                let (hand, position) =
                    (&mut editor.hands[end as usize], &mut editor.positions[end as usize]);
                if let Some(Handled::Dropped { disk, step }) = hand.handle(gesture, *position) {
                    *position = position.with(disk, step.to);
                }
                editor.touched = Some(end);
            }
            (EditorAction::Apply, Some(editor)) => {
                let [start, goal] = editor.positions;
                let goal = match puzzle.goal() {
                    Goal::AnyTowerExcept(_) if goal == shown_goal => Goal::any(start),
                    _ => Goal::Position(goal),
                };
                self.take_on(self.setup.changed(Change::Ends(start, goal)).0);
            }
            (EditorAction::Open, _) => {
                self.stop_and_release();
                let positions = [puzzle.start(), shown_goal];
                self.editor = Some(Editor { positions, hands: Default::default(), touched: None });
                self.cue(Cue::FocusBoard);
            }
            _ => {
                self.editor = None;
                self.cue(Cue::FocusBoard);
            }
        }
    }
}
