//! The widget's layout: rules, board, status line and controls.

use std::rc::Rc;

use nimtower_core::impartial::{CoinGame, Game as Rules, HeapGame};
use nimtower_model::nim::{Action, Hint, Setup, State};
use nimtower_model::options::Feature;
use yew::{Html, classes, html};

use super::game::Game;
use super::{analysis, board, plot, refusals, setup, words};
use crate::frame::{Tool, describe};
use crate::i18n::{Lang, nim as text, ui};
use crate::ui::{Button, Icon, alert, choice, handler};

const ANALYSIS: Icon = Icon("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zm0 0v18m-9-9h18");
const PLOT: Icon = Icon("M4 4v16h16M9 15v-2m4-3V8m4 6v-2m3-5V5");

pub fn view(game: &Rc<Game>, lang: Lang) -> Html {
    let state = &*game.state.borrow();
    let explain = |why: &_| refusals::option(lang, why);
    let problems = game.problems.iter();
    let problems = problems.map(|problem| alert(describe(lang, problem, explain)));
    let tools = [
        Tool {
            name: "setup",
            icon: Icon::SETUP,
            label: ui::setup(lang),
            panel: &|| setup::view(game, lang),
        },
        Tool {
            name: plot::TOOL,
            icon: PLOT,
            label: text::plot(lang),
            panel: &|| plot::view(game, lang),
        },
    ];
    let has_plot = matches!(state.setup().game, Rules::Heaps(_));
    html! {
        <div class={classes!("nim", game.shows_analysis().then_some("analysed"))}>
            { problems.collect::<Html>() }
            { heading(game, state.setup(), lang) }
            <div class="nim-desk">
                <div class="nim-play">
                    { board::view(game, lang) }
                    { status(game, state, lang) }
                    { controls(game, state, lang) }
                </div>
                if game.shows_analysis() { { analysis::view(game, lang) } }
            </div>
            { game.wire.toolbox(&tools[..1 + usize::from(has_plot)]) }
        </div>
    }
}

fn heading(game: &Rc<Game>, setup: &Setup, lang: Lang) -> Html {
    let games = setup.heap_games();
    let is_sum = games.len() > 1;
    let title = match (&setup.game, &games[..]) {
        _ if game.wire.shows(Feature::Setup) => setup::game_list(game, lang),
        (Rules::Heaps(_), [only]) => html! { <h2>{ words::name(lang, only) }</h2> },
        (Rules::Heaps(_), _) => html! { <h2>{ text::title(lang) }</h2> },
        (other, _) => html! { <h2>{ words::family(other).1(lang) }</h2> },
    };
    let rule = |rule: &HeapGame| {
        let is_named = is_sum || setup.game != Rules::Heaps(rule.clone());
        let is_named = is_named && setup.game != Rules::Misere;
        html! {
            <span>
                if is_named { <b>{ words::name(lang, rule) + ": " }</b> }
                { words::rule(lang, rule) + " " }
            </span>
        }
    };
    let (coin_rule, goal) = match setup.game {
        Rules::Coins(CoinGame::Ruler) => (text::rule_ruler(lang), text::goal(lang)),
        Rules::Coins(CoinGame::Corners) => (text::rule_corners(lang), text::goal(lang)),
        Rules::Misere => ("", text::goal_misere(lang)),
        Rules::Heaps(_) => ("", text::goal(lang)),
    };
    html! {
        <div class="nim-heading">
            { title }
            <p class="note">{ games.iter().map(rule).collect::<Html>() }{ [coin_rule, goal].join(" ") }</p>
        </div>
    }
}

fn status(game: &Rc<Game>, state: &State, lang: Lang) -> Html {
    let who = |side| words::who(state.setup(), side);
    let headline = match state.winner() {
        Some(winner) => text::Won { who: who(winner) }.text(lang),
        None => text::Turn {
            who: who(state.turn()),
        }
        .text(lang),
    };
    let is_won = state.score().is_some_and(|score| score > 0);
    html! {
        <p class="nim-status" part="status" role="status">
            <strong class={is_won.then_some("won")}>{ headline }</strong>{ " " }
            <span class={state.refusal().map(|_| "refused")}>{ detail(game, state, lang) }</span>
        </p>
    }
}

