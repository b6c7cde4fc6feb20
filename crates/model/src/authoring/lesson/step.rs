//! Turns a section into a step.

use super::outline::{Part, Section, Setting};
use super::{checks, goals};
use crate::authoring::markdown::check_options;
use crate::authoring::{Author, Cause, Flaw, Markdown};
use crate::exercise::{Exercise, Kind};
use crate::lesson::{Goal, GoalKind, Hint, Key, Mistake, Paper, Question, Step};
use crate::options::{Feature, Keyword, Options};
use crate::prose::Prose;

const HIDDEN_BESIDE_A_GOAL: [Feature; 2] = [Feature::Hint, Feature::Solve];

pub fn compile(section: &Section, markdown: &Markdown) -> Result<Step, Flaw> {
    section.allow_settings(&["widget", "goal", "show", "picture", "sheet"])?;
    let setting = section.setting("goal");
    let goal = setting.map(|it| goal(it, section, markdown).map_err(|flaw| flaw.at(it.line)));
    let goal = goal.transpose()?;
    let mut exercise = exercise(section, goal.as_ref().map(Goal::kind), markdown)?;
    let mut parts = Parts::default();
    let mut solution = None;
    for part in &section.parts {
        let program = || part.text.code().ok_or_else(|| part.flaw(Cause::Misplaced));
        match (part.heading.as_str(), &mut exercise) {
            ("starter", Some(exercise)) if exercise.kind() == Kind::Code => {
                let options = exercise.write().with("program", program()?);
                check_options(Kind::Code, &options, &markdown.budget)
                    .map_err(|flaw| flaw.at(part.line))?;
                *exercise = Exercise::read(Kind::Code, &options);
            }
            ("solution", _) if goal == Some(Goal::Program) => solution = Some(program()?),
            _ => parts.add(part, goal.as_ref().map(Goal::kind), markdown)?,
        }
    }
    let picture = match section.setting("picture") {
        Some(it) if it.value == "none" => None,
        Some(it) => Some(widget(it, markdown)?),
        None => exercise.clone(),
    };
    let starts_sheet = match section.setting("sheet") {
        Some(it) if it.value != "new" => {
            return Err(Cause::BadValueOf.of(&it.value).with("new").at(it.line));
        }
        sheet => sheet.is_some(),
    };
    let mut step = Step {
        name: section.name.clone(),
        title: section.title.one_line(markdown)?,
        text: section.text.blocks(markdown)?,
        exercise,
        question: None,
        paper: Paper {
            text: parts.paper_text.take(),
            question: parts.paper_question.take(),
            picture,
            starts_sheet,
        },
    };
    if let Some((goal, setting)) = goal.zip(setting) {
        let hinted = std::mem::take(&mut parts.hinted);
        step.question = Some(parts.question(goal).map_err(|flaw| flaw.at(setting.line))?);
        checks::solve(&mut step, &markdown.budget).map_err(|flaw| flaw.at(setting.line))?;
        if let Some((question, program)) = step.question.as_mut().zip(solution) {
            question.key.answers[0] += &format!("\n{program}");
            question.key.has_more = true;
        }
        let hints = step.question.iter().flat_map(|it| &it.hints);
        for ((index, hint), part) in hints.enumerate().zip(hinted) {
            let is_right = checks::is_right(&step, index, &hint.mistake, &markdown.budget);
            if is_right.map_err(|flaw| flaw.at(part.line))? {
                return Err(part.flaw(Cause::RightAnswer));
            }
        }
    }
    Ok(step)
}

fn goal(setting: &Setting, section: &Section, markdown: &Markdown) -> Result<Goal, Flaw> {
    let (name, rest) = setting.value.split_once(' ').unwrap_or((&setting.value, ""));
    let is_built_in = matches!(markdown.author, Author::Project(..));
    match goals::kind(name)? {
        GoalKind::Number | GoalKind::Numbers if is_built_in && !setting.is_computed => {
            Err(Flaw::from(Cause::NotComputed).with("{{…}}"))
        }
        GoalKind::Choose if rest.is_empty() => {
            let choices = section.parts.iter().filter(|it| it.heading.starts_with("choice"));
            let right = (1..).zip(choices).filter(|(_, it)| it.heading == "choice right");
            match Vec::from_iter(right)[..] {
                [(number, _)] => Ok(Goal::Choose(number)),
                _ => Err(Cause::RightChoice.into()),
            }
        }
        GoalKind::Choose => Err(Cause::GoalForm.of(rest).with(name)),
        kind => goals::goal(kind, rest.trim(), &markdown.budget),
    }
}

