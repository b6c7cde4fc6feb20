//! A link to scan.

use nimtower_model::qr::Qr;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct QrCodeProps {
    pub link: AttrValue,
    pub label: AttrValue,
    /// Shown in its place if the link is too long for a code.
    pub too_long: AttrValue,
}

#[component]
pub fn QrCode(props: &QrCodeProps) -> Html {
    let Some(Qr { size, path }) = Qr::new(&props.link) else {
        return html! { <p class="note">{ &props.too_long }</p> };
    };
    html! {
        <svg class="qr-code" role="img" aria-label={&props.label} viewBox={format!("0 0 {size} {size}")}>
            <rect width="100%" height="100%" fill="#fff" />
            <path d={path} />
        </svg>
    }
}
