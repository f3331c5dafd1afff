use parity_activities::practice::Progress;

pub const NOT_KEPT: &str = "This browser may not remember what you solve here.";

pub fn progress(progress: Progress) -> String {
    format!("{} solved, {} first time", progress.solved, progress.first_time)
}

pub fn progress_title(progress: Progress) -> String {
    format!("Progress: {} solved in this topic", progress.solved)
}
