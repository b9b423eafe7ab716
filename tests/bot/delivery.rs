//! What is owed is delivered.
