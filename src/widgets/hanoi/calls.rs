//! `Nimtower.distance` and `Nimtower.parseMoves`.

use js_sys::{Array, JsString, Object, Reflect};
use nimtower_core::hanoi::{ListError, MAX_LIST_BYTES, MoveList, Peg};
use nimtower_model::hanoi::{Setup, Why, solvers};
use nimtower_model::options::{Accepts, Options};
use wasm_bindgen::{JsCast, JsValue};

use super::modes::blind::list_error;
use super::words;
use crate::browser::running;
use crate::frame::{Refusal, Reply, describe};
use crate::i18n::{Lang, hanoi_blind as text};

/// Characters or moves that cross between JavaScript and wasm in one turn.
const CHUNK: u32 = 100_000;

pub fn distance(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let given = arguments.get(0);
        if !(given.is_object() || given.is_undefined()) {
            return Err(Refusal::new("bad-argument", text::needs_object(lang)));
        }
        let mut options = Options::default();
        for name in ["rules", "pegs", "start", "disks", "goal", "seed"] {
            // `join` spells numbers and big integers, and leaves `null` and `undefined` empty.
            if let Ok(value) = Reflect::get(&given, &name.into()) {
                options.set(name, &String::from(Array::of1(&value).join("")));
            }
        }
        let (setup, problems) = Setup::read(&options);
        if let Some(problem) = problems.first() {
            let code = match problem.accepts {
                Accepts::Other(Why::TooManyDisks { .. }) => "too-many-disks",
                _ => "bad-option",
            };
            return Err(Refusal::new(
                code,
                describe(lang, problem, |why| words::why(lang, why)),
            ));
        }
        let solver = running::in_turns(solvers::for_start(setup.puzzle), |_| ()).await;
        let distance = solver.distance(setup.puzzle.start());
        let answer = Object::new().into();
        _ = Reflect::set(
            &answer,
            &"distance".into(),
            &distance.moves.to_string().into(),
        );
        _ = Reflect::set(&answer, &"exact".into(), &distance.exact.into());
        Ok(answer)
    })
}

pub fn parse_moves(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let given = arguments.get(0).dyn_into::<JsString>();
        let given = given.map_err(|_| Refusal::new("bad-argument", text::needs_text(lang)))?;
        if given.length() as usize > MAX_LIST_BYTES {
            return Err(list_error(lang, &ListError::TooLarge));
        }
        let mut text = String::with_capacity(given.length() as usize);
        for start in (0..given.length()).step_by(CHUNK as usize) {
            running::next_turn().await;
            text += &String::from(given.slice(start, start + CHUNK));
        }
        let list = running::in_turns(MoveList::read(text), |_| ()).await;
        let list = list.map_err(|error| list_error(lang, &error))?;

        let names = Peg::ALL.map(|from| Peg::ALL.map(|to| JsValue::from(format!("{from}{to}"))));
        let moves = Array::new();
        for chunk in list.moves.chunks(CHUNK as usize) {
            running::next_turn().await;
            for listed in chunk {
                moves.push(&names[listed.step.from.index()][listed.step.to.index()]);
            }
        }
        Ok(moves.into())
    })
}
