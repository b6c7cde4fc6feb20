//! Turns a section in both languages into a step, and checks that its goal makes sense.

use nimtower_model::lesson::{Goal, Hint, Mistake, Step, Task, Text, Verdict};
use nimtower_model::options::{Common, Feature, Keyword, Options};
use nimtower_model::{hanoi, nim};

use super::outline::Section;
use super::{Typesetter, goals, keep};
use crate::markdown::check_options;

const WIDGETS: [&str; 4] = ["hanoi", "table", "nim", "calc"];
const ALWAYS_HIDDEN: [Feature; 3] = [Feature::Setup, Feature::Share, Feature::Timer];
const HIDDEN_BESIDE_A_GOAL: [Feature; 2] = [Feature::Hint, Feature::Solve];
/// Judging searches all positions after each move, and must not be felt.
const MOST_POSITIONS: u128 = 20_000;

pub fn compile(de: &Section, en: &Section, set: &Typesetter) -> Result<Step, String> {
    en.allow_settings(&["widget", "goal", "show"])?;
    let (widget, options) = widget(en)?;
    let task = en.setting("goal").map(|goal| task(goal, de, en, set));
    if let (None, Some((heading, _))) = (&task, en.parts.first()) {
        return Err(format!("`### {heading}` needs a goal"));
    }
    let step = Step {
        name: keep(&en.name),
        title: set.line(&de.title, &en.title)?,
        text: set.blocks(&de.text, &en.text)?,
        widget,
        query: keep(&options.to_query()),
        task: task.transpose()?,
    };
    if let Some(task) = &step.task {
        check_goal(&step, task.goal)?;
        task.hints
            .iter()
            .try_for_each(|hint| check_hint(&step, task.goal, hint))?;
    }
    Ok(step)
}

/// The widget's page, and its options with the lesson's defaults.
fn widget(section: &Section) -> Result<(&'static str, Options), String> {
    let Some(link) = section.setting("widget") else {
        return Ok(("", Options::default()));
    };
    let (page, query) = link.split_once('?').unwrap_or((link, ""));
    let known = WIDGETS.into_iter().find(|known| *known == page);
    let page = known.ok_or_else(|| format!("there is no widget `{page}`"))?;
    let mut options = Options::from_query(query);
    check_options(page, &options)?;

    let mut hidden = [&Common::read(&options).0.hide[..], &ALWAYS_HIDDEN].concat();
    if section.setting("goal").is_some() {
        hidden.extend(HIDDEN_BESIDE_A_GOAL);
    }
    let shown = section
        .setting("show")
        .unwrap_or_default()
        .split([',', ' ']);
    for name in shown.filter(|name| !name.is_empty()) {
        let feature = Feature::from_keyword(name);
        let feature = feature.ok_or_else(|| format!("there is no feature `{name}` to show"))?;
        hidden.retain(|it| *it != feature);
    }
    let hidden = Feature::all().filter(|feature| hidden.contains(feature));
    options.set(
        "hide",
        &Vec::from_iter(hidden.map(Feature::keyword)).join(","),
    );
    // Answers are judged by replaying them, so chance must come out the same each time.
    if page != "calc" && options.get("seed").is_none() {
        options.set("seed", "1");
    }
    Ok((page, options))
}

