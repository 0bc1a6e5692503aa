//! The numbers on a line, however people separate them.

use pathlab_core::text;

pub fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '(' | ')' | '[' | ']')
}

pub fn is_blank(line: &str) -> bool {
    line.chars().all(is_separator)
}

fn is_minus(letter: char) -> bool {
    matches!(letter, '-' | '−')
}

/// The words of a line. A minus sign straight after a digit starts a new word, so `-752-7` is two.
#[derive(Clone)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_start_matches(is_separator);
        let mut after_digit = false;
        let ends = |letter: char| {
            let ends = is_separator(letter) || (after_digit && is_minus(letter));
            after_digit = letter.is_ascii_digit();
            ends
        };
        let word;
        (word, self.0) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        (!word.is_empty()).then_some(word)
    }
}

/// A whole number. One that is too large for 64 bits becomes the largest that is not.
pub fn integer(word: &str) -> Option<i64> {
    let (sign, digits) = match word.strip_prefix(is_minus) {
        Some(digits) => (-1, digits),
        None => (1, word.strip_prefix('+').unwrap_or(word)),
    };
    let size = digits.bytes().try_fold(0i64, |size, digit| {
        digit.is_ascii_digit().then(|| size.saturating_mul(10).saturating_add((digit - b'0').into()))
    });
    size.filter(|_| !digits.is_empty()).map(|size| sign * size)
}

/// Whether a field before the line's last word is empty, as in `1,,2`. Skipping it would shift the rest of a row.
pub fn has_empty_field(line: &str) -> bool {
    (line.contains(',') || line.contains(';'))
        && !is_blank(line)
        && line.trim_end_matches(is_separator).split([',', ';']).any(is_blank)
}

/// A user's text, fit to stand in a message.
pub fn quoted(word: &str) -> String {
    format!("{:?}", text::shortened(word, 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_split_at_separators_and_at_minus_signs() {
        let numbers: Vec<_> = Words(" (1, +2)\t-752-7;−3 x - 1.5").map(integer).collect();
        assert_eq!(numbers, [Some(1), Some(2), Some(-752), Some(-7), Some(-3), None, None, None]);
        assert_eq!(integer("99999999999999999999999"), Some(i64::MAX));
    }

    #[test]
    fn only_a_gap_before_a_word_is_an_empty_field() {
        assert_eq!(["1,,2", ",1", "1, 2,,", ",,"].map(has_empty_field), [true, true, false, false]);
    }
}
