//! From a text to its moves, or to a question.

use super::decode::excerpt;
use super::draft::{Draft, Flawed};
use super::shape::{self, Lettering, Shaped};
use super::{
    Flaw, Interpretation, ListError, ListForm, MAX_LIST_BYTES, MAX_LIST_MOVES, MoveList, Proposal,
    Question, names, phrases,
};
use crate::hanoi::Puzzle;
use crate::work::{Job, Pace};

/// The moves of a text, and how they were read.
///
/// ```
/// use nimtower_core::hanoi::{Peg, Puzzle, ReadError, Reading, Variant};
///
/// let puzzle = Some(Puzzle::tower(Variant::CLASSIC, 2)?);
/// let reading = Reading::of("1: L ~ M\n2: L ~ R\n1: M ~ R", puzzle, None).finish()?;
/// assert_eq!(reading.interpretation.pegs[1], ("M".into(), Peg::B));
///
/// // Nothing says which of these is the goal.
/// let text = "red -> green\nred -> blue\ngreen -> blue";
/// let Err(ReadError::Unclear(question)) = Reading::of(text, puzzle, None).finish() else {
///     panic!()
/// };
/// let answer = question.proposals[1].interpretation.clone();
/// let reading = Reading::of(text, puzzle, Some(answer)).finish()?;
/// assert_eq!(reading.list.moves[0].step.to_string(), "AC");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The moves, which may be illegal.
    pub list: MoveList,
    /// How they were read.
    pub interpretation: Interpretation,
    /// The number of disks for which the list is written, if that is evidently not the puzzle's.
    pub other_disks: Option<u8>,
}

/// Why a text has no [`Reading`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not a list of moves.
    List(ListError),
    /// It has several readings.
    Unclear(Question),
}

error_by_name!(ReadError);

impl From<ListError> for ReadError {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}

impl From<ReadError> for ListError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::List(error) => error,
            ReadError::Unclear(Question { line, excerpt, .. }) => {
                Self::Line { line, excerpt, flaw: Flaw::Ambiguous }
            }
        }
    }
}

impl Reading {
    /// Reads text in UTF-8, UTF-16 or Latin-1, in time linear in its length.
    ///
    /// `puzzle` explains unknown names and disks without a source. `chosen` is the answer to a
    /// [`Question`], or a changed [`Self::interpretation`]; what doesn't fit the text is ignored.
    /// No reading is ever preferred because it solves the puzzle.
    pub fn of(
        text: impl Into<Vec<u8>>,
        puzzle: Option<Puzzle>,
        chosen: Option<Interpretation>,
    ) -> Job<Result<Self, ReadError>> {
        let bytes = text.into();
        Job::new(|pace| async move {
            let reader = Reader {
                bytes: &bytes,
                puzzle: puzzle.as_ref(),
                chosen: chosen.as_ref(),
                pace: &pace,
            };
            reader.read().await
        })
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    puzzle: Option<&'a Puzzle>,
    chosen: Option<&'a Interpretation>,
    pace: &'a Pace,
}

impl Reader<'_> {
    async fn read(&self) -> Result<Reading, ReadError> {
        if self.bytes.len() > MAX_LIST_BYTES {
            return Err(ListError::TooLarge.into());
        }
        let mut drafts = self.drafts().await?;
        if drafts.iter().any(|draft| draft.entries.len() > MAX_LIST_MOVES) {
            return Err(ListError::TooManyMoves.into());
        }
        let is_chosen = |draft: &Draft| self.chosen.is_some_and(|it| it.form == draft.form);
        if drafts.iter().any(is_chosen) {
            drafts.retain(is_chosen);
        } else if self.chosen.is_some_and(|it| it.form.reversed().is_some()) {
            drafts.truncate(1);
        }
        let (mut first, mut flawed, mut proposals) = (None, None, Vec::new());
        for draft in &drafts {
            let meanings = self.interpretations(draft);
            flawed = flawed.or(meanings.as_ref().err().copied());
            for interpretation in meanings.unwrap_or_default() {
                match draft.moves(&interpretation, self.puzzle, self.pace).await {
                    Ok(moves) => {
                        proposals.extend(moves.first().map(|listed| Proposal {
                            interpretation: interpretation.clone(),
                            first: listed.step,
                        }));
                        first.get_or_insert((draft, interpretation, moves));
                    }
                    Err(error) => flawed = flawed.or(Some(error)),
                }
            }
        }
        proposals.truncate(names::MAX_READINGS);
        let Some((draft, interpretation, moves)) = first else {
            return Err(self.error(flawed).await.into());
        };
        if let ([listed, ..], [_, _, ..]) = (&moves[..], &proposals[..]) {
            return Err(ReadError::Unclear(Question {
                line: listed.line,
                excerpt: excerpt(self.bytes, listed.line, self.pace).await,
                proposals,
            }));
        }
        let skipped = draft.skipped.clone();
        let list = MoveList { moves, skipped };
        let other_disks = match (self.puzzle, &draft.opening) {
            (None, _) => None,
            (Some(puzzle), None) => list.other_disks(puzzle, self.pace).await,
            (Some(puzzle), Some(opening)) => Some(opening.places.len() as u8)
                .filter(|&disks| disks != puzzle.disks() && disks <= puzzle.variant().max_disks()),
        };
        Ok(Reading { list, interpretation, other_disks })
    }

