/** A second opinion on every puzzle, from Sat4j. It restates the rules, and shares no code with our solver or generators. */
@NullMarked
package brassatlas.charts.sat;

import org.jspecify.annotations.NullMarked;
