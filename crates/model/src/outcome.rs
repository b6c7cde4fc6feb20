//! How a widget's task went, in terms that all widgets share.

/// Found by replaying a widget's work through the core, never taken on trust.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub complete: bool,
    /// From 0 to 100, as in the `complete` event.
    pub score: u8,
    /// Moves made or answers given.
    pub moves: u128,
    /// Hints or the solver were used.
    pub assisted: bool,
}
