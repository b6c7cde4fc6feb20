//! The element's methods.

use nimtower_model::hanoi::{Action, Match, Seat};
use wasm_bindgen::JsValue;

use super::words;
use crate::frame::{Command, Refusal, Reply, Store, reply};
use crate::i18n::{Lang, hanoi as text};

pub fn obey(store: &Store<Match>, command: Command, lang: Lang) -> Reply {
    let result = match command {
        Command::Play(written) => match store.read(|play| play.read_move(&written)) {
            Some((seat, step)) => request(store, Action::Play(seat, step), lang),
            None => Err(Refusal::new("not-a-move", text::not_a_move(lang))),
        },
        Command::Undo => {
            let seat: Seat = store.read(Match::active_seat);
            store.dispatch(Action::Undo(seat));
            Ok(())
        }
        Command::Reset => {
            store.dispatch(Action::Reset);
            Ok(())
        }
        Command::Run(_) => Err(Refusal::unsupported(lang)),
        Command::Hint => return next_move(store.clone(), lang),
    };
    reply(result.map(|()| JsValue::UNDEFINED))
}

fn request(store: &Store<Match>, action: Action, lang: Lang) -> Result<(), Refusal> {
    let number = store.read(Match::next_request);
    store.dispatch(action);
    let refused = store.read(|play| play.refusal_of(number));
    refused.map_or(Ok(()), |why| Err(words::refusal(lang, why)))
}

fn next_move(store: Store<Match>, lang: Lang) -> Reply {
    let accepted = request(&store, Action::AskForMove, lang);
    Box::pin(async move {
        accepted?;
        let step = store.until(|play| (!play.is_thinking()).then(|| play.best_move())).await;
        let step = step.map(|step| step.to_string().into());
        step.ok_or_else(|| Refusal::new("no-hint", text::no_hint(lang)))
    })
}
