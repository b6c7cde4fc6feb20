//! The element's methods, and `Nimtower.grundy`.

use std::rc::Rc;

use js_sys::Array;
use nimtower_core::impartial::{HeapGame, MAX_VALUES, Move};
use nimtower_model::nim::{self, Action, Hint};
use wasm_bindgen::JsValue;

use super::game::Game;
use super::refusals;
use crate::browser::task;
use crate::frame::{Command, Refusal, Reply, reply};
use crate::i18n::{Lang, nim as text};

/// Values that are handed to JavaScript between two frames.
const CHUNK: usize = 20_000;

pub fn obey(game: &Rc<Game>, command: Command, lang: Lang) -> Reply {
    let done = |action| attempt(game, action, lang).map(|()| JsValue::UNDEFINED);
    reply(match command {
        Command::Play(step) => play(game, &step, lang),
        Command::Undo => done(Action::Undo),
        Command::Reset => done(Action::Reset),
        Command::Hint => hint(game, lang),
    })
}

/// Gives the computer's answer, if there is one.
fn play(game: &Rc<Game>, step: &str, lang: Lang) -> Result<JsValue, Refusal> {
    let unreadable = |_| Refusal::new("not-a-move", text::not_a_move(lang));
    let step = step.parse().map_err(unreadable)?;
    answer_now(game);
    attempt(game, Action::Play(step), lang)?;
    Ok(spelled(answer_now(game)))
}

fn hint(game: &Rc<Game>, lang: Lang) -> Result<JsValue, Refusal> {
    answer_now(game);
    attempt(game, Action::Hint, lang)?;
    if game.state.borrow().hint() == Some(Hint::Nudge) {
        attempt(game, Action::Hint, lang)?;
    }
    Ok(spelled(game.state.borrow().best_move()))
}

/// Scripts don't wait for the computer's pause.
fn answer_now(game: &Rc<Game>) -> Option<Move> {
    if !game.state.borrow().awaits_reply() {
        return None;
    }
    game.act(Action::Reply).ok()?;
    game.state.borrow().moves().last().copied()
}

fn attempt(game: &Rc<Game>, action: Action, lang: Lang) -> Result<(), Refusal> {
    let Err(refusal) = game.act(action) else {
        return Ok(());
    };
    let code = match refusal {
        nim::Refusal::GameOver => "game-over",
        _ => "illegal-move",
    };
    Err(Refusal::new(code, refusals::action(lang, refusal)))
}

fn spelled(step: Option<Move>) -> JsValue {
    step.map_or(JsValue::NULL, |step| step.to_string().into())
}

pub fn grundy(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let game = arguments.get(0).as_string().unwrap_or_default().parse();
        let game: HeapGame =
            game.map_err(|error| Refusal::new("bad-game", refusals::game(lang, error)))?;
        let bad_count = |code| Refusal::new(code, text::BadCount { most: MAX_VALUES }.text(lang));
        let count = arguments.get(1).as_f64();
        let count = count.filter(|count| *count >= 0.0 && count.trunc() == *count);
        let count = count.ok_or_else(|| bad_count("bad-count"))?;
        let job = game.sequence(count as usize);
        let job = job.map_err(|_| bad_count("too-many-values"))?;

        let values = Array::new();
        for chunk in task::run(job, |_| ()).await.values.chunks(CHUNK) {
            task::next_turn().await;
            chunk
                .iter()
                .for_each(|&value| _ = values.push(&value.into()));
        }
        Ok(values.into())
    })
}
