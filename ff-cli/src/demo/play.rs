//! Setting the demo up, playing its scenes, and clearing up after it.

use super::{crew::Crew, job::PATIENCE, scenes, stage::Stage};
use crate::{
    app::App,
    failure::{Doing, Failure, Result},
    janitor::{Janitor, Leftover},
    signals, sqlite_url,
};
use fenceflow::{Namespace, Operations, contracts::NoArgs};

pub(crate) async fn run(app: &App) -> Result {
    let (stop, janitor) = (signals::stop()?, Janitor::start()?);
    let folder = tempfile::Builder::new().prefix("ff-demo-").rand_bytes(10).tempdir();
    let folder = folder.doing("make a temporary folder")?.keep();
    let _folder =
        janitor.watch(Leftover::Folder(folder.clone().into())).doing("make a temporary folder")?;
    let url = match &app.global.url {
        Some(url) => url.clone(),
        None => sqlite_url::of(&folder.join("demo.db")),
    };
    if url.starts_with("sqlite:") && url.contains(":memory:") {
        return Err(Failure::invalid(
            "the demo's worker processes cannot share a store in memory; leave --url out",
        ));
    }
    let namespace = Namespace::from(&*folder.file_name().unwrap_or_default().to_string_lossy());
    let engine = app.connect(&url, &namespace, true).await?;

    let stage = Stage { out: &app.out, engine: &engine, folder: &folder };
    let crew = Crew::new(&janitor, &url, &namespace, &folder);
    let play = async {
        let store = engine.diagnose(NoArgs::new()).await?.store.store;
        stage.heading(&format!("Fenceflow on {store}, in the namespace {namespace}")).await?;
        scenes::crash(&stage, &crew).await?;
        scenes::flow(&stage).await?;
        scenes::saga(&stage).await
    };
    let played = tokio::select! {
        played = play => played,
        failure = crew.lost() => Err(failure),
        () = stop => Err(Failure::new("interrupted", "the demo was interrupted, and has cleaned up")),
        () = tokio::time::sleep(PATIENCE) => {
            Err(Failure::new("timed_out", "the demo's work did not finish; run `ff doctor` on this store"))
        }
    };
    crew.dismiss().await;
    let destroyed = engine.destroy().await;
    engine.close().await;
    played?;
    destroyed?;
    stage.heading("Every check passed, and the namespace is removed").await?;
    stage
        .say("Now your own:  ff enqueue shout hello && ff work --drain -- tr a-z A-Z && ff list")
        .await
}
