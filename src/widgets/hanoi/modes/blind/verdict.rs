//! What checking a list has found.

use nimtower_core::hanoi::{
    Fault, Flaw, Grade, ListError, MAX_LIST_BYTES, MAX_LIST_MOVES, ReadError, Skipped, Variant,
};
use nimtower_model::hanoi::blind::Report;
use nimtower_model::hanoi::{Action, Blind, BlindAction, Trouble, Verdict};
use yew::prelude::*;

use super::reading::{Choice, ReadingForm};
use crate::frame::Refusal;
use crate::i18n::{Lang, hanoi_blind as text};
use crate::ui::{Button, alert, progress};
use crate::widgets::hanoi::words;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub blind: Blind,
    pub verdict: Option<Verdict>,
    pub other_disks: Option<(u8, bool)>,
    pub variant: Variant,
    pub send: Callback<Action>,
}

#[component]
pub fn Findings(props: &Props) -> Html {
    let (lang, blind, send) = (props.lang, &props.blind, props.send.reform(Action::Blind));
    let (flaw, skipped) = match &blind.checked {
        Some(Err(Trouble::File)) => (Some(text::unreadable(lang).into()), None),
        Some(Err(Trouble::List(ReadError::Unclear(_)))) => (None, None),
        Some(Err(Trouble::List(error))) => {
            (Some(list_error(lang, &error.clone().into()).message), None)
        }
        Some(Ok(report)) => (fault(lang, report), skipped(lang, &report.skipped)),
        None => (None, None),
    };
    let show = blind.line_at_fault().map(|line| {
        let button = Button::new(text::ShowLine { line }.text(lang)).action("line");
        button.on_click(send.reform(move |()| BlindAction::ShowLine(line)))
    });
    let long_file =
        blind.long_file.iter().map(|file| text::LongFile { name: &file.name }.text(lang));
    let reading = match &blind.checked {
        Some(Ok(report)) => html! {
            <ReadingForm {lang} variant={props.variant} send={&props.send}
                interpretation={report.interpretation.clone()} first_move={report.first_move} />
        },
        Some(Err(Trouble::List(ReadError::Unclear(question)))) => html! {
            <Choice {lang} question={question.clone()} send={&props.send} />
        },
        _ => Html::default(),
    };
    let other_disks = props.other_disks.map(|(disks, may_change)| {
        let button = Button::new(text::UseItsDisks { disks }.text(lang))
            .action("use-disks")
            .class("primary");
        html! {
            <div class="row task">
                { text::OtherDisks { disks }.text(lang) }
                if may_change { { button.on_click(send.reform(|()| BlindAction::UseItsDisks)) } }
            </div>
        }
    });
    html! {
        <div class="stack verdict" part="result">
            if let Some(share) = blind.progress {
                { progress(lang, text::reading(lang), share, send.reform(|()| BlindAction::Cancel)) }
            }
            { other_disks.unwrap_or_default() }
            { flaw.map(alert).unwrap_or_default() }
            { show.unwrap_or_default() }
            <div role="status">
                { props.verdict.map(|it| verdict(lang, it)).unwrap_or_default() }
                { for long_file.chain(skipped).map(|note| html! { <p class="note">{ note }</p> }) }
            </div>
            { reading }
        </div>
    }
}

fn verdict(lang: Lang, verdict: Verdict) -> Html {
    let words = match verdict {
        Verdict::OverLimit { moves, limit } => text::OverLimit { moves, limit }.text(lang),
        Verdict::Unfinished { moves } => text::Unfinished { moves }.text(lang),
        Verdict::Solves { moves, grade } => {
            match grade.map(|(grade, least)| (grade, least.exact, least.moves)) {
                None => text::Solves { moves }.text(lang),
                Some((Grade::Shortest, ..)) => text::Shortest { moves }.text(lang),
                Some((Grade::BestKnown, ..)) => text::BestKnown { moves }.text(lang),
                Some((Grade::Longer(excess), true, least)) => {
                    text::Longer { moves, excess, least }.text(lang)
                }
                Some((Grade::Longer(_), false, least)) => {
                    text::LongerThanKnown { moves, least }.text(lang)
                }
            }
        }
    };
    let class = if matches!(verdict, Verdict::Solves { .. }) { "success" } else { "task" };
    html! { <p {class}>{ words }</p> }
}

fn fault(lang: Lang, report: &Report) -> Option<String> {
    let (listed, fault) = report.verdict.fault?;
    let why = match fault {
        Fault::Illegal(why) => words::illegal(lang, why).message,
        Fault::WrongDisk { named, top } => {
            text::WrongDisk { named, peg: listed.step.from, top }.text(lang)
        }
    };
    let (number, step) = (report.verdict.played + 1, listed.step);
    Some(text::Fault { line: listed.line, number, from: step.from, to: step.to, why }.text(lang))
}

fn skipped(lang: Lang, skipped: &Skipped) -> Option<String> {
    let mut lines: Vec<_> = skipped.first.iter().map(u32::to_string).collect();
    if lines.len() < skipped.count as usize {
        lines.push("…".into());
    }
    (skipped.count > 0)
        .then(|| text::Skipped { count: skipped.count, lines: lines.join(", ") }.text(lang))
}

pub fn list_error(lang: Lang, error: &ListError) -> Refusal {
    let (code, message) = match error {
        ListError::TooLarge => {
            ("list-too-large", text::TooLarge { limit: MAX_LIST_BYTES >> 20 }.text(lang))
        }
        ListError::TooManyMoves => {
            ("too-many-moves", text::TooMany { limit: MAX_LIST_MOVES }.text(lang))
        }
        ListError::NoMoves => ("no-moves", text::no_moves(lang).into()),
        ListError::Line { line, excerpt, flaw } => {
            let (code, why) = match flaw {
                Flaw::UnknownPeg => ("unknown-peg", text::unknown_peg(lang)),
                Flaw::Incomplete => ("incomplete-move", text::incomplete(lang)),
                Flaw::Ambiguous => ("ambiguous-line", text::ambiguous(lang)),
                Flaw::MixedPegs => ("mixed-pegs", text::mixed_pegs(lang)),
                Flaw::SeveralDisks => ("several-disks", text::several_disks(lang)),
            };
            (code, text::FlawedLine { line, excerpt, why }.text(lang))
        }
    };
    Refusal::new(code, message)
}
