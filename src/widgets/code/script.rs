//! The element's method `run`.

use miniserde::{Serialize, json};
use nimtower_model::code::{Action, Trace, Verdict, Workbench};

use super::words;
use crate::frame::{Refusal, Reply, Store};
use crate::i18n::{Lang, code as text};

#[derive(Serialize)]
struct Answer {
    moves: Vec<String>,
    solved: bool,
    error: Option<Error>,
}

#[derive(Serialize)]
struct Error {
    code: &'static str,
    line: Option<u32>,
    message: String,
}

/// Stops the run if the script gives up waiting for it.
struct Waiting {
    store: Store<Workbench>,
    ticket: u32,
}

impl Drop for Waiting {
    fn drop(&mut self) {
        if self.store.read(|bench| bench.is_running() && bench.ticket() == self.ticket) {
            self.store.dispatch(Action::Stop);
        }
    }
}

pub fn run(store: &Store<Workbench>, program: String, lang: Lang) -> Reply {
    store.dispatch(Action::Run(program));
    let waiting = Waiting { store: store.clone(), ticket: store.read(Workbench::ticket) };
    Box::pin(async move {
        let waiting = &waiting;
        let answer = waiting.store.until(|bench| {
            let is_own = bench.ticket() == waiting.ticket;
            let trace = bench.playback().map(|playback| playback.trace());
            match (trace.filter(|_| is_own), bench.obstacle().filter(|_| is_own)) {
                _ if is_own && bench.is_running() => None,
                (Some(trace), _) if trace.verdict != Verdict::Stopped => {
                    Some(Ok(answer(trace, lang)))
                }
                (_, Some(obstacle)) => {
                    Some(Err(Refusal::new("no-python", words::obstacle(lang, obstacle))))
                }
                _ => Some(Err(Refusal::new("interrupted", text::stopped(lang)))),
            }
        });
        Ok(js_sys::JSON::parse(&json::to_string(&answer.await?)).unwrap_or_default())
    })
}

fn answer(trace: &Trace, lang: Lang) -> Answer {
    Answer {
        moves: trace.moves.iter().map(ToString::to_string).collect(),
        solved: trace.verdict == Verdict::Solved,
        error: trace.fault().map(|fault| Error {
            code: fault.cause.code(),
            line: fault.line,
            message: words::fault(lang, fault),
        }),
    }
}
