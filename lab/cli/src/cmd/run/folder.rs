//! Names the folder of a run that was given none.

use std::path::PathBuf;

use pathlab_results::Shard;

/// `reports/NAME`, then `reports/NAME-2` and so on: the first that is free or, to resume, the last that is not.
pub fn usual(name: &str, shard: Option<Shard>, resume: bool) -> PathBuf {
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let mut stem: String = words.join("-").to_lowercase().chars().take(50).collect();
    if stem.is_empty() {
        stem += "run";
    }
    if let Some(Shard { index, count }) = shard {
        stem += &format!("-shard-{index}-of-{count}");
    }
    let numbered = |number: usize| {
        PathBuf::from(if number == 1 {
            format!("reports/{stem}")
        } else {
            format!("reports/{stem}-{number}")
        })
    };
    let taken = (1..).take_while(|&number| numbered(number).exists()).count();
    numbered(if resume { taken.max(1) } else { taken + 1 })
}
