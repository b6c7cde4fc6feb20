//! The Share panel, and compiled prose, as components.

use yew::prelude::*;

use super::{Env, Wire, share};

/// The link and the snippets of the widget that it stands in.
#[component]
pub fn Share() -> Html {
    use_context::<Drawn>()
        .map(|it| share::view(&it.0))
        .unwrap_or_default()
}

#[derive(Clone)]
pub(super) struct Drawn(pub Wire);

impl PartialEq for Drawn {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[derive(Properties, PartialEq)]
pub struct PendingProps {
    pub env: Env,
}

/// Stands in for what the site's first stage lacks, and asks for the whole app.
#[component]
pub fn AwaitingApp(props: &PendingProps) -> Html {
    use_effect_with((), |()| super::Pending::ask_for_whole_app());
    super::Pending::notice(props.env.lang)
}
