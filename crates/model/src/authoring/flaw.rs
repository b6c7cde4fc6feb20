//! Why a text can't be compiled. `content/*/messages/flaws.ftl` puts each cause into words.

use crate::options::keywords;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// Counted from 1.
    pub line: Option<usize>,
    pub cause: Cause,
    /// What is at fault, as the author wrote it.
    pub subject: String,
    /// A limit, or what would have been right. It is in no language.
    pub detail: String,
}

/// The most characters of a subject that are quoted.
const QUOTED: usize = 80;

keywords! {
    pub enum Cause {
        Encoding = "encoding",
        TooLarge = "too-large",
        TooLong = "too-long",
        TooManySteps = "too-many-steps",
        TooMuchWork = "too-much-work",
        TooDeep = "too-deep",

        Html = "html",
        NotOneLine = "not-one-line",
        LoneDollar = "lone-dollar",
        Formula = "formula",
        FormulaStyle = "formula-style",
        Address = "address",
        NoPage = "no-page",
        FigureInText = "figure-in-text",
        FigureKind = "figure-kind",
        FigureSize = "figure-size",
        NoCaption = "no-caption",

        OpenCall = "open-call",
        NoFunction = "no-function",
        Range = "range",
        NotWhole = "not-whole",
        NotACount = "not-a-count",
        Expression = "expression",
        NoHeapGame = "no-heap-game",
        NoPeriod = "no-period",
        UpperBound = "upper-bound",
        LongSolution = "long-solution",
        NoMove = "no-move",
        NoPuzzleOption = "no-puzzle-option",

        NoWidget = "no-widget",
        NoOption = "no-option",
        BadValue = "bad-value",
        BadValueOf = "bad-value-of",
        NoFeature = "no-feature",

        NoTitle = "no-title",
        NoName = "no-name",
        SameName = "same-name",
        NoClosing = "no-closing",
        OpenFence = "open-fence",
        NotASetting = "not-a-setting",
        NoSetting = "no-setting",
        SetTwice = "set-twice",
        NeedsNumber = "needs-number",
        Topic = "topic",
        Misplaced = "misplaced",
        NeedsGoal = "needs-goal",
        NoQuestions = "no-questions",
        NoLesson = "no-lesson",
        NoStep = "no-step",

        NoGoal = "no-goal",
        GoalForm = "goal-form",
        NotComputed = "not-computed",
        NoTask = "no-task",
        NoText = "no-text",
        NoAnswer = "no-answer",
        RightChoice = "right-choice",
        FewChoices = "few-choices",
        HintForRightChoice = "hint-for-right-choice",
        NoGeneralHint = "no-general-hint",
        EmptyHint = "empty-hint",
        NoSuchMistake = "no-such-mistake",
        RightAnswer = "right-answer",
        NeedsWidget = "needs-widget",
        NeedsComputer = "needs-computer",
        MovesBesideGoal = "moves-beside-goal",
        ModeBesideGoal = "mode-beside-goal",
        TooManyPositions = "too-many-positions",
        MetAlready = "met-already",
        Unwinnable = "unwinnable",
        Unsolvable = "unsolvable",
    }
}

impl Cause {
    pub fn of(self, subject: impl AsRef<str>) -> Flaw {
        Flaw {
            line: None,
            cause: self,
            subject: subject.as_ref().trim().chars().take(QUOTED).collect(),
            detail: String::new(),
        }
    }
}

impl From<Cause> for Flaw {
    fn from(cause: Cause) -> Self {
        cause.of("")
    }
}

impl Flaw {
    #[must_use]
    pub fn with(self, detail: impl ToString) -> Self {
        let detail = detail.to_string();
        Self { detail, ..self }
    }

    /// Names the line, unless one is named already.
    #[must_use]
    pub fn at(self, line: usize) -> Self {
        let line = self.line.or(Some(line));
        Self { line, ..self }
    }

    /// Counts its line from the top of the file, for a text that begins in this line.
    #[must_use]
    pub(super) fn below(self, first_line: usize) -> Self {
        let line = Some(first_line + self.line.unwrap_or(1) - 1);
        Self { line, ..self }
    }
}

/// The number of the line that holds this byte.
pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|it| *it == b'\n').count()
}
