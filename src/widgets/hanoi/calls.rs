//! `Nimtower.distance` and `Nimtower.parseMoves`.

use js_sys::{Array, JsString, Object, Reflect};
use nimtower_core::hanoi::{ListError, MAX_LIST_BYTES, Peg, Puzzle, Reading};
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

/// The puzzle that a script's object describes.
fn puzzle(given: &JsValue, lang: Lang) -> Result<Puzzle, Refusal> {
    if !(given.is_object() || given.is_undefined()) {
        return Err(Refusal::new("bad-argument", text::needs_object(lang)));
    }
    let mut options = Options::default();
    for name in ["rules", "pegs", "start", "disks", "goal", "seed"] {
        // `join` spells numbers and big integers, and leaves `null` and `undefined` empty.
        if let Ok(value) = Reflect::get(given, &name.into()) {
            options.set(name, &String::from(Array::of1(&value).join("")));
        }
    }
    let (setup, problems) = Setup::read(&options);
    let Some(problem) = problems.first() else {
        return Ok(setup.puzzle);
    };
    let code = match problem.accepts {
        Accepts::Other(Why::TooManyDisks { .. }) => "too-many-disks",
        _ => "bad-option",
    };
    Err(Refusal::new(code, describe(lang, problem, |why| words::why(lang, why))))
}

pub fn distance(arguments: Array, lang: Lang) -> Reply {
    Box::pin(async move {
        let puzzle = puzzle(&arguments.get(0), lang)?;
        let solver = running::in_turns(solvers::for_start(puzzle), |_| ()).await;
        let distance = solver.distance(puzzle.start());
        let answer = Object::new().into();
        _ = Reflect::set(&answer, &"distance".into(), &distance.moves.to_string().into());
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
        let described = Reflect::get(&arguments.get(1), &"puzzle".into()).ok();
        let described = described.filter(|it| !(it.is_undefined() || it.is_null()));
        let puzzle = described.map(|it| puzzle(&it, lang)).transpose()?;
        let mut text = String::with_capacity(given.length() as usize);
        for start in (0..given.length()).step_by(CHUNK as usize) {
            running::next_turn().await;
            text += &String::from(given.slice(start, start + CHUNK));
        }
        let reading = running::in_turns(Reading::of(text, puzzle, None), |_| ()).await;
        let list = reading.map_err(|error| list_error(lang, &error.into()))?.list;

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
