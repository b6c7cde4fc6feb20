use std::io::{Cursor, Read};

use nimtower_model::assignment::package::{Scripts, offline_page, scorm_zip};
use nimtower_model::assignment::{Code, Pasted};
use nimtower_model::lang::Lang;
use nimtower_model::qr::{MAX_BYTES, Qr};

use crate::sample;

const SCRIPT: &str = "alert('§title§')";

/// Reading checks each file's checksum.
fn unzip(archive: Vec<u8>) -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(archive)).unwrap();
    let read = |index| {
        let (mut file, mut text) = (archive.by_index(index).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().to_owned(), text)
    };
    (0..3).map(read).collect()
}

const APP_ALONE: Scripts = Scripts { app: SCRIPT, python: None };

fn hostile() -> Code {
    let title = "</title><b>&\"§script§\u{1}".into();
    Code { title, ..sample() }
}

#[test]
fn the_package_is_scorm_1_2() {
    let files = unzip(scorm_zip(&hostile(), Some(Lang::DE), APP_ALONE));
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["imsmanifest.xml", "index.html", "nimtower.js"]);
    assert_eq!(files[2].1, SCRIPT);
    assert!(files[1].1.contains("<html lang=\"de\">"));

    let manifest = roxmltree::Document::parse(&files[0].1).unwrap();
    let all = |tag| manifest.descendants().filter(move |it| it.has_tag_name(tag));
    let text = |tag| all(tag).next().unwrap().text().unwrap();
    assert_eq!((text("schema"), text("schemaversion")), ("ADL SCORM", "1.2"));
    assert_eq!(text("title"), "</title><b>&\"§script§");
    let [resource] = all("resource").collect::<Vec<_>>()[..] else {
        panic!("there must be one resource");
    };
    let scorm_type = ("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype");
    assert_eq!(resource.attribute(scorm_type), Some("sco"));
    assert_eq!(resource.attribute("href"), Some("index.html"));
    let item = all("item").next().unwrap();
    assert_eq!(item.attribute("identifierref"), resource.attribute("identifier"));
    let listed: Vec<_> = all("file").filter_map(|it| it.attribute("href")).collect();
    assert_eq!(listed, names[1..]);
}

#[test]
fn the_offline_page_holds_script_and_tasks_and_keeps_the_title_text() {
    let page = offline_page(&hostile(), None, APP_ALONE);
    assert_eq!(page.matches(SCRIPT).count(), 1);
    assert!(!page.contains("<b>") && !page.contains("scorm"));
    assert_eq!(Pasted::read(&page), Ok(Pasted::Assignment(hostile())));
}

#[test]
fn a_link_too_long_for_a_qr_code_is_refused() {
    assert!(Qr::new(&"a".repeat(MAX_BYTES)).is_some());
    assert!(Qr::new(&"a".repeat(MAX_BYTES + 1)).is_none());
}
