//! Moving between stores: `export`, `import`, `copy` and `unseal`.

use crate::{
    app::App,
    failure::{Doing, Failure, Result},
    flags,
    input::Source,
    output::advance,
    signals,
};
use clap::Args;
use fenceflow::{
    ErrorClass, Namespace, Operations,
    contracts::{Effected, NoArgs},
};
use ff_server::shared::human::count;
use serde_json::json;
use std::{
    fs::File,
    io::{self, BufReader, BufWriter, Read, Write},
    os::{fd::AsFd, unix::fs::MetadataExt},
    path::{Path, PathBuf},
};

#[derive(Args)]
pub(crate) struct Export {
    /// The file, which is replaced only by a whole export; `-` writes standard output
    #[arg(value_parser = flags::file())]
    file: PathBuf,
}

impl Export {
    pub(crate) async fn run(self, app: &App) -> Result {
        let writing = format!("write {}", self.file.display());
        let stdout = io::stdout().as_fd().try_clone_to_owned().map(File::from);
        let stdout = stdout.doing("write standard output")?;
        if self.file.as_os_str() == "-" || is_named(&stdout, &self.file) {
            if app.out.terminal {
                return Err(Failure::invalid(
                    "an export is not for a terminal; name a file or a pipe",
                ));
            }
            return export(app, &stdout, &writing).await.map(drop);
        }
        let records = if self.file.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            export(app, &File::create(&self.file).doing(&writing)?, &writing).await?
        } else {
            refuse_a_database(&self.file)?;
            // A link stays a link, and its target is replaced.
            let file = self.file.canonicalize().unwrap_or(self.file);
            let folder = file.parent().unwrap_or(Path::new("."));
            let partial = tempfile::Builder::new().prefix(".ff-export-").tempfile_in(folder);
            let partial = partial.doing(&writing)?;
            let records = export(app, partial.as_file(), &writing).await?;
            partial.as_file().sync_all().doing(&writing)?;
            partial.persist(&file).map_err(io::Error::from).doing(&writing)?;
            records
        };
        moved(app, records, "Exported")
    }
}

/// Whether `path` leads to this open file, as /dev/stdout does. The closing line would spoil an export there.
fn is_named(file: &File, path: &Path) -> bool {
    let both = file.metadata().ok().zip(path.metadata().ok());
    both.is_some_and(|(open, named)| (open.dev(), open.ino()) == (named.dev(), named.ino()))
}

/// `ff export jobs.db` reads as if it named the store to export.
fn refuse_a_database(path: &Path) -> Result {
    let mut head = [0; 16];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut head));
    if read.is_ok() && head == *b"SQLite format 3\0" {
        return Err(Failure::invalid(format!(
            "{} is a SQLite database, which the export would replace; name a new file",
            path.display()
        )));
    }
    Ok(())
}

async fn export(app: &App, file: &File, writing: &str) -> Result<u64> {
    let (engine, stop) = (app.open().await?, signals::stop()?);
    let bar = app.out.progress("exporting", None);
    let mut writer = BufWriter::new(file);
    let records = tokio::select! {
        exported = engine.export(&mut writer, |done, total| advance(&bar, done, total)) => exported?,
        () = stop => return Err(Failure::new("interrupted", "the export was interrupted; run it again")),
    };
    writer.flush().doing(writing)?;
    Ok(records)
}

#[derive(Args)]
pub(crate) struct Import {
    /// What `ff export` wrote; `-` reads standard input
    #[arg(value_parser = flags::file())]
    file: PathBuf,
}

impl Import {
    pub(crate) async fn run(self, app: &App) -> Result {
        let source = Source::rereadable(&self.file)?;
        let checked = fenceflow::check_export(BufReader::new(source.rewound()?));
        let total = checked.map_err(|error| error.context(&source.name))?;
        let partitions = fenceflow::export_partitions(BufReader::new(source.rewound()?))?;
        let (engine, _) = app.target(app.url(), &app.global.namespace, None, partitions).await?;
        let file = BufReader::new(source.rewound()?);
        let bar = app.out.progress("importing", Some(total));
        let records = engine.import(file, |done, total| advance(&bar, done, total)).await?;
        bar.finish_and_clear();
        moved(app, records, "Imported")
    }
}

#[derive(Args)]
pub(crate) struct CopyTo {
    /// The store to move to
    #[arg(long, value_name = "URL")]
    to: String,
    /// The namespace there, which must be empty [default: the same name]
    #[arg(long, value_name = "NAME")]
    to_namespace: Option<Namespace>,
    /// How many partitions that has [default: as many as it was created with, or else as the source]
    #[arg(long, value_name = "N")]
    partitions: Option<u32>,
}

impl CopyTo {
    pub(crate) async fn run(self, app: &App) -> Result {
        app.schemes.need_store(&self.to, "`ff copy --to`")?;
        let source = app.open().await?;
        source.check_movable().await?;
        let namespace = self.to_namespace.as_ref().unwrap_or(&app.global.namespace);
        let target = app.target(&self.to, namespace, self.partitions, source.partitions()).await;
        let (target, is_new) = target.map_err(|error| error.context("--to"))?;
        let bar = app.out.progress("copying", None);
        let copied = source.copy_to(&target, |done, total| advance(&bar, done, total)).await;
        if is_new && copied.as_ref().is_err_and(|error| error.class() == ErrorClass::State) {
            // The refusal is what matters.
            drop(target.discard_target().await);
        }
        let records = copied?;
        bar.finish_and_clear();
        moved(app, records, "Copied")?;
        app.out.note("The source stays sealed against writes; `ff unseal` opens it again.");
        Ok(())
    }
}

pub(crate) async fn unseal(app: &App) -> Result {
    let engine = app.open().await?;
    let sealed = engine.diagnose(NoArgs::new()).await?.store.sealed;
    engine.unseal().await?;
    let outcome = if sealed { Effected::Applied } else { Effected::AlreadySatisfied };
    app.out.answer(&json!({ "outcome": outcome }), "The namespace takes writes.")
}

fn moved(app: &App, records: u64, done: &str) -> Result {
    let line = json!({ "outcome": "applied", "records": records });
    app.out.answer(&line, format!("{done} {}.", count(records, "record")))
}
