//! `nimtower-splitter WASM FOLDER` cuts the site's wasm into `main.wasm` and one module for each
//! part, and prints the parts with their bases as JSON. It stands apart from xtask, so that only a
//! release has to compile it.
//!
//! The library that does the cutting makes a chunk for each *set* of parts that share some code,
//! which is hundreds of chunks. Joining those of a part spares the browser as many requests.

mod chunk;
mod join;
mod parts;
mod variables;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Result, anyhow, bail};
use wasm_split_cli_support::{Options, transform};

use crate::chunk::Chunk;
use crate::parts::Parts;

fn main() -> Result<()> {
    let [wasm, folder] = &Vec::from_iter(env::args_os().skip(1).map(PathBuf::from))[..] else {
        bail!("usage: nimtower-splitter WASM FOLDER");
    };
    let (wasm, scratch) = (fs::read(wasm)?, folder.join("chunks"));
    let main = scratch.join("main.wasm");
    let mut options = Options::new(&wasm);
    (options.output_dir, options.main_out_path) = (&scratch, &main);
    let parts = Parts::new(transform(options).map_err(|why| anyhow!(why))?.prefetch_map);

    let read = |name| Ok((name, fs::read(scratch.join(format!("{name}.wasm")))?));
    let files: Vec<_> = parts.all_chunks().into_iter().map(read).collect::<Result<_>>()?;
    let mut chunks = BTreeMap::new();
    for (name, bytes) in &files {
        chunks.insert(*name, Chunk::read(bytes)?);
    }

    let variables = variables::take(&wasm, chunks.values_mut())?;
    fs::write(folder.join("main.wasm"), variables::add(&fs::read(main)?, &variables)?)?;
    let mut bases = BTreeMap::new();
    for part in parts.names() {
        let own = Vec::from_iter(parts.own_chunks(part).into_iter().map(|name| &chunks[name]));
        fs::write(folder.join(format!("{part}.wasm")), join::join(&own)?)?;
        bases.insert(part.to_owned(), parts.bases(part));
    }
    println!("{}", miniserde::json::to_string(&bases));
    Ok(())
}
