//! The element's methods, and `Nimtower.grundy`.

use js_sys::Array;
use nimtower_core::impartial::{HeapGame, MAX_VALUES};
use nimtower_model::nim::{self, Action, FormAction, Game, Hint, Move};
use wasm_bindgen::JsValue;

use super::refusals;
use crate::browser::running;
use crate::frame::{Command, Refusal, Reply, Store, reply};
use crate::i18n::{Lang, nim as text};

/// Values that are handed to JavaScript between two frames.
const CHUNK: usize = 20_000;

pub fn obey(store: &Store<Game>, command: Command, lang: Lang) -> Reply {
    if store.read(Game::editor).is_some() {
        store.dispatch(Action::Form(FormAction::Draw(None)));
    }
    let done = |action| attempt(store, action, lang).map(|()| JsValue::UNDEFINED);
    reply(match command {
        Command::Play(step) => play(store, step, lang),
        Command::Undo => done(Action::Undo),
        Command::Reset => done(Action::Reset),
        Command::Run(_) => Err(Refusal::unsupported(lang)),
        Command::Hint => hint(store, lang),
    })
}

/// Gives the computer's answer, if there is one.
fn play(store: &Store<Game>, step: String, lang: Lang) -> Result<JsValue, Refusal> {
    let action = store.read(|game| match game.sheet() {
        Some(_) => Ok(Action::Answer(step)),
        None => game.board().read_move(&step).map(Action::Play).ok_or_else(|| {
            Refusal::new("not-a-move", refusals::notation(lang, &game.setup().rules))
        }),
    })?;
    answer_now(store);
    attempt(store, action, lang)?;
    Ok(spelled(answer_now(store)))
}

fn hint(store: &Store<Game>, lang: Lang) -> Result<JsValue, Refusal> {
    answer_now(store);
    if store.read(Game::hint).is_none() {
        attempt(store, Action::Hint, lang)?;
    }
    attempt(store, Action::Hint, lang)?;
    Ok(match store.read(Game::hint) {
        Some(Hint::Value(value)) => value.to_string().into(),
        Some(Hint::Move(step)) => spelled(Some(step)),
        _ => JsValue::NULL,
    })
}

/// Scripts don't wait for the computer's pause.
fn answer_now(store: &Store<Game>) -> Option<Move> {
    store.read(Game::awaits_reply).then(|| store.dispatch(Action::Reply))?;
    store.read(|game| game.playthrough().moves().last().copied())
}

fn attempt(store: &Store<Game>, action: Action, lang: Lang) -> Result<(), Refusal> {
    store.dispatch(action);
    let Some(refusal) = store.read(|game| game.refusal().cloned()) else {
        return Ok(());
    };
    let code = match refusal {
        nim::Refusal::GameOver => "game-over",
        nim::Refusal::NotAValue => "not-a-move",
        _ => "illegal-move",
    };
    Err(Refusal::new(code, refusals::action(lang, &refusal)))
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
        for chunk in running::in_turns(job, |_| ()).await.values.chunks(CHUNK) {
            running::next_turn().await;
            chunk.iter().for_each(|&value| _ = values.push(&value.into()));
        }
        Ok(values.into())
    })
}
