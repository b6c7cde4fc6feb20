//! The four views that follow a game's timeline.

mod binary;
mod drawing;
mod export;
mod graph;
mod moves;
mod place;
mod recursion;
mod throttled;

use nimtower_core::hanoi::{Graph, MAX_GRAPH_DISKS};
use nimtower_model::hanoi::{Action, Match, View};
use nimtower_model::options::{Feature, Keyword};
use throttled::{Throttled, interval};
use yew::prelude::*;

use crate::frame::Env;
use crate::i18n::{Lang, hanoi_views as text};
use crate::ui::Button;

pub fn linked_views(play: &Match, send: &Callback<Action>, env: &Env) -> Html {
    let (lang, puzzle) = (env.lang, play.setup().puzzle);
    let card = |(index, &view): (usize, &View)| {
        let (history, may_seek) = (play.game().history().clone(), play.may_seek());
        let body = match (view, Graph::new(puzzle.variant(), puzzle.disks())) {
            (View::Moves, _) => html! { <moves::MoveList {lang} {history} {may_seek} {send} /> },
            (View::Recursion | View::Binary, _) => {
                html! { <place::OnPath env={env.clone()} {view} {history} {send} /> }
            }
            (View::Graph, Some(graph)) => html! {
                <graph::GraphView {lang} {graph} {history} {send} may_travel={play.may_travel()}
                    solver={play.solver().filter(|_| play.shows_shortest_path())} />
            },
            (View::Graph, None) => {
                drawing::absent(text::NeedsSmallBoard { disks: MAX_GRAPH_DISKS }.text(lang))
            }
        };
        let export = env.shows(Feature::Share).then(|| export::export(play, view, lang));
        html! {
            <div key={view.keyword()}>
                <div class="card view" part="view" role="group"
                    aria-label={title(lang, view)} data-view={view.keyword()}>
                    <Throttled interval={interval(play, index)}>
                        <div class="view-head">
                            <p class="view-title" aria-hidden="true">{ title(lang, view) }</p>
                            { export.flatten().unwrap_or_default() }
                        </div>
                        { body }
                    </Throttled>
                </div>
            </div>
        }
    };
    html! { <div class="views">{ for play.setup().views.iter().enumerate().map(card) }</div> }
}

#[derive(Properties, PartialEq)]
pub struct SwitchProps {
    pub lang: Lang,
    pub open: Vec<View>,
    pub send: Callback<Action>,
}

/// The panel that opens and closes them.
#[component]
pub fn ViewSwitches(props: &SwitchProps) -> Html {
    let switch = |view: View| {
        let button = Button::new(title(props.lang, view)).action(view.keyword());
        let button = button.pressed(props.open.contains(&view));
        button.on_click(props.send.reform(move |()| Action::ToggleView(view)))
    };
    html! { <div class="row centred">{ for View::all().map(switch) }</div> }
}

fn title(lang: Lang, view: View) -> &'static str {
    match view {
        View::Moves => text::moves(lang),
        View::Recursion => text::recursion(lang),
        View::Binary => text::binary(lang),
        View::Graph => text::graph(lang),
    }
}
