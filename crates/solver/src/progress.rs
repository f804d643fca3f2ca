use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A progress bar on standard error, shown when that is a terminal.
pub fn bar(task: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::new(steps as u64)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
