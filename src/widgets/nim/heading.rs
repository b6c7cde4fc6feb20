//! The game's name and its rules.

use nimtower_core::impartial::{CoinGame, HeapGame};
use nimtower_model::nim::{Action, FormAction, Rules, Setup};
use yew::prelude::*;

use super::words;
use crate::i18n::{Lang, nim as text};
use crate::ui::select;

#[derive(Properties, PartialEq)]
pub struct HeadingProps {
    pub lang: Lang,
    pub send: Callback<Action>,
    pub setup: Setup,
    /// Whether the list of games stands in the place of a title.
    pub can_change: bool,
}

#[component]
pub fn Heading(props: &HeadingProps) -> Html {
    let (lang, setup) = (props.lang, &props.setup);
    let title = if props.can_change {
        let on_pick = props.send.reform(|name: String| {
            Action::Form(FormAction::Rules(name.parse().unwrap_or(Rules::NIM)))
        });
        let entries = words::entries(lang, words::FAMILIES);
        select(text::game(lang), &entries, words::family(&setup.rules).0, on_pick)
    } else {
        html! { <h2>{ words::title(lang, setup) }</h2> }
    };
    let games = words::heap_games(setup);
    let rule = |game: &HeapGame| {
        let is_named = games.len() > 1 || setup.rules != Rules::Heaps(game.clone());
        let rule = match setup.fill {
            Some(_) => words::bare_rule(lang, game),
            None => words::rule(lang, game),
        };
        html! {
            <span>
                if is_named && setup.rules != Rules::Misere { <b>{ words::name(lang, game) + ": " }</b> }
                { rule + " " }
            </span>
        }
    };
    let (own_rule, goal) = match setup.rules {
        Rules::Heaps(_) if setup.fill.is_some() => ("", text::goal_fill(lang)),
        Rules::Heaps(_) => ("", text::goal(lang)),
        Rules::Misere => ("", text::goal_misere(lang)),
        Rules::Coins(CoinGame::Ruler) => (text::rule_ruler(lang), text::goal(lang)),
        Rules::Coins(CoinGame::Corners) => (text::rule_corners(lang), text::goal(lang)),
        Rules::Wythoff => (text::rule_wythoff(lang), text::goal_wythoff(lang)),
        Rules::Chomp => (text::rule_chomp(lang), text::goal_chomp(lang)),
        Rules::Graph => (text::rule_graph(lang), text::goal(lang)),
    };
    html! {
        <div class="nim-heading">
            { title }
            <p class="note">{ games.iter().map(rule).collect::<Html>() }{ [own_rule, goal].join(" ") }</p>
        </div>
    }
}
