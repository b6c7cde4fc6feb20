//! A pupil's Python, and after a zero byte what the interpreter reports about it.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use nimtower_fuzz::Tab;
use nimtower_model::code::{Action, Message, Workbench};
use nimtower_model::options::Options;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    let whole = String::from_utf8_lossy(bytes);
    let (program, output) = whole.split_once('\0').unwrap_or((&whole, ""));
    let mut tab = Tab::<Workbench>::open(&Options::from_query("disks=2"));
    tab.act([Action::Run(program.into())]);
    let Some(number) = tab.model().request().map(|it| it.number) else { return };

    let (first, second) = output.split_at(output.floor_char_boundary(output.len() / 2));
    let messages = [Message::Output(first.into()), Message::Output(second.into()), Message::Ended];
    tab.act(messages.map(|message| Action::Heard(number, message)));
    let last = tab.model().playback().map_or(0, |it| it.last_step());
    for step in (0..=last).step_by(last / 8 + 1).chain([last]) {
        if let Some(here) = tab.act([Action::Seek(step), Action::Pause]).model().playback() {
            assert!(here.move_count() <= here.trace().moves.len());
            _ = (here.line(), here.position(), here.output(), here.stack(), here.tree());
        }
    }
    tab.close();
});
