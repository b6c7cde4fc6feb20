//! A question that a teacher writes in a form. It is played as a lesson of one step.

use super::lesson::{checks, goals};
use super::markdown::calculate;
use super::{Author, Cause, Flaw, Markdown};
use crate::exercise::{Exercise, Kind, Setup};
use crate::hanoi;
use crate::lesson::{
    Edition, Goal, GoalKind, Hint, Key, Lesson, Mistake, Paper, Question, Step, Topic,
};
use crate::options::{Feature, Keyword, Options};
use crate::prose::Prose;

pub(super) const STEP: &str = "question";
const LONGEST_TITLE: usize = 60;
/// Options lose the spaces around their values, but not this. So code keeps its indentation.
const GUARD: char = '\u{feff}';
const CHOICES: [&str; OwnQuestion::MOST_CHOICES] =
    ["choice1", "choice2", "choice3", "choice4", "choice5", "choice6"];

/// Each text is Markdown.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnQuestion {
    pub text: String,
    pub goal: GoalKind,
    /// What follows the goal's keyword in a lesson; for a choice, its number.
    pub answer: String,
    pub choices: Vec<String>,
    pub hint: String,
    /// Shown once the question is done.
    pub rule: String,
    pub exercise: Option<Exercise>,
}

impl Default for OwnQuestion {
    fn default() -> Self {
        Self::read(&Options::default())
    }
}

impl OwnQuestion {
    pub const MOST_CHOICES: usize = 6;
    pub const LONGEST_TEXT: usize = 4000;

    pub(super) fn read(options: &Options) -> Self {
        let text =
            |name| options.get(name).unwrap_or_default().trim_start_matches(GUARD).to_owned();
        let count = CHOICES.iter().rposition(|it| options.get(it).is_some());
        Self {
            text: text("question"),
            goal: options.get("ask").and_then(GoalKind::from_keyword).unwrap_or(GoalKind::Number),
            answer: text("key"),
            choices: CHOICES[..count.map_or(2, |last| 2.max(last + 1))]
                .iter()
                .map(|it| text(it))
                .collect(),
            hint: text("hint"),
            rule: text("rule"),
            exercise: options.get("beside").and_then(|link| link.parse().ok()),
        }
    }

    pub(super) fn write(&self) -> Options {
        let mut options = Options::default().with("ask", self.goal.keyword());
        let choices =
            CHOICES.into_iter().zip(&self.choices).filter(|_| self.goal == GoalKind::Choose);
        let texts = [
            ("question", &self.text),
            ("key", &self.answer),
            ("hint", &self.hint),
            ("rule", &self.rule),
        ];
        for (name, text) in texts.into_iter().chain(choices) {
            match text.starts_with([' ', '\t']) && !text.trim().is_empty() {
                true => options.set(name, &format!("{GUARD}{text}")),
                false => options.set(name, text),
            }
        }
        options.with("beside", self.exercise.as_ref().map(Exercise::to_string).unwrap_or_default())
    }

    /// Asks for something else, beside the widget that this needs.
    pub fn set_goal(&mut self, goal: GoalKind) {
        if std::mem::replace(&mut self.goal, goal) != goal {
            self.answer.clear();
        }
        if let Some(kind) = goal.widget() {
            self.set_widget(Some(kind));
        }
    }

    /// A new widget hides all that could give the answer away.
    pub fn set_widget(&mut self, kind: Option<Kind>) {
        if self.exercise.as_ref().map(Exercise::kind) != kind {
            let hidden =
                [Feature::Hint, Feature::Solve, Feature::Views, Feature::Explain, Feature::Minimum];
            let options = Options::default().with("hide", hidden.map(Feature::keyword).join(","));
            self.exercise = kind.map(|kind| Exercise::read(kind, &options));
        }
    }

    /// Takes over the widget's set-up, but not what the teacher has only looked at or tried.
    pub fn set_setup(&mut self, setup: Setup) {
        let setup = match setup {
            Setup::Hanoi(setup) => {
                Setup::Hanoi(hanoi::Setup { views: Vec::new(), ..setup.pinned() })
            }
            Setup::Nim(setup) => Setup::Nim(setup.without_views()),
            other => {
                let kind = other.kind();
                kind.read(&other.write().without(kind.work_options())).setup
            }
        };
        if let Some(exercise) = &mut self.exercise {
            exercise.start = setup.read_work(&Options::default());
            exercise.setup = setup;
        }
    }