fn widget(setting: &Setting, markdown: &Markdown) -> Result<Exercise, Flaw> {
    let (page, query) = setting.value.split_once('?').unwrap_or((&setting.value, ""));
    let kind = Kind::from_keyword(page).ok_or_else(|| Cause::NoWidget.of(page).at(setting.line))?;
    let mut options = Options::from_query(query);
    check_options(kind, &options, &markdown.budget).map_err(|flaw| flaw.at(setting.line))?;
    if options.get("seed").is_none() && kind.needs_seed(&options) {
        options.set("seed", "1");
    }
    Ok(Exercise::read(kind, &options))
}

fn exercise(
    section: &Section,
    goal: Option<GoalKind>,
    markdown: &Markdown,
) -> Result<Option<Exercise>, Flaw> {
    let Some(setting) = section.setting("widget") else {
        return Ok(None);
    };
    let mut exercise = checks::staged(widget(setting, markdown)?, goal);
    for feature in HIDDEN_BESIDE_A_GOAL.into_iter().filter(|_| goal.is_some()) {
        exercise.set_hidden(feature, true);
    }
    if let Some(show) = section.setting("show") {
        for name in show.value.split([',', ' ']).filter(|name| !name.is_empty()) {
            let unknown = || Cause::NoFeature.of(name).at(show.line);
            exercise.set_hidden(Feature::from_keyword(name).ok_or_else(unknown)?, false);
        }
    }
    Ok(Some(exercise))
}

/// What a step's `###` headings hold.
#[derive(Default)]
struct Parts<'a> {
    question: Option<Prose>,
    rule: Option<Prose>,
    paper_text: Option<Prose>,
    paper_question: Option<Prose>,
    choices: Vec<Prose>,
    hints: Vec<Hint>,
    /// The part that each hint comes from.
    hinted: Vec<&'a Part>,
}

impl<'a> Parts<'a> {
    fn add(
        &mut self,
        part: &'a Part,
        goal: Option<GoalKind>,
        markdown: &Markdown,
    ) -> Result<(), Flaw> {
        let (word, rest) = part.heading.split_once(' ').unwrap_or((&part.heading, ""));
        let place = match (word, rest, goal) {
            ("paper", "", _) => &mut self.paper_text,
            (_, _, None) => return Err(part.flaw(Cause::NeedsGoal)),
            ("paper", "task", _) => &mut self.paper_question,
            ("task", "", _) => &mut self.question,
            ("rule", "", _) => &mut self.rule,
            ("wrong", _, Some(goal)) => {
                let mistake = goals::mistake(rest, goal, &markdown.budget);
                let mistake = mistake.map_err(|flaw| flaw.at(part.line))?;
                return self.add_hint(part, mistake, part.text.blocks(markdown)?);
            }
            ("choice", "" | "right", Some(GoalKind::Choose)) => {
                let (label, hint) = part.text.split();
                self.choices.push(label.one_line(markdown)?);
                let mistake = Mistake::Answer(self.choices.len().to_string());
                return match rest {
                    "" => self.add_hint(part, mistake, hint.blocks(markdown)?),
                    _ if hint.is_blank() => Ok(()),
                    _ => Err(part.flaw(Cause::HintForRightChoice)),
                };
            }
            _ => return Err(part.flaw(Cause::Misplaced)),
        };
        match place.replace(part.text.blocks(markdown)?) {
            Some(_) => Err(part.flaw(Cause::SetTwice)),
            None => Ok(()),
        }
    }

    fn add_hint(&mut self, part: &'a Part, mistake: Mistake, text: Prose) -> Result<(), Flaw> {
        if text.is_empty() {
            return Err(part.flaw(Cause::EmptyHint));
        }
        self.hints.push(Hint { mistake, text });
        self.hinted.push(part);
        Ok(())
    }

    fn question(self, goal: Goal) -> Result<Question, Flaw> {
        let question = Question {
            goal,
            text: self.question.ok_or(Cause::NoTask)?,
            choices: self.choices,
            hints: self.hints,
            rule: self.rule.unwrap_or_default(),
            key: Key::default(),
        };
        match question.goal {
            Goal::Choose(_) if question.choices.len() < 2 => Err(Cause::FewChoices.into()),
            Goal::Choose(_) | Goal::Text => Ok(question),
            _ if question.general_hint().is_none() => Err(Cause::NoGeneralHint.into()),
            _ => Ok(question),
        }
    }
}
