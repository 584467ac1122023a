//! A file of ours that was given where another kind is needed.

use avb_core::SaveError;
use avb_core::campaign::ExpeditionError;
use avb_core::store::{self, Cause, StoreError};
use avb_core::text::printable;

#[derive(serde::Deserialize)]
#[serde(tag = "format")]
enum Kind {
    #[serde(rename = "ants-versus-bees")]
    Save,
    #[serde(rename = "ants-versus-bees-expedition")]
    Run,
    #[serde(rename = "ants-versus-bees-progress")]
    Progress,
}

/// What the file is and what opens it, if that is why it was refused.
pub fn explained(error: &StoreError) -> Option<String> {
    let is_of_another_kind = matches!(
        error.cause(),
        Cause::Save(SaveError::NotASave) | Cause::Expedition(ExpeditionError::NotAnExpedition)
    );
    // A pipe has been read once already, and opening it again could wait for ever.
    let path = Some(error.path()).filter(|path| is_of_another_kind && path.is_file())?;
    let text = store::read_file(path).ok()?;
    let advice = match serde_json::from_str(text.trim_start_matches('\u{feff}')).ok()? {
        Kind::Save => {
            "it is a single game: replay or review it without --battle, or go on with 'avb --load'"
        }
        Kind::Run => {
            "it is an expedition: replay or review one battle of it with --battle N, \
             or go on with 'avb expedition --load'"
        }
        Kind::Progress => "it is a file of progress: add it to yours with 'avb progress import'",
    };
    Some(format!("{}: {advice}", printable(&path.to_string_lossy())))
}