/// The one thing most worth saying beside whose turn it is.
fn detail(game: &Game, state: &State, lang: Lang) -> String {
    if let Some(refusal) = state.refusal() {
        return refusals::action(lang, refusal);
    }
    if let Some(anchor) = state.anchor() {
        let prompt = match state.setup().game {
            Rules::Coins(CoinGame::Corners) => text::pick_corner,
            _ if state.preview(anchor).is_some() => text::pick_again,
            _ => text::pick_other_end,
        };
        return prompt(lang).into();
    }
    match (state.hint(), state.last_move()) {
        (Some(Hint::Nudge), _) if game.analysis().mover_wins => text::hint_can_win(lang).into(),
        (Some(Hint::Nudge), _) => text::hint_cannot_win(lang).into(),
        (Some(Hint::Move(step)), _) => text::HintMove {
            r#move: words::step(lang, state.board(), step),
        }
        .text(lang),
        (None, Some((step, before))) => {
            let who = words::who(state.setup(), state.turn().other());
            text::Moved {
                who,
                r#move: words::step(lang, before, step),
            }
            .text(lang)
        }
        (None, None) => String::new(),
    }
}

fn controls(game: &Rc<Game>, state: &State, lang: Lang) -> Html {
    let wire = &game.wire;
    let button = |button: Button, name, action, is_possible: bool| {
        let button = button.action(name).disabled(!is_possible);
        button.on_click(game.on(action))
    };
    let undo = Button::new(ui::undo(lang)).icon(Icon::UNDO);
    let redo = Button::new(ui::redo(lang)).icon_only(Icon::REDO);
    let reset = Button::new(ui::reset(lang)).icon(Icon::RESET);
    let hint = Button::new(ui::hint(lang)).icon(Icon::HINT);
    let explain = Button::new(text::analysis(lang)).icon(ANALYSIS);
    let explain = explain.action("explain").expanded(game.shows_analysis());
    let is_over = state.winner().is_some();
    let can_hint = !is_over && !state.awaits_reply();
    let toggle = handler(game, |game, ()| game.toggle_analysis());
    let buttons = [
        modes(game, state, lang),
        wire.if_shown(Feature::Undo, || {
            button(undo, "undo", Action::Undo, state.can_undo())
        }),
        wire.if_shown(Feature::Undo, || {
            button(redo, "redo", Action::Redo, state.can_redo())
        }),
        button(reset, "reset", Action::Reset, !state.moves().is_empty()),
        wire.if_shown(Feature::Hint, || {
            button(hint, "hint", Action::Hint, can_hint)
        }),
        wire.if_shown(Feature::Explain, || explain.on_click(toggle)),
        if is_over {
            next_game(game, state, lang)
        } else {
            Html::default()
        },
    ];
    html! { <div class="row centred nim-controls">{ for buttons }</div> }
}

/// A pick is ambiguous in octal games that allow a bare split.
fn modes(game: &Rc<Game>, state: &State, lang: Lang) -> Html {
    let splits = |rule: &HeapGame| matches!(rule, HeapGame::Octal(code) if code.digits()[0] != 0);
    if !state.setup().heap_games().iter().any(splits) {
        return Html::default();
    }
    let entries = [
        ("take", text::mode_take(lang)),
        ("split", text::mode_split(lang)),
    ];
    let on_pick = handler(game, |game, mode| {
        _ = game.act(Action::SetCutting(mode == "split"));
    });
    let chosen = entries[usize::from(state.is_cutting())].0;
    choice(text::mode(lang), &entries, chosen, on_pick)
}

/// A winner is offered a new board, and a loser another try.
fn next_game(game: &Rc<Game>, state: &State, lang: Lang) -> Html {
    let (label, on_click) = if state.score() != Some(0) && game.wire.shows(Feature::Setup) {
        let deal = |game: &Rc<Game>, ()| {
            setup::deal(game);
            game.wire.focus_later(".nim-board");
        };
        (text::new_board(lang), handler(game, deal))
    } else {
        (text::play_again(lang), game.on(Action::Reset))
    };
    let button = Button::new(label).class("primary").action("again");
    html! { <div class="nim-again">{ button.on_click(on_click) }</div> }
}
