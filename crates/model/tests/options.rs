//! Options, routes, snippets and the stored envelope.

use nimtower_model::lang::Lang;
use nimtower_model::link::{Route, element_snippet, iframe_snippet};
use nimtower_model::options::{Common, Feature, Options, Theme};
use nimtower_model::preferences::Preferences;
use nimtower_model::stored::{Unreadable, decode};
use proptest::prelude::*;

#[test]
fn names_and_keywords_ignore_case_and_spaces() {
    let options = Options::from_query("%20THEME=%20Dark&Lang=de-CH&hide=Hint,%20solve&unknown=1");
    let (common, problems) = Common::read(&options);
    assert_eq!(problems, []);
    assert_eq!(common.theme, Some(Theme::Dark));
    assert_eq!(common.lang, Some(Lang::DE));
    assert_eq!(common.hide, [Feature::Hint, Feature::Solve]);
}

#[test]
fn a_plus_is_a_plus() {
    assert_eq!(Options::from_query("expr=*5+*3").get("expr"), Some("*5+*3"));
}

#[test]
fn bad_values_are_named_and_the_rest_holds() {
    let options = Options::from_query("theme=pink&hide=hint,slove&site=javascript://x");
    let (common, problems) = Common::read(&options);
    let named: Vec<_> = problems.iter().map(|problem| problem.option).collect();
    assert_eq!(named, ["theme", "hide", "site"]);
    assert_eq!((common.theme, common.site), (None, None));
    assert_eq!(common.hide, [Feature::Hint]);
}

#[test]
fn snippets_keep_text_as_text() {
    let route = Route::parse("#/hanoi?task=%22%3E%3Cb%3E");
    assert_eq!(
        element_snippet(Some("https://example.org/a/index.html"), "x-y", &route.options),
        "<script src=\"https://example.org/a/nimtower.js\"></script>\n\
         <x-y task=\"&quot;&gt;&lt;b&gt;\" site=\"https://example.org/a/index.html\"></x-y>"
    );
    let iframe = iframe_snippet("https://example.org/", &route, "<i>", 500);
    assert!(iframe.contains("#/hanoi?task=%22%3E%3Cb%3E&amp;embed=1\" title=\"&lt;i&gt;\""));
}

#[test]
fn stored_text_is_read_by_its_version() {
    let saved: Preferences = decode(include_str!("fixtures/preferences-v1.json")).unwrap();
    assert_eq!(saved.lang.as_deref(), Some("de"));
    assert_eq!(saved.theme.as_deref(), Some("dark"));
    let read = decode::<Preferences>;
    assert_eq!(read(r#"{"version":2,"data":7}"#), Err(Unreadable::Newer));
    assert_eq!(read(r#"{"version":1,"data":7}"#), Err(Unreadable::Damaged));
    assert_eq!(read("{\"vers"), Err(Unreadable::Damaged));
}

#[test]
fn a_blank_page_stays_the_start_page_when_its_link_is_written_again() {
    for hash in ["#/%20/teach", "#&/teach"] {
        assert_eq!(Route::parse(hash).to_string(), "#/");
    }
}

proptest! {
    #[test]
    fn any_route_reads_back_from_its_link(hash in "#/[a-z%/ ]{0,8}\\?(\\PC{0,6}=\\PC{0,12}&){0,4}") {
        let route = Route::parse(&hash);
        prop_assert_eq!(Route::parse(&route.to_string()), route);
    }
}
