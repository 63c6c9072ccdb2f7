/**
 * What a step of a hint says, as data: {@code hint} chooses it, and {@code text} words it. Its numbers are the values
 * that the board shows, never symbols.
 */
@NullMarked
package brassatlas.argument;

import org.jspecify.annotations.NullMarked;
