//! The guide's compiler.
#![cfg(feature = "texts")]

use std::fs;
use std::path::{Path, PathBuf};

use nimtower_content::guide;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[test]
fn a_faulty_chapter_fails_the_build() {
    const CHAPTER: &str = "# 1. Title\n\nSummary.\n\n## Section\n\n[Play](#/hanoi?disks=3)\n";
    let content = Path::new(env!("CARGO_TARGET_TMPDIR")).join("faulty-guide");
    let compile = |german: &str, english: &str| {
        for (lang, chapter) in [("de", german), ("en", english)] {
            let folder = content.join(lang).join("guide");
            fs::create_dir_all(&folder).unwrap();
            let settings = Path::new(lang).join("language.txt");
            fs::copy(root().join("content").join(&settings), content.join(settings)).unwrap();
            fs::write(folder.join("index.md"), "# Guide\n\nSummary.\n").unwrap();
            fs::write(folder.join("one.md"), chapter).unwrap();
        }
        guide::compile(&content).map_err(|fault| fault.to_string())
    };
    assert!(compile(&CHAPTER.replace('\n', "\r\n"), CHAPTER).is_ok());
    for (from, to, cause) in [
        ("# 1. ", "# ", "`# 3. Title`"),
        ("# 1.", "# 2.", "another number"),
        ("Summary", "$x$", "plain text"),
        ("## Section", "Section", "number of sections"),
        ("## Section", "### Section", "`##` headings"),
        ("disks=3", "disks=4", "only one language links to `#/hanoi?disks=4`"),
        ("disks=3", "disks=0", "“disks=0” is not valid"),
    ] {
        let fault = compile(&CHAPTER.replace(from, to), CHAPTER).unwrap_err();
        assert!(fault.contains(cause) && fault.contains("one.md"), "{fault}");
    }
    let second = CHAPTER.replace("# 1.", "# 2.");
    assert!(compile(&second, &second).unwrap_err().contains("count up"));
}
