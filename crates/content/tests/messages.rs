//! The message compiler, with languages that don't ship.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use intl_pluralrules::{PluralRuleType, PluralRules};
use nimtower_content::{messages, source};

const ENGLISH: &str = "
title = Tower
moved = Disk { $disk } to { $to } from { $from }
left = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
} left
turn = { $who ->
    [you] Your turn
   *[computer] My turn
}
";

/// A content folder with German as a copy of English, and `ui.ftl` in each of the other languages.
fn content(test: &str, languages: &[(&str, &str)]) -> PathBuf {
    let content = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
    _ = fs::remove_dir_all(&content);
    for (tag, messages) in [("en", ENGLISH), ("de", ENGLISH)].iter().chain(languages) {
        let settings = match *tag {
            "ar" => "name = العربية\ndirection = rtl\nnumber = 12٬345٫6",
            _ => "name = Other\ndirection = ltr\nnumber = 12,345.6",
        };
        fs::create_dir_all(content.join(tag).join("messages")).unwrap();
        fs::write(content.join(tag).join("language.txt"), settings).unwrap();
        fs::write(content.join(tag).join("messages/ui.ftl"), messages).unwrap();
    }
    content
}

/// Compiles `main` with the app's own `lang.rs` and `i18n.rs`, and gives the lines that it prints.
fn run(content: &Path, main: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let (lang, i18n) = (root.join("crates/model/src/lang.rs"), root.join("src/i18n.rs"));
    let program = format!(
        "extern crate self as nimtower_model; #[path = {lang:?}] pub mod lang; #[path = {i18n:?}] pub mod i18n;
         use i18n::{{Lang, ui}}; fn main() {{ {main} }}"
    );
    let table = nimtower_languages::table(&source::languages(content).unwrap());
    fs::write(content.join("languages.rs"), table).unwrap();
    fs::write(content.join("messages.rs"), messages::compile(content).unwrap()).unwrap();
    fs::write(content.join("main.rs"), program).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--cap-lints=allow", "main.rs"]);
    assert!(rustc.current_dir(content).env("OUT_DIR", content).status().unwrap().success());
    let printed = Command::new(content.join("main")).output().unwrap().stdout;
    String::from_utf8(printed).unwrap().lines().map(String::from).collect()
}

#[test]
fn a_new_folder_is_a_language_with_english_for_what_it_lacks() {
    let arabic = "
moved = من { $from } إلى { $to }
left = { $moves ->
    [few] few
    [7] seven
   *[other] { $moves }
}";
    let main = r#"
        let arabic = Lang::from_tag("ar-EG");
        println!("{:?}", Vec::from_iter(Lang::all()));
        println!("{} {} {}", arabic.name(), arabic.direction().keyword(), arabic.decimal_separator());
        println!("{}", ui::title(arabic));
        for lang in [Lang::EN, arabic] {
            println!("{}", ui::Moved { disk: 1, from: 'A', to: 'C' }.text(lang));
        }
        for moves in [6_u32, 7, 1000] {
            println!("{}", ui::Left { moves }.text(arabic));
        }"#;
    let expected = [
        "[en, de, ar]",
        "العربية rtl ٫",
        "Tower",
        "Disk 1 to C from A",
        "من \u{2068}A\u{2069} إلى \u{2068}C\u{2069}",
        "few",
        "seven",
        "\u{2068}1٬000\u{2069}",
    ];
    assert_eq!(run(&content("arabic", &[("ar", arabic)]), main), expected);
}

#[test]
fn plural_forms_follow_cldr_far_past_the_table() {
    let forms = [
        ("ar", "zero one two few many"),
        ("br", "one two few many"),
        ("cy", "zero one two few many"),
        ("fr", "one"),
        ("lv", "zero one"),
        ("pl", "one few many"),
        ("ro", "one few"),
        ("ru", "one few many"),
    ];
    let files = forms.map(|(_, forms)| {
        let variants = forms.split(' ').map(|form| format!(" [{form}] {form}\n"));
        format!("left = {{ $moves ->\n{} *[other] other\n}}", String::from_iter(variants))
    });
    let languages: Vec<_> =
        forms.iter().zip(&files).map(|((tag, _), file)| (*tag, file.as_str())).collect();
    let large = [10_000, 1_000_000, 1_000_001, 3_000_000, 1_048_575, 4_000_000_022];
    let counts: Vec<u64> = (0..1200).chain(large).collect();
    let main = format!(
        r#"let counts: &[u64] = &{counts:?};
        for lang in Lang::all().skip(2) {{
            for &moves in counts {{ println!("{{lang:?}} {{moves}} {{}}", ui::Left {{ moves }}.text(lang)); }}
        }}"#
    );
    let mut printed = run(&content("plurals", &languages), &main).into_iter();
    for (tag, _) in forms {
        let language: unic_langid::LanguageIdentifier = tag.parse().unwrap();
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
        for &count in &counts {
            let expected = format!("{tag} {count} {:?}", rules.select(count).unwrap());
            assert_eq!(printed.next(), Some(expected.to_lowercase()));
        }
    }
}

#[test]
fn a_faulty_translation_fails_the_build() {
    let selection =
        |id, variable, key| format!("{id} = {{ ${variable} ->\n [{key}] a\n *[other] b\n}}");
    for (tag, text, cause) in [
        ("de", "title = Turm", "`moved` is missing"),
        ("de", &format!("{ENGLISH}extra = Mehr"), "English has no `extra`"),
        ("fr", "titel = Tour", "English has no `titel`"),
        ("fr", "moved = { $dsik }", "`moved`: the English text has no `$dsik`"),
        ("fr", "title = {", "near line 1"),
        ("fr", &selection("left", "moves", "few"), "lacks one of these plural forms"),
        ("fr", &selection("moved", "disk", "one"), "`$disk` is no count in English"),
        ("fr", &selection("turn", "who", "toi"), "`$who` is never `toi`"),
    ] {
        let content = content("faulty-messages", &[(tag, text)]);
        let fault = messages::compile(&content).unwrap_err();
        assert_eq!(fault.file, content.join(tag).join("messages").join("ui.ftl"));
        assert!(fault.message.contains(cause), "{fault}");
    }
}

#[test]
fn only_german_must_have_every_file() {
    let content = content("missing-files", &[("fr", "")]);
    fs::remove_dir_all(content.join("fr/messages")).unwrap();
    assert!(messages::compile(&content).is_ok());
    fs::remove_file(content.join("de/messages/ui.ftl")).unwrap();
    assert_eq!(messages::compile(&content).unwrap_err().message, "`ui.ftl` is missing");
}
