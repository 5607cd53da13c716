//! Spinners and bars, for a person at a terminal.

use super::out::Out;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, IsTerminal};

impl Out {
    /// A spinner for a wait that has nothing to count.
    pub(crate) fn spinner(&self, doing: &'static str) -> ProgressBar {
        self.bar(doing, "{spinner:.cyan} {prefix} {elapsed}")
    }

    /// A bar on standard error, which shows only to a person at a terminal and is gone when dropped.
    pub(crate) fn progress(&self, doing: &'static str, total: Option<u64>) -> ProgressBar {
        let bar = self.bar(doing, "{spinner:.cyan} {prefix} {human_pos} {msg}");
        advance(&bar, 0, total);
        bar
    }

    fn bar(&self, doing: &'static str, template: &str) -> ProgressBar {
        if self.json || !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
        let bar = bar.with_style(bar_style(template)).with_prefix(doing);
        bar.enable_steady_tick(std::time::Duration::from_millis(100));
        bar
    }
}

/// Moves a bar, which is a spinner until its total is known.
pub(crate) fn advance(bar: &ProgressBar, done: u64, total: Option<u64>) {
    if let Some(total) = total {
        if bar.length().is_none() {
            let template =
                "{spinner:.cyan} {prefix} {bar:30.cyan/dim} {human_pos}/{human_len} {msg}";
            bar.set_style(bar_style(template));
        }
        bar.set_length(total);
    }
    bar.set_position(done);
}

fn bar_style(template: &str) -> ProgressStyle {
    let style = ProgressStyle::with_template(template);
    style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("━╸─")
}
