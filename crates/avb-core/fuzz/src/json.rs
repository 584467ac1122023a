//! Changes one value of a JSON text. A change of bytes alone seldom gets past the syntax.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::Value;

const EDGES: [u64; 12] =
    [0, 1, 2, 9, 26, 255, 256, 65_535, 1_000_000, i32::MAX as u64, u32::MAX as u64, u64::MAX];

/// For `fuzz_mutator!`. One change in four is libFuzzer's own.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let text = str::from_utf8(&data[..size]).ok().filter(|_| !seed.is_multiple_of(4));
    match text.and_then(|text| changed(text, &mut Picks(seed.into()))) {
        Some(text) if text.len() <= max_size => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        _ => fuzzer_mutate(data, size, max_size),
    }
}

struct Picks(u64);

impl Picks {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }
}

fn changed(text: &str, picks: &mut Picks) -> Option<String> {
    let mut value = serde_json::from_str(text).ok().filter(Value::is_object)?;
    change(&mut value, picks);
    Some(value.to_string())
}

fn change(value: &mut Value, picks: &mut Picks) {
    match value {
        Value::Object(keys) if !keys.is_empty() => {
            let key = keys.keys().nth(picks.below(keys.len())).unwrap().clone();
            match picks.below(16) {
                0 => drop(keys.remove(&key)),
                1 => drop(keys.insert(garbled(&key), keys[&key].clone())),
                _ => change(&mut keys[&key], picks),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let (one, other) = (picks.below(items.len()), picks.below(items.len()));
            match picks.below(12) {
                0 => drop(items.remove(one)),
                1 => items.insert(other, items[one].clone()),
                2 => items.swap(one, other),
                3 => items.truncate(one),
                _ => change(&mut items[one], picks),
            }
        }
        // A progress file holds saves as text.
        Value::String(text) => *text = changed(text, picks).unwrap_or_else(|| garbled(text)),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if picks.below(2) == 0 => {
            *value =
                (number.as_i64().unwrap_or(0).saturating_add(picks.below(7) as i64 - 3)).into();
        }
        _ => *value = EDGES[picks.below(EDGES.len())].into(),
    }
}

fn garbled(text: &str) -> String {
    let mut bytes = text.as_bytes().to_vec();
    let room = text.len() + 32;
    bytes.resize(room, 0);
    let size = fuzzer_mutate(&mut bytes, text.len(), room);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}
