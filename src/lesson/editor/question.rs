//! The form for a question of the teacher's own, with the core's verdict on it.

use nimtower_model::authoring::{AnswerPart, Cause, Flaw, OwnQuestion};
use nimtower_model::lesson::{GoalKind, Step};
use nimtower_model::options::Keyword;
use yew::prelude::*;

use super::choices::Choices;
use super::fields::{changing, text_area};
use super::widget::WidgetEditor;
use crate::frame::Env;
use crate::i18n::{Lang, lesson_editor as text};
use crate::lesson::{prose, words};
use crate::ui::{Icon, select, text_field};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub question: OwnQuestion,
    pub on_change: Callback<OwnQuestion>,
}

#[component]
pub fn QuestionEditor(Props { env, question, on_change }: &Props) -> Html {
    let lang = env.lang;
    let checked = use_memo(question.clone(), OwnQuestion::check);
    let shown =
        use_memo(question.text.clone(), |text| OwnQuestion::typeset(text).unwrap_or_default());
    let goals = Vec::from_iter(GoalKind::all().map(|it| (it.keyword(), goal_name(it, lang))));
    let on_goal = changing(question, on_change, |it, name: String| {
        it.set_goal(GoalKind::from_keyword(&name).unwrap_or(it.goal));
    });
    let part = |&part: &AnswerPart| {
        let on_input = changing(question, on_change, move |it, typed: String| {
            it.set_answer_part(part, &typed)
        });
        text_field(part_name(part, question.goal, lang), question.answer_part(part), on_input)
    };
    html! {
        <div class="stack lesson-editor">
            { text_area(text::question(lang), "question", 4, &question.text, changing(question, on_change, |it, typed| it.text = typed)) }
            <p class="note">{ text::markdown(lang) }</p>
            { prose::block(&shown, "prose lesson-question", env) }
            <div class="lesson-fields">
                { select(text::goal(lang), &goals, question.goal.keyword(), on_goal) }
                { for AnswerPart::of(question.goal).iter().map(part) }
            </div>
            { goal_note(question.goal, lang).map(|note| html! { <p class="note">{ note }</p> }) }
            if question.goal == GoalKind::Choose {
                <Choices {lang} question={question.clone()} {on_change} />
            }
            { verdict(&checked, env) }
            <details>
                <summary>{ text::more(lang) }</summary>
                <div class="stack">
                    { text_area(text::hint(lang), "hint", 2, &question.hint, changing(question, on_change, |it, typed| it.hint = typed)) }
                    { text_area(text::rule(lang), "rule", 2, &question.rule, changing(question, on_change, |it, typed| it.rule = typed)) }
                </div>
            </details>
            <WidgetEditor env={env.clone()} question={question.clone()} {on_change} />
        </div>
    }
}

/// What is only missing so far is no alarm.
fn verdict(checked: &Result<Step, Flaw>, env: &Env) -> Html {
    let (name, class, content) = match checked {
        Ok(step) if step.solution().is_none() => {
            ("unscored", "note", text::unscored(env.lang).into())
        }
        Ok(step) => {
            let label = step.question.as_ref().and_then(|it| words::key_label(&it.key, env.lang));
            let label = label.unwrap_or(text::right_answer(env.lang));
            (
                "solved",
                "success prose",
                html! { <>{ Icon::CHECK.view() }<span>{ label }{ " " }{ words::key(step, env) }</span></> },
            )
        }
        Err(flaw)
            if matches!(flaw.cause, Cause::NoAnswer | Cause::FewChoices | Cause::RightChoice) =>
        {
            ("missing", "note", words::flaw(flaw, env.lang).into())
        }
        Err(flaw) => ("flawed", "alert", words::flaw(flaw, env.lang).into()),
    };
    html! { <p {class} role="status" data-check={name}>{ content }</p> }
}

fn goal_name(goal: GoalKind, lang: Lang) -> &'static str {
    match goal {
        GoalKind::Number => text::goal_number(lang),
        GoalKind::Numbers => text::goal_numbers(lang),
        GoalKind::Choose => text::goal_choose(lang),
        GoalKind::Equation => text::goal_equation(lang),
        GoalKind::Text => text::goal_text(lang),
        GoalKind::Solve => text::goal_solve(lang),
        GoalKind::Fewest => text::goal_fewest(lang),
        GoalKind::Reach => text::goal_reach(lang),
        GoalKind::Cell => text::goal_cell(lang),
        GoalKind::Win => text::goal_win(lang),
        GoalKind::WinningMove => text::goal_winning_move(lang),
        GoalKind::Evaluate => text::goal_evaluate(lang),
        GoalKind::Program => text::goal_program(lang),
    }
}

fn goal_note(goal: GoalKind, lang: Lang) -> Option<&'static str> {
    Some(match goal {
        GoalKind::Number => text::about_number(lang),
        GoalKind::Numbers => text::about_numbers(lang),
        GoalKind::Equation => text::about_equation(lang),
        GoalKind::Reach => text::about_reach(lang),
        GoalKind::Cell => text::about_cell(lang),
        GoalKind::Evaluate => text::about_evaluate(lang),
        _ => return None,
    })
}

fn part_name(part: AnswerPart, goal: GoalKind, lang: Lang) -> &'static str {
    match (part, goal) {
        (AnswerPart::Whole, GoalKind::Equation) => text::equation(lang),
        (AnswerPart::Whole, GoalKind::Reach) => text::position(lang),
        (AnswerPart::Whole, _) => text::answer(lang),
        (AnswerPart::Row, _) => text::row(lang),
        (AnswerPart::Column, _) => text::column(lang),
        (AnswerPart::CellValue | AnswerPart::Value, _) => text::value(lang),
        (AnswerPart::Words, _) => text::words(lang),
    }
}
