//! Efficiency over time: a dot for each win. Places are percentages, so the plot fits any width.

use nimtower_model::career::{Attempt, Career};
use yew::{Html, Properties, component, html};

use super::words;
use crate::i18n::{Lang, hanoi_career as text};

/// More dots would run into each other on a phone.
const MOST_DOTS: usize = 40;

#[derive(PartialEq, Properties)]
pub struct PlotProps {
    pub lang: Lang,
    pub career: Career,
}

#[component]
pub fn EfficiencyPlot(props: &PlotProps) -> Html {
    let (lang, all) = (props.lang, props.career.attempts());
    let attempts = &all[all.len().saturating_sub(MOST_DOTS)..];
    let (Some(first), Some(last)) = (attempts.first(), attempts.last()) else {
        return html! { <p class="note">{ text::no_wins_yet(lang) }</p> };
    };
    let date = |attempt: &Attempt| words::date(lang, props.career.date_of(attempt.at));
    let percent = |value: u32| text::Percent { value }.text(lang);
    let x = |index: usize| {
        let tenths = (2 * index + 1) * 500 / attempts.len();
        format!("{}.{}%", tenths / 10, tenths % 10)
    };
    let y = |efficiency: u32| format!("{}%", 100 - efficiency);
    let y_of = |index: usize| y(attempts[index].efficiency());
    let summary = text::PlotSummary {
        count: attempts.len(),
        first: percent(first.efficiency()),
        last: percent(last.efficiency()),
    };
    html! {
        <figure class="efficiency">
            <svg role="img" aria-label={summary.text(lang)}>
                for value in [0, 50, 100] {
                    <line class="rule" x2="100%" y1={y(value)} y2={y(value)} />
                    <text x="-6" y={y(value)}>{ percent(value) }</text>
                }
                for index in 1..attempts.len() {
                    <line x1={x(index - 1)} y1={y_of(index - 1)} x2={x(index)} y2={y_of(index)} />
                }
                for (index, attempt) in attempts.iter().enumerate() {
                    <circle class={(attempt.efficiency() == 100).then_some("perfect")} cx={x(index)} cy={y_of(index)} r="4">
                        <title>{ format!("{}: {}", date(attempt), percent(attempt.efficiency())) }</title>
                    </circle>
                }
            </svg>
            <p class="note"><span>{ date(first) }</span><span>{ date(last) }</span></p>
            <figcaption class="note">{ text::plot_caption(lang) }</figcaption>
        </figure>
    }
}
