/** The calendar of dailies. */
@NullMarked
package brassatlas.screen.archive;

import org.jspecify.annotations.NullMarked;
