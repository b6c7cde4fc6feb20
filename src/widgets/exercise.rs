//! Any of the basic widgets, inside a lesson or an assignment.

use nimtower_deferred::deferred;
use nimtower_model::exercise::{Kind, Setup, Work};
use nimtower_model::options::Feature;
use nimtower_model::{calc, code, hanoi, nim, table};
use yew::prelude::*;

use crate::frame::{Env, Nested, NestedProps, View, fetch_missing, waiting, when_loaded};
use crate::i18n::Lang;

/// As for [`Nested`]: the widget opens with these, and another `key` opens it anew.
#[derive(Properties, PartialEq)]
pub struct Props {
    pub env: Env,
    pub setup: Setup,
    pub work: Work,
    #[prop_or_default]
    pub hidden: Vec<Feature>,
    #[prop_or_default]
    pub task: Option<AttrValue>,
    #[prop_or_default]
    pub starts_in_setup: bool,
    #[prop_or_default]
    pub on_work: Callback<Work>,
    #[prop_or_default]
    pub on_setup: Callback<Setup>,
}

#[component]
pub fn ExerciseView(props: &Props) -> Html {
    let has_all_parts = || match &props.setup {
        Setup::Hanoi(setup) => fetch_missing(super::hanoi::parts_for(setup)),
        _ => true,
    };
    macro_rules! nested {
        ($($name:ident in $part:ident: $model:ty,)+) => {
            match (&props.setup, &props.work) {
                $((Setup::$name(setup), Work::$name(work)) => {
                    deferred! {
                        static NESTED in $part: fn(NestedProps<$model>) -> Html =
                            |props| html! { <Nested<$model> ..props /> };
                    }
                    let own = NestedProps {
                        env: props.env.clone(),
                        setup: setup.clone(),
                        work: work.clone(),
                        hidden: props.hidden.clone(),
                        task: props.task.clone(),
                        starts_in_setup: props.starts_in_setup,
                        on_work: props.on_work.reform(Work::$name),
                        on_setup: props.on_setup.reform(Setup::$name),
                    };
                    let lang = props.env.lang;
                    when_loaded(&NESTED, lang, |nested| {
                        if has_all_parts() { nested(own) } else { waiting(lang) }
                    })
                })+
                ($(Setup::$name(_))|+, _) => Html::default(),
            }
        };
    }
    nested! {
        Hanoi in hanoi_nested: hanoi::Match,
        Table in table_nested: table::Table,
        Nim in nim_nested: nim::Game,
        Calc in calc_nested: calc::Calculator,
        Code in code_nested: code::Workbench,
    }
}

pub fn name(kind: Kind, lang: Lang) -> &'static str {
    match kind {
        Kind::Hanoi => hanoi::Match::name(lang),
        Kind::Table => table::Table::name(lang),
        Kind::Nim => nim::Game::name(lang),
        Kind::Calc => calc::Calculator::name(lang),
        Kind::Code => code::Workbench::name(lang),
    }
}
