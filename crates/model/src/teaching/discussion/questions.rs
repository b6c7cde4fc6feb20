//! What a class answered to each question of a lesson, or to a teacher's own.

use nimtower_core::work::Pace;

use super::{Count, Finding, MOST_BARS, MOST_MISTAKES, Topic, WHOLE_SLICE, commonest, games};
use crate::exercise;
use crate::lesson::{Goal, Response, Setup, Status, Step, Verdict, Work};

/// Each piece of work comes with its row in the table.
pub(super) async fn topics(setup: &Setup, works: &[(usize, Work)], pace: &Pace) -> Vec<Topic> {
    let mut responses = Vec::new();
    for (row, work) in works {
        responses.extend(setup.responses(work).into_iter().map(|it| (*row, it)));
        pace.spend(WHOLE_SLICE).await;
    }
    let mut topics = Vec::new();
    for (index, step) in setup.lesson().iter().flat_map(|it| it.steps()).enumerate() {
        let own = Vec::from_iter(responses.iter().filter(|(_, it)| it.step == index));
        if let Some(goal) = step.goal().filter(|_| !own.is_empty()) {
            let findings = findings(step, goal, &own, pace).await;
            topics.push(Topic { step: Some(index), findings });
        }
    }
    topics
}

async fn findings(
    step: &Step,
    goal: &Goal,
    responses: &[&(usize, Response)],
    pace: &Pace,
) -> Vec<Finding> {
    if *goal == Goal::Text {
        let texts = responses.iter().map(|(row, it)| (*row, it.answer.clone()));
        return vec![Finding::Texts(texts.filter(|(_, text)| !text.is_empty()).collect())];
    }
    let responses = || responses.iter().map(|(_, response)| response);
    if let Some(exercise) = step.exercise.as_ref().filter(|_| goal.kind().is_played()) {
        let mut games = Vec::new();
        for response in responses() {
            let (last, first) = (step.work_with(&response.answer), response.first_wrong.as_ref());
            let is_met = response.status == Status::Met;
            games.extend(first.and_then(|it| step.work_with(it)).map(|it| (it, false)));
            games.extend(last.filter(|_| is_met).map(|it| (it, true)));
        }
        return match &exercise.setup {
            exercise::Setup::Hanoi(setup) => {
                games::about_towers(setup, &games, !matches!(goal, Goal::Reach(_)), pace).await
            }
            setup => games::findings(setup, &games, pace).await,
        };
    }
    let (mut firsts, mut wrong) = (Vec::new(), Vec::new());
    for response in responses() {
        let last = Some(&response.answer).filter(|it| !it.is_empty());
        let is_right = |answer: &String| step.judge(answer) == Verdict::Met;
        firsts.extend(response.first_wrong.as_ref().or(last).map(|it| (it.clone(), is_right(it))));
        let later = last.filter(|it| Some(*it) != response.first_wrong.as_ref());
        wrong.extend(response.first_wrong.iter().chain(later).filter(|it| !is_right(it)).cloned());
        pace.spend(WHOLE_SLICE).await;
    }
    let answers = match (goal, &step.question) {
        (Goal::Choose(right), Some(question)) => {
            spread_of_choices(&firsts, question.choices.len(), *right)
        }
        _ => spread_of_answers(firsts),
    };
    vec![Finding::Answers(answers), Finding::WrongAnswers(commonest(wrong, MOST_MISTAKES))]
}

/// Each answer comes with whether it is right. The rare ones share the last bar.
pub(super) fn spread_of_answers(
    answers: impl IntoIterator<Item = (String, bool)>,
) -> Vec<Count<Option<String>>> {
    let mut counts = commonest(answers, usize::MAX);
    counts.sort_by_key(|count| !count.value.1);
    let rare =
        counts.split_off(if counts.len() > MOST_BARS { MOST_BARS - 1 } else { counts.len() });
    let bar = |Count { value: (answer, is_right), pupils, .. }| Count {
        value: Some(answer),
        pupils,
        is_right,
    };
    let pupils = rare.iter().map(|count| count.pupils).sum();
    let rest = (pupils > 0).then_some(Count { value: None, pupils, is_right: false });
    counts.into_iter().map(bar).chain(rest).collect()
}

/// Every choice by its number, also one that nobody took.
fn spread_of_choices(
    answers: &[(String, bool)],
    choices: usize,
    right: usize,
) -> Vec<Count<Option<String>>> {
    let bar = |number: usize| Count {
        pupils: answers.iter().filter(|(answer, _)| answer.parse() == Ok(number)).count(),
        value: Some(number.to_string()),
        is_right: number == right,
    };
    (1..=choices).map(bar).collect()
}
