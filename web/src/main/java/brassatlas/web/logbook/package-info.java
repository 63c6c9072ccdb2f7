/** The logbook: bests and techniques, saved boards, the archive of dailies, and activity. */
@NullMarked
package brassatlas.web.logbook;

import org.jspecify.annotations.NullMarked;
