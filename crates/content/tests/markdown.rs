//! The Markdown dialect of `docs/writing.md`.
#![cfg(feature = "texts")]

use std::path::Path;

use nimtower_content::markdown::{Markdown, describe};
use nimtower_model::authoring::{self, Author, Cause};
use nimtower_model::lang::Lang;
use nimtower_model::options::Keyword;
use nimtower_model::prose::Prose;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

fn markdown(lang: Lang) -> Markdown {
    let content = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../content");
    Markdown::new(&content, lang).unwrap()
}

fn english(text: &str) -> String {
    markdown(Lang::EN).blocks(text).unwrap()
}

#[test]
fn functions_give_the_published_values() {
    for (call, value) in [
        ("moves disks=64", "18446744073709551615"),
        ("moves pegs=4 disks=1..8", "1,3,5,9,13,17,25,33"),
        ("moves rules=cyclic&goal=B&disks=1..5", "1,5,15,43,119"),
        ("moves rules=linear pegs=4 disks=4", "34"),
        ("moves start=BBA goal=AAB", "5"),
        ("solution disks=2", "AB,AC,BC"),
        ("move 4 disks=3", "AC"),
        ("disk 1..7 disks=3", "1,2,1,3,1,2,1"),
        ("position 3 disks=3", "BBA"),
        ("nim 5*7+1", "12"),
        ("grundy kayles 0..7", "0,1,2,3,1,4,3,2"),
        ("nim w^3", "2"),
        ("ruler 1..4", "1,2,1,4"),
        ("gray 0..3 2", "00,01,11,10"),
        ("period dawson", "34"),
        ("preperiod kayles", "71"),
        ("count 20 - 2*3^2 - 1 + 7/2", "4"),
        ("count 2*{{moves disks=10}}+1", "2047"),
        ("binary 5", "101"),
        ("binary 5 4", "0101"),
        ("cells nim 2*0..3", "0 | 2 | 3 | 1"),
    ] {
        assert_eq!(
            authoring::Markdown::new(Author::File).plainly(&format!("{{{{{call}}}}}")).unwrap(),
            value,
            "{call}"
        );
    }
}

#[test]
fn counts_are_grouped_by_language_but_not_in_links_and_nimbers_never() {
    let text = "{{moves disks=10}} {{nim 1024+1}} [x](#/hanoi?max-moves={{moves disks=10}})";
    let expected = |count| format!("{count} 1025 <a href=\"#/hanoi?max-moves=1023\">x</a>");
    assert_eq!(markdown(Lang::DE).line(text).unwrap(), expected("1.023"));
    assert_eq!(markdown(Lang::EN).line(text).unwrap(), expected("1,023"));
}

#[test]
fn formulas_become_mathml_with_their_numbers() {
    assert_eq!(
        english("$2^{{{nim 1+2}}} < {{moves disks=10}}$, so"),
        "<p><span class=\"joined\"><math><msup><mn>2</mn><mn>3</mn></msup><mo>&lt;</mo>\
         <mn>1,023</mn></math>,</span> so</p>"
    );
}

#[test]
fn nothing_needs_a_style_attribute() {
    for text in [
        "| a | b | c |\n| :- | :-: | -: |\n| 1 | 2 | 3 |",
        r"$$\begin{aligned} a &= \mex\{0, 1\} \\ &= 2 \end{aligned}$$",
        r"$$f(n) = \begin{cases} 1 & n = 0 \\ 2 & n > 0 \end{cases}$$",
        "![One](board?start=BBA)\n![Two](graph?disks=2)",
    ] {
        let html = english(text);
        assert!(!html.contains(" style=") && html.contains("class="), "{html}");
    }
}

#[test]
fn a_board_tells_screen_readers_its_stacks() {
    let html = english("![After $3$ moves](board?start={{position 3 disks=3}})");
    assert!(html.contains("aria-label=\"A: 3; B: 2, 1\""), "{html}");
    assert!(html.contains("<figcaption>After <math><mn>3</mn></math> moves</figcaption>"));
}

#[test]
fn mistakes_are_named() {
    for (text, cause) in [
        ("{{moves disks=3", "is missing its }}"),
        ("{{mvoes disks=3}}", "no such function"),
        ("{{moves disk=3}}", "`disk=3` sets none"),
        ("{{moves 3}}", "`3` sets none"),
        ("{{moves disks=65}}", "`disks=65` is not valid"),
        ("{{nim 1/0}}", "the calculator refuses"),
        ("[x](#/hanoi?moves=AC,AC)", "`moves=AC,AC` is not valid"),
        ("[x](#/table?size=12)", "`size=12` is not valid"),
        ("[x](#/nim?game=chess)", "`game=chess` is not valid"),
        ("[x](#/calc?expr=2^3^2)", "the calculator refuses"),
        ("{{moves pegs=5 disks=20}}", "upper bound"),
        ("{{move 8 disks=3}}", "no move `8`"),
        ("{{count 1-2}}", "not a count"),
        ("{{period nim}}", "not enough to prove a period"),
        (r"$\nosuch$", "in the formula"),
        (r"$\color{red} x$", "inline style"),
        ("$a $", "doesn’t begin a formula"),
        ("<b>bold</b>", "HTML is not allowed"),
        ("[x](javascript:void)", "begins with"),
        ("[x](#/chess)", "no widget `chess`"),
        ("[x](#/guide/nowhere)", "no page `nowhere`"),
        ("[x](#/hanoi?disk=3)", "no option `disk`"),
        ("[x](#/hanoi?hide=all)", "`hide=all` is not valid"),
        ("text ![x](board)", "its own paragraph"),
        ("![](board)", "needs a caption"),
        ("![x](photo.png)", "one of board, graph"),
    ] {
        let mistake = markdown(Lang::EN).blocks(text).unwrap_err();
        assert!(
            mistake.replace(['“', '”'], "`").to_lowercase().contains(&cause.to_lowercase()),
            "{text}: {mistake}"
        );
    }
    assert!(markdown(Lang::EN).line("one\n\ntwo").is_err());
}

