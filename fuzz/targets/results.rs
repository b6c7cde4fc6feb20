//! Whatever reaches a teacher: result files, zip archives, links and messages.
//!
//! No mutation gets past a checksum. So the input is also packed as a result link's JSON, and as a
//! class's results: a task's link on the first line, and a pupil's work on each further one.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use miniz_oxide::deflate::compress_to_vec;
use nimtower_fuzz::{Sample, Tab};
use nimtower_model::assignment::{Answer, Code, Entry, HandIn, ResultFile, Submission};
use nimtower_model::file;
use nimtower_model::link::Route;
use nimtower_model::options::{Keyword, Options};
use nimtower_model::teaching::Page;
use nimtower_model::teaching::page::{Action, Collect};
use nimtower_model::teaching::received::{self, MOST_BYTES, Source};
use nimtower_model::widget_id::WidgetId;

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    nimtower_fuzz::mutate(data, size, max_size, seed)
});

fuzz_target!(|bytes: &[u8]| {
    collect(bytes.into());
    if bytes.starts_with(b"{\"id\"") {
        let packed = compress_to_vec(bytes, 0);
        let (text, checksum) = (URL_SAFE_NO_PAD.encode(&packed), crc32fast::hash(&packed));
        collect(format!("result=1.{text}.{checksum:08x}").into());
    } else if let Some(files) = class(&String::from_utf8_lossy(bytes)) {
        collect(files.into());
    }
});

fn class(text: &str) -> Option<String> {
    let mut lines = text.lines();
    let route = Route::parse(lines.next()?);
    let widget = WidgetId::from_keyword(&route.page)?;
    let entries = vec![Entry { widget, options: route.options_for(widget) }];
    let code = Code { title: String::new(), entries };
    let file = |work: &str| {
        let answers = vec![Answer { opened: true, seconds: 1, work: Some(work.into()) }];
        let submission = Submission { name: work.into(), date: None, answers };
        file::write(&ResultFile::new(&code, submission))
    };
    Some(lines.take(4).map(file).collect())
}

fn collect(bytes: Vec<u8>) {
    let found = received::read(Source::Pasted, bytes, MOST_BYTES).finish();
    assert!(!found.is_empty(), "nothing is dropped without a word");
    let results = Vec::from_iter(found.iter().filter_map(|(_, result)| result.as_ref().ok()));
    if results.is_empty() {
        return;
    }
    for result in results {
        let again = HandIn::read(&result.write()).unwrap();
        assert_eq!(again.assignment_id, result.assignment_id);
    }
    let mut page = Tab::<Page<Sample>>::open(&Options::from_query("view=results"));
    page.act([Action::Collect(Collect::Found(found)), Action::Discuss(0), Action::Inspect(0, 0)]);
    page.act([Action::Compare([0, 1]), Action::Seek(1)]).close();
}
