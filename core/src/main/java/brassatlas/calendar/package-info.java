/** Dates without a time zone. The JDK's own would add to the player's download, and gives UTC in a browser. */
@NullMarked
package brassatlas.calendar;

import org.jspecify.annotations.NullMarked;