    /// One draft, or several if the slots can be read in several ways.
    async fn drafts(&self) -> Result<Vec<Draft>, ListError> {
        let find = |lettering| shape::find(self.bytes, lettering, self.puzzle, self.pace);
        let Some(mut shaped) = find(Lettering::Words).await else {
            let error = match phrases::read(self.bytes, &[], self.pace).await {
                Ok(draft) => return Ok(vec![draft]),
                Err(error @ ListError::TooManyMoves) => return Err(error),
                Err(error) => error,
            };
            let glued = find(Lettering::Glued).await;
            let is_sound = |glued: &Shaped| {
                !glued.is_weak() && glued.explains(&error) && self.has_names(glued)
            };
            return glued.filter(is_sound).map(|it| it.drafts).ok_or(error);
        };
        if shaped.is_beyond_doubt() {
            return Ok(shaped.drafts);
        }
        match phrases::read(self.bytes, &shaped.ruled_out, self.pace).await {
            Ok(typed) => {
                let yields = shaped.yields_to(&typed, self.pace).await;
                let flawed = match yields || typed.entries.len() == shaped.drafts[0].entries.len() {
                    true => shaped.near_miss_beside(&typed),
                    false => shaped.first_doubt(),
                };
                if flawed.is_some() {
                    return Err(self.error(flawed).await);
                } else if yields {
                    shaped.drafts = vec![typed];
                }
            }
            Err(error) if shaped.is_weak() && !self.stands_alone(&shaped, &error).await => {
                return Err(error);
            }
            Err(error) => match (shaped.first_doubt(), &error) {
                (None, _) => {}
                (Some((doubted, _)), ListError::Line { line, .. })
                    if *line >= doubted && !shaped.has_move_in(*line) =>
                {
                    return Err(error);
                }
                (flawed, _) => return Err(self.error(flawed).await),
            },
        }
        Ok(shaped.drafts)
    }

    /// Whether a shape that has too few moves to prove itself is all that the text holds.
    async fn stands_alone(&self, shaped: &Shaped, error: &ListError) -> bool {
        shaped.explains(error) && phrases::read(self.bytes, &shaped.lines, self.pace).await.is_err()
    }

    fn has_names(&self, shaped: &Shaped) -> bool {
        self.interpretations(&shaped.drafts[0]).is_ok()
    }

    fn interpretations(&self, draft: &Draft) -> Result<Vec<Interpretation>, Flawed> {
        let fits = |chosen: &&Interpretation| {
            let forms: [Option<ListForm>; 2] = [Some(draft.form), draft.form.reversed()];
            let has_peg = |name: &String| chosen.peg_of(name).is_some();
            forms.contains(&Some(chosen.form)) && draft.names.iter().all(|it| has_peg(&it.text))
        };
        match self.chosen.filter(fits) {
            Some(chosen) => Ok(vec![chosen.clone()]),
            None => names::interpretations(draft, self.puzzle),
        }
    }

    async fn error(&self, flawed: Option<Flawed>) -> ListError {
        let Some((line, flaw)) = flawed else {
            return ListError::NoMoves;
        };
        let excerpt = excerpt(self.bytes, line, self.pace).await;
        ListError::Line { line, excerpt, flaw }
    }
}
