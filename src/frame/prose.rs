//! Text that was compiled from Markdown at build time.

use nimtower_model::link::{Route, escape, relink};
use yew::Html;

use super::Env;

impl Env {
    /// Shows compiled HTML, which must never hold a user's text. Away from the site, its links open
    /// the site in a new tab, or are plain text if the site's address is unknown.
    pub fn prose(&self, html: &str) -> Html {
        if self.is_site {
            return Html::from_html_unchecked(html.to_owned().into());
        }
        let to_site = |mut route: Route| {
            route.options.set("lang", self.lang.tag());
            let link =
                |site| format!("target=\"_blank\" href=\"{}\"", escape(&format!("{site}{route}")));
            self.site.as_deref().map(link).unwrap_or_default()
        };
        let html = html.replace("<a href=\"https:", "<a target=\"_blank\" href=\"https:");
        Html::from_html_unchecked(relink(&html, to_site).into())
    }
}
