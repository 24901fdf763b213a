//! kubectl and the small shell around it.
