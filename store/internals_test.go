package store

// Readers lets a test take them all.
const Readers = readers
