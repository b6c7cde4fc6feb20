//! The move counter in binary and in Gray code, with the disk that each bit belongs to.

use nimtower_core::hanoi::{TowerPath, gray_code};
use nimtower_model::options::Feature;
use yew::{Html, html};

use super::caption;
use crate::frame::Wire;
use crate::i18n::{Lang, hanoi_views as text};

pub fn view(wire: &Wire, lang: Lang, path: TowerPath, count: u64) -> Html {
    let moved = path.step(count).map(|(disk, _)| disk);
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
    let words = match moved {
        Some(disk) => text::Counted { count, disk }.text(lang),
        None => text::not_counted(lang).into(),
    };
    html! {
        <>
            <div class="bits" tabindex="0" role="group" aria-label={text::bits(lang)}>
                <table>
                    <tbody>
                        { row(text::disk(lang), None) }
                        { row(text::count(lang), Some(count)) }
                        { row(text::gray(lang), Some(gray_code(count))) }
                    </tbody>
                </table>
            </div>
            { wire.if_shown(Feature::Explain, || caption(words)) }
        </>
    }
}
