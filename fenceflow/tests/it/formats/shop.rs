//! A second namespace of each sample from format 2 on. It has partitions, and a workflow that has used every durable call.
//!
//! [`check`] must go on reading the samples that were made before, so add to this and change nothing.

use super::{Desk, HOUR, finish, sites::Site, views};
use crate::support::*;
use fenceflow::{Result, Timestamp};
use std::{fs, path::Path};

const PARTITIONS: u32 = 3;
const ORDERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

async fn open(site: &impl Site, namespace: &str, now: Timestamp) -> Desk {
    Desk::open_with(fenceflow::connect(site.url()).namespace(namespace).partitions(PARTITIONS), now)
        .await
}

fn job(lane: &str) -> EnqueueArgs {
    EnqueueArgs::new("job").options(Options::new().lane(lane))
}

pub(super) async fn make(site: &impl Site, folder: &Path, now: Timestamp) -> Result<()> {
    let desk = open(site, "shop", now).await;
    let engine = &desk.engine;
    engine.set_limit(LimitArgs::new(LimitTarget::lane("orders")).concurrency(30)).await?;
    engine
        .set_limit(LimitArgs::new(LimitTarget::key("bank")).rate(Rate::new(30, HOUR)).split(true))
        .await?;
    engine.pause_lane(LaneArgs::new("orders")).await?;
    engine.configure().retention(Bound::NONE).await?;
    for order in ORDERS {
        engine.enqueue(job("orders")).key(order).limit_key("bank").await?;
    }

    engine.enqueue(job("member")).key("member").await?;
    engine.start_over(StartOverArgs::new(desk.take("member").await.handle).payload("2")).await?;
    let handle = &desk.take("member").await.handle;
    engine.check_patch(PatchArgs::new(handle, "marker", 0, 0)).await?;
    engine.start_step(StepArgs::new(handle, "charge")).await?;
    engine.record_step(RecordStepArgs::new(handle, "charge").result("paid")).await?;
    engine.register_undo(StepJobArgs::new(handle, "refund", job("refund"))).await?;
    engine.enqueue_once(StepJobArgs::new(handle, "mail", job("mail"))).await?;
    let flow = FlowArgs::new().members([Member::new("pack", "job")]);
    engine.spawn_flow(ChildFlowArgs::new(handle, "ship", flow)).await?;
    engine.publish_state(PublishArgs::new(handle).payload("3")).await?;
    engine.sleep(SleepArgs::new(handle, "month", Span::from_days(30))).await?;
    engine.suspend(SuspendArgs::new(handle).steps(["month"])).await?;

    engine.export(fs::File::create(folder.join("shop.ffx")).unwrap(), |_, _| ()).await?;
    views::save(engine, &folder.join("shop.jsonl")).await?;
    engine.close().await;
    Ok(())
}

pub(super) async fn check(site: &impl Site, folder: &Path, now: Timestamp) -> Result<()> {
    let read = |name| fs::read(folder.join(name)).unwrap();
    let (stored, imported) = (open(site, "shop", now).await, open(site, "imported", now).await);
    views::assert_kept(&read("shop.jsonl"), &views::read(&stored.engine).await?);
    imported.engine.import(&read("shop.ffx")[..], |_, _| ()).await?;
    for desk in [stored, imported] {
        let engine = &desk.engine;
        for order in ORDERS {
            assert!(!engine.enqueue(job("orders")).key(order).limit_key("bank").await?.created);
        }
        assert_eq!(desk.claim("orders").await, []);
        engine.resume_lane(LaneArgs::new("orders")).await?;

        let member = engine.enqueue(job("member")).key("member").await?.id;
        assert_eq!(engine.published::<u32>(member).await?, Some(3));
        assert_eq!(view(engine, member).await.payload, "2");
        let _ = engine.cancel_execution(ActArgs::new(member)).await?;
        finish::rest(&desk).await?;
        for (lane, count) in [("orders", 6), ("refund", 1), ("mail", 1)] {
            assert_eq!(engine.stats(StatsArgs::new().lane(lane)).await?.lanes[0].completed, count);
        }
        finish::assert_sound(engine).await?;
        engine.close().await;
    }
    Ok(())
}
