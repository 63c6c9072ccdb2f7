/** Sets of puzzles for a class: making one, its pages and key, presenting it, and the links that pupils play. */
@NullMarked
package brassatlas.app.classroom;

import org.jspecify.annotations.NullMarked;
