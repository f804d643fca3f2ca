//! Exact values on request, so that tests and benchmarks can reach them in the worker.

use baghchal::{Engine, Host, Position};
use serde::Deserialize;
use serde_json::json;
use serde_with::{As, DisplayFromStr};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Probe {
    Value(#[serde(with = "As::<DisplayFromStr>")] Position),
    MoveValues(#[serde(with = "As::<DisplayFromStr>")] Position),
}

pub fn answer(engine: &mut Engine, request: &str, host: &mut dyn Host) -> Option<String> {
    let mut values = Vec::new();
    match serde_json::from_str(request).ok()? {
        Probe::Value(position) => values.push(engine.value(&position, host).ok()?.to_string()),
        Probe::MoveValues(position) => {
            engine
                .move_values(&position, host, |mv, value| values.push(format!("{mv} {value}")))
                .ok()?;
        }
    }
    Some(json!({ "values": values, "millis": host.elapsed_ms() }).to_string())
}
