//! A step's set-up on the worksheet, with the rules that the screen would show.

use nimtower_model::exercise::{Exercise, Setup};
use nimtower_model::hanoi;
use nimtower_model::options::{Feature, Keyword};
use yew::prelude::*;

use crate::frame::Env;
use crate::widgets::exercise::ExerciseView;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub exercise: Exercise,
}

#[component]
pub fn Picture(Props { env, exercise }: &Props) -> Html {
    let mut setup = exercise.setup.clone();
    match &mut setup {
        Setup::Calc(_) => return Html::default(),
        Setup::Code(setup) => {
            let lines = setup.starter.iter().flat_map(|starter| starter.lines());
            return html! { <ol class="lesson-listing">{ for lines.map(|line| html! { <li>{ line }</li> }) }</ol> };
        }
        // Paper has no use for a covered board, or for a list that play would fill.
        Setup::Hanoi(setup) => {
            setup.mode = hanoi::Mode::Solo;
            setup.views.retain(|it| !matches!(it, hanoi::View::Moves | hanoi::View::Binary));
        }
        Setup::Table(_) | Setup::Nim(_) => {}
    }
    html! {
        <div class="lesson-picture" inert=true>
            <ExerciseView env={env.clone()} {setup} work={exercise.start.clone()} hidden={Vec::from_iter(Feature::all())} />
        </div>
    }
}
