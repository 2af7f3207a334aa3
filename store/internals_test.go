package store

// Readers lets a test take them all.
const Readers = readers

// ServerBytes is what counts against the quota.
var ServerBytes = (*Campaign).serverBytes
