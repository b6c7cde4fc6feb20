//! The pages that need no script.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use miniserde::json::{self, Object};
use nimtower_model::lang::Lang;
use nimtower_publish::Site;

/// What xtask puts beside the pages.
const OTHER_FILES: [&str; 9] = [
    "host.js",
    "footer.js",
    "icon.svg",
    "index.html",
    "licences.txt",
    "nimtower.js",
    "nimtower-hanoi.js",
    "nimtower-site.zip",
    "nimtower-table.js",
];

fn site(address: Option<&str>) -> Site {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    Site {
        content: root.join("content"),
        styles: root.join("static/styles"),
        address: address.map(String::from),
    }
}

fn files(site: &Site) -> BTreeMap<String, String> {
    site.files().unwrap().into_iter().collect()
}

fn pages(files: &BTreeMap<String, String>) -> impl Iterator<Item = (&String, &String)> {
    files.iter().filter(|(path, _)| path.ends_with(".html") && *path != "guide/index.html")
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

fn resolve(page: &str, link: &str) -> String {
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in link.split('#').next().unwrap().split('/') {
        match part {
            ".." => _ = parts.pop().expect("a link leaves the site"),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[test]
fn every_link_leads_to_a_file_or_into_the_app_in_the_pages_language() {
    let files = files(&site(None));
    assert!(!files.contains_key("sitemap.xml"));
    for (path, html) in files.iter().filter(|(path, _)| path.ends_with(".html")) {
        for forbidden in ["<script>", " style=", "{{", "{root}", "$"] {
            assert!(!html.contains(forbidden), "{path} holds {forbidden}");
        }
        let lang = between(html, "<html lang=\"", "\"").next().unwrap();
        let links = between(html, " href=\"", "\"").chain(between(html, " src=\"", "\""));
        for link in links.filter(|link| !link.starts_with("https://")) {
            let file = resolve(path, link);
            assert!(
                files.contains_key(&file) || OTHER_FILES.contains(&file.as_str()),
                "{path}: {link}"
            );
            assert!(
                !link.contains("#/") || link.ends_with(&format!("lang={lang}")),
                "{path}: {link}"
            );
        }
    }
}

#[test]
fn each_text_has_a_page_in_each_language_with_a_title_and_description_of_its_own() {
    let site = site(None);
    let files = files(&site);
    let texts = |folder| fs::read_dir(site.content.join("en").join(folder)).unwrap().count();
    let per_language = texts("guide") + texts("lessons") + texts("pages");
    assert_eq!(pages(&files).count(), per_language * Lang::all().len());
    for lang in [Lang::EN, Lang::DE] {
        let own = pages(&files).filter(|(path, _)| path.split('/').any(|part| part == lang.tag()));
        let description = |(_, html): (_, &String)| {
            between(html, "name=\"description\" content=\"", "\"").collect::<String>()
        };
        assert_eq!(own.map(description).collect::<HashSet<_>>().len(), per_language);
    }
    for (path, html) in pages(&files) {
        let data = between(html, "ld+json\">", "</script>").next().unwrap();
        assert!(json::from_str::<Object>(data).unwrap().contains_key("@type"), "{path}");
    }
}

#[test]
fn with_the_sites_address_the_sitemap_lists_every_canonical_address() {
    let files = files(&site(Some("https://example.org/a&b/")));
    let listed: HashSet<_> = between(&files["sitemap.xml"], "<loc>", "<").collect();
    let canonical =
        pages(&files).flat_map(|(_, html)| between(html, "\"canonical\" href=\"", "\""));
    assert_eq!(canonical.collect::<HashSet<_>>(), listed);
    assert_eq!(listed.len(), pages(&files).count());
    for tag in [
        r#"hreflang="en" href="https://example.org/a&amp;b/en/">"#,
        r#""og:image" content="https://example.org/a&amp;b/preview.png">"#,
    ] {
        assert!(files["de/index.html"].contains(tag), "{tag}");
    }
}