#[test]
fn an_ordinal_is_set_as_a_formula() {
    let written = english("{{nim [w^(w*2)+w^10*4+1]}}");
    assert_eq!(written, english(r"$\omega^{\omega \cdot 2} + \omega^{10} \cdot 4 + 1$"));
}

#[test]
fn each_limit_lets_its_last_value_pass() {
    for (allowed, refused) in [
        ("{{count 1..256}}", "{{count 1..257}}"),
        ("{{solution disks=8}}", "{{solution disks=9}}"),
        ("{{count 2^127}}", "{{count 2^128}}"),
        ("![x](board?disks=10)", "![x](board?disks=11)"),
        ("![x](heaps?heaps=20)", "![x](heaps?heaps=21)"),
        ("![x](table?size=16)", "![x](table?size=32)"),
        ("![x](graph?disks=5)", "![x](graph?disks=6)"),
    ] {
        english(allowed);
        assert!(markdown(Lang::EN).blocks(refused).is_err(), "{refused}");
    }
}

fn from_a_form(text: &str) -> Result<String, Cause> {
    let compiled = authoring::Markdown::new(Author::Form).blocks(text);
    compiled.map(|it| it.to_string()).map_err(|flaw| flaw.cause)
}

#[test]
fn what_a_teacher_types_stays_text() {
    for (text, html) in [
        ("a <b onclick=x> costs 5$", "<p>a &lt;b onclick=x&gt; costs 5$</p>"),
        ("one\ntwo", "<p>one<br/>two</p>"),
        (
            "```\nif a < 2:\n    f(\"{{name}}\", $x)\n```",
            "<pre><code>if a &lt; 2:\n    f(&quot;{{name}}&quot;, $x)\n</code></pre>",
        ),
        (r"$\text{<a>}$", "<p><math><mtext>&lt;a&gt;</mtext></math></p>"),
    ] {
        assert_eq!(from_a_form(text), Ok(html.into()));
    }
    assert_eq!(from_a_form("![x](https://example.org/a.png)"), Err(Cause::FigureKind));
    assert_eq!(from_a_form("[x](data:text/html,a)"), Err(Cause::Address));
}

#[test]
fn prose_holds_only_harmless_elements_and_attributes() {
    for markup in ["<script>a</script>", "<img src=\"a\"/>", "<p>", "<p></div>"] {
        assert!(markup.parse::<Prose>().is_err(), "{markup}");
    }
    let link: Prose = r#"<a href="javascript:a" style="b" onclick="c">d</a>"#.parse().unwrap();
    assert_eq!(link.to_string(), "<a>d</a>");
}

#[test]
fn a_teachers_text_is_refused_where_it_would_take_too_long() {
    for (text, cause) in [
        ("{{moves pegs=4 disks=12 rules=cyclic}}".into(), Cause::TooMuchWork),
        ("{{count 1..256}} ".repeat(100), Cause::TooMuchWork),
        (">".repeat(3000), Cause::TooDeep),
        (format!("${}x{}$", "{".repeat(400), "}".repeat(400)), Cause::TooDeep),
        (format!("${}x$", r"\sqrt".repeat(150)), Cause::TooDeep),
        (format!("{}1{}", "{{nim ".repeat(500), "}}".repeat(500)), Cause::TooDeep),
        (format!("{{{{count {}1}}}}", "1+".repeat(2000)), Cause::TooLong),
    ] {
        assert_eq!(from_a_form(&text), Err(cause), "{text:.30}");
    }
}

#[test]
fn every_cause_has_its_sentence_in_both_languages() {
    let german = include_str!("../../../content/de/messages/flaws.ftl");
    for cause in Cause::all() {
        assert!(!describe(&cause.of("a")).is_empty(), "{cause:?}");
        assert!(german.contains(&format!("[{}] ", cause.keyword())), "{cause:?}");
    }
}

/// Pieces of the dialect, in any order.
fn jumble() -> impl Strategy<Value = String> {
    const PIECES: &str = "{{|}}|{|}|{{count |{{nim |{{moves |{{disk |{{binary |{{cells |disks=|0|1|3|..\
        |^|*|-|/| |\n|\n\n|$|$$|\\mex|ω|w|[|]|](|![|)|board|graph?|#/hanoi?|&|,|> |`|<";
    let piece = select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from);
    let piece = prop_oneof![9 => piece, 1 => any::<char>().prop_map(String::from)];
    vec(piece, 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #[test]
    fn no_text_causes_a_panic(text in jumble(), at in 0..90usize) {
        let valid = "![A $x$](board?start={{position 3 disks=3}})\n\n[$2^{{{nim 1+2}}}$,](#/nim) {{gray 1..3 2}}";
        let (before, after) = valid.split_at(at.min(valid.len()));
        for author in [Author::File, Author::Form] {
            let compiler = authoring::Markdown::new(author);
            for prose in [compiler.blocks(&text), compiler.blocks(&format!("{before}{text}{after}"))].into_iter().flatten() {
                prop_assert_eq!(prose.to_string().parse(), Ok(prose));
            }
        }
    }
}
