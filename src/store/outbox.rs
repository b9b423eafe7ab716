//! The posts that are owed, until they have been delivered.
