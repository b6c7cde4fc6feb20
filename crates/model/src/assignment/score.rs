//! The total of an assignment.

/// The mean of several scores, in tenths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub u32);

impl Score {
    /// None if there is nothing to score.
    pub fn mean(scores: impl Iterator<Item = u8>) -> Option<Self> {
        let add = |(sum, count), score| (sum + u32::from(score), count + 1);
        let (sum, count) = scores.fold((0, 0), add);
        (sum * 10 + count / 2).checked_div(count).map(Self)
    }

    /// Such as `87.5` or `100`, with `mark` as the decimal mark.
    pub fn spell(self, mark: char) -> String {
        match (self.0 / 10, self.0 % 10) {
            (whole, 0) => whole.to_string(),
            (whole, tenths) => format!("{whole}{mark}{tenths}"),
        }
    }
}
