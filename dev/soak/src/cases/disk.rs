//! SQLite's disk fills under load: enqueues are refused, nothing is lost, and work goes on by itself
//! once there is room.

use super::{Settings, rig::Rig};
use crate::{roles::Order, store::Servers};
use anyhow::{Result, ensure};
use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

const MOUNT: [&str; 5] = ["mount", "-t", "tmpfs", "-o", "size=160m"];

pub(super) async fn run(servers: &mut Servers, settings: &Settings) -> Result<()> {
    if let Some(folder) = &settings.mount {
        let mounted = Command::new(MOUNT[0]).args(&MOUNT[1..]).arg("tmpfs").arg(folder).status()?;
        ensure!(mounted.success(), "cannot mount a tmpfs");
        let url = format!("sqlite://{}/soak.db", folder.display());
        return fill_and_free(&url, Some(&folder.join("ballast")), settings).await;
    }
    let folder = tempfile::TempDir::with_prefix("ff-soak-")?;
    let probe = unshared().args(MOUNT).arg("tmpfs").arg(folder.path()).output();
    if !probe.is_ok_and(|probe| probe.status.success()) {
        println!("  no tmpfs can be mounted, so a file-size limit stands in for the full disk");
        return fill_and_free(&servers.fresh()?, None, settings).await;
    }
    println!("  on a tmpfs");
    let inner = unshared()
        .arg(std::env::current_exe()?)
        .args(["full-disk", "--store=sqlite", "--minutes=5", "--mount"])
        .arg(folder.path())
        .args(settings.short.then_some("--short"))
        .stderr(Stdio::inherit())
        .output()?;
    let report = String::from_utf8_lossy(&inner.stdout);
    ensure!(inner.status.success(), "{report}");
    let figures =
        report.lines().filter(|line| line.starts_with(' ') && !line.contains("passed in"));
    figures.for_each(|line| println!("{line}"));
    Ok(())
}

/// Runs a program where its mounts are its own, and go when it ends.
fn unshared() -> Command {
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--mount"]);
    command
}

/// Takes the free space with the file `ballast`, or without one limits the size of the clients' files.
async fn fill_and_free(url: &str, ballast: Option<&Path>, settings: &Settings) -> Result<()> {
    let (rounds, slice) = settings.size((1, 200), (10, 2000));
    let mut rig = Rig::start(url, url).await?;
    for _ in 0..rounds {
        rig.load(slice).await?;
        let earlier = rig.crew.ledger().refusals.len();
        match ballast {
            Some(ballast) => {
                let filled = io::copy(&mut io::repeat(0), &mut File::create(ballast)?);
                ensure!(filled.is_err_and(|error| error.kind() == ErrorKind::StorageFull));
            }
            None => rig.crew.order_all(&Order::LimitFiles(Some(4096)))?,
        }
        // The files may have room inside them.
        while !rig.crew.ledger().refusals[earlier..].iter().any(|error| error.contains("disk")) {
            rig.release(slice / 4)?;
            rig.crew.pause(Duration::from_millis(200)).await?;
        }
        rig.kill(Rig::any_worker())?;
        rig.crew.pause(Duration::from_millis(settings.size(200, 2500))).await?;
        match ballast {
            Some(ballast) => fs::remove_file(ballast)?,
            None => rig.crew.order_all(&Order::LimitFiles(None))?,
        }
    }
    let refusal = rig.crew.ledger().refusals.last().cloned().unwrap_or_default();
    println!("  full {rounds} times: {refusal}");
    rig.audit().await
}
