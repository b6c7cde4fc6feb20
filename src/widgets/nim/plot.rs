//! The panel that plots a game's Grundy sequence.

use nimtower_core::impartial::Period;
use nimtower_model::nim::{Action, Plot, PlotAction, PlotState, Plotter};
use yew::prelude::*;

use crate::i18n::{Lang, nim as text};
use crate::ui::{Button, progress};

/// With more columns than this, dots are drawn small.
const SPARSE_COLUMNS: usize = 200;

#[derive(Properties, PartialEq)]
pub struct PlotPanelProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub plotter: Plotter,
    pub children: Html,
}

#[component]
pub fn PlotPanel(props: &PlotPanelProps) -> Html {
    let (lang, send) = (props.lang, props.send.reform(Action::Plot));
    let working = |share| {
        progress(lang, text::plot_working(lang), share, send.reform(|()| PlotAction::Cancel))
    };
    let (summary, body) = match &props.plotter.state {
        PlotState::Done(plot) => {
            (period(plot, lang), html! { <Figure {lang} plot={plot.clone()} /> })
        }
        PlotState::Cancelled => (text::plot_cancelled(lang).into(), Html::default()),
        PlotState::Working(share) => (String::new(), working(*share)),
        PlotState::Wanted => (String::new(), working(0.0)),
    };
    let counts = Plotter::COUNTS.map(|count| {
        let button = Button::new(lang.count(count as u128)).pressed(count == props.plotter.count);
        button.on_click(send.reform(move |()| PlotAction::Count(count)))
    });
    let label = text::plot_count(lang);
    html! {
        <>
            <div class="row fields">
                { props.children.clone() }
                <div class="field nim-counts" role="group" aria-label={label}>
                    <span class="label" aria-hidden="true">{ label }</span>
                    <div class="row">{ for counts }</div>
                </div>
            </div>
            <p class="nim-period" role="status">{ summary }</p>
            { body }
        </>
    }
}

fn period(plot: &Plot, lang: Lang) -> String {
    match plot.period {
        Some(Period { length, start }) => text::Period { length, start }.text(lang),
        None => text::NoPeriod { count: plot.count }.text(lang),
    }
}

#[derive(Properties, PartialEq)]
struct FigureProps {
    lang: Lang,
    plot: Plot,
}

#[component]
fn Figure(props: &FigureProps) -> Html {
    let (lang, plot) = (props.lang, &props.plot);
    let (columns, rows, last) = (plot.columns, plot.rows, plot.count - 1);
    let band =
        plot.period_columns().map(|band| format!("M{0} 0H{1}V{rows}H{0}z", band.start, band.end));
    let dots: String = plot.dots.iter().map(|(column, row)| format!("M{column} {row}h0")).collect();
    let values: Vec<_> = plot.first_values.iter().map(u32::to_string).collect();
    html! {
        <>
            <div class="nim-plot" role="img" aria-label={text::PlotPicture { last, largest: plot.largest }.text(lang)}>
                <div class="axis up"><span>{ plot.largest }</span><span>{ 0 }</span></div>
                <svg viewBox={format!("0 0 {columns} {rows}")} preserveAspectRatio="none"
                    class={(columns > SPARSE_COLUMNS).then_some("dense")}>
                    <path class="band" d={band} />
                    <path class="dots" transform="translate(.5 .5)" d={dots} />
                </svg>
                <div class="axis along">
                    <span>{ 0 }</span>
                    <span>{ text::plot_axis(lang) }</span>
                    <span>{ lang.count(last as u128) }</span>
                </div>
            </div>
            if let Some(Period { start, .. }) = plot.period {
                <p class="note">{ text::PeriodProof { start }.text(lang) }</p>
            }
            <p class="note">{ text::FirstValues { values: values.join(", ") }.text(lang) }</p>
        </>
    }
}
