package brassatlas.format;

import brassatlas.puzzle.Puzzle;

/** What a text turned out to hold. */
public sealed interface Reading permits Reading.Read, Refusal {
    /** A well-formed puzzle, which may still have no answer, or several. */
    record Read(Puzzle puzzle) implements Reading {}
}
