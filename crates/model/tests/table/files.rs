//! Tables as CSV, LaTeX and SVG.

use std::collections::HashSet;

use nimtower_model::lang::Lang;
use nimtower_model::table::{Action, Change, Choice, Cue, Download, Format, Op};

use crate::{open, pdflatex};

fn file(query: &str, format: Format, is_blank: bool) -> Download {
    let mut tab = open(query);
    tab.act(Action::Show(Choice::BlankSheets(is_blank)));
    tab.act(Action::Export(format));
    match tab.cues.pop() {
        Some(Cue::Download(file)) => file,
        other => panic!("{other:?}"),
    }
}

#[test]
fn files_hold_the_whole_table_filled_or_blank() {
    assert_eq!(
        file("op=both&size=2", Format::Csv(Lang::EN), false).text,
        "\u{feff}⊕,0,1\r\n0,0,1\r\n1,1,0\r\n\r\n⊗,0,1\r\n0,0,0\r\n1,0,1\r\n"
    );
    let blank = file("op=mul&size=2", Format::Latex, true).text;
    assert!(blank.contains("\n0 &  &  \\\\ \\hline\n1 &  &  \\\\ \\hline\n"));
    let quiz = file("mode=quiz&size=2&answers=-", Format::Csv(Lang::EN), false);
    assert!(quiz.text.ends_with("0,,\r\n1,,\r\n"));
    let zoomed = file("size=256&zoom=16&cell=99,99", Format::Svg, false);
    assert_eq!(zoomed.text.matches("<text ").count(), 257 * 257);
}

#[test]
fn a_german_spreadsheet_gets_semicolons_and_keeps_leading_zeros() {
    let text = file("base=2", Format::Csv(Lang::DE), false).text;
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').from_reader(text.as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), rows[0].len(), &rows[3][3]), (16, 17, "=\"0001\""));
}

#[test]
fn different_files_have_different_names() {
    let queries = [
        "",
        "op=mul",
        "size=8",
        "base=2",
        "base=16",
        "color=0",
        "mode=quiz&seed=1",
        "mode=quiz&seed=2",
        "mode=quiz&seed=2&blanks=5",
        "mode=quiz&ask=1+2",
        "mode=quiz&ask=1+3",
    ];
    let mut names: HashSet<_> = queries.map(|it| file(it, Format::Svg, false).name).into();
    names.insert(file("", Format::Svg, true).name);
    assert_eq!(names.len(), queries.len() + 1);
}

#[test]
fn a_worksheet_stays_blank_in_another_table() {
    let mut tab = open("");
    tab.act(Action::Show(Choice::BlankSheets(true)));
    tab.act(Action::SetUp(Change::Op(Op::Mul)));
    tab.act(Action::SetUp(Change::Size(4)));
    assert!(tab.model().controls().has_blank_sheets);
}

#[test]
fn every_width_of_number_fits_the_page_in_pdflatex() {
    let queries = [
        "op=both",
        "base=16",
        "base=2",
        "size=8&base=2",
        "op=mul&size=32",
        "size=32&base=2",
        "op=mul&size=32&base=16",
        "op=mul&size=32&base=2",
        "size=64&base=2",
        "size=256",
    ];
    let files = queries.map(|query| file(query, Format::Latex, false).text);
    assert_eq!(files[9].matches(" & ").count(), 256 * (256 + 8));
    pdflatex::compile(&files.concat());
}
