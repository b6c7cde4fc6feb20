//! A bar chart that reads as a list.

use yew::prelude::*;

use crate::i18n::{Lang, results as text};
use crate::ui::Icon;

#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: Html,
    pub pupils: usize,
    /// It is marked with a tick as well as by its colour.
    pub is_right: bool,
}

#[derive(Properties, PartialEq)]
pub struct ChartProps {
    pub lang: Lang,
    /// Its `data-chart`.
    pub name: &'static str,
    pub title: AttrValue,
    pub bars: Vec<Bar>,
}

#[component]
pub fn Chart(&ChartProps { lang, name, ref title, ref bars }: &ChartProps) -> Html {
    let most = bars.iter().map(|bar| bar.pupils).max().unwrap_or(0).max(1);
    let row = |bar: &Bar| {
        html! {
            <tr class={classes!(bar.is_right.then_some("right"))}>
                <th scope="row">
                    { bar.label.clone() }
                    if bar.is_right { <span role="img" aria-label={text::right(lang)}>{ Icon::CHECK.view() }</span> }
                </th>
                <td>
                    <svg aria-hidden="true"><rect width={format!("{}%", 100 * bar.pupils / most)} height="100%" rx="4" /></svg>
                    <b>{ bar.pupils }</b>
                </td>
            </tr>
        }
    };
    html! {
        <div class="card">
            <table class="chart" data-chart={name}>
                <caption>{ title }</caption>
                <tbody>{ for bars.iter().map(row) }</tbody>
            </table>
        </div>
    }
}