fn task(goal: &str, de: &Section, en: &Section, set: &Typesetter) -> Result<Task, String> {
    let headings = || en.parts.iter().map(|(heading, _)| heading.as_str());
    let marks: Vec<_> = headings().filter(|it| it.starts_with("choice")).collect();
    let right: Vec<_> = (1..)
        .zip(marks)
        .filter(|(_, it)| *it == "choice right")
        .collect();
    let goal = goals::goal(goal, (right.len() == 1).then(|| right[0].0))?;
    let is_computed = [de, en].iter().all(|it| it.written_goal.contains("{{"));
    if matches!(goal, Goal::Number(_) | Goal::Numbers(_)) && !is_computed {
        return Err("the core must compute a goal's number: write it with `{{…}}`".into());
    }

    let (mut question, mut rule) = (None, None);
    let (mut choices, mut hints) = (Vec::new(), Vec::new());
    for ((heading, de), (_, en)) in de.parts.iter().zip(&en.parts) {
        let (kind, rest) = heading.split_once(' ').unwrap_or((heading, ""));
        match (kind, rest, goal) {
            ("task", "", _) if question.is_none() => question = Some(set.blocks(de, en)?),
            ("rule", "", _) if rule.is_none() => rule = Some(set.blocks(de, en)?),
            ("wrong", ..) => hints.push(hint(goals::mistake(rest, goal)?, set.blocks(de, en)?)?),
            ("choice", "" | "right", Goal::Choose(_)) => {
                let ((de, de_hint), (en, en_hint)) = (first_paragraph(de), first_paragraph(en));
                choices.push(set.line(de, en)?);
                if rest.is_empty() {
                    let mistake = Mistake::Answer(keep(&choices.len().to_string()));
                    hints.push(hint(mistake, set.blocks(de_hint, en_hint)?)?);
                } else if !(de_hint.is_empty() && en_hint.is_empty()) {
                    return Err(
                        "the right choice takes no hint: explain it under `### rule`".into(),
                    );
                }
            }
            _ => return Err(format!("`### {heading}` has no place here")),
        }
    }
    let task = Task {
        goal,
        question: question.ok_or("a goal needs a `### task`")?,
        choices: choices.leak(),
        hints: hints.leak(),
        rule: rule.unwrap_or_default(),
    };
    match task.general_hint() {
        None if task.choices.len() < 2 => Err("a goal needs a `### wrong` for any mistake".into()),
        _ => Ok(task),
    }
}

fn hint(mistake: Mistake, text: Text) -> Result<Hint, String> {
    match text.en.is_empty() {
        true => Err("each mistake and each wrong choice needs a hint".into()),
        false => Ok(Hint { mistake, text }),
    }
}

fn first_paragraph(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once("\n\n").unwrap_or((text, ""))
}

fn check_goal(step: &Step, goal: Goal) -> Result<(), String> {
    if let Some(page) = goal.widget().filter(|page| *page != step.widget) {
        return Err(format!("this goal needs the widget `{page}`"));
    }
    let options = step.options();
    if goal.is_played() && options.get("moves").is_some() {
        return Err("a game with a goal takes no `moves`: give it another start".into());
    }
    if goal.widget() == Some("hanoi") {
        let puzzle = hanoi::Setup::read(&options).0.puzzle;
        let pegs = u128::from(puzzle.variant().peg_count());
        if pegs.saturating_pow(puzzle.disks().into()) > MOST_POSITIONS {
            return Err(format!(
                "a game with a goal has at most {MOST_POSITIONS} positions"
            ));
        }
    }
    if goal == Goal::Win
        && <nim::Game as nimtower_model::state::Model>::read(&options)
            .setup
            .opponent
            == nim::Opponent::Human
    {
        return Err("this goal needs the computer as opponent".into());
    }
    let at_first = step.answer_in(&options).unwrap_or_default();
    if step.judge(&at_first) == Verdict::Met {
        return Err("the goal is met before the pupil acts".into());
    }
    step.solution()
        .map(drop)
        .ok_or("the goal can't be met".into())
}

/// A mistake must not describe the solution or, in a game, the way to it.
fn check_hint(step: &Step, goal: Goal, hint: &Hint) -> Result<(), String> {
    let solution = step.solution().unwrap_or_default();
    let is_right = match hint.mistake {
        Mistake::Answer(answer) => {
            step.judge(answer) == Verdict::Met
                || format!("{solution},").starts_with(&format!("{answer},"))
        }
        Mistake::Opening(moves) => {
            let options = step.options().with("moves", moves);
            check_options(step.widget, &options)?;
            let answer = step.answer_in(&options).unwrap_or_default();
            // A game of Nim gets its hint once it is lost, however well it began.
            goal != Goal::Win
                && (solution.starts_with(&answer) || step.judge(&answer) == Verdict::Met)
        }
        Mistake::Passed(_) => {
            let mut beginnings = (0..solution.len()).step_by(2).map(|end| &solution[..end]);
            beginnings.any(|moves| matches!(step.judge(moves), Verdict::Missed(miss) if miss.hint == Some(hint.text)))
        }
        _ => false,
    };
    match is_right {
        true => Err(format!("{:?} is no mistake", hint.mistake)),
        false => Ok(()),
    }
}
