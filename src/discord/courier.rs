//! Delivers the posts that are owed.

use std::sync::Arc;

use super::Bot;

pub(super) async fn deliver_owed(_bot: Arc<Bot>) {}
