package brassatlas.proof;

import brassatlas.puzzle.Draft;

/**
 * A draft as it would be after a change.
 *
 * @param unique whether it then has exactly one answer; it always has at least one
 */
public record Suggestion(Draft draft, boolean unique) {}
