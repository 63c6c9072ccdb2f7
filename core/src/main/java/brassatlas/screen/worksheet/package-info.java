/** Worksheets: choosing and dealing a set of puzzles, laying it out on pages, and its link and answers. */
@NullMarked
package brassatlas.screen.worksheet;

import org.jspecify.annotations.NullMarked;
