//! The programs that a tool's makers have built, checked against pinned SHA-256 sums.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::checksum;
use crate::shell::{self, Run, command};

/// A `.tar.gz` for each of some platforms.
pub struct Prebuilt {
    /// With `{version}` and `{target}` to fill in.
    pub address: &'static str,
    /// Targets, each with its archive's checksum.
    pub archives: &'static [(&'static str, &'static str)],
}

impl Prebuilt {
    /// Puts the archive's files into `prefix/bin`. False if there is none for this machine.
    pub fn install(&self, version: &str, prefix: &Path) -> Result<bool> {
        let system = if OS == "macos" { "darwin" } else { OS };
        let fits =
            |(target, _): &&(&str, &str)| target.starts_with(ARCH) && target.contains(system);
        let Some((target, checksum)) = self.archives.iter().find(fits) else {
            return Ok(false);
        };
        let address = self.address.replace("{version}", version).replace("{target}", target);
        unpack(&address, checksum, prefix).map(|()| true)
    }
}

fn unpack(address: &str, checksum: &str, prefix: &Path) -> Result<()> {
    let (archive, unpacked) = (prefix.join("archive.tar.gz"), prefix.join("unpacked"));
    fs::create_dir_all(&unpacked)?;
    let mut fetch = command("curl --fail --silent --show-error --location --connect-timeout 10");
    fetch.args(["--max-time", "300", address, "--output"]).arg(&archive).run()?;
    let found = checksum::hex(&shell::read(&archive)?);
    ensure!(found == checksum, "{address} has the checksum {found}, not {checksum}");
    command("tar -xzf").arg(&archive).arg("-C").arg(&unpacked).run()?;
    fs::create_dir_all(prefix.join("bin"))?;
    // Some makers put their programs into a folder, and some don't.
    for file in shell::files(&unpacked)? {
        let name = file.rsplit('/').next().unwrap_or_default();
        fs::rename(unpacked.join(&file), prefix.join("bin").join(name))?;
    }
    fs::remove_file(archive)?;
    Ok(fs::remove_dir_all(unpacked)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_archive_is_installed_only_with_its_checksum() -> Result<()> {
        let folder = shell::target().join("tmp/prebuilt");
        _ = fs::remove_dir_all(&folder);
        shell::write(&folder.join("tool-1.0/tool"), "the program")?;
        command("tar -czf tool.tar.gz tool-1.0").current_dir(&folder).run()?;
        let archive = folder.join("tool.tar.gz");
        let address = format!("file://{}", archive.display()).replace(' ', "%20");
        let checksum = checksum::hex(&shell::read(&archive)?);
        let (prefix, program) = (folder.join("prefix"), folder.join("prefix/bin/tool"));

        let refusal = unpack(&address, &"0".repeat(64), &prefix).unwrap_err();
        assert!(refusal.to_string().contains("has the checksum") && !program.exists());
        unpack(&address, &checksum, &prefix)?;
        assert_eq!(shell::read_text(&program)?, "the program");
        Ok(())
    }
}
