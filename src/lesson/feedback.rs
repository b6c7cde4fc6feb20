//! What the player says to an answer.

use nimtower_model::lesson::{
    Feedback, GoalKind, LONGEST_TEXT, LONGEST_TYPED, Question, Status, Step,
};
use nimtower_model::prose::Prose;
use yew::prelude::*;

use super::{prose, words};
use crate::frame::Env;
use crate::i18n::{Lang, lessons as text};
use crate::ui::Icon;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub step: Step,
    pub status: Status,
    pub answer: String,
    pub typed_length: usize,
    pub feedback: Option<Feedback>,
}

struct Remark<'a> {
    /// Its `data-verdict`.
    verdict: &'static str,
    icon: Icon,
    lead: Html,
    more: Option<&'a Prose>,
}

/// The status region is there from the start, or screen readers would miss its first words.
#[component]
pub fn FeedbackBox(props: &Props) -> Html {
    let remark = props.step.question.as_ref().and_then(|question| match &props.feedback {
        Some(feedback) => Some(advice(feedback, question, props)),
        None => conclusion(question, props),
    });
    let verdict = remark.as_ref().map(|it| it.verdict);
    html! {
        <div class="lesson-feedback" role="status" tabindex="-1" data-verdict={verdict}>
            if let Some(Remark { icon, lead, more, .. }) = remark {
                <p class="lesson-verdict prose">{ icon.view() }<span>{ lead }</span></p>
                { more.map(|more| prose::block(more, "prose", &props.env)) }
            }
        </div>
    }
}

fn advice<'a>(feedback: &Feedback, question: &'a Question, props: &Props) -> Remark<'a> {
    let lang = props.env.lang;
    let (verdict, icon, lead, hint) = match feedback {
        Feedback::Missed(miss) => {
            ("wrong", Icon::CLOSE, words::finding(&miss.finding, lang), miss.hint)
        }
        Feedback::Hint => ("hint", Icon::HINT, text::hint(lang).into(), question.general_hint()),
        Feedback::QuestionFirst => ("note", Icon::FLAG, text::task_first(lang).into(), None),
        Feedback::Unreadable => {
            ("note", Icon::FLAG, need(question.goal.kind(), props.typed_length, lang), None)
        }
    };
    let more = hint.and_then(|index| question.hints.get(index)).map(|hint| &hint.text);
    Remark { verdict, icon, lead: lead.into(), more }
}

/// What an answer to this goal looks like.
fn need(goal: GoalKind, length: usize, lang: Lang) -> String {
    let most = if goal == GoalKind::Text { LONGEST_TEXT } else { LONGEST_TYPED };
    match goal {
        _ if length > most => text::TooLong { most }.text(lang),
        GoalKind::Cell => text::needs_cell(lang).into(),
        GoalKind::Numbers => text::needs_numbers(lang).into(),
        GoalKind::Equation => text::needs_nimber(lang).into(),
        GoalKind::Evaluate => text::needs_expression(lang).into(),
        GoalKind::Text => text::needs_text(lang).into(),
        _ => text::needs_number(lang).into(),
    }
}

fn conclusion<'a>(question: &'a Question, props: &Props) -> Option<Remark<'a>> {
    let (env, lang, goal) = (&props.env, props.env.lang, question.goal.kind());
    let labelled = |label: &'static str, words| html! { <>{ label }{ " " }{ words }</> };
    let (verdict, icon, lead) = match props.status {
        Status::Open => return None,
        Status::Met if goal == GoalKind::Text => {
            ("met", Icon::CHECK, text::text_given(lang).into())
        }
        Status::Met if goal.is_played() => ("met", Icon::CHECK, text::done(lang).into()),
        Status::Met => (
            "met",
            Icon::CHECK,
            labelled(text::right(lang), words::answer(&props.step, &props.answer, env)),
        ),
        Status::Shown => {
            let label = words::key_label(&question.key, lang).unwrap_or(text::answer(lang));
            ("shown", Icon::HINT, labelled(label, words::key(&props.step, env)))
        }
    };
    Some(Remark { verdict, icon, lead, more: Some(&question.rule) })
}
