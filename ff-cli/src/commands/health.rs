//! Upkeep: `tick`, `verify` and `doctor`.

use crate::{
    app::App,
    failure::{Failure, Result},
    flags::Reason,
    output::{Cell, Tone},
};
use clap::Args;
use fenceflow::{
    Operations,
    backend::{Finding, Severity},
    contracts::{NoArgs, VerifyArgs},
};
use ff_server::shared::human::count;
use serde_json::json;

pub(crate) async fn tick(app: &App) -> Result {
    let tick = app.open().await?.tick(NoArgs::new()).await?;
    let (handled, pruned) = (count(tick.handled, "due item"), count(tick.pruned, "execution"));
    app.out.answer(&tick, format!("Saw to {handled}, and pruned {pruned}."))
}

#[derive(Args)]
pub(crate) struct Verify {
    /// Record each gap for good, rebuild the indexes, and let damaged executions go on
    #[arg(long)]
    accept: bool,
    #[command(flatten)]
    reason: Reason,
}

impl Verify {
    pub(crate) async fn run(self, app: &App) -> Result {
        let mut args = VerifyArgs::new().accept(self.accept).audit(self.reason.audit());
        let engine = app.open().await?;
        let bar = app.out.progress("verifying", None);
        let (mut checked, mut found) = (0, 0);
        loop {
            let step = engine.verify(args.clone()).await?;
            checked += step.checked;
            found += step.damage.len() as u64;
            for damage in &step.damage {
                let sentence = format!("{}  {}  {}", damage.id, damage.problem, damage.message);
                bar.suspend(|| app.out.answer(damage, sentence).and_then(|()| app.out.flush()))?;
            }
            bar.set_position(checked);
            args.cursor = step.next;
            if args.cursor.is_none() {
                break;
            }
        }
        drop(bar);
        let problems = count(found, "problem");
        let (outcome, verdict) = match found {
            0 => ("clean", "found no damage".into()),
            _ if self.accept => ("accepted", format!("accepted {problems}")),
            _ => ("damaged", format!("found {problems}")),
        };
        app.out.answer(
            &json!({ "outcome": outcome, "checked": checked, "problems": found }),
            format!("Checked {}, and {verdict}.", count(checked, "execution")),
        )?;
        if found == 0 || self.accept {
            return Ok(());
        }
        let why = "records were changed from outside; restore them, or run `ff verify --accept`";
        Err(Failure::new("maintenance_required", why))
    }
}

pub(crate) async fn doctor(app: &App) -> Result {
    let diagnose = async { Result::Ok(app.open().await?.diagnose(NoArgs::new()).await?) };
    let diagnosis = match diagnose.await {
        Ok(diagnosis) => diagnosis,
        Err(failure) => {
            let mend = "mend this, and run `ff doctor` again for the other checks";
            print(app, &[Finding::error("connection", failure.to_string(), mend)])?;
            return Err(failure);
        }
    };
    let mut findings = vec![Finding::ok("program", concat!("ff ", env!("CARGO_PKG_VERSION")))];
    findings.extend(diagnosis.findings);
    print(app, &findings)?;
    match findings.iter().filter(|finding| finding.severity == Severity::Error).count() as u64 {
        0 => Ok(()),
        errors => Err(Failure::new(
            "maintenance_required",
            format!("{} failed; each is listed with its mend", count(errors, "check")),
        )),
    }
}

fn print(app: &App, findings: &[Finding]) -> Result {
    let width = findings.iter().map(|finding| finding.check.len() + 1).max().unwrap_or(0);
    for finding in findings {
        if app.out.json {
            app.out.json_line(finding)?;
        }
        let severity = finding.severity.as_str();
        app.out.line(&[
            Cell::new(format!("{severity:8}")).tone(Tone::of(severity)),
            Cell::new(format!("{:width$}", finding.check)),
            Cell::new(&finding.message),
        ])?;
        if let Some(mend) = &finding.mend {
            let indent = Cell::new(" ".repeat(width + 9));
            app.out.line(&[indent, Cell::new(format!("mend: {mend}")).tone(Tone::Busy)])?;
        }
    }
    Ok(())
}
