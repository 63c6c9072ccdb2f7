package brassatlas.proof;

/** Candidates that a step takes from one cell, as a digit set. */
public record Removal(int cell, int digits) {}
