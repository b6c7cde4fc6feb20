//! The move counter in binary and in Gray code, with the disk that each bit belongs to.

use nimtower_core::hanoi::{TowerPath, gray_code};
use yew::prelude::*;

use crate::i18n::{Lang, hanoi_views as text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lang: Lang,
    pub path: TowerPath,
    pub count: u64,
    /// The last move was the path's own, so its disk is marked.
    pub has_moved: bool,
    pub is_away: bool,
}

#[component]
pub fn Counter(&Props { lang, path, count, has_moved, is_away }: &Props) -> Html {
    let moved = path.step(count).filter(|_| has_moved).map(|(disk, _)| disk);
    let row = |title: &'static str, bits: Option<u64>| {
        let cell = |disk: u8| {
            let class = (moved == Some(disk)).then_some("moved");
            match bits.map(|bits| bits >> (disk - 1) & 1) {
                Some(bit) => html! { <td {class}>{ ["0", "1"][bit as usize] }</td> },
                None => html! { <th {class} scope="col">{ disk }</th> },
            }
        };
        html! { <tr><th scope="row">{ title }</th>{ for (1..=path.disks()).rev().map(cell) }</tr> }
    };
    html! {
        <div class={classes!("bits", is_away.then_some("away"))} tabindex="0" role="group" aria-label={text::bits(lang)}>
            <table>
                <tbody>
                    { row(text::disk(lang), None) }
                    { row(text::count(lang), Some(count)) }
                    { row(text::gray(lang), Some(gray_code(count))) }
                </tbody>
            </table>
        </div>
    }
}
