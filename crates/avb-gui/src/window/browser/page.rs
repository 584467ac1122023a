//! Calls the functions of `host` in `web/page.js`. A call and its result each cross as JSON.
//! Pixels, samples and fonts are too large for that, so a call gives their address and their size.
#![allow(unsafe_code, reason = "the page's functions are foreign")]

use serde::de::DeserializeOwned;
use serde_json::Value;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the result.
    fn host_call(call: *const u8, length: usize) -> usize;
    fn host_result(into: *mut u8);
}

/// Makes a `call`: a function's name, and its arguments. An error is the name of what it threw.
pub fn ask<T: DeserializeOwned>(call: Value) -> Result<T, String> {
    let call = call.to_string();
    // SAFETY: the page reads only these bytes.
    let mut result = vec![0; unsafe { host_call(call.as_ptr(), call.len()) }];
    // SAFETY: it writes as many as it has just said.
    unsafe { host_result(result.as_mut_ptr()) };
    serde_json::from_slice(&result).map_err(|error| error.to_string())?
}

/// Makes a call that has no result.
pub fn tell(call: Value) {
    ask::<()>(call).ok();
}