    /// The numbers of later choices move up, that of the right one too.
    pub fn remove_choice(&mut self, index: usize) {
        if index < self.choices.len() {
            self.choices.remove(index);
            self.answer = match self.answer.parse::<usize>() {
                Ok(right) if right > index + 1 => (right - 1).to_string(),
                Ok(right) if right <= index => right.to_string(),
                _ => String::new(),
            };
        }
    }

    /// One of its texts, as pupils will see it.
    pub fn typeset(text: &str) -> Result<Prose, Flaw> {
        blocks(text, &Markdown::new(Author::Form))
    }

    /// The step with its key, even while the text is missing.
    pub fn check(&self) -> Result<Step, Flaw> {
        let markdown = Markdown::new(Author::Form);
        let blocks = |text: &str| blocks(text, &markdown);
        let label = |text: &String| blocks(text).map(|it| it.clone().into_line().unwrap_or(it));
        let choices = self.choices.iter().filter(|_| self.goal == GoalKind::Choose);
        let choices = choices.map(label).collect::<Result<Vec<_>, _>>()?;
        let hint = Hint { mistake: Mistake::Any, text: blocks(&self.hint)? };
        let question = Question {
            text: blocks(&self.text)?,
            goal: self
                .read_goal(&choices, &markdown)
                .map_err(|flaw| Flaw { line: None, ..flaw })?,
            choices,
            hints: Vec::from_iter(Some(hint).filter(|it| !it.text.is_empty())),
            rule: blocks(&self.rule)?,
            key: Key::default(),
        };
        let exercise = self.exercise.clone().map(|it| checks::staged(it, Some(self.goal)));
        let mut step = Step {
            name: STEP.into(),
            paper: Paper { picture: exercise.clone(), ..Paper::default() },
            exercise,
            question: Some(question),
            ..Step::default()
        };
        checks::solve(&mut step, &markdown.budget).map(|()| step)
    }

    pub(super) fn compile(&self) -> Result<Lesson, Flaw> {
        let step = self.check()?;
        let words = step.question.as_ref().map(|it| it.text.plain()).filter(|it| !it.is_empty());
        let words = words.ok_or(Cause::NoText)?;
        let title = match words.char_indices().nth(LONGEST_TITLE) {
            Some((end, _)) => format!("{}…", words[..end].trim_end()),
            None => words,
        };
        let edition = Edition {
            tag: None,
            topic: Topic::Nimbers,
            order: 0,
            age: 0,
            minutes: 0,
            title,
            teaser: Prose::default(),
            picture: Prose::default(),
            steps: vec![step],
            summary: Prose::default(),
            notes: Prose::default(),
            markdown: String::new(),
        };
        Ok(Lesson::new(STEP, edition))
    }

    fn read_goal(&self, choices: &[Prose], markdown: &Markdown) -> Result<Goal, Flaw> {
        let (answer, budget) = (markdown.plainly(self.answer.trim())?, &markdown.budget);
        match self.goal {
            GoalKind::Choose if choices.len() < 2 || choices.iter().any(Prose::is_empty) => {
                Err(Cause::FewChoices.into())
            }
            GoalKind::Choose => {
                let right = answer.parse().ok().filter(|it| (1..=choices.len()).contains(it));
                right.map(Goal::Choose).ok_or(Cause::RightChoice.into())
            }
            goal if goal.example().is_empty() => goals::goal(goal, "", budget),
            _ if self.lacks_answer() => Err(Cause::NoAnswer.into()),
            GoalKind::Number => goals::goal(self.goal, &calculate(&answer, budget)?, budget),
            goal => goals::goal(goal, &answer, budget),
        }
    }
}

/// A form has no lines to name.
fn blocks(text: &str, markdown: &Markdown) -> Result<Prose, Flaw> {
    match text.chars().count() > OwnQuestion::LONGEST_TEXT {
        true => Err(Cause::TooLong.of(text).with(OwnQuestion::LONGEST_TEXT)),
        false => markdown.blocks(text).map_err(|flaw| Flaw { line: None, ..flaw }),
    }
}
